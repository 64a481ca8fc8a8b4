import type {
  SnippetTextEdit,
  TextEdit,
  WorkspaceEdit,
  WorkspaceEditClientCapabilities,
} from "vscode-languageserver";
import type { Blank } from "../analysis/diagnosis.ts";
import { blanksIn } from "../syntax/blanks.ts";
import { type Edit, textOf } from "../syntax/span.ts";
import { documentOf, locate, NOT_OPEN, type Texts } from "./texts.ts";

/**
 * Each blank becomes a tab stop, which lists what is in scope with its type. An editor adds `indent`, that of the
 * snippet's first line, to its other lines.
 */
export function snippetOf(insert: string, indent: string, blanks: readonly Blank[]): string {
  const text = insert.replaceAll(`\n${indent}`, "\n");
  const literal = (from: number, to?: number): string => text.slice(from, to).replace(/[$}\\]/g, "\\$&");
  const written = blanksIn(text);
  const stops = written.map((blank, index) => {
    const names = blanks[index]?.inScope ?? [];
    const choices = [textOf(text, blank), ...names].map((each) => each.replace(/[,|\\]/g, "\\$&"));
    const stop = names.length > 0 ? `|${choices.join(",")}|` : `:${literal(blank.from, blank.to)}`;
    return `${literal(written[index - 1]?.to ?? 0, blank.from)}\${${index + 1}${stop}}`;
  });
  return stops.join("") + literal(written.at(-1)?.to ?? 0);
}

/** Where it can, it names each text's version, so that an editor refuses it for any other. */
export function workspaceEditOf(
  { edits, blanks = [] }: { edits: readonly Edit[]; blanks?: readonly Blank[] },
  texts: Texts,
  { documentChanges, snippetEditSupport }: WorkspaceEditClientCapabilities = {},
): WorkspaceEdit {
  const plain = (edit: Edit): TextEdit => ({ range: locate(texts, edit).range, newText: edit.insert });
  const unplaced = [...blanks];

  function interactive(edit: Edit): TextEdit | SnippetTextEdit {
    const own = unplaced.splice(0, blanksIn(edit.insert).length);
    if (own.length === 0) return plain(edit);
    const { range } = locate(texts, edit);
    const before = documentOf(texts, edit).getText({
      start: { ...range.start, character: 0 },
      end: range.start,
    });
    const indent = before.slice(0, before.length - before.trimStart().length);
    return { range, snippet: { kind: "snippet", value: snippetOf(edit.insert, indent, own) } };
  }

  const byDocument = [...new Set(edits.map((edit) => documentOf(texts, edit)))].map(
    (document) => [document, edits.filter((edit) => documentOf(texts, edit) === document)] as const,
  );
  if (!documentChanges)
    return { changes: Object.fromEntries(byDocument.map(([{ uri }, own]) => [uri, own.map(plain)])) };
  return {
    documentChanges: byDocument.map(([{ uri, version }, own]) => ({
      textDocument: { uri, version: version === NOT_OPEN ? null : version },
      edits: own.map(snippetEditSupport ? interactive : plain),
    })),
  };
}
