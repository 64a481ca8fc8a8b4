import type { Span } from "../../src/syntax/span.ts";
import { readBenchmark, type Term } from "../benchmark.ts";
import type { Split } from "../corpus/split.ts";
import type { Mistake } from "../mistakes/mistake.ts";
import { readJsonLines } from "../shared/json-lines.ts";

/** An ill-typed program with its label, from any source. */
export interface LabelledCase {
  id: string;
  source: string;
  expected?: string;
  group: Term | "generated" | "everyday";
  split: Split;
  /** The right suspects. */
  causes: Span[];
  /** If set, only those tokens of the causes that lie in one of these are labelled. */
  slice?: Span[];
}

/** The benchmark is in order of student, so a stretch of it keeps one student's attempts together. */
const STRETCH = 50;
const ONE_HELD_OUT_IN = 12;

/** FA15 is the test set, so SP14 needs no test part. */
export function benchmarkCases(clone: string): LabelledCase[] {
  const cases = new Map(readBenchmark(clone, "sp14").map((each) => [each.bad + each.fix, each]));
  return [...cases.values()].map(({ id, bad, changed, slice }) => ({
    id,
    source: bad,
    group: "sp14",
    split: Math.floor(Number(id) / STRETCH) % ONE_HELD_OUT_IN === 1 ? "valid" : "train",
    causes: changed,
    slice,
  }));
}

export const mistakeCases = (path: string): LabelledCase[] =>
  readJsonLines<Mistake>(path).map(({ id, bad, expected, split, blame }) => ({
    id,
    source: bad,
    expected,
    group: "generated",
    split,
    causes: blame.map(([from, to]) => ({ from, to })),
  }));
