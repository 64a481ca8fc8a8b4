import "../editor/editor.css";
import type { ReactNode } from "react";
import { type LexemeKind, lexemesOf } from "../../syntax/lexer.ts";
import { textOf } from "../../syntax/span.ts";

const CLASSES: Partial<Record<LexemeKind, string>> = {
  keyword: "cm-keyword",
  comment: "cm-comment",
  string: "cm-string",
  char: "cm-string",
  number: "cm-number",
};

/** OCaml outside an editor, in the editor's colours. */
export function Coloured({ code }: { code: string }): ReactNode {
  return [...lexemesOf(code)].map((lexeme) =>
    CLASSES[lexeme.kind] ? (
      <span key={lexeme.from} className={CLASSES[lexeme.kind]}>
        {textOf(code, lexeme)}
      </span>
    ) : (
      textOf(code, lexeme)
    ),
  );
}
