import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DiagnosticSeverity } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Installation } from "../cli/testing.ts";
import { Editor } from "./testing.ts";

const culprit = new Installation();
beforeAll(() => culprit.build());
afterAll(() => culprit.remove());

const SUM = "let rec sum xs =\n  match xs with\n  | [] -> []\n  | h :: t -> h + sum t\n";
const OPTION = "let half n = if n mod 2 = 0 then Some (n / 2) else None\nlet r = half 10 + 1\n";
const WARNED = "let total = ref 0\nlet add n =\n  !total = !total + n;\n  ()\n";

const textOf = (text) => TextDocument.create("", "ocaml", 0, text);

test("Neovim shows the cause, applies the fix and sees it clear, with accents and CRLF", async () => {
  const broken = `(* Élève : Zoé *)\n${SUM.replace("| [] -> []", "| [] (* déjà 🐫 *) -> []")}`.replaceAll(
    "\n",
    "\r\n",
  );
  culprit.write({ "my work/été.ml": broken });
  const file = join(culprit.folder, "my work/été.ml");
  const SERVER = JSON.stringify([process.execPath, "dist-cli/culprit.js", "lsp", "--stdio"]);
  const { stdout } = await promisify(execFile)(
    "nvim",
    ["--headless", "--clean", "-n", file, "-S", join(import.meta.dirname, "neovim.test.lua")],
    { cwd: culprit.folder, env: { ...process.env, SERVER, XDG_CACHE_HOME: culprit.folder } },
  );
  expect(JSON.parse(stdout)).toEqual({ marked: "[]", message: expect.stringContaining("Probably here") });
  expect(readFileSync(file, "utf8")).toBe(broken.replace("-> []", "-> 0"));
});

test("the cause has the compiler's place and the other side beside it, and stale work is dropped", async () => {
  const editor = new Editor(culprit);
  editor.type("untitled:1", OPTION);
  const stale = editor.actionsOn("untitled:1", 1);
  editor.type("untitled:1", SUM);
  const [{ range, severity, relatedInformation }] = await editor.diagnostics("untitled:1", 1);
  expect([range.start, severity]).toEqual([{ line: 2, character: 10 }, DiagnosticSeverity.Error]);
  expect(relatedInformation.slice(0, 2)).toMatchObject([
    { location: { range: { start: { line: 3 } } }, message: expect.stringContaining("This expression has") },
    { location: { range: { start: { line: 3 } } }, message: expect.stringContaining("`int`") },
  ]);
  expect(await stale).toEqual([]);
  expect(editor.published).toHaveLength(1);

  const [first] = await editor.actionsOn("untitled:1", 3);
  expect(TextDocument.applyEdits(textOf(SUM), first.edit.changes["untitled:1"])).toContain("[] -> 0");
  expect(await editor.actionsOn("untitled:1", 0)).toEqual([]);

  editor.type("untitled:1", `${"let x = 1\n".repeat(100_000)}`);
  await editor.actionsOn("untitled:1", 0);
  expect((await editor.diagnostics("untitled:1", 1))[0].message).toContain("Culprit checks up to");
  editor.close("untitled:1");
  await editor.diagnostics("untitled:1", 0);
});

test("a sketch is a snippet, and beside ocaml-lsp none of the compiler's words are repeated", async () => {
  const workspaceEdit = { documentChanges: true, snippetEditSupport: true };
  const editor = new Editor(culprit, ["--beside-ocaml-lsp"], { workspace: { workspaceEdit } });
  editor.type("untitled:1", OPTION + WARNED);
  const shown = await editor.diagnostics("untitled:1", 2);
  expect(shown.map(({ code, severity }) => [code, severity])).toEqual([
    ["option-as-value", DiagnosticSeverity.Information],
    [expect.any(String), DiagnosticSeverity.Hint],
  ]);
  expect(JSON.stringify(shown)).not.toMatch(/This expression has|Warning 10/);
  const [sketch] = await editor.actionsOn("untitled:1", 1);
  const [{ textDocument, edits }] = sketch.edit.documentChanges;
  expect([textDocument.version, sketch.isPreferred]).toEqual([1, false]);
  expect(edits.map(({ snippet }) => snippet?.value).join()).toMatch(/None -> \$\{1[:|]⟨int⟩/);
  expect(JSON.stringify(await editor.actionsOn("untitled:1", 4))).toContain(":=");
});

test("with fixes off there is a cause, but no remedy and no action", async () => {
  const editor = new Editor(culprit, ["--no-fixes"]);
  editor.type("untitled:1", OPTION);
  const [{ message }] = await editor.diagnostics("untitled:1", 1);
  expect(message).toContain("`None`");
  expect(message).not.toContain("match");
  expect(await editor.actionsOn("untitled:1", 1)).toEqual([]);
});

test("an unsaved edit reaches the files that use it, also from another folder", async () => {
  const main = "let () = print_int (Shapes.area 2 3)\n";
  culprit.write({
    "shapes/dune-project": "(lang dune 3.0)",
    "shapes/lib/dune": "(library (name shapes))",
    "shapes/lib/shapes.ml": "let area w h = w * h\n",
    "shapes/bin/dune": "(executable (name main) (libraries shapes))",
    "shapes/bin/main.ml": main,
  });
  const editor = new Editor(culprit);
  editor.type("shapes/bin/main.ml", main);
  await editor.diagnostics("shapes/bin/main.ml", 0);
  editor.type("shapes/lib/shapes.ml", "let surface w h = w * h\n");
  await editor.diagnostics("shapes/bin/main.ml", 1);
  editor.close("shapes/lib/shapes.ml");
  await editor.diagnostics("shapes/bin/main.ml", 0);
});

test("a cause in another file is shown there, and the failing file says so", async () => {
  const main = "let total = Prices.base + 1\nlet twice = 2 * Prices.base\nlet none = Prices.base = 0\n";
  culprit.write({ "shop/prices.ml": '\uFEFFlet base = "10"\n', "shop/main.ml": main });
  const editor = new Editor(culprit);
  editor.type("shop/main.ml", main);
  const [cause] = await editor.diagnostics("shop/prices.ml", 1);
  expect(cause.range.start).toEqual({ line: 0, character: 11 });
  expect((await editor.diagnostics("shop/main.ml", 1))[0].message).toContain("prices.ml");
  const [fix] = await editor.actionsOn("shop/main.ml", 0);
  expect(fix.isPreferred).toBe(true);
  expect(fix.edit.changes).toEqual({
    [editor.uriOf("shop/prices.ml")]: [{ range: cause.range, newText: "10" }],
  });
});

test("the server ends when the editor's pipe closes", async () => {
  const server = culprit.start(["lsp", "--stdio"]);
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([1, null]);
});
