import { isBlameable, statusOf } from "../compiler/status.ts";
import { definitionOf } from "../evidence/evidence.ts";
import { holeAt } from "../evidence/probes.ts";
import type { Pause, Problem } from "../evidence/what-if.ts";
import type { CheckedFile, Failure } from "../project/checked-file.ts";
import type { Model } from "../rank/network/model.ts";
import { type Reading, readPlaces, readPlacesInText } from "../rank/places.ts";
import { placesAlone, type Ranking, rank } from "../rank/ranking.ts";
import type { Context } from "../rank/repair-features.ts";
import { repairsWithoutTypes } from "../repairs/advise.ts";
import { filled } from "../repairs/blanks.ts";
import { withProgress } from "../repairs/progress.ts";
import { isOfferable, type Repair } from "../repairs/repair.ts";
import { type Lack, lackIn } from "../repairs/scope/lacking.ts";
import { repeatsOf } from "../repairs/types/repeat.ts";
import { type Edit, type Span, sameSpan } from "../syntax/span.ts";
import { ancestors, nodeAround } from "../syntax/tree.ts";
import { withCommonCauses } from "./common-cause.ts";
import { BLAME_BUDGET, type Budget, type Examination, examine } from "./examine.ts";
import { rankTested, type Tests } from "./intent.ts";

/** One independent error, with what was made of it if it was examined. */
export interface Examined {
  problem: Problem;
  examination?: Examination;
  reading?: Reading;
  ranking?: Ranking;
  changes?: Context["changes"];
}

/** What may be blamed, and which repairs may be offered. */
export interface Bounds {
  admits(span: Span): boolean;
  allows(repair: Repair): boolean;
}

export interface BlameTools {
  bounds?: Bounds;
  /** Without it, only syntax and scope errors are examined. */
  model?: Model;
  isTextOnly?: boolean;
  pause?: Pause;
  /** An earlier pass over the same file, whose work on syntax and scope errors still holds. */
  known?: readonly Examined[];
  changes?: Context["changes"];
  tests?: Tests;
}

/** These bound the work on a file that is broken throughout. */
const FULLY_EXAMINED = 12;
export const MOST_EXAMINED = 50;
const LATER_BUDGET: Budget = { evidence: 25, repairs: 10, levels: 4 };
const REPEATING = 5;
const PLAIN_SLIP = 1.6;
const STORIES_PATCHED = 3;

export const contextOf = ({ examination, reading, changes }: Examined, isSearched = false): Context => ({
  isSearched,
  changes,
  evidence: examination?.typed?.evidence,
  places: reading?.places ?? [],
});

/** An error's repairs, with those that reach further: to later errors, and to the same slip in other places. */
async function withWiderCauses(examination: Examination, pause?: Pause): Promise<Repair[]> {
  const { typed } = examination;
  const repairs = await withCommonCauses(examination, pause);
  if (!typed) return repairs;
  const { whatIf, evidence } = typed;
  const repeats = await repeatsOf(
    whatIf,
    evidence,
    repairs.filter(({ cost }) => cost < PLAIN_SLIP),
    REPEATING,
    pause,
  );
  return withProgress(evidence, [...repairs, ...repeats]);
}

async function examined(
  problem: Problem,
  index: number,
  { model, isTextOnly, pause, known, changes, tests, bounds }: BlameTools,
): Promise<Examined> {
  const earlier = known?.find(
    (each) =>
      each.examination &&
      !isBlameable(problem.failure) &&
      each.problem.failure.definition === problem.failure.definition &&
      sameSpan(each.problem.failure, problem.failure),
  );
  if (earlier) return earlier;
  if (index >= MOST_EXAMINED || (!model && statusOf(problem.failure) === "type-error")) return { problem };
  const examination: Examination = model
    ? await examine(problem, index < FULLY_EXAMINED ? BLAME_BUDGET : LATER_BUDGET, pause)
    : { problem, repairs: repairsWithoutTypes(problem) };
  const { typed, repairs } = examination;
  const read =
    typed &&
    model &&
    (await (isTextOnly
      ? readPlacesInText(typed.evidence, model)
      : readPlaces(typed.evidence, repairs, model)));
  const reading = read && { ...read, places: read.places.filter(({ node }) => bounds?.admits(node) ?? true) };
  const wider = index < FULLY_EXAMINED ? await withWiderCauses(examination, pause) : repairs;
  const all = wider.filter((repair) => bounds?.allows(repair) ?? true);
  const found = { problem, examination: { ...examination, repairs: all }, reading, changes };
  return {
    ...found,
    ranking:
      isTextOnly && reading ? placesAlone(reading.places) : await rankTested(contextOf(found), all, tests),
  };
}

/** Ways to make an error go away without changing what the rest of the file sees: its likeliest repair, and holes at its suspects. */
function patchesFor({ examination, ranking }: Examined): Edit[][] {
  const evidence = examination?.typed?.evidence;
  if (!evidence || !ranking) return [];
  const holes = ranking.stories.slice(0, STORIES_PATCHED).flatMap(({ spans: [span] }) => {
    const node = span && nodeAround(definitionOf(evidence, span).tree, span);
    return (
      (node &&
        [node, ...ancestors(node)].find((each) => evidence.findings.get(each)?.hole.effect === "clears")) ??
      []
    );
  });
  return [
    ...[...new Set(holes)].map((node) => holeAt(evidence.source, node)),
    ...ranking.repairs
      .filter(({ repair }) => isOfferable(repair))
      .slice(0, 1)
      .map(({ repair }) => filled(repair.edits)),
  ];
}

/** The file with an error out of the way, in whichever way leaves the fewest others. */
function settled(file: CheckedFile, found: Examined): CheckedFile {
  const { failure } = found.problem;
  const isLast =
    failure.definition === file.program.definitions.at(-1) && failure.definition.kind !== "module";
  let best: CheckedFile | undefined;
  const earlier = file.failures.indexOf(failure);
  for (const patches of isLast ? [] : patchesFor(found)) {
    const patched = file.patched(patches);
    const isGone = !patched.failures.some(
      (other) => other.definition === failure.definition && other.from <= failure.to,
    );
    if (isGone && (!best || patched.failures.length < best.failures.length)) best = patched;
    if (best && best.failures.length <= earlier) break;
  }
  return best ?? file;
}

/** The names that a file lacks are one finding, where the first of them stands. */
function withLack(cases: readonly Examined[], file: CheckedFile, { failure, finding }: Lack): Examined[] {
  const problem = { file, failure };
  const found = {
    problem,
    examination: { problem, repairs: [finding] },
    ranking: rank({ places: [] }, [finding]),
  };
  return [found, ...cases].sort((a, b) => a.problem.failure.from - b.problem.failure.from);
}

/**
 * Goes through the errors in order. After each, only its suspect is put out of the way, not its whole
 * definition: so its other victims are not reported, and a wrong call of it still is.
 */
export async function blameErrors(checked: CheckedFile, tools: BlameTools): Promise<Examined[]> {
  const cases: Examined[] = [];
  const lack = lackIn(checked);
  for (let file = lack?.supplied ?? checked; ; ) {
    const last = cases.at(-1)?.problem.failure;
    const isLater = ({ definition, from }: Failure): boolean =>
      !last ||
      definition.from > last.definition.from ||
      (definition === last.definition && definition.kind === "module" && from > last.from);
    const failure = file.failures.find((each) => isLater(each) && !lack?.covers(each));
    if (!failure) return lack ? withLack(cases, checked, lack) : cases;
    const found = await examined({ file, failure }, cases.length, tools);
    cases.push(found);
    file = settled(file, found);
  }
}
