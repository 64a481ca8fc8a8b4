import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { snippetOf, workspaceEditOf } from "./edits.ts";
import { NOT_OPEN } from "./texts.ts";

test("a snippet keeps the student's own `$`, `}` and `\\`, and lists what is in scope", () => {
  const blanks = [
    { type: "int", inScope: [] },
    { type: "(a, b) t", inScope: ["x"] },
  ];
  expect(snippetOf('{ s = "$1\\n"; n = ⟨int⟩ }, ⟨(a, b) t⟩', "", blanks)).toBe(
    `{ s = "\\$1\\\\n"; n = \${1:⟨int⟩} \\}, \${2|⟨(a\\, b) t⟩,x|}`,
  );
});

test("a snippet leaves out the indentation that the editor adds", () => {
  expect(snippetOf("a\r\n    b", "  ", [])).toBe("a\r\n  b");
});

test("an edit of two files names the version of the one that is open", () => {
  const own = TextDocument.create("file:///a.ml", "ocaml", 7, "one\r\ntwo");
  const others = new Map([["b.ml", TextDocument.create("file:///b.ml", "ocaml", NOT_OPEN, "three\nfour")]]);
  const edits = [
    { from: 5, to: 8, insert: "2" },
    { from: 6, to: 10, insert: "4", file: "b.ml" },
  ];
  const secondLine = (length) => ({ start: { line: 1, character: 0 }, end: { line: 1, character: length } });
  expect(workspaceEditOf({ edits }, { own, others }, { documentChanges: true }).documentChanges).toEqual([
    { textDocument: { uri: "file:///a.ml", version: 7 }, edits: [{ range: secondLine(3), newText: "2" }] },
    { textDocument: { uri: "file:///b.ml", version: null }, edits: [{ range: secondLine(4), newText: "4" }] },
  ]);
});
