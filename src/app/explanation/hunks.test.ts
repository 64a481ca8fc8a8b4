import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdits, textOf } from "../../syntax/span.ts";
import { hunksOf, type Piece } from "./hunks.ts";

const joined = (pieces: Piece[]): string => pieces.map(({ text }) => text).join("");
const text = fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 20 });

it("shows exactly what applying the edits does", () => {
  fc.assert(
    fc.property(
      text,
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      text,
      text,
      (source, cuts, x, y) => {
        const [a, b, c, d] = cuts.map((cut) => cut % (source.length + 1)).sort((p, q) => p - q);
        const edits = [
          { from: a, to: b, insert: x },
          { from: c, to: d, insert: y },
        ];
        const hunks = hunksOf(source, edits);
        for (const hunk of hunks) expect(joined(hunk.before)).toBe(textOf(source, hunk));
        const shown = hunks.map((hunk) => ({ ...hunk, insert: joined(hunk.after) }));
        expect(applyEdits(source, shown)).toBe(applyEdits(source, edits));
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});
