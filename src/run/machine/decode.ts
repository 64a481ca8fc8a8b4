import { BITWISE_OPERATORS, Callee, FLOAT_OPERATORS, Op, Relation } from "./instructions.ts";
import type { Literal } from "./literals.ts";
import { FLOAT_ARRAY_TAG } from "./values.ts";

// Reads OCaml's bytecode as the machine's instructions, one for one but for pushes, which come out on their own.

export type Relocation =
  | [at: number, kind: "literal", subject: Literal]
  | [at: number, kind: "get" | "set" | "primitive", subject: string];

/** What `checker/runner/code.ml` writes. */
export interface Bytecode {
  code: number[];
  relocations: Relocation[];
}

/** A jump names a place in the bytecode. */
export type Operand = number | { target: number } | { relocation: Relocation };

export interface Instruction {
  /** Its place in the bytecode, if a jump could go there. */
  at?: number;
  op: number;
  operands: Operand[];
}

/** OCaml's opcodes, in order. A suffix `a-b` stands for one with each number as its first operand. */
const OPCODES =
  `ACC:0-7 ACC PUSH PUSHACC:0-7 PUSHACC POP ASSIGN ENVACC:1-4 ENVACC PUSHENVACC:1-4 PUSHENVACC RETADDR APPLY
  SHORTAPPLY:1-3 APPTERM APPTERM:1-3 RETURN RESTART GRAB CLOSURE CLOSUREREC PREVIOUS SIBLING:0-0 SIBLING:3-3 SIBLING
  PUSHPREVIOUS PUSHSIBLING:0-0 PUSHSIBLING:3-3 PUSHSIBLING GETGLOBAL PUSHGETGLOBAL GETGLOBALFIELD PUSHGETGLOBALFIELD
  SETGLOBAL ATOM:0-0 ATOM PUSHATOM:0-0 PUSHATOM MAKEBLOCK MAKEBLOCK:1-3 MAKEFLOATBLOCK GETFIELD:0-3 GETFIELD GETFIELD
  SETFIELD:0-3 SETFIELD SETFIELD VECTLENGTH GETVECTITEM SETVECTITEM GETCHAR SETCHAR BRANCH BRANCHIF BRANCHIFNOT SWITCH
  BOOLNOT TRAP POPTRAP RAISE CHECK_SIGNALS C_CALL:1-5 C_CALL CONST:0-3 CONST PUSHCONST:0-3 PUSHCONST NEGINT ADDINT
  SUBINT MULINT DIVINT MODINT ANDINT ORINT XORINT LSLINT LSRINT ASRINT EQ NEQ LT LE GT GE OFFSETINT OFFSETREF ISINT
  GETMETHOD BEQ BNEQ BLT BLE BGT BGE ULT UGE BULT BUGE GETPUBMET GETDYNMET STOP EVENT BREAK RAISE RAISE GETCHAR PERFORM
  RESUME RESUMETERM REPERFORMTERM`
    .split(/\s+/)
    .flatMap((word) => {
      const [, push, name = "", first, last] = /^(PUSH(?=.))?(\w+)(?::(\d)-(\d))?$/.exec(word) ?? [];
      const implied = first
        ? Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => Number(first) + step)
        : [undefined];
      return implied.map((operand) => ({ name, pushes: push !== undefined, operand }));
    });

const { LESS, EQUAL, GREATER, UNORDERED, STRUCTURAL, FLOATS, UNSIGNED } = Relation;
const UNEQUAL = LESS | GREATER | UNORDERED;

const RELATIONS: Record<string, number> = {
  EQ: EQUAL,
  NEQ: UNEQUAL,
  LT: LESS,
  LE: LESS | EQUAL,
  GT: GREATER,
  GE: GREATER | EQUAL,
  ULT: UNSIGNED | LESS,
  UGE: UNSIGNED | GREATER | EQUAL,
};

type Shape = [op: number, ...operands: Operand[]];

/** Binary instructions start out taking their right value from the stack. */
export const POPPED = -1;

/** Its jumps lead to the next instruction until a branch is fused into it. */
const comparison = (relation: number): Shape => [Op.COMPARE, POPPED, relation, 2, 1];

