import type { Figure } from "../../src/study/results.ts";
import type { Span } from "../../src/syntax/span.ts";
import type { Token } from "../../src/syntax/tokens.ts";
import type { Case } from "./cases.ts";

/** What a tool says of one program. */
export interface Guess {
  blamed: Span[];
  /** Best first. */
  ranked: Span[];
}

/** Each from 0 to 1. */
export type Score = Record<Figure, number>;

const startingIn = (tokens: readonly Token[], spans: readonly Span[]): Token[] =>
  tokens.filter((token) => spans.some(({ from, to }) => from <= token.from && token.from < to));

/** Two empty sets score 0: blaming nothing earns nothing. */
function intersectionOverUnion(a: readonly Token[], b: readonly Token[]): number {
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

export function scoreOf({ causes, slice }: Case, tokens: readonly Token[], { blamed, ranked }: Guess): Score {
  const changed = startingIn(tokens, causes);
  const label = slice ? startingIn(changed, slice) : changed;
  // The benchmark lists every changed expression, so a suspect must be one of them exactly.
  const leastOverlap = slice ? 1 : 0.5;
  const core = (span: Span): Token[] => unwrapped(startingIn(tokens, [span]));
  const isRight = (suspect: Span): boolean =>
    causes.some((cause) => intersectionOverUnion(core(suspect), core(cause)) >= leastOverlap);
  const top = (count: number): number => Number(ranked.slice(0, count).some(isRight));
  return {
    iou: intersectionOverUnion(startingIn(tokens, blamed), label),
    top1: top(1),
    top2: top(2),
    top3: top(3),
  };
}

const CALIBRATION_BINS = 5;

/** The mean gap between confidence and accuracy, over five equal bands of confidence. */
export function calibrationError(guesses: readonly { p: number; isRight: boolean }[]): number {
  const gaps = Array<number>(CALIBRATION_BINS).fill(0);
  for (const { p, isRight } of guesses) {
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(p * CALIBRATION_BINS));
    gaps[bin] = (gaps[bin] ?? 0) + p - Number(isRight);
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / guesses.length;
}
