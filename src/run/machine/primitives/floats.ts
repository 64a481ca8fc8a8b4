import { intOfFloat } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { bytesOf, charactersOf, Float, tuple } from "../values.ts";
import {
  bitsOf,
  floatOfBits,
  floatOfParts,
  hexadecimalText,
  isNegative,
  partsOf,
  readFloat,
} from "./float-text.ts";
import { formatFloat } from "./number-formats.ts";
import type { Primitives } from "./primitive.ts";

const withSignOf = (size: number, model: number): number =>
  isNegative(model) ? -Math.abs(size) : Math.abs(size);

const isOrdinary = (float: number): boolean => Number.isFinite(float) && float !== 0;

function signedParts(float: number): { mantissa: bigint; exponent: number } {
  const { mantissa, exponent } = partsOf(float);
  return { mantissa: float < 0 ? -mantissa : mantissa, exponent };
}

function scaled(float: number, by: number): number {
  const { mantissa, exponent } = signedParts(float);
  return isOrdinary(float) ? floatOfParts(mantissa, exponent + by) : float;
}

/** Rounds once, at the end. */
function fusedMultiplyAdd(a: number, b: number, c: number): number {
  if (!isOrdinary(a) || !isOrdinary(b)) return a * b + c;
  if (!Number.isFinite(c)) return c;
  const [x, y, z] = [signedParts(a), signedParts(b), signedParts(c)];
  const lowest = Math.min(x.exponent + y.exponent, z.exponent);
  const product = (x.mantissa * y.mantissa) << BigInt(x.exponent + y.exponent - lowest);
  return floatOfParts(product + (z.mantissa << BigInt(z.exponent - lowest)), lowest);
}

/** Engines differ over the last digit of `**`, and `10. ** 23.` or `2. ** 10.` should be the nearest float. */
function power(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (exponent === 2) return base * base;
  if (exponent === 0.5 && base > 0) return Math.sqrt(base);
  if (!isOrdinary(base) || !Number.isInteger(exponent) || Math.abs(exponent) > 400) return base ** exponent;
  const parts = signedParts(base);
  const whole = parts.mantissa ** BigInt(Math.abs(exponent));
  if (exponent >= 0) return floatOfParts(whole, parts.exponent * exponent);
  const extra = 120 - 53 * exponent;
  return floatOfParts((1n << BigInt(extra)) / whole, parts.exponent * exponent - extra);
}

function nextAfter(from: number, towards: number): number {
  if (Number.isNaN(from + 0 * Math.sign(towards))) return NaN;
  if (from === towards) return towards;
  if (from === 0) return withSignOf(Number.MIN_VALUE, towards);
  return floatOfBits(bitsOf(from) + (from < towards === from > 0 ? 1n : -1n));
}

/** By a series of positive terms, for small arguments. */
function errorFunction(x: number): number {
  if (!(Math.abs(x) < 2)) return Math.sign(x) * (1 - complementaryError(Math.abs(x)));
  let sum = x;
  for (let term = x, index = 1; index < 60; index++) {
    term *= (2 * x * x) / (2 * index + 1);
    sum += term;
  }
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

/** By a continued fraction, for large ones. */
function complementaryError(x: number): number {
  if (x < 2) return 1 - errorFunction(x);
  let fraction = x;
  for (let index = 200; index > 0; index--) fraction = x + index / 2 / fraction;
  return Math.exp(-x * x) / Math.sqrt(Math.PI) / fraction;
}

const FUNCTIONS: Record<string, (a: number, b: number, c: number) => number> = {
  ...Object.fromEntries(
    (
      [
        "abs",
        "acos",
        "acosh",
        "asin",
        "asinh",
        "atan",
        "atanh",
        "cbrt",
        "ceil",
        "cos",
        "cosh",
        "exp",
        "expm1",
        "floor",
        "log",
        "log10",
        "log1p",
        "log2",
        "sin",
        "sinh",
        "sqrt",
        "tan",
        "tanh",
        "trunc",
        "atan2",
      ] as const
    ).map((name) => [name, Math[name]]),
  ),
  neg: (a) => -a,
  exp2: (a) => power(2, a),
  round: (a) => withSignOf(Math.round(Math.abs(a)), a),
  hypot: (a, b) => Math.hypot(a, b),
  fmod: (a, b) => a % b,
  copysign: withSignOf,
  nextafter: nextAfter,
  power,
  fma: fusedMultiplyAdd,
  erf: errorFunction,
  erfc: complementaryError,
};

function boxedFloat(machine: Machine, value: number): Float {
  machine.allocated += 4;
  return new Float(value);
}

export const floats: Primitives = {
  ...Object.fromEntries(
    Object.entries(FUNCTIONS).map(([name, compute]) => [
      `caml_${name}_float`,
      (machine: Machine, a: Float, b?: Float, c?: Float) =>
        boxedFloat(machine, compute(a.value, b?.value ?? 0, c?.value ?? 0)),
    ]),
  ),
  caml_float_of_int: (machine, int) => boxedFloat(machine, Number(int)),
  caml_int_of_float: (_, { value }) => intOfFloat(value),
  caml_signbit_float: (_, { value }) => Number(isNegative(value)),
  caml_classify_float(_, { value }) {
    if (!Number.isFinite(value)) return Number.isNaN(value) ? 4 : 3;
    return value === 0 ? 2 : Number(Math.abs(value) < 2.2250738585072014e-308);
  },
  caml_ldexp_float: (machine, { value }, by) => boxedFloat(machine, scaled(value, Number(by))),
  caml_frexp_float(_, { value }) {
    const { mantissa, exponent } = partsOf(value);
    const twos = isOrdinary(value) ? mantissa.toString(2).length + exponent : 0;
    return tuple(new Float(scaled(value, -twos)), twos);
  },
  caml_modf_float: (_, { value }) =>
    tuple(
      new Float(Math.abs(value) === Infinity ? withSignOf(0, value) : value % 1),
      new Float(Math.trunc(value)),
    ),
  caml_format_float: (machine, format, { value }) => formatFloat(machine, format, value),
  caml_hexstring_of_float(machine, { value }, precision, style) {
    machine.allocate(32 + Math.max(0, precision));
    const sign = isNegative(value) ? "-" : String.fromCharCode(style).replace("-", "");
    return bytesOf(sign + hexadecimalText(value, precision));
  },
  caml_float_of_string(machine, text) {
    machine.spend(20 + text.length);
    return boxedFloat(machine, readFloat(charactersOf(text)) ?? raise("Failure", "float_of_string"));
  },
};
