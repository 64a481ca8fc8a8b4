import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { type LexemeKind, type LexerState, readLexeme, startOfCode } from "../../syntax/lexer.ts";

const TAGS: Partial<Record<LexemeKind, keyof typeof tags>> = {
  keyword: "keyword",
  comment: "comment",
  string: "string",
  char: "character",
  number: "number",
};

export const ocaml = StreamLanguage.define<LexerState>({
  name: "ocaml",
  startState: startOfCode,
  token(stream, state) {
    const { kind, to } = readLexeme(stream.string, stream.pos, state);
    stream.pos = to;
    return TAGS[kind] ?? null;
  },
  languageData: { commentTokens: { block: { open: "(*", close: "*)" } } },
});

export const highlighter = HighlightStyle.define([
  { tag: tags.keyword, class: "cm-keyword" },
  { tag: tags.comment, class: "cm-comment" },
  { tag: tags.string, class: "cm-string" },
  { tag: tags.number, class: "cm-number" },
]);

/** Colours OCaml as it is typed, without waiting for the compiler. */
export const colours: Extension = [ocaml, syntaxHighlighting(highlighter)];
