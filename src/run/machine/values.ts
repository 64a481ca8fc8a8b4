/**
 * An OCaml value:
 * - an integer is a number if that is exact, and otherwise a bigint, so that `===` compares two;
 * - a block is an array: its tag, then its fields;
 * - a string is a `Uint8Array`, and a float a `Float`, in arrays and records too;
 * - anything else is an object of one of the machine's classes, whose parts no instruction can read.
 *
 * None is ever a JavaScript string or function, so a forged value has nothing to reach.
 */
// biome-ignore lint/suspicious/noExplicitAny: only the bytecode knows a value's type.
export type Value = any;

export type Block = Value[];

export type Int = number | bigint;

export const FORCING_TAG = 244;
export const CONTINUATION_TAG = 245;
export const LAZY_TAG = 246;
export const CLOSURE_TAG = 247;
export const OBJECT_TAG = 248;
export const FORWARD_TAG = 250;
export const ABSTRACT_TAG = 251;
export const STRING_TAG = 252;
export const FLOAT_TAG = 253;
export const FLOAT_ARRAY_TAG = 254;
export const CUSTOM_TAG = 255;
export const INT_TAG = 1000;

export class Float {
  // Declared only: a field that starts as `undefined` would make V8 box the number a second time.
  declare readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export type BoxedKind = "int32" | "int64" | "nativeint";

export class Boxed {
  readonly kind: BoxedKind;
  readonly integer: bigint;

  constructor(kind: BoxedKind, integer: bigint) {
    this.kind = kind;
    this.integer = BigInt.asIntN(kind === "int32" ? 32 : 64, integer);
  }
}

/** A channel, a stack or the like. */
export abstract class Resource {
  /** Its own size in words. It passes the values that it keeps alive to `visit`. */
  abstract measure(visit: (value: Value) => void): number;
}

/** What a value used at a wrong type ends in, where JavaScript itself has no complaint. */
export function misuse(): never {
  throw new TypeError("A value was used at a wrong type.");
}

export function tagOf(value: Value): number {
  if (typeof value === "number" || typeof value === "bigint") return INT_TAG;
  if (Array.isArray(value)) return value[0];
  if (value instanceof Uint8Array) return STRING_TAG;
  if (value instanceof Float) return FLOAT_TAG;
  return value instanceof Boxed || value instanceof Resource ? CUSTOM_TAG : misuse();
}

const TEMPLATE: Block = [null];
while (TEMPLATE.length <= 64) TEMPLATE.push(null);

/**
 * Its fields are to be filled in. V8 is fastest if all arrays are of one kind, so each block starts as an array of any
 * values, with no holes. A small one is cut from a template, since `push` would leave it room for 16 more.
 */
export function unfilledBlock(tag: number, size: number): Block {
  const block = TEMPLATE.slice(0, size + 1);
  while (block.length <= size) block.push(null);
  block[0] = tag;
  return block;
}

export function blockOf(tag: number, fields: readonly Value[]): Block {
  const block = unfilledBlock(tag, fields.length);
  for (let index = 0; index < fields.length; index++) block[index + 1] = fields[index];
  return block;
}

export const emptyBlock = (tag: number): Block => unfilledBlock(tag, 0);

export const tuple = (...fields: Value[]): Block => blockOf(0, fields);

/** From a text with one character for each byte. */
export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** To a text with one character for each byte. */
export function charactersOf(bytes: Uint8Array): string {
  if (!(bytes instanceof Uint8Array)) misuse();
  let text = "";
  if (bytes.length <= 64)
    for (let at = 0; at < bytes.length; at++) text += String.fromCharCode(bytes[at] as number);
  else
    for (let at = 0; at < bytes.length; at += 4096)
      text += String.fromCharCode(...bytes.subarray(at, at + 4096));
  return text;
}

/** What a block and a string take beyond their contents, in words of eight bytes: about their cost in V8. */
export const BLOCK_WORDS = 7;
export const STRING_WORDS = 24;
