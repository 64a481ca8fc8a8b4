import { expect, it } from "vitest";
import { textOf } from "../../syntax/span.ts";
import { causesOf, type Program } from "../formats/program.ts";
import { marked, trimmed, unmarked, withSource } from "./marking.ts";

const source = "let a = first 1\nlet b = 2.0";
const [first, float] = [
  { from: 8, to: 15 },
  { from: 24, to: 27 },
];
const twice = marked(marked({ title: "", source }, float), first);
const marksOf = (program: Program): string[] => causesOf(program).map((span) => textOf(program.source, span));

it("keeps marks in the order of the text, the first as `cause`", () => {
  expect(twice).toMatchObject({ cause: first, moreCauses: [float] });
  expect(unmarked(twice, first)).toEqual({ title: "", source, cause: float });
  expect(marksOf(marked(twice, { from: 14, to: 15 }))).toEqual(["1", "2.0"]);
});

it.each([
  [`(* new *)\n${source}`, ["first 1", "2.0"]],
  [source.replace("first", "fist"), ["fist 1", "2.0"]],
  [`${source} + 1`, ["first 1", "2.0"]],
  [source.replace("= first", ":= last"), ["2.0"]],
  [source.replace("2.0", "x"), ["first 1"]],
  ["", []],
])("moves the marks when the program becomes %j", (edited, marks) => {
  expect(marksOf(withSource(twice, edited))).toEqual(marks);
});

it("counts a CRLF as one unit", () => {
  const program = { ...twice, source: source.replace("\n", "\r\n") };
  expect(marksOf(withSource(program, `${source}\n`))).toEqual(["first 1", "2.0"]);
});

it("marks no white space around the code", () => {
  expect(trimmed(source, { from: 7, to: 16 })).toEqual(first);
  expect(trimmed(source, { from: 15, to: 16 })).toBeUndefined();
});
