import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import {
  ABSTRACT_TAG,
  Boxed,
  CLOSURE_TAG,
  CONTINUATION_TAG,
  CUSTOM_TAG,
  FLOAT_TAG,
  Float,
  FORWARD_TAG,
  INT_TAG,
  OBJECT_TAG,
  STRING_TAG,
  tagOf,
  type Value,
} from "../values.ts";
import { Bigarray } from "./bigarrays.ts";
import { named, type Primitives } from "./primitive.ts";

/** Natively, a comparison that has more blocks than this under way raises `Out_of_memory`. */
const DEEPEST = 1 << 20;

const sign = (a: Value, b: Value): number => (a < b ? -1 : a > b ? 1 : 0);

function compareFloats(a: number, b: number, isTotal: boolean): number {
  if (!Number.isNaN(a) && !Number.isNaN(b)) return sign(a, b);
  return isTotal ? Number(Number.isNaN(b)) - Number(Number.isNaN(a)) : NaN;
}

function compareStrings(machine: Machine, a: Uint8Array, b: Uint8Array): number {
  const shorter = Math.min(a.length, b.length);
  let index = 0;
  while (index < shorter && a[index] === b[index]) index++;
  if (index > 8) machine.spend(index / 8);
  return Math.sign(index < shorter ? (a[index] as number) - (b[index] as number) : a.length - b.length);
}

function compareCustom(machine: Machine, a: Value, b: Value, isTotal: boolean): number {
  if (a instanceof Boxed && b instanceof Boxed) return sign(a.integer, b.integer);
  if (!(a instanceof Bigarray && b instanceof Bigarray)) return sign(a.identity ?? 0, b.identity ?? 0);
  return compare(machine, a.asBlock(machine), b.asBlock(machine), isTotal);
}

/** OCaml's structural order: -1, 0 or 1. Unless `isTotal`, it is NaN where it comes upon a NaN. */
export function compare(machine: Machine, first: Value, second: Value, isTotal: boolean): number {
  if (typeof first === "number" && typeof second === "number")
    return first < second ? -1 : first > second ? 1 : 0;
  if (first instanceof Uint8Array && second instanceof Uint8Array)
    return compareStrings(machine, first, second);
  if (first instanceof Float && second instanceof Float)
    return compareFloats(first.value, second.value, isTotal);
  return compareInDepth(machine, first, second, isTotal);
}

function compareInDepth(machine: Machine, first: Value, second: Value, isTotal: boolean): number {
  /** For each pair of blocks under way: the two, and the next index. */
  const pending: Value[] = [];
  let a = first;
  let b = second;
  for (let visited = 1; ; visited++) {
    if (visited % 16 === 0) machine.spend(32);
    let order = 0;
    if (typeof a === "number" && typeof b === "number") order = a < b ? -1 : a > b ? 1 : 0;
    else if (!isTotal || a !== b) {
      const tag = tagOf(a);
      const otherTag = tagOf(b);
      if (tag === FORWARD_TAG || otherTag === FORWARD_TAG) {
        if (tag === FORWARD_TAG) a = a[1];
        else b = b[1];
        continue;
      }
      // An integer meets a boxed one in the matches that `checker/runner/wide.ml` has widened.
      if (tag === INT_TAG)
        order = otherTag === INT_TAG ? sign(a, b) : b instanceof Boxed ? sign(a, b.integer) : -1;
      else if (otherTag === INT_TAG) order = a instanceof Boxed ? sign(a.integer, b) : 1;
      else if (tag !== otherTag) order = Math.sign(tag - otherTag);
      else if (tag === STRING_TAG) order = compareStrings(machine, a, b);
      else if (tag === FLOAT_TAG) order = compareFloats(a.value, b.value, isTotal);
      else if (tag === CUSTOM_TAG) order = compareCustom(machine, a, b, isTotal);
      else if (tag === OBJECT_TAG) order = sign(a[2], b[2]);
      else if (tag === CLOSURE_TAG) raise("Invalid_argument", "compare: functional value");
      else if (tag === CONTINUATION_TAG) raise("Invalid_argument", "compare: continuation value");
      else if (tag === ABSTRACT_TAG) raise("Invalid_argument", "compare: abstract value");
      else if (a.length !== b.length) order = Math.sign(a.length - b.length);
      else if (a.length > 1) {
        if (a.length > 2 && pending.push(a, b, 2) > 3 * DEEPEST) raise("Out_of_memory");
        a = a[1];
        b = b[1];
        continue;
      }
    }
    if (order !== 0 || pending.length === 0) return order;
    const top = pending.length - 3;
    const index = pending[top + 2]++;
    a = pending[top][index];
    b = pending[top + 1][index];
    if (index + 1 === pending[top].length) for (let dropped = 0; dropped < 3; dropped++) pending.pop();
  }
}

// The comparisons that give a boolean are instructions.
export const comparisons: Primitives = named(
  "compare int_compare float_compare string_compare bytes_compare int32_compare int64_compare nativeint_compare",
  (machine, a, b) => compare(machine, a, b, true),
);
