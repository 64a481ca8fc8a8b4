import type { Compiler } from "../compiler/compiler.ts";
import type { CompileError } from "../compiler/results.ts";
import { bindNames } from "../syntax/bindings.ts";
import type { DefinedName, Definition } from "../syntax/definition.ts";
import { type Message, positionOf, type Span, sameSpan, shifted, spanOf, textOf } from "../syntax/span.ts";
import { type Token, tokenIndexAt, tokensIn } from "../syntax/tokens.ts";
import { buildTree, type Node, newNode } from "../syntax/tree.ts";
import { isOpenComment, resumptionAfter } from "./runaway.ts";

interface Piece extends Span {
  kind: Definition["kind"];
  defines?: DefinedName[];
  syntaxError?: CompileError;
}

function guessedNames(tokens: readonly Token[]): DefinedName[] {
  if (tokens[0]?.text !== "let") return [];
  const isHead = (index: number): boolean =>
    index === (tokens[1]?.text === "rec" ? 2 : 1) || tokens[index - 1]?.text === "and";
  /** `let (a, b) = …`, `let a, b = …` and `let ( +! ) a b = …` give several names, or an operator. */
  const namesAt = (index: number): Token[] => {
    const [first, second, third] = tokens.slice(index, index + 3) as [Token, ...Token[]];
    if (
      first.text === "(" &&
      second &&
      /^[-+*/@^&$<>=%|!][^\w]+$|^[-+*/@^<>=%]$/.test(second.text) &&
      !/^(->|<-|\|\])$/.test(second.text) &&
      third?.text === ")"
    )
      return [second];
    if (first.text !== "(" && second?.text !== ",") return first.kind === "name" ? [first] : [];
    const end = tokens.findIndex(({ text }, at) => at > index && /^[=:]$/.test(text));
    return tokens.slice(index, Math.max(index, end)).filter(({ kind }) => kind === "name");
  };
  return tokens
    .flatMap((_, index) => (isHead(index) ? namesAt(index) : []))
    .map(({ text }) => ({ sort: "value", name: text }));
}

/** Its tree is built when it is first asked for, since most definitions take part in no error. */
export class ProgramDefinition implements Definition {
  readonly from: number;
  readonly to: number;
  readonly kind: Definition["kind"];
  readonly text: string;
  readonly tokens: Token[];
  readonly defines: DefinedName[];
  readonly #program: Program;
  #tree: Node | undefined;

  constructor(program: Program, { from, to, kind, defines }: Piece) {
    this.from = from;
    this.to = to;
    this.kind = kind;
    this.text = textOf(program.source, this);
    this.tokens = tokensIn(program.tokens, this);
    this.defines = defines ?? guessedNames(this.tokens);
    this.#program = program;
  }