const COMPARISONS: [structural: string, float: string, relation: number][] = [
  ["equal", "eq", EQUAL],
  ["notequal", "neq", UNEQUAL],
  ["lessthan", "lt", LESS],
  ["lessequal", "le", LESS | EQUAL],
  ["greaterthan", "gt", GREATER],
  ["greaterequal", "ge", GREATER | EQUAL],
];

const each = (names: string, shape: Shape): [string, Shape][] =>
  names.split(" ").map((name) => [`caml_${name}`, shape]);

/** The primitives that are instructions here, under their names and arities. */
const INLINED = new Map<string, Shape>([
  ...COMPARISONS.flatMap(([structural, float, relation]) => [
    ...each(
      `${structural}/2 string_${structural}/2 bytes_${structural}/2`,
      comparison(STRUCTURAL | relation),
    ),
    ...each(`${float}_float/2`, comparison(FLOATS | relation)),
  ]),
  ...FLOAT_OPERATORS.map((name, index): [string, Shape] => [`${name}/2`, [Op.FLOAT, POPPED, index]]),
  ...each("array_get/2 array_get_addr/2 array_unsafe_get/2 floatarray_get/2 floatarray_unsafe_get/2", [
    Op.ITEM,
    POPPED,
  ]),
  ...each("array_set/3 array_set_addr/3 array_unsafe_set/3 floatarray_set/3 floatarray_unsafe_set/3", [
    Op.SET_ITEM,
  ]),
  ...each("string_get/2 bytes_get/2", [Op.BYTE, POPPED]),
  ...each("bytes_set/3 string_set/3", [Op.SET_BYTE]),
  ...each("ml_string_length/1 ml_bytes_length/1", [Op.STRING_LENGTH]),
  ...each("string_of_bytes/1 bytes_of_string/1", [Op.POP, 0]),
]);

/** Those without operands. */
const PLAIN: Record<string, Shape> = {
  PUSH: [Op.PUSH],
  RESTART: [Op.RESTART],
  PREVIOUS: [Op.SIBLING, -1],
  VECTLENGTH: [Op.LENGTH],
  GETVECTITEM: [Op.ITEM, POPPED],
  SETVECTITEM: [Op.SET_ITEM],
  GETCHAR: [Op.BYTE, POPPED],
  SETCHAR: [Op.SET_BYTE],
  BOOLNOT: [Op.NOT],
  POPTRAP: [Op.POP_TRAP],
  RAISE: [Op.RAISE],
  CHECK_SIGNALS: [Op.POP, 0],
  ADDINT: [Op.ADD, POPPED],
  SUBINT: [Op.SUBTRACT, POPPED],
  MULINT: [Op.MULTIPLY, POPPED],
  DIVINT: [Op.DIVIDE, POPPED],
  MODINT: [Op.REMAINDER, POPPED],
  NEGINT: [Op.PRIMITIVE, 1, { relocation: [0, "primitive", "culprit_negate"] }],
  ISINT: [Op.IS_INT],
  GETMETHOD: [Op.METHOD],
  GETDYNMET: [Op.PUBLIC_METHOD],
  PERFORM: [Op.PERFORM],
  RESUME: [Op.RESUME],
  ...Object.fromEntries(BITWISE_OPERATORS.map((name, index) => [name, [Op.BITWISE, POPPED, index]])),
  ...Object.fromEntries(Object.entries(RELATIONS).map(([name, relation]) => [name, comparison(relation)])),
};

/** Those with one operand, and what to add to it: a block's fields start at 1. */
const UNARY: Record<string, [op: number, shift: number]> = {
  ACC: [Op.LOCAL, 0],
  POP: [Op.POP, 0],
  ASSIGN: [Op.ASSIGN, 0],
  ENVACC: [Op.CAPTURED, 1],
  APPLY: [Op.CALL, 0],
  RETURN: [Op.RETURN, 0],
  GRAB: [Op.GRAB, 0],
  GETFIELD: [Op.FIELD, 1],
  SETFIELD: [Op.SET_FIELD, 1],
  CONST: [Op.CONSTANT, 0],
  OFFSETINT: [Op.OFFSET, 0],
  OFFSETREF: [Op.OFFSET_REF, 0],
  RESUMETERM: [Op.TAIL_RESUME, 0],
  REPERFORMTERM: [Op.REPERFORM, 0],
};

