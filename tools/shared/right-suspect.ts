import type { Span } from "../../src/syntax/span.ts";
import { type Token, tokensIn } from "../../src/syntax/tokens.ts";
import type { Case } from "./cases.ts";

// The one definition of a labelled token and of a right suspect, for training and for scoring.

type Label = Pick<Case, "causes" | "slice">;

export const startingIn = (tokens: readonly Token[], spans: readonly Span[]): Token[] =>
  tokens.filter((token) => spans.some(({ from, to }) => from <= token.from && token.from < to));

/** Two empty sets score 0: blaming nothing earns nothing. */
export function intersectionOverUnion(a: readonly Token[], b: readonly Token[]): number {
  const union = new Set([...a, ...b]).size;
  return union === 0 ? 0 : (a.length + b.length - union) / union;
}

/** `(a)` is, `(a) (b)` is not. */
function isParenthesised(tokens: readonly Token[]): boolean {
  let depth = 0;
  const closing = tokens.findIndex(({ text }) => {
    depth += Number(text === "(") - Number(text === ")");
    return depth <= 0;
  });
  return tokens.length > 2 && closing === tokens.length - 1;
}

const unwrapped = (tokens: Token[]): Token[] =>
  isParenthesised(tokens) ? unwrapped(tokens.slice(1, -1)) : tokens;

export function labelledTokens({ causes, slice }: Label, tokens: readonly Token[]): Token[] {
  const changed = startingIn(tokens, causes);
  return slice ? startingIn(changed, slice) : changed;
}

/** The benchmark lists every changed expression, so there a suspect must be one of them exactly. Elsewhere it must share half its tokens with one. */
export function isRightSuspect({ causes, slice }: Label, tokens: readonly Token[], suspect: Span): boolean {
  const core = (span: Span): Token[] => unwrapped(tokensIn(tokens, span));
  return causes.some((cause) => intersectionOverUnion(core(suspect), core(cause)) >= (slice ? 1 : 0.5));
}