  get tree(): Node {
    if (!this.#tree) {
      const parsed = this.#program.compiler.nodes(this.text);
      const flat = parsed.error ? [] : parsed.items.map((node) => shifted(node, this.from));
      this.#tree = buildTree(flat, this.tokens) ?? newNode("other-item", this, spanOf(this));
      bindNames(this.#program.source, this.#tree);
    }
    return this.#tree;
  }
}

/** An error in a text that was checked alone, as an error of the file where that text starts at `offset`. */
export const placedAt = (error: CompileError, source: string, offset: number): CompileError => ({
  ...shifted(error, offset),
  message: () => error.message(positionOf(source, offset)),
  reported: () => shifted(error.reported(), offset),
});

const OPENING_WORDS = new Set([
  "let",
  "type",
  "exception",
  "module",
  "open",
  "include",
  "external",
  "class",
  "#",
]);

/** Where a definition probably starts: after `;;`, or at a keyword indented no more than the first one. */
function likelyStarts(source: string, tokens: readonly Token[]): number[] {
  const before = (token: Token): string => source.slice(source.lastIndexOf("\n", token.from) + 1, token.from);
  const margin = tokens[0] ? before(tokens[0]).length : 0;
  const isStart = (token: Token, index: number): boolean =>
    tokens[index - 1]?.text === ";;" ||
    ((OPENING_WORDS.has(token.text) || isOpenComment(token)) &&
      before(token).length <= margin &&
      before(token).trim() === "");
  const starts = tokens.flatMap((token, index) => (isStart(token, index) ? [index] : []));
  const followsIn = (index = 0): boolean => tokens[index - 1]?.text === "in";
  // Lines of `let … in` that are not indented.
  const isLocal = (index: number, place: number): boolean => followsIn(index) && followsIn(starts[place + 1]);
  return starts.flatMap((index, place) => (isLocal(index, place) ? [] : (tokens[index]?.from ?? [])));
}

/** Whether the stretch from a likely start goes on with the code before it, as in a function that is not indented. */
function isInner(
  source: string,
  tokens: readonly Token[],
  starts: readonly number[],
  place: number,
  depth = 0,
): boolean {
  const start = starts[place] ?? source.length;
  const before = tokens[tokenIndexAt(tokens, start) - 1];
  const own = tokensIn(tokens, { from: start, to: starts[place + 1] ?? source.length });
  if (!before || before.text === ";;" || own[0]?.text !== "let" || depth > STARTS_TRIED) return false;
  const count = (word: string): number => own.filter(({ text }) => text === word).length;
  const hasOwnIn = count("in") >= count("let");
  const isParted = /\n\s*\n/.test(source.slice(before.to, start));
  if (isParted) return hasOwnIn && /^(=|in|->|then|else)$/.test(before.text);
  // An expression at the margin can only be the body of a `let`.
  const hasBody = own.some(
    ({ from, text }, index) =>
      index > 0 && source[from - 1] === "\n" && !/^(\||and|;;|=)$/.test(text) && own[index - 1]?.text !== "=",
  );
  const isWholeRest =
    /^(=|->|then|else)$/.test(before.text) &&
    /^$|;;|\n\s*\n/.test(place + 1 < starts.length ? source.slice(own.at(-1)?.from, starts[place + 1]) : "");
  return (
    hasOwnIn ||
    hasBody ||
    isWholeRest ||
    (count("let") === 1 && isInner(source, tokens, starts, place + 1, depth + 1))
  );
}

/** OCaml's parser needs a frame of the stack for each definition, so a long file is parsed in stretches. */
const STARTS_PER_PARSE = 1000;

/** Code that is not indented has a likely start on every line, and each one tried costs a parse. */
const STARTS_TRIED = 12;

/** Each one makes the lexer read the rest of the file again. */
const MOST_RUNAWAYS = 20;

function split(
  compiler: Compiler,
  source: string,
): { tokens: Token[]; pieces: Piece[]; warnings: Message[] } {
  const lex = (from: number, to: number): Token[] =>
    compiler.tokens(source.slice(from, to)).map((token) => shifted(token, from));
  let tokens = compiler.tokens(source);
  let runaways = 0;
  const pieces: Piece[] = [];
  const warnings: Message[] = [];
  const parse = (from: number, to: number): CompileError | undefined => {
    const parsed = compiler.outline(source.slice(from, to));
    if (parsed.error) return placedAt(parsed.error, source, from);
    for (const item of parsed.items) pieces.push(shifted(item as Piece, from));
    for (const warning of parsed.warnings) warnings.push(shifted(warning, from));
    return undefined;
  };
  let starts = likelyStarts(source, tokens);
  for (let cursor = 0, reach = STARTS_PER_PARSE; cursor < source.length; ) {
    const end = starts[starts.findLastIndex((start) => start <= cursor) + reach] ?? source.length;
    const syntaxError = parse(cursor, end);
    // The stretch may have been cut inside a definition.
    const isCutShort = syntaxError !== undefined && end < source.length && syntaxError.to >= end;
    reach = isCutShort ? 2 * reach - STARTS_PER_PARSE + 1 : STARTS_PER_PARSE;
    if (!syntaxError) cursor = end;
    if (!syntaxError || isCutShort) continue;
    // The broken definition begins after the longest stretch that parses.
    const rest = cursor;
    const earlier = starts.filter((start) => rest < start && start <= syntaxError.from);
    const tried = earlier.slice(-STARTS_TRIED);
    const found = tried.findLast((start) => !parse(rest, start));
    const from = found ?? tokens[tokenIndexAt(tokens, cursor)]?.from ?? cursor;
    const passed = found ?? (tried.length < earlier.length ? (tried[0] ?? from) : from);
    cursor =
      starts.find((start, place) => start > passed && !isInner(source, tokens, starts, place)) ??
      source.length;
    let to = tokens[tokenIndexAt(tokens, cursor) - 1]?.to ?? cursor;
    const resumption = runaways < MOST_RUNAWAYS && resumptionAfter(source, tokens, { from, to });
    if (resumption) {
      runaways++;
      cursor = resumption;
      to = source.slice(0, cursor).trimEnd().length;
      tokens = [...tokensIn(tokens, { from: 0, to: from }), ...lex(from, to), ...lex(cursor, source.length)];
      starts = likelyStarts(source, tokens);
    }
    const previous = pieces.at(-1);
    if (previous?.syntaxError && sameSpan(previous.syntaxError, syntaxError)) previous.to = to;
    else pieces.push({ kind: "unparsed", from, to, syntaxError });
  }
  return { tokens, pieces, warnings };
}

const blank = (text: string): string => " ".repeat(text.length);

/** A file cut into definitions. */
export class Program {
  readonly compiler: Compiler;
  readonly source: string;
  readonly tokens: Token[];
  readonly definitions: Definition[] = [];
  /** Why each `unparsed` definition is one. The parser may give up beyond its end. */
  readonly syntaxErrors = new Map<Definition, CompileError>();
  /** The lexer's. */
  readonly warnings: Message[];

  constructor(compiler: Compiler, text: string) {
    this.compiler = compiler;
    // A byte-order mark and a script's `#!` line become spaces, which keeps every offset.
    this.source = text.replace(/^\uFEFF?(#!.*)?/, blank);
    const { tokens, pieces, warnings } = split(compiler, this.source);
    this.tokens = tokens;
    this.warnings = warnings;
    for (const piece of pieces) {
      const definition = new ProgramDefinition(this, piece);
      this.definitions.push(definition);
      if (piece.syntaxError) this.syntaxErrors.set(definition, piece.syntaxError);
    }
  }

  textOf(span: Span): string {
    return textOf(this.source, span);
  }

  tokensIn(span: Span): Token[] {
    return tokensIn(this.tokens, span);
  }
}
