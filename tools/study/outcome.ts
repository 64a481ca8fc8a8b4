import { mean } from "simple-statistics";
import type { Compiler } from "../../src/compiler/compiler.ts";
import type { Estimate, Figure, Outcome } from "../../study/results.ts";
import { type Score, scoreOf } from "../eval/metrics.ts";
import type { GroupedCase } from "../examples/groups.ts";
import { keyOf } from "./sets.ts";
import { estimateOf, rounded } from "./statistics.ts";
import type { Verdict } from "./verdicts.ts";

const USUAL_THRESHOLD = 0.5;
export const THRESHOLDS: number[] = Array.from({ length: 19 }, (_, step) => (step + 1) / 20);

/** One seed's verdicts, by the programs' keys. A program without one scores 0. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export function outcomeOf(
  compiler: Compiler,
  cases: readonly GroupedCase[],
  seeds: readonly Verdicts[],
  hasSweep: boolean,
): Outcome {
  const tokens = cases.map(({ source }) => compiler.tokens(source));
  /** For each program, its score with each seed. */
  const scoresAt = (threshold: number, isRanked: boolean): Score[][] =>
    cases.map((each, index) =>
      seeds.map((verdicts) => {
        const { blame = [], ranked = [] } = verdicts.get(keyOf(each)) ?? {};
        const blamed = blame.filter(({ p }) => p >= threshold);
        return scoreOf(each, tokens[index] ?? [], { blamed, ranked: isRanked ? ranked : [] });
      }),
    );
  const byProgram = (scores: Score[][], figure: Figure): number[] =>
    scores.map((each) => mean(each.map((score) => score[figure])));
  const usual = scoresAt(USUAL_THRESHOLD, true);
  const estimate = (figure: Figure): Estimate => estimateOf(byProgram(usual, figure));
  return {
    programs: cases.length,
    iou: estimate("iou"),
    top1: estimate("top1"),
    top2: estimate("top2"),
    top3: estimate("top3"),
    sweep: hasSweep
      ? THRESHOLDS.map((threshold) => rounded(100 * mean(byProgram(scoresAt(threshold, false), "iou"))))
      : undefined,
  };
}
