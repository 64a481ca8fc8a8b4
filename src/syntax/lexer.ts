import type { Span } from "./span.ts";

// OCaml's lexical rules, for what cannot wait for the compiler: the editor's colours and the paste clean-up.
// The tests hold it to the compiler's own lexer.

/** `other` is any character that begins no token. */
export type LexemeKind =
  "blank" | "comment" | "string" | "char" | "number" | "keyword" | "name" | "label" | "symbol" | "other";

/** A token, or one piece of a comment or string. */
export interface Lexeme extends Span {
  kind: LexemeKind;
}

/** All that one line hands on to the next. */
export interface LexerState {
  commentDepth: number;
  /** What ends the open string: `"` or `|id}`. Strings are read inside comments too. */
  stringEnd: string | undefined;
}

export const startOfCode = (): LexerState => ({ commentDepth: 0, stringEnd: undefined });

export const isInCode = (state: LexerState): boolean => state.commentDepth === 0 && !state.stringEnd;

const KEYWORDS = new Set(
  `and as assert asr begin class constraint do done downto effect else end exception external false for fun
  function functor if in include inherit initializer land lazy let lor lsl lsr lxor match method mod module
  mutable new nonrec object of open or private rec sig struct then to true try type val virtual when while
  with`.split(/\s+/),
);

const sticky = (...choices: string[]): RegExp => new RegExp(choices.join("|"), "y");
const raw = String.raw;

const ACCENTED = "À-ÖØ-öø-ÿŒœŠšŸŽžẞ";
const NAME = raw`[A-Za-z_${ACCENTED}][\w'${ACCENTED}]*`;
const LOWER_NAME = raw`(?![A-Z])${NAME}`;
const OPERATOR_PART = "[!$%&*+./:<=>?@^|~-]";
const DOT_OPERATOR_START = "[!$%&*+/:=>?@^|-]";

const CHAR = sticky(raw`'(?:\r*\n|(?![\\'\r\n])[\0-\x7f]|\\(?:[\\'"ntbr ]|\d{3}|o[0-7]{3}|x[\da-fA-F]{2}))'`);
const QUOTED_STRING_START = sticky(raw`\{(?:%%?${NAME}(?:\.${NAME})*[ \t\f]*)?([a-z_]*)\|`);
const LINE_DIRECTIVE = sticky(raw`(?<![^\n])#[ \t]*\d+[ \t]*"[^"\r\n]*"[^\r\n]*`);
const STRING_PIECE = sticky(raw`[^"\\]+`, raw`\\[^]?`);
/** A name is read whole, so that its `'` begins no character. */
const COMMENT_PIECE = sticky("''", CHAR.source, raw`[A-Za-z_][\w']*`, raw`\s+`, "[^]");

/** The first that matches wins. */
const TOKENS: [LexemeKind, RegExp][] = [
  ["blank", sticky(raw`[ \t\f\r\n]+`)],
  ["comment", LINE_DIRECTIVE],
  ["char", CHAR],
  [
    "number",
    sticky(
      raw`0[xX][\da-fA-F][\da-fA-F_]*(?:\.[\da-fA-F_]*)?(?:[pP][+-]?\d[\d_]*)?[\w']*`,
      raw`0[oObB][\w']*`,
      raw`\d[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?\d[\d_]*)?[\w']*`,
    ),
  ],
  ["keyword", sticky(`(?:let|and)[$&*+/<=>@^|-]${DOT_OPERATOR_START}*`)],
  ["label", sticky(raw`[~?](?:\\#)?${LOWER_NAME}:`)],
  ["name", sticky(NAME, raw`\\#${LOWER_NAME}`)],
  [
    "symbol",
    sticky(
      raw`\[(?:@{1,3}|%%?|[|<>])|\{<|[|>]\]|>\}|;;|:[:=>]|\.\.`,
      raw`\.${DOT_OPERATOR_START}${OPERATOR_PART}*`,
      `[!~?#](?:#|${OPERATOR_PART})*`,
      `[=<>|&$@^+*/%-]${OPERATOR_PART}*`,
      "[()[\\]{},;:.'`]",
    ),
  ],
];

function matchAt(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

const endOf = (pattern: RegExp, text: string, from: number): number =>
  from + (matchAt(pattern, text, from)?.[0].length ?? 0);

function readInString(text: string, from: number, state: LexerState, stringEnd: string): number {
  if (text.startsWith(stringEnd, from)) {
    state.stringEnd = undefined;
    return from + stringEnd.length;
  }
  if (stringEnd === '"') return endOf(STRING_PIECE, text, from);
  const end = text.indexOf(stringEnd, from);
  return end < 0 ? text.length : end;
}

/** Reads the lexeme that begins at `from`, which is before the end of the text, and updates the state. */
export function readLexeme(text: string, from: number, state: LexerState): Lexeme {
  const lexeme = (kind: LexemeKind, to: number): Lexeme => ({ kind, from, to });
  const literal = state.commentDepth > 0 ? "comment" : "string";
  if (state.stringEnd) return lexeme(literal, readInString(text, from, state, state.stringEnd));

  const quoted = matchAt(QUOTED_STRING_START, text, from);
  if (quoted || text[from] === '"') {
    state.stringEnd = quoted ? `|${quoted[1]}}` : '"';
    return lexeme(literal, from + (quoted?.[0].length ?? 1));
  }
  if (text.startsWith("(*", from)) {
    state.commentDepth++;
    return lexeme("comment", from + 2);
  }
  if (state.commentDepth > 0) {
    if (!text.startsWith("*)", from)) return lexeme("comment", endOf(COMMENT_PIECE, text, from));
    state.commentDepth--;
    return lexeme("comment", from + 2);
  }
  for (const [kind, pattern] of TOKENS) {
    const to = endOf(pattern, text, from);
    if (to > from)
      return lexeme(kind === "name" && KEYWORDS.has(text.slice(from, to)) ? "keyword" : kind, to);
  }
  return lexeme("other", from + ((text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1));
}

/** The lexemes of a text, which cover it. */
export function* lexemesOf(text: string, state = startOfCode()): Iterable<Lexeme> {
  for (let from = 0; from < text.length; ) {
    const lexeme = readLexeme(text, from, state);
    yield lexeme;
    from = lexeme.to;
  }
}

export const isToken = ({ kind }: Lexeme): boolean => kind !== "blank" && kind !== "comment";

/** The texts of the tokens. */
export const wordsIn = (code: string): string[] =>
  [...lexemesOf(code)].filter(isToken).map(({ from, to }) => code.slice(from, to));
