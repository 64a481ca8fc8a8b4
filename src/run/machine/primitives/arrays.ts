import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { BLOCK_WORDS, type Block, emptyBlock, FLOAT_ARRAY_TAG, Float, type Value } from "../values.ts";
import { asBlock, checkRange, named, newBlock, type Primitives } from "./primitive.ts";

export const LONGEST_ARRAY = 2n ** 54n - 1n;

/** An array of floats has a tag of its own, which `compare` and `Hashtbl.hash` see. */
const tagFor = (item: Value): number => (item instanceof Float ? FLOAT_ARRAY_TAG : 0);

function make(machine: Machine, size: Value, item: Value, caller: string): Block {
  if (size < 0 || size > LONGEST_ARRAY) raise("Invalid_argument", caller);
  return size === 0 ? machine.linker.emptyArray : newBlock(machine, tagFor(item), Number(size), item);
}

function concatenated(machine: Machine, arrays: Block[]): Block {
  const size = arrays.reduce((sum, array) => sum + asBlock(array).length - 1, 0);
  if (size === 0) return machine.linker.emptyArray;
  machine.allocate(BLOCK_WORDS + size);
  const result = emptyBlock(0);
  for (const array of arrays) for (let index = 1; index < array.length; index++) result.push(array[index]);
  result[0] = tagFor(result[1]);
  return result;
}

export function itemsOfList(machine: Machine, list: Value): Value[] {
  const items: Value[] = [];
  for (let cell = list; cell !== 0; cell = cell[2]) {
    machine.allocate(4);
    if (items.push(cell[1]) > machine.limits.memory / 64) machine.allocate(Infinity);
  }
  return items;
}

export const arrays: Primitives = {
  ...named("array_make make_vect floatarray_make", (machine, size, item) =>
    make(machine, size, item, "Array.make"),
  ),
  ...named("array_create_float make_float_vect floatarray_create", (machine, size) =>
    make(machine, size, new Float(0), "Float.Array.create"),
  ),
  ...named("array_of_uniform_array make_array", (_, array) => {
    asBlock(array)[0] = tagFor(array[1]);
    return array;
  }),
  ...named("array_sub floatarray_sub", (machine, array, from, length) => {
    checkRange(from, length, asBlock(array).length - 1);
    if (length === 0) return machine.linker.emptyArray;
    machine.allocate(BLOCK_WORDS + length);
    const part = array.slice(from, from + length + 1);
    part[0] = array[0];
    return part;
  }),
  ...named("array_append floatarray_append", (machine, first, second) =>
    concatenated(machine, [first, second]),
  ),
  ...named("array_concat floatarray_concat", (machine, list) =>
    concatenated(machine, itemsOfList(machine, list)),
  ),
  ...named("array_blit floatarray_blit", (machine, source, from, target, to, length) => {
    checkRange(from, length, asBlock(source).length - 1);
    checkRange(to, length, asBlock(target).length - 1);
    machine.spend(length / 4);
    if (to < from) for (let index = 1; index <= length; index++) target[to + index] = source[from + index];
    else for (let index = length; index > 0; index--) target[to + index] = source[from + index];
    return 0;
  }),
  ...named("array_fill floatarray_fill", (machine, array, from, length, item) => {
    checkRange(from, length, asBlock(array).length - 1);
    machine.spend(length / 4);
    array.fill(item, from + 1, from + 1 + length);
    return 0;
  }),
};
