import type { Fix } from "../analysis/diagnosis.ts";
import { isBlameable } from "../analysis/inquiry.ts";
import { type Investigation, investigate } from "../analysis/investigation.ts";
import type { Pause } from "../evidence/evidence.ts";
import type { Phrase } from "../project/toplevel.ts";
import type { Workbench } from "../project/workbench.ts";
import type { RankedNode } from "../rank/blame.ts";
import { editsBetween } from "../syntax/edits.ts";
import { applyEdits, contains, overlaps } from "../syntax/span.ts";
import { costOf, type Repair, tryRepairs } from "./repairs.ts";

/** A fix before its signature and completeness are known. */
export type Draft = Pick<Fix, "title" | "hint" | "edits">;

export const MOST_FIXES = 3;
const MORE_PROBES = 150;
/** For all the second and later steps of one fix together. */
const FOLLOW_UP_CHECKS = 1200;
const MOST_STEPS = 4;
const BRANCHES = 3;

/** Beyond this cost an edit, such as `List.hd` around a list, only silences the compiler. */
const FARTHEST_FETCHED = 2.55;
/** A fix that scores this much worse than the first is noise beside it. */
const WIDEST_GAP = 5;

const isFitToOffer = ({ cost, losesCode }: Repair): boolean => cost <= FARTHEST_FETCHED && !losesCode;

/** Lower is better: the rule's cost, plus the model's surprise at the place. */
function scorer(ranking: readonly RankedNode[]): (repair: Repair) => number {
  const likely = ranking.slice(0, 12);
  return (repair) => {
    const support = likely.map(({ node, p }) => {
      if (repair.targets.includes(node)) return p;
      return repair.targets.some((target) => overlaps(target, node)) ? p / 8 : 0;
    });
    return costOf(repair) - 0.7 * Math.log(0.004 + Math.max(0, ...support));
  };
}

const withEffect = (
  repairs: readonly Repair[],
  effect: Repair["effect"],
  score: (repair: Repair) => number,
): Repair[] =>
  repairs
    .filter((repair) => repair.effect === effect && isFitToOffer(repair))
    .sort((a, b) => score(a) - score(b));

/** Repairs that may be the first of several: they get the compiler past the error, to a later one. */
function firstSteps({ repairs, whatIf }: Investigation, score: (repair: Repair) => number): Repair[] {
  const isProgress = ({ remaining, targets }: Repair): boolean =>
    remaining !== undefined &&
    isBlameable(remaining) &&
    (remaining.from >= whatIf.failure.to || contains(remaining, whatIf.failure)) &&
    !targets.some((target) => contains(target, remaining));
  const moving = withEffect(repairs, "moves", score);
  // Any name can be made to fit by further edits, so another name must at least get the compiler further.
  const detours = moving.filter(
    (repair) =>
      !isProgress(repair) &&
      repair.rule !== "wrong-variable" &&
      repair.remaining &&
      isBlameable(repair.remaining),
  );
  return [...withEffect(repairs, "clears-here", score), ...moving.filter(isProgress), ...detours].slice(
    0,
    BRANCHES,
  );
}

/** Repairs what is left after a first edit, one error at a time. */
export class FollowUp {
  #checksLeft = FOLLOW_UP_CHECKS;
  readonly #pause: Pause | undefined;

  constructor(pause?: Pause) {
    this.#pause = pause;
  }

  /** `spared` holds, by index, the stand-ins of definitions whose errors are not this fix's business. */
  async finish(
    bench: Workbench,
    first: Draft,
    spared: ReadonlyMap<number, Phrase>,
    steps = 1,
  ): Promise<Draft | undefined> {
    const next = bench.edited(first.edits);
    for (const [index, definition] of next.program.definitions.entries()) {
      const standIn = spared.get(index);
      if (standIn) next.standIns.set(definition, standIn);
    }
    const [failure] = next.survey();
    if (!failure) return first;
    if (steps >= MOST_STEPS || this.#checksLeft <= 0 || !isBlameable(failure)) return undefined;
    const investigation = await investigate(next, failure, this.#pause);
    this.#checksLeft -= investigation.whatIf.spent;
    const working = withEffect(investigation.repairs, "clears", costOf).slice(0, 1);
    for (const repair of working.length > 0 ? working : firstSteps(investigation, costOf).slice(0, 2)) {
      const edits = editsBetween(bench.program.source, applyEdits(next.program.source, repair.edits));
      const title =
        first.title.endsWith(lowered(repair.title)) || first.title === repair.title
          ? first.title
          : `${first.title}; ${lowered(repair.title)}`;
      const finished = await this.finish(bench, { title, hint: first.hint, edits }, spared, steps + 1);
      if (finished) return finished;
    }
    return undefined;
  }
}

export const lowered = (title: string): string => title.charAt(0).toLowerCase() + title.slice(1);

/** The best edits that clear one error and bring no other. */
export async function searchFixes(
  investigation: Investigation,
  ranking: readonly RankedNode[],
  pause?: Pause,
): Promise<Draft[]> {
  const { repairs, whatIf } = investigation;
  const score = scorer(ranking);
  const untried = repairs.filter(({ effect }) => !effect).sort((a, b) => score(a) - score(b));
  await tryRepairs(investigation, untried, MORE_PROBES, pause);

  const working = withEffect(repairs, "clears", score);
  // The first fix should tell the same story as the first suspect.
  const atFirstSuspect = working.find(({ targets }) => targets.some((target) => target === ranking[0]?.node));
  const ranked = [...new Set([atFirstSuspect ?? [], working].flat())];
  const [best] = ranked;
  if (best) return ranked.filter((repair) => score(repair) <= score(best) + WIDEST_GAP).slice(0, MOST_FIXES);

  const { bench, failure } = whatIf;
  const spared = new Map(
    bench.program.definitions.flatMap((definition, index) => {
      const standIn = definition === failure.definition ? undefined : bench.standIns.get(definition);
      return standIn ? [[index, standIn] as const] : [];
    }),
  );
  const followUp = new FollowUp(pause);
  for (const repair of firstSteps(investigation, score)) {
    const finished = await followUp.finish(bench, repair, spared);
    if (finished) return [finished];
  }
  return [];
}
