/** Each stretch of so many words in a row. */
export const runsOf = (words: readonly string[], length: number): string[] =>
  words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(" "));

/** What the first list has more often than the second. */
export function surplus(items: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return items.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
}
