import fc from "fast-check";
import { expect, test } from "vitest";
import { add, divide, intOf, multiply, remainder, subtract } from "./integers.ts";
import { bitwise } from "./operations.ts";

/** Near each power of two, where a representation ends. */
const integer = fc
  .tuple(fc.bigInt(0n, 62n), fc.constantFrom(1n, -1n), fc.oneof(fc.bigInt(-2n, 2n), fc.bigInt(0n, 2n ** 29n)))
  .map(([power, sign, offset]) => BigInt.asIntN(63, sign * 2n ** power + offset));

test("arithmetic agrees with wrapped bigints, and gives each integer its one representation", () => {
  fc.assert(
    fc.property(integer, integer, fc.integer({ min: 0, max: 62 }), (a, b, count) => {
      const [x, y, shift] = [intOf(a), intOf(b), BigInt(count)];
      const own = [
        add(x, y),
        subtract(x, y),
        multiply(x, y),
        ...[y, y, y, count, count, count].map((right, operator) => bitwise(operator, x, right)),
      ];
      const exact = [
        a + b,
        a - b,
        a * b,
        a & b,
        a | b,
        a ^ b,
        a << shift,
        BigInt.asUintN(63, a) >> shift,
        a >> shift,
      ];
      expect(own).toEqual(exact.map(intOf));
      if (b !== 0n) expect([divide(x, y), remainder(x, y)]).toEqual([a / b, a % b].map(intOf));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