const JUMPS: Record<string, number> = {
  RETADDR: Op.PUSH_FRAME,
  BRANCH: Op.JUMP,
  BRANCHIF: Op.JUMP_IF,
  BRANCHIFNOT: Op.JUMP_UNLESS,
  TRAP: Op.PUSH_TRAP,
};

export function decode({ code, relocations }: Bytecode): Instruction[] {
  const relocationAt = new Map(relocations.map((relocation) => [relocation[0], relocation]));
  let at = 0;
  let implied: number | undefined;

  function word(): number {
    const next = implied ?? (code[at++] as number);
    implied = undefined;
    return next;
  }
  const relocation = (): Relocation => relocationAt.get(at++) as Relocation;
  /** The entries of a table all count from its start. */
  const jumps = (count: number, start = at): Operand[] =>
    Array.from({ length: count }, () => ({ target: start + word() }));

  function shapesOf(name: string): Shape[] {
    const [plain, unary, jump] = [PLAIN[name], UNARY[name], JUMPS[name]];
    if (plain) return [plain];
    if (unary) return [[unary[0], word() + unary[1]]];
    if (jump) return [[jump, ...jumps(1)]];
    switch (name) {
      case "SHORTAPPLY":
        return [[Op.CALL + word(), Callee.ACCUMULATOR]];
      case "APPTERM":
        return [[Op.TAIL_CALL, Callee.ACCUMULATOR, word(), word()]];
      case "SIBLING":
        return [[Op.SIBLING, word() / 3]];
      case "CLOSURE":
        return [[Op.CLOSURE, word(), ...jumps(1)]];
      case "CLOSUREREC": {
        const count = word();
        if (count === 1) return [[Op.CLOSURE, word(), ...jumps(1)], [Op.PUSH]];
        return [[Op.CLOSURES, count, word(), ...jumps(count)]];
      }
      case "GETGLOBAL":
        return [[Op.GLOBAL, { relocation: relocation() }]];
      case "GETGLOBALFIELD":
        return [[Op.GLOBAL_FIELD, { relocation: relocation() }, word() + 1]];
      case "SETGLOBAL":
        return [[Op.SET_GLOBAL, { relocation: relocation() }]];
      case "ATOM":
        return [[Op.GLOBAL, { relocation: [0, "literal", [word()]] }]];
      case "MAKEBLOCK": {
        const size = word();
        return [size > 2 ? [Op.BLOCK, word(), size] : [size === 1 ? Op.BLOCK_1 : Op.BLOCK_2, word()]];
      }
      case "MAKEFLOATBLOCK":
        return [[Op.BLOCK, FLOAT_ARRAY_TAG, word()]];
      case "SWITCH": {
        const sizes = word();
        return [[Op.SWITCH, sizes & 0xffff, ...jumps((sizes & 0xffff) + (sizes >>> 16))]];
      }
      case "C_CALL": {
        const arity = word();
        const primitive = relocation();
        return [INLINED.get(`${primitive[2]}/${arity}`) ?? [Op.PRIMITIVE, arity, { relocation: primitive }]];
      }
      case "GETPUBMET": {
        const label = word();
        word();
        return [[Op.PUSH], [Op.CONSTANT, label], [Op.PUBLIC_METHOD]];
      }
    }
    const relation = RELATIONS[name.slice(1)];
    if (relation === undefined) throw new Error(`The bytecode holds an unknown instruction, ${name}.`);
    return [[Op.JUMP_IF_CONSTANT, word(), relation, ...jumps(1)]];
  }

  const instructions: Instruction[] = [];
  while (at < code.length) {
    const start = at;
    const { name = "", pushes, operand } = OPCODES[word()] ?? {};
    implied = operand;
    const shapes = shapesOf(name);
    if (pushes) shapes.unshift([Op.PUSH]);
    for (const [index, [op, ...operands]] of shapes.entries())
      instructions.push({ at: index === 0 ? start : undefined, op, operands });
  }
  return instructions;
}
