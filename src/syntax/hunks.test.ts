import fc from "fast-check";
import { expect, it } from "vitest";
import { editsBetween } from "./edits.ts";
import { hunksOf, type Row, textOfRow } from "./hunks.ts";

const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "😀", "\n"), maxLength: 20, size: "max" });

it("shows exactly the lines that edits change, each under its own number", () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const hunks = hunksOf(before, editsBetween(before, after));
      const unshown = (source: string, rows: Row[]): string[] => {
        const lines = source.split("\n");
        for (const row of rows) expect(textOfRow(row)).toBe(lines[row.number - 1]);
        return lines.filter((_, index) => !rows.some(({ number }) => number === index + 1));
      };
      const [removed, added] = [hunks.flatMap((hunk) => hunk.before), hunks.flatMap((hunk) => hunk.after)];
      expect(unshown(before, removed)).toEqual(unshown(after, added));
    }),
    { seed: 3, numRuns: 500 },
  );
});

it("shows a removed line without its neighbours", () => {
  expect(hunksOf("a\nb\nc", [{ from: 2, to: 4, insert: "" }])).toEqual([
    { before: [{ number: 2, pieces: [{ text: "b", isChanged: true }] }], after: [] },
  ]);
});
