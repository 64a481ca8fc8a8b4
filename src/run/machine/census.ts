import { BLOCK_WORDS, type Block, Boxed, Float, Resource, STRING_WORDS, type Value } from "./values.ts";

/** Added to a block's tag while it is counted. A set of millions of blocks would be far slower. */
const MARK = 256;
/** Shorter strings are counted at each use, for the same reason. */
const LONG_STRING = 128;

/** The words that the roots keep alive. JavaScript cannot say, and its answer would differ between machines. */
export function liveWords(roots: Iterable<Value>): number {
  const blocks: Block[] = [];
  const resources: Resource[] = [];
  const seen = new Set<object>();
  let words = 0;

  function visit(value: Value): void {
    if (typeof value !== "object") {
      // An integer of over 32 bits is an object of its own too.
      if (typeof value === "bigint" || (typeof value === "number" && (value | 0) !== value)) words += 3;
      return;
    }
    if (Array.isArray(value)) {
      if (!(value[0] < MARK)) return;
      value[0] += MARK;
      blocks.push(value);
    } else if (value instanceof Float || value instanceof Boxed) words += 4;
    else if (value instanceof Uint8Array && value.length < LONG_STRING)
      words += STRING_WORDS + (value.length >> 3);
    else if (!seen.has(value)) {
      seen.add(value);
      if (value instanceof Resource) resources.push(value);
      else if (value instanceof Uint8Array) words += STRING_WORDS + Math.ceil(value.length / 8);
    }
  }

  for (const root of roots) visit(root);
  for (let next = 0; next < blocks.length || resources.length > 0; ) {
    const block = next < blocks.length ? blocks[next++] : undefined;
    const own = block ? BLOCK_WORDS + block.length - 1 : (resources.pop() as Resource).measure(visit);
    words += own;
    if (block) for (let index = 1; index < block.length; index++) visit(block[index]);
  }
  for (const block of blocks) block[0] -= MARK;
  return words;
}
