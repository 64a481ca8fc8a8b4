import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Installation } from "./testing.ts";

const AST = "type expr = Num of int | Add of expr * expr\n";
const EVAL = "open Ast\nlet rec eval = function Num n -> n | Add (a, b) -> eval a + eval b\n";

const culprit = new Installation();
beforeAll(async () => {
  await culprit.build();
  culprit.write({
    "calc/dune-project": "(lang dune 3.0)",
    "calc/lib/dune": "(library (name calc))",
    "calc/lib/ast.ml": AST,
    "calc/lib/eval.ml": EVAL,
    "calc/lib/eval.mli": "val eval : Ast.expr -> int\n",
    "calc/bin/dune": "(executable (name main) (libraries calc))",
    "calc/bin/main.ml": "open Calc\nlet () = print_int (Eval.eval (Add (Num 1, Num 2)))\n",
    "calc/_build/default/stale.ml": "let x = 1 + true",
  });
});
afterAll(() => culprit.remove());

async function json(...args) {
  const { status, stdout } = await culprit.run(["diagnose", "--json", ...args]);
  const lines = stdout.trimEnd().split("\n");
  return { status, answers: lines.map((line) => JSON.parse(line)) };
}

test("a folder has a line for each source file, and files named together stay apart", async () => {
  const { answers } = await json("--no-fixes", "calc", "calc/lib/ast.ml", "calc/lib/eval.ml");
  expect(answers.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "calc/bin/main.ml ok",
    "calc/lib/ast.ml ok",
    "calc/lib/eval.ml ok",
    "calc/lib/eval.mli ok",
    "calc/lib/ast.ml ok",
    "calc/lib/eval.ml scope-error",
  ]);
});

test("a folder runs from its main file", async () => {
  expect(await culprit.run(["run", "calc"])).toEqual({ status: 0, stdout: "3", stderr: "" });
});

test("a span in another file names it as that file's own line does", async () => {
  culprit.write({ "shop/prices.ml": 'let base = "10"\n', "shop/test.ml": "let total = Prices.base + 1\n" });
  const { status, answers } = await json("--given", "test.ml", "shop");
  const [prices, { compiler, suspects, fixes }] = answers;
  expect([status, compiler.file]).toEqual([1, undefined]);
  expect(suspects[0]).toMatchObject({ file: prices.file, from: 11, to: 15 });
  expect(fixes[0].edits).toEqual([{ file: prices.file, from: 11, to: 15, insert: "10" }]);
});

test("what is forbidden is an error, and a misspelt rule is a wrong call", async () => {
  culprit.write({ "rev.ml": "let rev = List.rev\n" });
  const { answers } = await json("--no-fixes", "--forbid", "loops,List", "rev.ml");
  expect(answers[0].errors).toMatchObject([{ cause: "forbidden" }]);
  expect(await culprit.run(["diagnose", "--forbid", "Lsit", "rev.ml"])).toMatchObject({
    status: 2,
    stdout: "",
  });
});

test("a class's report has each submission's state, and their text stays text", async () => {
  const hostile = "<img src=x onerror=alert(1)>";
  culprit.write({
    "hw.mli": "val double : int -> int\n",
    "hw.examples": "double 3 = 6\n",
    "passing.ml": "let double x = 2 * x\n",
    "failing.ml": "let double x = x * x\n",
    "=1+1.ml": "let doubel x = 2 * x\n",
    [`${hostile}.ml`]: `let double x = x * "</pre>${hostile}"\n`,
  });
  const files = ["passing.ml", "failing.ml", "=1+1.ml", `${hostile}.ml`];
  const options = ["--no-fixes", "--expect", "hw.mli", "--examples", "hw.examples", "--report", "class.html"];
  await culprit.run(["diagnose", ...options, ...files]);
  const read = (name) => readFileSync(join(culprit.folder, name), "utf8");
  expect(parse(read("class.csv"), { bom: true })).toEqual([
    ["submission", "double", "passing", "errors", "notes"],
    ["passing.ml", "passing", "1", "0", ""],
    ["failing.ml", "failing", "0", "0", ""],
    ["'=1+1.ml", "missing", "0", "0", "doubel: did you mean double?"],
    [`${hostile}.ml`, "ill-typed", "0", "1", ""],
  ]);
  expect(read("class.html")).toContain("&#60;img src=x");
  expect(read("class.html")).not.toMatch(/<img|<script|https?:/);
});

test("a report is never written over a submission", async () => {
  const { status, stderr } = await culprit.run([
    "diagnose",
    "--report",
    "calc/lib/ast.ml",
    "calc/lib/eval.ml",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("must end in .html")]);
  expect(readFileSync(join(culprit.folder, "calc/lib/ast.ml"), "utf8")).toBe(AST);
});
