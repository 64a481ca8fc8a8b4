import { expect, test } from "vitest";
import { checkFile } from "../project/snapshot.ts";
import { applyEdits } from "../syntax/span.ts";
import { questionOn } from "./question.ts";
import { checker } from "./testing.ts";

function asked(text, [first, second], shares = [0.4, 0.3]) {
  const repairs = [first, second].map(([old, insert], index) => {
    const from = text.indexOf(old);
    return { title: "", hint: "", p: shares[index], edits: [{ from, to: from + old.length, insert }] };
  });
  return { repairs, question: questionOn(checkFile(checker, { text }), repairs) };
}

const TOTAL = "let total b = if b then 1 else 2.";
const EITHER_WAY = [
  ["2.", "2"],
  ["1", "1."],
];

test("two close repairs are parted by the one type in which they differ", () => {
  expect(asked(TOTAL, EITHER_WAY).question.text).toBe("Should `total` give an `int` or a `float`?");
  const ways = [
    ["+.", "+"],
    ["x + 1", "x +. 1."],
  ];
  expect(asked("let f b x = b && x + 1 > x +. x", ways).question.text).toBe(
    "Should `f` take an `int` or a `float` as its second argument?",
  );
});

test("each answer is an expected type that its own repair meets, and the other does not", () => {
  const { repairs, question } = asked(TOTAL, EITHER_WAY);
  const meets = ({ edits }, { expected }) =>
    checkFile(checker, { text: applyEdits(TOTAL, edits), expected }).failures.length === 0;
  expect(repairs.map((repair) => question.answers.map((answer) => meets(repair, answer)))).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("nothing is asked when one repair stands out, or when the types cannot part them", () => {
  expect(asked(TOTAL, EITHER_WAY, [0.8, 0.1]).question).toBeUndefined();
  const alike = [
    ["2.", "2"],
    ["2.", "3"],
  ];
  expect(asked(TOTAL, alike).question).toBeUndefined();
});
