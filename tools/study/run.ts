import type { Probe } from "../../src/rank/network/probe.ts";
import type { Run, TestName } from "../../study/results.ts";
import { givenVerdicts } from "./given.ts";
import type { Inputs } from "./inputs.ts";
import { outcomeOf, type Verdicts } from "./outcome.ts";
import type { PlannedRun } from "./plan.ts";
import { type Trained, train, Unavailable } from "./python.ts";
import { keyOf } from "./sets.ts";
import { meanTraining } from "./statistics.ts";
import type { Verdict } from "./verdicts.ts";

const SWEPT: TestName[] = ["fa15", "everyday"];

export interface Made {
  run: Run;
  /** The frozen network's, with which the page draws trees. */
  probe?: Probe;
}

async function make(inputs: Inputs, run: PlannedRun): Promise<Made> {
  const tests = run.tests
    .map((name) => ({ name, cases: inputs.sets.tests[name]() }))
    .filter(({ cases }) => cases.length > 0);
  const cases = [...new Set(tests.flatMap((test) => test.cases))];
  const model = ("view" in run ? run.isFrozen : run.kind === "release") ? inputs.frozen.sha256 : undefined;
  const scored = (seeds: Verdicts[]): Run => ({
    label: run.label,
    ocaml: inputs.compiler.version,
    model,
    tests: Object.fromEntries(
      tests.map(({ name, cases }) => [name, outcomeOf(inputs.compiler, cases, seeds, SWEPT.includes(name))]),
    ),
  });

  if (!("view" in run)) {
    const verdicts = await givenVerdicts(inputs, run, cases);
    return { run: scored([new Map(cases.map((each, index) => [keyOf(each), verdicts[index] as Verdict]))]) };
  }
  const seeds: Trained[] = [];
  const count = model ? 1 : Math.max(run.seeds ?? 1, inputs.settings.seeds);
  for (let seed = 1; seed <= count; seed++) seeds.push(await train(inputs, run, seed, cases));
  const best = seeds[0]?.bestProbe;
  return {
    run: {
      ...scored(seeds.map(({ verdicts }) => verdicts)),
      ...meanTraining(seeds.map(({ training }) => training)),
      seeds: count,
    },
    probe: model && best ? { format: 1, model, ...best } : undefined,
  };
}

export const makeRun = (inputs: Inputs, run: PlannedRun): Promise<Made> =>
  make(inputs, run).catch((error: unknown) => {
    if (error instanceof Unavailable) return { run: { label: run.label, notRun: error.message, tests: {} } };
    throw error;
  });
