import { RESULTS } from "../../../study/committed.ts";
import { type Figure, type Outcome, runsNamed, type TestName } from "../../../study/results.ts";

export type ShownTest = "fa15" | "everyday";

export const TEST_NAMES: Record<ShownTest, string> = {
  fa15: "Students' homework",
  everyday: "Everyday programs",
};

export const FIGURE_NAMES: Record<Figure, string> = {
  top1: "Top 1",
  top2: "Top 2",
  top3: "Top 3",
  iou: "IoU",
};

export const FIGURE_MEANINGS: Record<Figure, string> = {
  top1: "How often the first suspect is right.",
  top2: "How often one of the first two suspects is right.",
  top3: "How often one of the first three suspects is right.",
  iou: "How well the shaded tokens match the mistake: tokens in both, over tokens in either.",
};

export const outcomeOf = (run: string, test: TestName): Outcome | undefined => RESULTS.runs[run]?.tests[test];

/** The named runs, the frozen one under a name that means something to a student. */
export const runsShown = (names: readonly string[]): ReturnType<typeof runsNamed> =>
  runsNamed(RESULTS, names).map((run) =>
    run.name === "frozen" ? { ...run, label: "Culprit's first release" } : run,
  );

export const count = (amount: number): string => amount.toLocaleString("en-US");

export const whole = (percentage: number): string => `${Math.round(percentage)}%`;
