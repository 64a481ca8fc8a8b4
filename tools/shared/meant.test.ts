import { expect, test } from "vitest";
import { loadCompiler } from "../../src/compiler/load.ts";
import { statusOf } from "../../src/compiler/status.ts";
import { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { textOf } from "../../src/syntax/span.ts";
import { Meant } from "./meant.ts";
import { mistakesIn, withoutMistakes, writtenFiles } from "./written-mistakes.ts";

const compiler = loadCompiler();

test.each([
  ["let x = f (g 1.0)", true],
  ["let x = (f begin g 1. end);;", true],
  ["let x = f g 1.", false],
  ["let x = f (h 1.)", false],
  ["let x = f (g ⟨float⟩)", true],
  ["let x = f ⟨int⟩ 2.", false],
])("%j is the program that was meant: %s", (insert, isMeant) => {
  const source = "let x = f g 1";
  const meant = new Meant(compiler, source, "let x = f (g 1.)");
  expect(meant.isMadeBy([{ from: 0, to: source.length, insert }])).toBe(isMeant);
});

test.each([
  ["let y = f x + 1", "let y = g (f x) + 1", ["f x"]],
  ["let y = a + b", "let y = a +. b", ["+"]],
  ["let y = 2 * f n - 1", "let y = 2 * f (n - 1)", ["2 * f n - 1"]],
  ["let y = f a", "let y = f a b", ["f a"]],
  ["let y = f a b", "let y = f b a", ["a", "b"]],
  ["let f x = f x", "let rec f x = f x", ["f"]],
])("in %j, meant as %j, the causes are %j", (source, fix, causes) => {
  expect(new Meant(compiler, source, fix).causes().map((span) => textOf(source, span))).toEqual(causes);
});

test("every written file checks, and the mistakes of one are labelled type errors", () => {
  const checker = new Checker(compiler);
  const files = writtenFiles("mistakes");
  for (const { name, marked } of files)
    expect(checkFile(checker, { text: withoutMistakes(marked) }).failures, name).toEqual([]);
  for (const { source, causes } of mistakesIn(compiler, files[0])) {
    expect(checkFile(checker, { text: source }).failures.map(statusOf)).toContain("type-error");
    expect(causes).not.toEqual([]);
  }
});
