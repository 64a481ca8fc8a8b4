import { intOf } from "./integers.ts";
import { readFloat } from "./primitives/float-text.ts";
import { Boxed, type BoxedKind, blockOf, bytesOf, Float, type Value } from "./values.ts";

/** A constant as JSON: a small integer, a string's bytes, a block with its tag first, or a number's kind and digits. */
export type Literal = number | string | Literal[] | { [kind in BoxedKind | "int" | "float"]?: string };

/** A new copy each time, since a program can change even a string. */
export function valueOfLiteral(literal: Literal): Value {
  if (typeof literal === "number") return literal;
  if (typeof literal === "string") return bytesOf(literal);
  if (Array.isArray(literal)) return blockOf(literal[0] as number, literal.slice(1).map(valueOfLiteral));
  const [kind, digits] = Object.entries(literal)[0] as [BoxedKind | "int" | "float", string];
  if (kind === "float") return new Float(readFloat(digits) as number);
  return kind === "int" ? intOf(BigInt(digits)) : new Boxed(kind, BigInt(digits));
}
