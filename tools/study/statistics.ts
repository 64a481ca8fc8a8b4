import { mean, quantile, sampleWithReplacement } from "simple-statistics";
import type { Estimate, Training } from "../../study/results.ts";
import { Random } from "../mistakes/random.ts";

const RESAMPLES = 1000;

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

/** The mean of one score from 0 to 1 for each program, in percent, with its bootstrap interval over programs. */
export function estimateOf(scores: number[]): Estimate {
  const random = new Random("bootstrap");
  const means = Array.from({ length: RESAMPLES }, () =>
    mean(sampleWithReplacement(scores, scores.length, () => random.fraction())),
  );
  return {
    mean: rounded(100 * mean(scores)),
    low: rounded(100 * quantile(means, 0.025)),
    high: rounded(100 * quantile(means, 0.975)),
  };
}

/** The mean of values that have one shape, number by number. */
function meanOfEach(values: readonly unknown[]): unknown {
  const [first] = values;
  if (typeof first === "number") return rounded(mean(values as number[]), 3);
  const at = (key: string | number): unknown =>
    meanOfEach(values.map((value) => (value as Record<string | number, unknown>)[key]));
  if (Array.isArray(first)) return first.map((_, index) => at(index));
  return Object.fromEntries(Object.keys(first ?? {}).map((key) => [key, at(key)]));
}

export const meanTraining = (seeds: readonly Training[]): Training => meanOfEach(seeds) as Training;
