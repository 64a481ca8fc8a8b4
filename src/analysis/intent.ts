import type { Pause } from "../evidence/what-if.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import type { Whereabouts } from "../project/files.ts";
import { type Ranking, rank } from "../rank/ranking.ts";
import type { Context } from "../rank/repair-features.ts";
import { isOfferable, isSketch, type Repair, type Verdict } from "../repairs/repair.ts";
import type { Trial, Trials } from "../run/results.ts";
import { applyEdits } from "../syntax/span.ts";

// What was meant, as running shows it.

/** Runs a program and some examples, each within some steps. Nothing if the runner is not to be had. */
export type TryOut = (
  program: string,
  examples: string[],
  steps: number,
  whereabouts?: Whereabouts,
) => Promise<Trials | undefined>;

export interface Tests {
  examples: string[];
  tryOut: TryOut;
  pause?: Pause;
}

const STEPS = 1_000_000;
const USUALLY_RUN = 6;
/** While every one has failed, the right repair may be far down the list. */
const MOST_RUN = 24;

export const hasAssertions = ({ program: { tokens } }: CheckedFile): boolean =>
  tokens.some(({ text }, index) => text === "assert" && tokens[index + 1]?.text !== "false");

interface Run {
  repair: Repair;
  trials: Trial[];
}

const hasGoneWrong = ({ status }: Trial): boolean => status !== "passed" && status !== "unchecked";

/** A test that every repair fails is about some other bug, so only those that tell repairs apart count. */
function outcomeOf({ trials }: Run, runs: readonly Run[], examples: number): Verdict["tests"] {
  const isTelling = (index: number): boolean =>
    runs.some((run) => run.trials[index]?.status === "passed") &&
    runs.some((run) => run.trials[index]?.status !== "passed");
  const telling = trials.filter((_, index) => isTelling(index));
  if (telling.some(({ status }) => status !== "passed")) return "fails";
  if (telling.length > 0) return "passes";
  return trials.slice(0, examples).some(hasGoneWrong) ? "all-fail" : undefined;
}

/** Runs the first of some ranked repairs, and gives them all back with what came of it. */
async function withTests(
  source: string,
  ranked: readonly Repair[],
  { examples, tryOut, pause }: Tests,
): Promise<Repair[]> {
  const runs: Run[] = [];
  const runnable = ranked.filter((repair) => isOfferable(repair) && !isSketch(repair));
  for (const repair of runnable.slice(0, MOST_RUN)) {
    const isSettled = runs.some(({ trials }) => !trials.slice(0, examples.length).some(hasGoneWrong));
    if (runs.length >= USUALLY_RUN && isSettled) break;
    await pause?.();
    const result = await tryOut(applyEdits(source, repair.edits), examples, STEPS);
    if (!result) return [...ranked];
    runs.push({ repair, trials: [...result.examples, ...result.phrases] });
  }
  return ranked.map((repair) => {
    const run = runs.find((each) => each.repair === repair);
    const tests = run && outcomeOf(run, runs, examples.length);
    return tests && repair.verdict ? { ...repair, verdict: { ...repair.verdict, tests } } : repair;
  });
}

/** The ranking, once its first repairs have been run. */
export async function rankTested(
  context: Context,
  repairs: readonly Repair[],
  tests: Tests | undefined,
): Promise<Ranking> {
  const ranking = rank(context, repairs);
  if (!tests || !context.evidence) return ranking;
  const inOrder = ranking.repairs.map(({ repair }) => repair);
  return rank(context, await withTests(context.evidence.source, inOrder, tests));
}
