import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { bytesOf, charactersOf, type Int, misuse, STRING_WORDS } from "../values.ts";
import { floatText, isNegative } from "./float-text.ts";

// C's `printf` for one number, and OCaml's reading of integers.

interface Format {
  flags: string;
  width: number;
  precision: number | undefined;
  conversion: string;
}

/** Far beyond the digits that a float has. Bigints would take minutes over the widest that a format can ask for. */
const WIDEST = 100_000;

function formatOf(machine: Machine, bytes: Uint8Array): Format {
  const [, flags = "", width, precision, conversion = ""] =
    /^%([-+ #0]*)(\d*)(?:\.(\d*))?[lLn]?([a-zA-Z])$/.exec(charactersOf(bytes)) ?? misuse();
  const size = Math.max(Number(width), Number(precision ?? 0));
  if (size > WIDEST) raise("Invalid_argument", "format: too wide");
  machine.allocate(STRING_WORDS + 16 * size);
  return {
    flags,
    width: Number(width),
    precision: precision === undefined ? undefined : Number(precision),
    conversion,
  };
}

function padded(
  { flags, width, conversion }: Format,
  prefix: string,
  digits: string,
  allowsZeros: boolean,
): Uint8Array {
  let text = prefix + digits;
  if (flags.includes("-")) text = text.padEnd(width);
  else if (flags.includes("0") && allowsZeros) text = prefix + digits.padStart(width - prefix.length, "0");
  else text = text.padStart(width);
  return bytesOf(conversion < "a" ? text.toUpperCase() : text);
}

const signFor = ({ flags }: Format, isBelowZero: boolean): string =>
  isBelowZero ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";

export function formatInteger(machine: Machine, written: Uint8Array, int: Int, bits: number): Uint8Array {
  if (typeof int !== "number" && typeof int !== "bigint") misuse();
  // `%d`
  if (written.length === 2 && written[1] === 100) {
    machine.allocate(STRING_WORDS + 2);
    return bytesOf(String(int));
  }
  const format = formatOf(machine, written);
  const { flags, precision, conversion } = format;
  const isSigned = "di".includes(conversion);
  const size = isSigned ? BigInt(int < 0 ? -int : int) : BigInt.asUintN(bits, BigInt(int));
  const base = conversion === "o" ? 8 : "xX".includes(conversion) ? 16 : 10;
  const mark = flags.includes("#") && size !== 0n && base !== 10 ? (base === 8 ? "0" : "0x") : "";
  const digits = size.toString(base).padStart(precision ?? 0, "0");
  return padded(format, isSigned ? signFor(format, int < 0) : mark, digits, precision === undefined);
}

export function formatFloat(machine: Machine, written: Uint8Array, float: number): Uint8Array {
  const format = formatOf(machine, written);
  machine.spend(200);
  const digits = floatText(float, format.conversion.toLowerCase(), format.precision ?? 6);
  return padded(format, signFor(format, isNegative(float)), digits, Number.isFinite(float));
}

/** As `int_of_string` reads, for a type of `bits` bits. With a prefix, the digits may fill the sign bit too. */
export function readInteger(machine: Machine, bytes: Uint8Array, bits: number, caller: string): bigint {
  machine.spend(20 + bytes.length);
  const [, sign, prefix, digits] =
    /^([+-]?)(0[xobu](?=[\da-f]))?([\da-f][\da-f_]*)$/i.exec(charactersOf(bytes)) ?? [];
  const radix = prefix?.toLowerCase().replace("0u", "") ?? "";
  const allowed = { "": /^\d+$/, "0x": /./, "0o": /^[0-7]+$/, "0b": /^[01]+$/ }[radix];
  const plain = digits?.replaceAll("_", "").replace(/^0+(?=.)/, "") ?? "";
  if (!allowed?.test(plain) || plain.length > 64) raise("Failure", caller);
  const size = BigInt(radix + plain);
  const largest = prefix ? 2n ** BigInt(bits) - 1n : 2n ** BigInt(bits - 1) - (sign === "-" ? 0n : 1n);
  if (size > largest) raise("Failure", caller);
  return sign === "-" ? -size : size;
}
