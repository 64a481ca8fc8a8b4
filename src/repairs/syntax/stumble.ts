import type { CompileError } from "../../compiler/results.ts";
import { lexemesOf } from "../../syntax/lexer.ts";
import { quote } from "../../syntax/place.ts";
import { type Edit, type Span, textOf } from "../../syntax/span.ts";
import { type Token, tokenIndexAt } from "../../syntax/tokens.ts";
import { descendants } from "../../syntax/tree.ts";
import type { Excerpt } from "../excerpt.ts";
import { BRACKETS, isCloser, isItem, isOpener, type Open, openAfter } from "./constructs.ts";

/** Where the parser gave up in a text, and what it was in the middle of. */
export class Stumble {
  readonly text: string;
  /** The text with its comments and strings blanked. */
  readonly code: string;
  readonly error: CompileError;
  readonly tokens: Token[];
  /** The index of the token that the parser refused: past the last one at the end of the text. */
  readonly at: number;
  readonly open: Open[];
  readonly #excerpt: Excerpt;
  readonly #firstLine: number;
  readonly #lineBreaks: Span[];

  constructor(excerpt: Excerpt, text: string, error: CompileError) {
    const { file, firstLine } = excerpt;
    this.#excerpt = excerpt;
    this.text = text;
    this.error = error;
    this.tokens = file.program.compiler.tokens(text);
    this.code = Array.from(lexemesOf(text), (lexeme) => {
      const piece = textOf(text, lexeme);
      return lexeme.kind === "string" || lexeme.kind === "comment" ? piece.replace(/[^\n]/g, " ") : piece;
    }).join("");
    this.at = tokenIndexAt(this.tokens, error.from);
    this.open = openAfter(this.tokens.slice(0, this.at));
    this.#firstLine = firstLine;
    this.#lineBreaks = Array.from(text.matchAll(/\n/g), ({ index }) => ({ from: index, to: index + 1 }));
  }

  /** The refused token, or one some steps from it. */
  token(step = 0): Token | undefined {
    return this.tokens[this.at + step];
  }

  word(step = 0): string {
    return this.token(step)?.text ?? "";
  }

  beside(token: Token, step: number): Token | undefined {
    return this.tokens[tokenIndexAt(this.tokens, token.from) + step];
  }

  /** The names of the fields of each record type that the file declares before here. */
  get records(): string[][] {
    const { file, offset } = this.#excerpt;
    const types = file.program.definitions.filter(({ kind, from }) => kind === "type" && from <= offset);
    return types.flatMap(({ tree }) => {
      const fields = descendants(tree).filter(({ kind }) => kind === "field-declaration");
      const nameOf = (field: Span): string =>
        file.program.tokensIn(field).find(({ kind }) => kind === "name")?.text ?? "";
      return [...new Set(fields.map(({ parent }) => parent))].map((record) =>
        fields.filter(({ parent }) => parent === record).map(nameOf),
      );
    });
  }

  /** Whether the file has a word as a token before an offset of this text. */
  isWrittenBefore(word: string, offset: number): boolean {
    const { file, offset: start } = this.#excerpt;
    return file.program.tokens.some(({ text, from }) => text === word && from < start + offset);
  }

  /** Whether a type or an exception before here, even a broken one, has a word. */
  isDeclared(word: string): boolean {
    const { file, offset } = this.#excerpt;
    return file.program.definitions.some(
      ({ from, tokens }) =>
        from < offset &&
        /^(type|exception)$/.test(tokens[0]?.text ?? "") &&
        tokens.some(({ text }) => text === word),
    );
  }

  /** The token that closes a bracket. Any other token is its own end. */
  endOf(token: Token): Token | undefined {
    let depth = 0;
    return this.tokens.slice(this.tokens.indexOf(token)).find(({ text }) => {
      depth += isOpener(text) ? 1 : isCloser(text) ? -1 : 0;
      return depth <= 0;
    });
  }

  /** The innermost construct that cannot end yet. */
  get unfinished(): Open | undefined {
    return this.open.findLast((open) => open.awaits !== "" && !isItem(this.open, open));
  }

  /** The construct whose pattern or parameters are being read, even within brackets. */
  get patternOwner(): Open | undefined {
    const owner = this.open.findLast(({ token }) => !BRACKETS[token.text]);
    const isGuard = owner && this.since(this.caseStart(owner)).some(({ text }) => text === "when");
    return owner && (owner.awaits === "->" || owner.awaits === "=") && !isGuard ? owner : undefined;
  }

  /** The `|` or keyword after which the current case of a construct began. */
  caseStart(owner: Open): Token {
    const starts = this.since(owner.token).filter(({ text }) => text === "|" || text === "with");
    return (owner.part === "pattern" && starts.at(-1)) || owner.token;
  }

  /** The refused token can only follow a finished expression, or there is none. */
  get isAtEnding(): boolean {
    return /^(|;;|in|and|then|else|with|do|\|)$/.test(this.word()) || isCloser(this.word());
  }

  /** The accepted tokens after one. */
  since(token: Token): Token[] {
    return this.tokens.slice(tokenIndexAt(this.tokens, token.to), this.at);
  }

  line({ from }: Span): number {
    return this.#firstLine + tokenIndexAt(this.#lineBreaks, from);
  }

  /** "the `if` on line 3". */
  the(token: Token): string {
    return `the ${quote(token.text)} on line ${this.line(token)}`;
  }

  /** The same, to begin a sentence. */
  The(token: Token): string {
    return `T${this.the(token).slice(1)}`;
  }

  /** "the `in` on line 4", or "the end of the definition". */
  get here(): string {
    const token = this.token();
    return token && token.text !== ";;" ? this.the(token) : "the end of the definition";
  }

  column({ from }: Span): number {
    return from - this.text.lastIndexOf("\n", from - 1) - 1;
  }

  /** How far the line of a token is indented. */
  margin(token: Span): number {
    return /^[ \t]*/.exec(this.text.slice(token.from - this.column(token), token.from))?.[0].length ?? 0;
  }

  startsLine(token: Token): boolean {
    const before = this.beside(token, -1);
    return !before || this.text.slice(before.to, token.from).includes("\n");
  }

  /** Deletes a token with the space before it, or after it at the start of a line. */
  remove(token: Token, last = token): Edit {
    const space = (text: string, side: RegExp): number => side.exec(text)?.[0].length ?? 0;
    if (this.startsLine(token))
      return { from: token.from, to: last.to + space(this.text.slice(last.to), /^[ \t]*/), insert: "" };
    const from = token.from - space(this.text.slice(this.beside(token, -1)?.to, token.from), /[ \t]*$/);
    const isGlued = /[^\s;)\]]/.test(this.text[last.to] ?? " ") && !/[([]/.test(this.text[from - 1] ?? "");
    return {
      from,
      to: last.to,
      insert: isGlued && (from < token.from || /[\w']/.test(this.text[last.to] ?? "")) ? " " : "",
    };
  }
}
