import { raise } from "./signals.ts";
import { type Int, misuse } from "./values.ts";

// Arithmetic on 63 bits. The interpreter does the cases that fit in 32 itself.

const LARGEST_EXACT = BigInt(Number.MAX_SAFE_INTEGER);
const SMALLEST_EXACT = -LARGEST_EXACT;
const HALF = 2 ** 32;

export function intOf(integer: bigint): Int {
  const wrapped = BigInt.asIntN(63, integer);
  return SMALLEST_EXACT <= wrapped && wrapped <= LARGEST_EXACT ? Number(wrapped) : wrapped;
}

export const big = (int: Int): bigint =>
  typeof int === "bigint" ? int : typeof int === "number" ? BigInt(int) : misuse();

const isExact = (result: number): boolean => Math.abs(result) <= Number.MAX_SAFE_INTEGER;

export function add(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && isExact(a + b) ? a + b : intOf(big(a) + big(b));
}

export function subtract(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && isExact(a - b) ? a - b : intOf(big(a) - big(b));
}

// Adding 0 turns JavaScript's -0 into 0.

export function multiply(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && isExact(a * b)
    ? a * b + 0
    : intOf(big(a) * big(b));
}

export function divide(a: Int, b: Int): Int {
  if (b === 0) raise("Division_by_zero");
  return typeof a === "number" && typeof b === "number" ? (a - (a % b)) / b + 0 : intOf(big(a) / big(b));
}

export function remainder(a: Int, b: Int): Int {
  if (b === 0) raise("Division_by_zero");
  return typeof a === "number" && typeof b === "number" ? (a % b) + 0 : intOf(big(a) % big(b));
}

/** Works on two halves of 32 bits where it can, which is several times faster than on bigints. */
const bitwise =
  (onHalves: (a: number, b: number) => number, onBig: (a: bigint, b: bigint) => bigint) =>
  (a: Int, b: Int): Int => {
    if (typeof a === "number" && typeof b === "number") {
      const result = onHalves(Math.floor(a / HALF), Math.floor(b / HALF)) * HALF + (onHalves(a, b) >>> 0);
      if (isExact(result)) return result;
    }
    return intOf(onBig(big(a), big(b)));
  };

export const and = bitwise(
  (a, b) => a & b,
  (a, b) => a & b,
);
export const or = bitwise(
  (a, b) => a | b,
  (a, b) => a | b,
);
export const xor = bitwise(
  (a, b) => a ^ b,
  (a, b) => a ^ b,
);

/** As the processor does, a shift takes the low six bits of its count. */
const countOf = (count: Int): number => (typeof count === "number" ? count & 63 : Number(big(count) & 63n));

const POWERS = Array.from({ length: 64 }, (_, count) => Number(1n << BigInt(count)));
const power = (count: Int): number => POWERS[countOf(count)] as number;

export function shiftLeft(a: Int, count: Int): Int {
  return typeof a === "number" && isExact(a * power(count))
    ? a * power(count)
    : intOf(big(a) << BigInt(countOf(count)));
}

export function shiftRight(a: Int, count: Int): Int {
  return typeof a === "number" ? Math.floor(a / power(count)) : intOf(big(a) >> BigInt(countOf(count)));
}

export function shiftRightUnsigned(a: Int, count: Int): Int {
  return typeof a === "number" && a >= 0
    ? shiftRight(a, count)
    : intOf(BigInt.asUintN(63, big(a)) >> BigInt(countOf(count)));
}

export const isBelowUnsigned = (a: Int, b: Int): boolean => (a < 0 === b < 0 ? a < b : b < 0);

/** As x86-64 converts: what does not fit in 64 bits, or is no number, becomes the smallest integer. */
export const truncated = (float: number): bigint =>
  Math.abs(float) < 2 ** 63 ? BigInt(Math.trunc(float)) : -(2n ** 63n);

export const intOfFloat = (float: number): Int =>
  isExact(float) ? Math.trunc(float) + 0 : intOf(truncated(float));
