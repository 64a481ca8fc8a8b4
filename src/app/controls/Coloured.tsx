import "../editor/editor.css";
import { Fragment, type ReactNode } from "react";
import { type LexemeKind, lexemesOf } from "../../syntax/lexer.ts";
import { overlaps, type Span } from "../../syntax/span.ts";

const CLASSES: Partial<Record<LexemeKind, string>> = {
  keyword: "cm-keyword",
  comment: "cm-comment",
  string: "cm-string",
  char: "cm-string",
  number: "cm-number",
};

interface Props {
  code: string;
  /** In order, and apart. */
  marks?: readonly Span[];
}

/** OCaml outside an editor, in the editor's colours. */
export function Coloured({ code, marks = [] }: Props): ReactNode {
  const lexemes = [...lexemesOf(code)];
  const coloured = ({ from, to }: Span): ReactNode =>
    lexemes
      .filter((lexeme) => overlaps(lexeme, { from, to }))
      .map((lexeme) => {
        const text = code.slice(Math.max(from, lexeme.from), Math.min(to, lexeme.to));
        return CLASSES[lexeme.kind] ? (
          <span key={lexeme.from} className={CLASSES[lexeme.kind]}>
            {text}
          </span>
        ) : (
          text
        );
      });
  return (
    <>
      {marks.map((mark, index) => (
        <Fragment key={mark.from}>
          {coloured({ from: marks[index - 1]?.to ?? 0, to: mark.from })}
          <mark>{coloured(mark)}</mark>
        </Fragment>
      ))}
      {coloured({ from: marks.at(-1)?.to ?? 0, to: code.length })}
    </>
  );
}
