import { big, intOf, subtract, truncated } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { Boxed, type BoxedKind, Float, misuse, type Value } from "../values.ts";
import { bitsOf, floatOfBits } from "./float-text.ts";
import { formatInteger, readInteger } from "./number-formats.ts";
import type { Primitives } from "./primitive.ts";

const integerIn = (value: Value): bigint => (value instanceof Boxed ? value.integer : misuse());

const divisor = (integer: bigint): bigint => (integer === 0n ? raise("Division_by_zero") : integer);

export function boxed(machine: Machine, kind: BoxedKind, integer: bigint): Boxed {
  machine.allocated += 8;
  return new Boxed(kind, integer);
}

function swapped(integer: bigint, bits: number): bigint {
  let result = 0n;
  for (let shift = 0n; shift < bits; shift += 8n) result = (result << 8n) | ((integer >> shift) & 255n);
  return result;
}

function primitivesOf(kind: BoxedKind, bits: number, module: string): Primitives {
  const unary = (operate: (a: Value) => bigint) => (machine: Machine, a: Value) =>
    boxed(machine, kind, operate(a));
  const binary = (operate: (a: bigint, b: bigint) => bigint) => (machine: Machine, a: Value, b: Value) =>
    boxed(machine, kind, operate(integerIn(a), integerIn(b)));
  const shift =
    (operate: (a: bigint, count: bigint) => bigint) => (machine: Machine, a: Value, count: Value) =>
      boxed(machine, kind, operate(integerIn(a), big(count) & BigInt(bits - 1)));
  const own: Primitives = {
    neg: unary((a) => -integerIn(a)),
    add: binary((a, b) => a + b),
    sub: binary((a, b) => a - b),
    mul: binary((a, b) => a * b),
    div: binary((a, b) => a / divisor(b)),
    mod: binary((a, b) => a % divisor(b)),
    and: binary((a, b) => a & b),
    or: binary((a, b) => a | b),
    xor: binary((a, b) => a ^ b),
    shift_left: shift((a, count) => a << count),
    shift_right: shift((a, count) => a >> count),
    shift_right_unsigned: shift((a, count) => BigInt.asUintN(bits, a) >> count),
    bswap: unary((a) => swapped(integerIn(a), bits)),
    of_int: unary(big),
    of_int32: unary(integerIn),
    of_nativeint: unary(integerIn),
    of_float: unary(({ value }) =>
      bits === 32 && !(Math.abs(value) < 2 ** 31) ? 2n ** 31n : truncated(value),
    ),
    of_string: (machine, text) =>
      boxed(machine, kind, readInteger(machine, text, bits, `${module}.of_string`)),
    to_int: (_, a) => intOf(integerIn(a)),
    to_int32: (machine, a) => boxed(machine, "int32", integerIn(a)),
    to_nativeint: (machine, a) => boxed(machine, "nativeint", integerIn(a)),
    to_float: (_, a) => new Float(Number(integerIn(a))),
    format: (machine, format, a) => formatInteger(machine, format, integerIn(a), bits),
  };
  return Object.fromEntries(
    Object.entries(own).map(([name, primitive]) => [`caml_${kind}_${name}`, primitive]),
  );
}

const single = new DataView(new ArrayBuffer(4));

/** With the few primitives of `int` itself. */
export const boxedIntegers: Primitives = {
  ...primitivesOf("int32", 32, "Int32"),
  ...primitivesOf("int64", 64, "Int64"),
  ...primitivesOf("nativeint", 64, "Nativeint"),
  caml_int64_bits_of_float: (machine, { value }) =>
    boxed(machine, "int64", Number.isNaN(value) ? 0x7ff8000000000001n : bitsOf(value)),
  caml_int64_float_of_bits: (_, bits) => new Float(floatOfBits(integerIn(bits))),
  caml_int32_bits_of_float(machine, { value }) {
    single.setFloat32(0, value);
    return boxed(machine, "int32", Number.isNaN(value) ? 0x7fc00000n : big(single.getInt32(0)));
  },
  caml_int32_float_of_bits(_, bits) {
    single.setInt32(0, Number(integerIn(bits)));
    return new Float(single.getFloat32(0));
  },
  caml_format_int: (machine, format, int) => formatInteger(machine, format, int, 63),
  caml_int_of_string: (machine, text) => intOf(readInteger(machine, text, 63, "int_of_string")),
  caml_bswap16: (_, int) => Number(swapped(big(int), 16)),
  culprit_negate: (_, int) => subtract(0, int),
};
