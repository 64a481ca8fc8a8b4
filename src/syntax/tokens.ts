import type { Span } from "./span.ts";

/** Keywords, operators and punctuation are all `symbol`; `illegal` is what the lexer refused. */
export type TokenKind =
  "name" | "capitalised" | "int" | "float" | "char" | "string" | "label" | "symbol" | "illegal";

export interface Token extends Span {
  kind: TokenKind;
  text: string;
}

/** The index of the first token that starts at or after an offset. */
export function tokenIndexAt(tokens: readonly Span[], offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle]?.from ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const tokensIn = <T extends Span>(tokens: readonly T[], span: Span): T[] =>
  tokens.slice(tokenIndexAt(tokens, span.from), tokenIndexAt(tokens, span.to));
