import { expect, it } from "vitest";
import { textOf } from "../../syntax/span.ts";
import { findsCause, tokenAt } from "./judging.ts";

it.each([
  ["f (n‸ - 1)", "n"],
  ["x ‸+. 2.0", "+."],
  ["x +. 2‸.0", "2.0"],
  ['f "a ‸b"', '"a b"'],
  ["let x =\n  [‸]", "[]"],
  ["a  ‸  b", undefined],
])("picks the token at the cursor in %j", (marked, token) => {
  const source = marked.replace("‸", "");
  const span = tokenAt(source, marked.indexOf("‸"));
  expect(span && textOf(source, span)).toBe(token);
});

it("counts part of the mistake as finding it, but not a much larger expression or a neighbour", () => {
  const cause = { from: 10, to: 14 };
  expect(findsCause({ from: 11, to: 12 }, cause)).toBe(true);
  expect(findsCause({ from: 9, to: 15 }, cause)).toBe(true);
  expect(findsCause({ from: 0, to: 30 }, cause)).toBe(false);
  expect(findsCause({ from: 14, to: 15 }, cause)).toBe(false);
});
