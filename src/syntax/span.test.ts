import fc from "fast-check";
import { expect, test } from "vitest";
import { offsetsIn } from "../compiler/offsets.ts";
import { applyEdits, spanAfter, spanBefore, textOf } from "./span.ts";

const word = fc.stringMatching(/^[a-z]{1,4}$/);

test("untouched text is found again after edits, and traced back", () => {
  const piece = fc.record({ text: word, insert: fc.option(fc.stringMatching(/^[A-Z]{0,4}$/)) });
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      let offset = 0;
      const placed = pieces.map((each) => {
        offset += each.text.length;
        return { ...each, from: offset - each.text.length, to: offset };
      });
      const edits = placed.filter(({ insert }) => insert !== null);
      const edited = applyEdits(pieces.map(({ text }) => text).join(""), edits);
      for (const { text, from, to } of placed.filter(({ insert }) => insert === null)) {
        const after = spanAfter({ from, to }, edits);
        expect(textOf(edited, after)).toBe(text);
        expect(spanBefore(after, edits)).toEqual({ from, to });
      }
    }),
    { seed: 1 },
  );
});

test("byte offsets and UTF-16 offsets convert both ways", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(text, text, text, (before, inside, after) => {
      const units = { from: before.length, to: before.length + inside.length };
      const bytes = { from: Buffer.byteLength(before), to: Buffer.byteLength(before + inside) };
      const offsets = offsetsIn(before + inside + after);
      expect(offsets.toBytes(units)).toEqual(bytes);
      expect(offsets.toUnits(bytes)).toEqual(units);
    }),
    { seed: 1 },
  );
});
