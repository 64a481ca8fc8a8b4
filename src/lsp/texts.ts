import type { Location } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../syntax/span.ts";

/** The texts that one diagnosis was made of. They do not follow later edits. */
export interface Texts {
  own: TextDocument;
  /** The project's files, by path. Those that are not open have version -1. */
  others: ReadonlyMap<string, TextDocument>;
}

export const NOT_OPEN = -1;

export const documentOf = ({ own, others }: Texts, { file }: Span): TextDocument =>
  (file && others.get(file)) || own;

export function locate(texts: Texts, span: Span): Location {
  const document = documentOf(texts, span);
  return {
    uri: document.uri,
    range: { start: document.positionAt(span.from), end: document.positionAt(span.to) },
  };
}
