import type { Span } from "../../src/syntax/span.ts";
import type { Token } from "../../src/syntax/tokens.ts";
import type { Figure } from "../../study/results.ts";
import type { Case } from "../shared/cases.ts";
import {
  intersectionOverUnion,
  isRightSuspect,
  labelledTokens,
  startingIn,
} from "../shared/right-suspect.ts";

/** What a tool says of one program. */
export interface Guess {
  blamed: Span[];
  /** Best first. */
  ranked: Span[];
}

/** Each from 0 to 1. */
export type Score = Record<Figure, number>;

export function scoreOf(
  label: Pick<Case, "causes" | "slice">,
  tokens: readonly Token[],
  { blamed, ranked }: Guess,
): Score {
  const top = (count: number): number =>
    Number(ranked.slice(0, count).some((suspect) => isRightSuspect(label, tokens, suspect)));
  return {
    iou: intersectionOverUnion(startingIn(tokens, blamed), labelledTokens(label, tokens)),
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
