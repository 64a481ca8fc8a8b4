import { join } from "node:path";
import type { Probe } from "../../src/rank/network/probe.ts";
import type { Run, TestName } from "../../study/results.ts";
import { publishedSpans } from "../benchmark.ts";
import type { LabelledCase } from "../examples/cases.ts";
import { writeWhole } from "../shared/json-lines.ts";
import type { Inputs } from "./inputs.ts";
import { outcomeOf, type Verdicts } from "./outcome.ts";
import { type GivenRun, type PlannedRun, SHIPPED_MODEL } from "./plan.ts";
import { CheckpointUnavailable, type Trained, train } from "./python.ts";
import { keyOf } from "./sets.ts";
import { meanTraining } from "./statistics.ts";
import { type Verdict, verdictOfPlaces } from "./verdicts.ts";

const SWEPT: TestName[] = ["fa15", "everyday"];

export const usesShippedModel = (run: PlannedRun): boolean =>
  run.kind === "shipped" || ("flags" in run && run.flags.includes(SHIPPED_MODEL));

async function given(inputs: Inputs, { kind }: GivenRun, cases: readonly LabelledCase[]): Promise<Verdict[]> {
  if (kind === "sherrloc" || kind === "mycroft") {
    return cases.map(({ id, source }) =>
      verdictOfPlaces(publishedSpans(inputs.settings.benchmark, "fa15", kind, { id, bad: source })),
    );
  }
  return (await inputs.answers(cases)).map(({ compiler, tokens, suspects }) =>
    kind === "shipped" ? { blame: tokens, ranked: suspects } : verdictOfPlaces(compiler ? [compiler] : []),
  );
}

/** The page draws trees with the shipped model's probe. */
async function shipProbe(model: string, { bestProbe }: Trained): Promise<void> {
  if (!bestProbe) return;
  const probe: Probe = { format: 1, model, ...bestProbe };
  await writeWhole(join(SHIPPED_MODEL, "probe.json"), [`${JSON.stringify(probe)}\n`]);
}

export async function makeRun(inputs: Inputs, run: PlannedRun): Promise<Run> {
  const tests = run.tests
    .map((name) => ({ name, cases: inputs.sets.tests[name]() }))
    .filter(({ cases }) => cases.length > 0);
  const cases = [...new Set(tests.flatMap((test) => test.cases))];
  const model = usesShippedModel(run) ? inputs.model : undefined;
  const scored = (seeds: Verdicts[]): Run => ({
    label: run.label,
    model,
    tests: Object.fromEntries(
      tests.map(({ name, cases }) => [name, outcomeOf(inputs.compiler, cases, seeds, SWEPT.includes(name))]),
    ),
  });

  if (!("view" in run)) {
    const verdicts = await given(inputs, run, cases);
    return scored([new Map(cases.map((each, index) => [keyOf(each), verdicts[index] as Verdict]))]);
  }
  const seeds: Trained[] = [];
  try {
    for (let seed = 1; seed <= (model ? 1 : inputs.settings.seeds); seed++)
      seeds.push(await train(inputs, run, seed, cases));
  } catch (error) {
    if (error instanceof CheckpointUnavailable) return { label: run.label, notRun: error.message, tests: {} };
    throw error;
  }
  if (model && seeds[0]) await shipProbe(model, seeds[0]);
  return {
    ...scored(seeds.map(({ verdicts }) => verdicts)),
    ...meanTraining(seeds.map(({ training }) => training)),
  };
}
