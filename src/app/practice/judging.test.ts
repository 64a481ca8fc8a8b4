import { expect, it } from "vitest";
import { type Span, textOf } from "../../syntax/span.ts";
import { findsCause, tokenAt } from "./judging.ts";

it.each([
  ["f (n‸ - 1)", "n"],
  ["x ‸+. 2.0", "+."],
  ["x +. 2‸.0", "2.0"],
  ['f "a ‸b"', '"a b"'],
  ["let x =\n  [‸]", "[]"],
  ["List.h‸d l", "List.hd"],
  ["p.na‸me", "name"],
  ["‸a.(i)", "a"],
  ['"a\\"\n‸b" ^ c', '"a\\"\nb"'],
  ["a (* ‸b *)", undefined],
  ["a  ‸  b", undefined],
])("picks the token at the cursor in %j", (marked, token) => {
  const source = marked.replace("‸", "");
  const span = tokenAt(source, marked.indexOf("‸"));
  expect(span && textOf(source, span)).toBe(token);
});

it.each([
  ["List.«h‸d» l", true],
  ["«Li‸st».hd l", true],
  ["String.«su‸b» s", true],
  ["person.«a‸ge» + 1", true],
  ['printf "total: «‸%d»" x', true],
  ["a +«‸.» b", true],
  ["«f (n‸ - 1)»", true],
  ["print ‸a«\n  »print b", true],
  ["List.«hd» ‸l", false],
  ["«1» ‸+ 2", false],
  ["pr‸int a«\n  »print b", false],
])("judges the click in %j as %s", (written, isRight) => {
  const source = written.replace(/[«»‸]/g, "");
  const at = (sign: string): number => written.slice(0, written.indexOf(sign)).replace(/[«»‸]/g, "").length;
  const guess = tokenAt(source, at("‸")) as Span;
  expect(findsCause(source, guess, { from: at("«"), to: at("»") })).toBe(isRight);
});

it("counts a tool's span that is mostly the mistake, but not a much larger expression", () => {
  const source = "let x = f (1234) + g 5 + h 6";
  const cause = { from: 11, to: 15 };
  expect(findsCause(source, { from: 10, to: 16 }, cause)).toBe(true);
  expect(findsCause(source, { from: 8, to: 28 }, cause)).toBe(false);
});
