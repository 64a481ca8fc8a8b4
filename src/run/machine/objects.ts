import type { Block, Value } from "./values.ts";

/** An object's table has a count, a mask, and then each public method before its label, in order of the labels. */
export function publicMethod(object: Block, label: number): Value {
  const table = object[1];
  let [low, high] = [0, (table[1] | 0) - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (table[4 + 2 * middle] <= label) low = middle;
    else high = middle - 1;
  }
  return table[4 + 2 * low] === label ? table[3 + 2 * low] : 0;
}
