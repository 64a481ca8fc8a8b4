import { statusOf } from "../compiler/status.ts";
import type { Pause, Problem } from "../evidence/what-if.ts";
import { scoreOf } from "../rank/ranking.ts";
import { type Context, repairFeatures } from "../rank/repair-features.ts";
import { filled } from "../repairs/blanks.ts";
import { composed, slipOf } from "../repairs/compose.ts";
import { isOfferable, isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import { repeated } from "../repairs/repeat.ts";
import { keyOf, proposeRepairs } from "../repairs/types/propose.ts";
import { verifyInOrder } from "../repairs/verify.ts";
import { contains, overlaps, sameSpan, spanAfter } from "../syntax/span.ts";
import { contextOf, type Examined } from "./blame.ts";
import { type Budget, examine } from "./examine.ts";

const MORE_SINGLE_REPAIRS = 120;
const REPEATING = 60;
const COMPOSING = 300;
const FOLLOW_UP: Budget = { evidence: 20, repairs: 0, levels: 4, isWide: true };
const FOLLOW_UP_REPAIRS = 15;
/** Different slips in one repair. More would be a far-fetched chain. */
const MOST_SLIPS = 3;
const MOST_STEPS = 12;
/** A start that scores this much below the best whole repair is not followed. */
const WIDEST_GAP = 3;
const BRANCHES = 3;
/** Reading a file again costs a check for this many tokens. */
const TOKENS_PER_CHECK = 400;

/** A repair that gets the compiler further, but not to the end. */
interface Start {
  repair: Repair;
  score: number;
}

/** Whether a repair has dealt with its error, so that the one it leaves may be another mistake. */
function isProgress(
  { failure }: Problem,
  { verdict, targets, losesCode, title, slip, cost }: Repair,
): boolean {
  if (!verdict || losesCode || !title) return false;
  const { effect, remaining } = verdict;
  // A slip that is repeated in an earlier definition breaks it, until the last place is mended.
  const mayBeRepeated = effect === "breaks" && slip !== undefined && cost < 2.6;
  if ((effect !== "moves" && !mayBeRepeated) || !remaining)
    return effect === "cures" || effect === "clears-here";
  const isInside = targets.some((target) => sameSpan(target, remaining)) && cost > 1;
  return statusOf(remaining) !== "syntax-error" && !isInside && !sameSpan(remaining, failure);
}

/** Whether a later step rewrites what an earlier one wrote: then the two are a detour, and no two mistakes. */
function undoes({ edits }: Repair, next: Repair): boolean {
  const written = edits.map((edit) => {
    const { from } = spanAfter(
      edit,
      edits.filter((other) => other !== edit),
    );
    return { from, to: from + edit.insert.length };
  });
  return next.edits.some((edit) =>
    written.some((span) => overlaps(span, edit) && (sameSpan(span, edit) || contains(span, edit))),
  );
}

/** Finds the repairs of one error that the first few checks did not reach, and composes them. */
class Search {
  readonly found: Repair[] = [];
  readonly #problem: Problem;
  readonly #context: Context;
  readonly #pause: Pause | undefined;
  readonly #starts: Start[] = [];
  readonly #seen = new Set<string>();
  #best = -Infinity;
  #checksLeft = COMPOSING;

  constructor(problem: Problem, context: Context, pause: Pause | undefined) {
    this.#problem = problem;
    this.#context = context;
    this.#pause = pause;
  }

  /** The ranking's score, without what only the error's other repairs can tell. */
  score(repair: Repair): number {
    return scoreOf(repairFeatures(this.#context, repair, repair.verdict?.awkwardness ?? 0));
  }

  add(repair: Repair, isStart: boolean): void {
    const key = JSON.stringify(repair.edits);
    if (repair.steps && this.#seen.has(key)) return;
    this.#seen.add(key);
    const score = this.score(repair);
    if (isStart) this.#starts.push({ repair, score });
    this.found.push(repair);
    if (isOfferable(repair) && repair.verdict?.effect === "clears") this.#best = Math.max(this.#best, score);
  }

  async compose(): Promise<void> {
    while (this.#checksLeft > 0) {
      const start = this.#starts.sort((a, b) => a.score - b.score).pop();
      if (!start || start.score < this.#best - WIDEST_GAP) return;
      await this.#follow(start.repair);
    }
  }

  async #follow(start: Repair): Promise<void> {
    const { file, failure } = this.#problem;
    await this.#pause?.();
    if (isSketch(start)) return;
    const edited = file.edited(start.edits, file.patchesAround(failure));
    this.#checksLeft -= 3 + edited.program.tokens.length / TOKENS_PER_CHECK;
    const [next] = edited.failures;
    if (!next) return;
    const problem = { file: edited, failure: next };
    const { typed, repairs } = await examine(problem, FOLLOW_UP, this.#pause);
    const proposed = repairs.filter((repair) => !repair.losesCode && !undoes(start, repair));
    const slips = new Set(stepsOf(start).map(slipOf));
    const repeats = proposed.filter((repair) => slips.has(slipOf(repair)));
    const tryAll = async (repairs: Repair[]): Promise<Repair[]> =>
      (typed ? await verifyInOrder(typed.whatIf, repairs, FOLLOW_UP_REPAIRS, this.#pause) : repairs).filter(
        (repair) => isOfferable(repair) || isProgress(problem, repair),
      );
    const again = await tryAll(repeats);
    const steps = again.length > 0 || slips.size >= MOST_SLIPS ? again : await tryAll(proposed);
    this.#checksLeft -= typed?.whatIf.spent ?? 10;
    const [whole, partial] = [true, false].map((isWhole) =>
      steps.filter(({ verdict }) => (verdict?.effect === "clears") === isWhole),
    );
    for (const step of [...(whole ?? []).slice(0, 2 * BRANCHES), ...(partial ?? []).slice(0, BRANCHES)]) {
      const repair = composed(file.program, start, step);
      this.add(repair, step.verdict?.effect !== "clears" && stepsOf(repair).length < MOST_STEPS);
    }
  }
}

/** The longer search, which follows blame. It gives every repair that it has tried. */
export async function searchRepairs(found: Examined, pause?: Pause): Promise<Repair[]> {
  const { problem, examination } = found;
  if (!examination) return [];
  const search = new Search(problem, contextOf(found, true), pause);
  const { typed, repairs } = examination;
  const { source } = problem.file.program;
  const verdicts = new Map(repairs.map((repair) => [keyOf(source, filled(repair.edits)), repair]));
  const wide = typed && proposeRepairs(typed.whatIf, typed.evidence, true);
  const promising = (wide ?? repairs)
    .map((repair) => {
      const { verdict, title, edits } = verdicts.get(keyOf(source, filled(repair.edits))) ?? {};
      return wide && verdict && edits ? { ...repair, verdict, title, edits } : repair;
    })
    .filter(({ losesCode }) => !losesCode)
    .map((repair) => ({ repair, score: search.score(repair) }))
    .sort((a, b) => b.score - a.score)
    .map(({ repair }) => repair);
  const tried = typed ? await verifyInOrder(typed.whatIf, promising, MORE_SINGLE_REPAIRS, pause) : promising;
  for (const repair of tried.filter(({ verdict }) => verdict))
    search.add(repair, isProgress(problem, repair));
  const habits = tried.filter((repair) => repair.template && isProgress(problem, repair));
  const limit = (typed?.whatIf.spent ?? 0) + REPEATING;
  for (const start of habits) {
    if (!typed || typed.whatIf.spent >= limit) break;
    await pause?.();
    const repair = repeated(typed.whatIf, start);
    if (repair) search.add(repair, isProgress(problem, repair));
  }
  await search.compose();
  return search.found;
}
