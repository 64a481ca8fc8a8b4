import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { type Block, misuse, type Value } from "../values.ts";
import { asBlock, type Primitives } from "./primitive.ts";

// The automata behind `Lexing` and `Parsing`, for code that ocamllex and ocamlyacc have written.

/** Their tables are strings of 16-bit entries. */
const unsigned = (table: Value, index: number): number => table[2 * index] | (table[2 * index + 1] << 8);
const signed = (table: Value, index: number): number => (unsigned(table, index) << 16) >> 16;

function store(block: Block, field: number, value: Value): void {
  if (!(field >= 0 && field < asBlock(block).length - 1)) misuse();
  block[field + 1] = value;
}

/** Places in a `Lexing.lexbuf`. */
const Lexer = { TEXT: 2, LENGTH: 3, START: 5, CURRENT: 6, LAST: 7, LAST_ACTION: 8, HAS_ENDED: 9, MEMORY: 10 };
const END_OF_INPUT = 256;

/** Gives the action to run, or the state negated if the buffer must be refilled. */
function lex(machine: Machine, tables: Block, start: number, buffer: Block, hasMemory: boolean): number {
  const [, bases, backtracks, defaults, moves, checks, ...codeTables] = tables;
  const [baseCodes, backtrackCodes, defaultCodes, moveCodes, checkCodes, code] = codeTables;
  /** Copies between the cells that hold the places of `as` bindings. */
  function remember(from: number, position: number): void {
    const cells = buffer[Lexer.MEMORY];
    for (let at = from; hasMemory && code[at] !== 255; at += 2)
      store(cells, code[at], code[at + 1] === 255 ? position : cells[code[at + 1] + 1]);
  }

  let state = start < 0 ? -start - 1 : start;
  if (start >= 0) {
    asBlock(buffer)[Lexer.START] = buffer[Lexer.LAST] = buffer[Lexer.CURRENT];
    buffer[Lexer.LAST_ACTION] = -1;
  }
  for (;;) {
    machine.spend(4);
    const base = signed(bases, state);
    if (base < 0) {
      remember(unsigned(baseCodes, state), -1);
      return -base - 1;
    }
    if (signed(backtracks, state) >= 0) {
      remember(unsigned(backtrackCodes, state), -1);
      buffer[Lexer.LAST] = buffer[Lexer.CURRENT];
      buffer[Lexer.LAST_ACTION] = signed(backtracks, state);
    }
    const isEmpty = buffer[Lexer.CURRENT] >= buffer[Lexer.LENGTH];
    if (isEmpty && !buffer[Lexer.HAS_ENDED]) return -state - 1;
    const byte = isEmpty ? END_OF_INPUT : buffer[Lexer.TEXT][buffer[Lexer.CURRENT]++];
    const next = signed(checks, base + byte) === state ? signed(moves, base + byte) : signed(defaults, state);
    if (next < 0) {
      buffer[Lexer.CURRENT] = buffer[Lexer.LAST];
      return buffer[Lexer.LAST_ACTION] === -1
        ? raise("Failure", "lexing: empty token")
        : buffer[Lexer.LAST_ACTION];
    }
    const entry = unsigned(baseCodes, state) + byte;
    const onMove =
      signed(checkCodes, entry) === state ? unsigned(moveCodes, entry) : unsigned(defaultCodes, state);
    if (onMove > 0) remember(onMove, buffer[Lexer.CURRENT]);
    if (isEmpty) buffer[Lexer.HAS_ENDED] = 0;
    state = next;
  }
}

/** Places in `Parsing`'s `parser_env`. */
const Parser = {
  STATES: 1,
  VALUES: 2,
  STARTS: 3,
  ENDS: 4,
  SIZE: 5,
  BASE: 6,
  TOKEN: 7,
  TOKEN_VALUE: 8,
  TOKEN_START: 9,
  TOKEN_END: 10,
  RULE_TOP: 11,
  RULE_LENGTH: 12,
  RULE: 13,
  TOP: 14,
  STATE: 15,
  RECOVERY: 16,
};
/** The constructors of `parser_input` and `parser_output`. */
const Told = { START: 0, TOKEN_READ: 1, GROWN_TO_SHIFT: 2, GROWN_TO_REDUCE: 3, ACTION_RUN: 4, ERROR: 5 };
const Asks = { TOKEN: 0, PARSE_ERROR: 1, GROW_TO_SHIFT: 2, GROW_TO_REDUCE: 3, ACTION: 4, ERROR_FUNCTION: 5 };
const ERROR_TOKEN = 256;

