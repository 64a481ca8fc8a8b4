import fc from "fast-check";
import { expect, test } from "vitest";
import { stitched, windowsOver } from "./encoding.ts";

test("windows answer for every position once, and none is too long", () => {
  fc.assert(
    fc.property(fc.nat(2000), fc.integer({ min: 6, max: 300 }), (count, size) => {
      let next = 0;
      for (const { from, to, keepFrom, keepTo } of windowsOver(count, size)) {
        expect(keepFrom).toBe(next);
        expect(from <= keepFrom && keepFrom < keepTo && keepTo <= to && to - from <= size).toBe(true);
        next = keepTo;
      }
      expect(next).toBe(count);
      const positions = Array.from({ length: count }, (_, index) => index);
      const answers = windowsOver(count, size).map(({ from, to }) => positions.slice(from, to));
      expect(stitched(answers, count, size)).toEqual(positions);
    }),
    { seed: 1 },
  );
});
