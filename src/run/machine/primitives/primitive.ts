import type { Machine } from "../machine.ts";
import { BLOCK_WORDS, type Block, misuse, STRING_WORDS, unfilledBlock, type Value } from "../values.ts";

export type Primitive = (machine: Machine, ...values: Value[]) => Value;

export type Primitives = Record<string, Primitive>;

/** One primitive under several names, which are given without their `caml_`. */
export const named = (names: string, primitive: Primitive): Primitives =>
  Object.fromEntries(names.split(/\s+/).map((name) => [`caml_${name}`, primitive]));

export function newBytes(machine: Machine, length: number): Uint8Array {
  machine.allocate(STRING_WORDS + Math.ceil(length / 8));
  return new Uint8Array(length);
}

export function newBlock(machine: Machine, tag: number, size: number, field: Value = 0): Block {
  machine.allocate(BLOCK_WORDS + size);
  const block = unfilledBlock(tag & 255, size);
  for (let index = 1; index <= size; index++) block[index] = field;
  return block;
}

/** The library checks a range before it calls a primitive, but an `external` of the program's own need not. */
export function checkRange(from: number, length: number, size: number): void {
  if (
    !(Number.isInteger(from) && Number.isInteger(length) && from >= 0 && length >= 0 && from + length <= size)
  )
    misuse();
}

export const asBytes = (value: Value): Uint8Array => (value instanceof Uint8Array ? value : misuse());

export const asBlock = (value: Value): Block => (Array.isArray(value) ? value : misuse());

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
