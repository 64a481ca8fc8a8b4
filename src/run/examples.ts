import { isToken, lexemesOf } from "../syntax/lexer.ts";
import type { Example } from "./results.ts";

/** One for each line that holds code. */
export function examplesIn(text: string): Example[] {
  const lines = new Map<number, Example>();
  for (const token of lexemesOf(text.replace(/^\uFEFF/, " "))) {
    if (!isToken(token)) continue;
    const start = text.lastIndexOf("\n", token.from);
    const from = lines.get(start)?.from ?? token.from;
    lines.set(start, { from, to: token.to, text: text.slice(from, token.to) });
  }
  return [...lines.values()];
}
