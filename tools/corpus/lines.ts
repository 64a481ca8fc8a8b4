import type { Span } from "../../src/syntax/span.ts";

/** How many lines have a token starting on them. */
export function countLinesOfCode(text: string, tokens: readonly Span[]): number {
  let lines = 0;
  let lineEnd = -1;
  for (const { from } of tokens) {
    if (from < lineEnd) continue;
    lines++;
    lineEnd = text.indexOf("\n", from);
    if (lineEnd < 0) break;
  }
  return lines;
}
