import type { CompileError, Compiler } from "../compiler/compiler.ts";
import { type Bindings, bindersIn, nameOf, resolveBindings } from "../syntax/bindings.ts";
import { positionOf, type Span, sameSpan, shifted, textOf } from "../syntax/span.ts";
import { type Token, tokenIndexAt, tokensIn } from "../syntax/tokens.ts";
import { buildTree, type DefinitionKind, type Node } from "../syntax/tree.ts";

/** A top-level phrase. All its spans count from the start of the program. */
export class Definition implements Span {
  readonly from: number;
  readonly to: number;
  readonly kind: DefinitionKind | "unparsed";
  readonly text: string;
  readonly tokens: Token[];
  /** Why an `unparsed` definition is one. The parser may give up beyond its end. */
  readonly syntaxError: CompileError | undefined;
  readonly #program: Program;
  #tree: Node | undefined;
  #bindings: Bindings | undefined;

  constructor(program: Program, { from, to, kind, syntaxError }: Piece) {
    this.from = from;
    this.to = to;
    this.kind = kind;
    this.text = textOf(program.source, this);
    this.tokens = tokensIn(program.tokens, this);
    this.syntaxError = syntaxError;
    this.#program = program;
  }

  /** One node with no children if the definition does not parse. */
  get tree(): Node {
    if (!this.#tree) {
      const parsed = this.#program.compiler.nodes(this.text);
      const flat = parsed.error ? [] : parsed.items.map((node) => shifted(node, this.from));
      const span = { from: this.from, to: this.to };
      const bare: Node = { kind: "other-item", ...span, inner: span, parent: undefined, children: [] };
      this.#tree = buildTree(flat, this.tokens) ?? bare;
    }
    return this.#tree;
  }

  get bindings(): Bindings {
    this.#bindings ??= resolveBindings(this.#program.source, this.tree);
    return this.#bindings;
  }

  /** The binders of the values that a `let` defines. */
  get binders(): Node[] {
    if (this.kind !== "let") return [];
    return this.tree.children.flatMap((binding) => binding.children.slice(0, 1)).flatMap(bindersIn);
  }

  /** The values that it defines. For one that does not parse, a guess from the words after `let` and `and`. */
  get names(): string[] {
    if (this.kind !== "unparsed") return this.binders.map((binder) => nameOf(this.#program.source, binder));
    if (this.tokens[0]?.text !== "let") return [];
    const isHead = (index: number): boolean =>
      index === (this.tokens[1]?.text === "rec" ? 2 : 1) || this.tokens[index - 1]?.text === "and";
    return this.tokens
      .filter((token, index) => token.kind === "name" && isHead(index))
      .map(({ text }) => text);
  }
}

/** An error in a text that was checked alone, as an error of the file where that text starts at `offset`. */
export const placedAt = (error: CompileError, source: string, offset: number): CompileError => ({
  ...shifted(error, offset),
  message: () => error.message(positionOf(source, offset)),
  reported: () => shifted(error.reported(), offset),
});

interface Piece extends Span {
  kind: Definition["kind"];
  syntaxError?: CompileError;
}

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
    (OPENING_WORDS.has(token.text) && before(token).length <= margin && before(token).trim() === "");
  return tokens.filter(isStart).map((token) => token.from);
}

/** OCaml's parser needs a frame of the stack for each definition, so a long file is parsed in stretches. */
const STARTS_PER_PARSE = 1000;

function split(compiler: Compiler, source: string, tokens: readonly Token[]): Piece[] {
  const pieces: Piece[] = [];
  const parse = (from: number, to: number): CompileError | undefined => {
    const parsed = compiler.outline(source.slice(from, to));
    if (parsed.error) return placedAt(parsed.error, source, from);
    for (const { kind, ...span } of parsed.items) {
      if (kind !== "directive") pieces.push({ kind, ...shifted(span, from) });
    }
    return undefined;
  };
  const starts = likelyStarts(source, tokens);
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
    const from =
      starts.findLast((start) => rest < start && start <= syntaxError.from && !parse(rest, start)) ??
      tokens[tokenIndexAt(tokens, cursor)]?.from ??
      cursor;
    cursor = starts.find((start) => start > from) ?? source.length;
    const to = tokens[tokenIndexAt(tokens, cursor) - 1]?.to ?? cursor;
    const previous = pieces.at(-1);
    if (previous?.syntaxError && sameSpan(previous.syntaxError, syntaxError)) previous.to = to;
    else pieces.push({ kind: "unparsed", from, to, syntaxError });
  }
  return pieces;
}

/** A file cut into definitions. Directives such as `#use` are passed over. */
export class Program {
  readonly compiler: Compiler;
  readonly source: string;
  readonly tokens: Token[];
  readonly definitions: Definition[];

  constructor(compiler: Compiler, text: string) {
    this.compiler = compiler;
    // A byte-order mark becomes a space, which keeps every offset.
    this.source = text.replace(/^\uFEFF/, " ");
    this.tokens = compiler.tokens(this.source);
    this.definitions = split(compiler, this.source, this.tokens).map((piece) => new Definition(this, piece));
  }

  textOf(span: Span): string {
    return textOf(this.source, span);
  }

  tokensIn(span: Span): Token[] {
    return tokensIn(this.tokens, span);
  }
}
