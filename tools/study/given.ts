import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { diagnosisOf } from "../../src/analysis/diagnose.ts";
import { Checker } from "../../src/project/checker.ts";
import { publishedSpans } from "../benchmark.ts";
import type { Case } from "../shared/cases.ts";
import { frozenIn, RELEASE } from "./frozen.ts";
import type { Inputs } from "./inputs.ts";
import type { GivenRun } from "./plan.ts";
import { Unavailable } from "./python.ts";
import { type Verdict, verdictOfPlaces } from "./verdicts.ts";

async function compilersVerdicts({ compiler }: Inputs, cases: readonly Case[]): Promise<Verdict[]> {
  const checker = new Checker(compiler);
  const verdicts: Verdict[] = [];
  for (const { source } of cases) {
    const { compiler: place } = await diagnosisOf({ source }, { checker }, "checked");
    verdicts.push(verdictOfPlaces(place ? [place] : []));
  }
  return verdicts;
}

/** The release's own way of asking its command. */
interface ReleasedEvaluation {
  answersTo(
    sources: string[],
    setting: object,
  ): Promise<{ tokens: Verdict["blame"]; suspects: Verdict["ranked"] }[]>;
}

/** Today's command would give the frozen network other evidence, and rank its suspects otherwise. */
async function releasesVerdicts(
  { settings: { release }, frozen }: Inputs,
  cases: readonly Case[],
): Promise<Verdict[]> {
  if (!release) throw new Unavailable(`It needs --release, a built checkout of ${RELEASE}.`);
  if (frozenIn(release).sha256 !== frozen.sha256)
    throw new Error(`${release} does not hold the frozen network.`);
  const { answersTo }: ReleasedEvaluation = await import(
    pathToFileURL(join(release, "tools/eval/answers.ts")).href
  );
  const answers = await answersTo(
    cases.map(({ source }) => source),
    {},
  );
  return answers.map(({ tokens, suspects }) => ({ blame: tokens, ranked: suspects }));
}

/** The verdict on each case of a method that learns nothing here. */
export async function givenVerdicts(
  inputs: Inputs,
  { kind }: GivenRun,
  cases: readonly Case[],
): Promise<Verdict[]> {
  if (kind === "compiler") return compilersVerdicts(inputs, cases);
  if (kind === "release") return releasesVerdicts(inputs, cases);
  return cases.map(({ id, source }) =>
    verdictOfPlaces(publishedSpans(inputs.settings.benchmark, "fa15", kind, { id, bad: source })),
  );
}
