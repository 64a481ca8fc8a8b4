// Floats to and from text, as C's library does it. JavaScript's own conversions round a tie up, and stop at 100 digits.

const scratch = new DataView(new ArrayBuffer(8));

export function bitsOf(float: number): bigint {
  scratch.setFloat64(0, float);
  return scratch.getBigInt64(0);
}

export function floatOfBits(bits: bigint): number {
  scratch.setBigInt64(0, bits);
  return scratch.getFloat64(0);
}

export const isNegative = (float: number): boolean => float < 0 || Object.is(float, -0);

/** A finite float's size is exactly `mantissa` × 2^`exponent`. */
export function partsOf(float: number): { mantissa: bigint; exponent: number } {
  const bits = bitsOf(Math.abs(float));
  const biased = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits);
  return { mantissa: biased === 0 ? fraction : fraction | (1n << 52n), exponent: Math.max(biased, 1) - 1075 };
}

/** A tie goes to the even neighbour. */
function roundedQuotient(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const twiceTheRest = 2n * (dividend % divisor);
  return twiceTheRest > divisor || (twiceTheRest === divisor && quotient % 2n === 1n)
    ? quotient + 1n
    : quotient;
}

/** The float nearest to `mantissa` × 2^`exponent`. */
export function floatOfParts(mantissa: bigint, exponent: number): number {
  const size = mantissa < 0n ? -mantissa : mantissa;
  const width = size.toString(2).length;
  const sign = mantissa < 0n ? -1 : 1;
  if (size === 0n || width + exponent < -1080) return sign * 0;
  if (width + exponent > 1024) return sign * Infinity;
  const last = Math.max(width + exponent - 53, -1074);
  const kept =
    last > exponent ? roundedQuotient(size, 1n << BigInt(last - exponent)) : size << BigInt(exponent - last);
  // The leading bit, or a carry out of it, adds itself to the exponent.
  return sign * floatOfBits((BigInt(last + 1074) << 52n) + kept);
}

/** The digits of the float's size × 10^`decimals`, rounded. */
function digitsOf(float: number, decimals: number): string {
  const { mantissa, exponent } = partsOf(float);
  const scale = (twos: number, tens: number): bigint =>
    (10n ** BigInt(Math.max(0, tens))) << BigInt(Math.max(0, twos));
  return roundedQuotient(mantissa * scale(exponent, decimals), scale(-exponent, -decimals)).toString();
}

function withPoint(digits: string, decimals: number): string {
  const padded = digits.padStart(decimals + 1, "0");
  return decimals > 0 ? `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}` : padded;
}

function scientific(float: number, decimals: number): { digits: string; exponent: number } {
  if (float === 0) return { digits: "0", exponent: 0 };
  // Not above the true exponent: the shortest digits of a float may be a power of ten that it falls short of.
  for (let exponent = Number(float.toExponential().split("e")[1]) - 1; ; exponent++) {
    const digits = digitsOf(float, decimals - exponent);
    if (digits.length <= decimals + 1) return { digits, exponent };
  }
}

const exponentText = (exponent: number): string =>
  `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;

/** Without its sign. */
export function floatText(float: number, conversion: string, precision: number): string {
  if (!Number.isFinite(float)) return Number.isNaN(float) ? "nan" : "inf";
  if (conversion === "f") return withPoint(digitsOf(float, precision), precision);
  const decimals = conversion === "e" ? precision : Math.max(precision - 1, 0);
  const { digits, exponent } = scientific(float, decimals);
  if (conversion === "e") return withPoint(digits, decimals) + exponentText(exponent);
  const trimmed = (text: string): string => {
    let end = text.length;
    if (text.includes(".")) while (text[end - 1] === "0") end--;
    return text.slice(0, text[end - 1] === "." ? end - 1 : end);
  };
  const isPlain = exponent >= -4 && exponent <= decimals;
  return isPlain
    ? trimmed(withPoint(digits, decimals - exponent))
    : trimmed(withPoint(digits, decimals)) + exponentText(exponent);
}

/** As `%h` prints, without the sign. A negative precision asks for as many digits as it takes. */
export function hexadecimalText(float: number, precision: number): string {
  if (!Number.isFinite(float)) return Number.isNaN(float) ? "nan" : "infinity";
  const { mantissa, exponent } = partsOf(float);
  const kept = precision < 0 ? 13 : Math.min(precision, 13);
  const digits = roundedQuotient(mantissa, 16n ** BigInt(13 - kept))
    .toString(16)
    .padStart(kept + 1, "0");
  const fraction =
    precision < 0 ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(precision, "0");
  const power = float === 0 ? 0 : exponent + 52;
  return `0x${digits[0]}${fraction && "."}${fraction}p${power < 0 ? "" : "+"}${power}`;
}

/** As `float_of_string` reads. Nothing if it refuses the text. */
export function readFloat(written: string): number | undefined {
  const [, sign, text = ""] = /^[ \t-\r]*([+-]?)(.*)$/s.exec(written.replaceAll("_", "").toLowerCase()) ?? [];
  const factor = sign === "-" ? -1 : 1;
  if (/^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text)) return factor * Number(text);
  if (/^inf(inity)?$/.test(text)) return factor * Infinity;
  if (/^nan(\(\w*\))?$/.test(text)) return NaN;
  const [, whole = "", fraction = "", power = "0"] =
    /^0x([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  return factor * floatOfParts(BigInt(`0x${whole}${fraction}`), Number(power) - 4 * fraction.length);
}