/** Runs yacc's automaton until it needs something of the OCaml code. */
function parse(machine: Machine, tables: Block, parser: Block, told: number, given: Value): number {
  const [
    ,
    ,
    constants,
    blocks,
    heads,
    lengths,
    defaultRules,
    defaultStates,
    shifts,
    reductions,
    gotos,
    size,
    table,
    checks,
  ] = tables;
  const { STATES, VALUES, STARTS, ENDS, SIZE, TOKEN, TOP, STATE, RECOVERY, RULE_TOP } = Parser;

  function lookUp(rows: Value, row: number, column: number): number | undefined {
    const at = signed(rows, row) + column;
    return at !== column && at >= 0 && at <= size && signed(checks, at) === column
      ? signed(table, at)
      : undefined;
  }
  function push(value: Value, start: Value, end: Value): undefined {
    store(parser[STATES], parser[TOP], parser[STATE]);
    store(parser[VALUES], parser[TOP], value);
    store(parser[STARTS], parser[TOP], start);
    store(parser[ENDS], parser[TOP], end);
  }
  const pushToken = (): undefined =>
    push(parser[Parser.TOKEN_VALUE], parser[Parser.TOKEN_START], parser[Parser.TOKEN_END]);
  function shift(state: number): number | undefined {
    parser[STATE] = state;
    return ++parser[TOP] < parser[SIZE] ? pushToken() : Asks.GROW_TO_SHIFT;
  }
  function reduce(rule: number): number {
    [parser[RULE_TOP], parser[Parser.RULE], parser[Parser.RULE_LENGTH]] = [
      parser[TOP],
      rule,
      signed(lengths, rule),
    ];
    parser[TOP] += 1 - signed(lengths, rule);
    const head = signed(heads, rule);
    parser[STATE] = lookUp(gotos, head, parser[STATES][parser[TOP]]) ?? signed(defaultStates, head);
    return parser[TOP] < parser[SIZE] ? Asks.ACTION : Asks.GROW_TO_REDUCE;
  }
  function recover(): number | undefined {
    if (parser[RECOVERY] >= 3) {
      if (parser[TOKEN] === 0) return Asks.PARSE_ERROR;
      parser[TOKEN] = -1;
      return undefined;
    }
    for (parser[RECOVERY] = 3; ; parser[TOP]--) {
      machine.spend(4);
      const state = lookUp(shifts, parser[STATES][parser[TOP] + 1], ERROR_TOKEN);
      if (state !== undefined) return shift(state);
      if (parser[TOP] <= parser[Parser.BASE]) return Asks.PARSE_ERROR;
    }
  }
  function move(): number | undefined {
    machine.spend(8);
    if (signed(defaultRules, parser[STATE]) !== 0) return reduce(signed(defaultRules, parser[STATE]));
    if (parser[TOKEN] < 0) return Asks.TOKEN;
    const state = lookUp(shifts, parser[STATE], parser[TOKEN]);
    if (state !== undefined) {
      [parser[TOKEN], parser[RECOVERY]] = [-1, Math.max(0, parser[RECOVERY] - 1)];
      return shift(state);
    }
    const rule = lookUp(reductions, parser[STATE], parser[TOKEN]);
    if (rule !== undefined) return reduce(rule);
    return parser[RECOVERY] > 0 ? recover() : Asks.ERROR_FUNCTION;
  }

  if (typeof asBlock(parser)[TOP] !== "number") misuse();
  let asked: number | undefined;
  if (told === Told.START) parser[STATE] = parser[RECOVERY] = 0;
  else if (told === Told.TOKEN_READ) {
    [parser[TOKEN], parser[Parser.TOKEN_VALUE]] = Array.isArray(given)
      ? [blocks[given[0] + 1], given[1]]
      : [constants[(given | 0) + 1], 0];
  } else if (told === Told.GROWN_TO_SHIFT) pushToken();
  else if (told === Told.GROWN_TO_REDUCE) asked = Asks.ACTION;
  else if (told === Told.ACTION_RUN) {
    const end = parser[ENDS][(parser[RULE_TOP] | 0) + 1];
    // A rule with no symbols starts where it ends.
    push(given, parser[TOP] > parser[RULE_TOP] ? end : parser[STARTS][parser[TOP] + 1], end);
  } else asked = recover();
  while (asked === undefined) asked = move();
  return asked;
}

export const lexing: Primitives = {
  caml_lex_engine: (machine, tables, state, buffer) => lex(machine, tables, state | 0, buffer, false),
  caml_new_lex_engine: (machine, tables, state, buffer) => lex(machine, tables, state | 0, buffer, true),
  caml_parse_engine: parse,
};
