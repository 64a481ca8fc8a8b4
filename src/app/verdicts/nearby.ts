/** At most `count` items around the one at `index`, so that a long file cannot flood the page. */
export function nearby<T>(items: readonly T[], index: number, count: number): T[] {
  const from = Math.max(0, Math.min(index - Math.floor(count / 2), items.length - count));
  return items.slice(from, from + count);
}
