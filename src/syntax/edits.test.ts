import fc from "fast-check";
import { expect, it } from "vitest";
import { editBetween, editsBetween } from "./edits.ts";
import { applyEdits } from "./span.ts";

it("turns any text into any other, with one edit or word by word", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "😀") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applyEdits(before, [editBetween(before, after)])).toBe(after);
      expect(applyEdits(before, editsBetween(before, after))).toBe(after);
    }),
    { seed: 2 },
  );
});

it("gives one edit when two texts have little in common", () => {
  const [before, after] = ["a ".repeat(20_000), "b ".repeat(20_000)];
  const edits = editsBetween(before, after);
  expect([edits.length, applyEdits(before, edits)]).toEqual([1, after]);
});
