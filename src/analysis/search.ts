import type { Evidence } from "../evidence/evidence.ts";
import type { Pause, Problem, WhatIf } from "../evidence/what-if.ts";
import { scoreOf } from "../rank/ranking.ts";
import { type Context, repairFeatures } from "../rank/repair-features.ts";
import { filled } from "../repairs/blanks.ts";
import { composed, slipOf } from "../repairs/compose.ts";
import { isProgress, progressOf, undoes, withProgress } from "../repairs/progress.ts";
import { isOfferable, isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import { lackedAt } from "../repairs/scope/lacking.ts";
import { keyOf, proposeRepairs } from "../repairs/types/propose.ts";
import { repeatsOf } from "../repairs/types/repeat.ts";
import { verifyInOrder } from "../repairs/verify.ts";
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
const WIDEST_GAP = 5;
const BRANCHES = 2;
/** What is added to a start's score, by how sure it is that its last step has mended something. */
const PROMISE = { sure: 0, possible: -2, doubtful: -3.5 };
/** Reading a file again costs a check for this many tokens. */
const TOKENS_PER_CHECK = 400;

/** A repair that gets the compiler further, but not to the end. */
interface Start {
  repair: Repair;
  score: number;
}

/** The ranking's score, without what only the error's other repairs can tell. */
const promiseOf = (context: Context, repair: Repair): number =>
  scoreOf(repairFeatures(context, repair, repair.verdict?.awkwardness ?? 0));

const byPromise = (context: Context, repairs: readonly Repair[]): Repair[] =>
  repairs
    .map((repair) => ({ repair, score: promiseOf(context, repair) }))
    .sort((a, b) => b.score - a.score)
    .map(({ repair }) => repair);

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

  /** `progress` is given for one that may be followed up. */
  add(repair: Repair, progress?: keyof typeof PROMISE): void {
    const key = JSON.stringify(repair.edits);
    if (repair.steps && this.#seen.has(key)) return;
    this.#seen.add(key);
    const score = promiseOf(this.#context, repair);
    const traits = [...(repair.traits ?? []), ...(repair.steps ? [] : [`first-step:${progress}`])];
    if (progress && !isSketch(repair))
      this.#starts.push({ repair: { ...repair, traits }, score: score + PROMISE[progress] });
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
    const edited = file.edited(start.edits, file.patchesAround(failure));
    this.#checksLeft -= 3 + edited.program.tokens.length / TOKENS_PER_CHECK;
    const [next] = edited.failures;
    // A name that the course supplies is no second mistake.
    if (!next || lackedAt(edited, next)) return;
    const problem = { file: edited, failure: next };
    const { typed, repairs } = await examine(problem, FOLLOW_UP, this.#pause);
    const usable = repairs.filter((repair) => !repair.losesCode && !undoes(start, repair));
    const proposed = byPromise({ evidence: typed?.evidence, places: [] }, usable);
    const slips = new Set(stepsOf(start).map(slipOf));
    const repeats = proposed.filter((repair) => slips.has(slipOf(repair)));
    const tryAll = async (repairs: Repair[]): Promise<Repair[]> =>
      (typed ? await verifyInOrder(typed.whatIf, repairs, FOLLOW_UP_REPAIRS, this.#pause) : repairs).filter(
        (repair) => isOfferable(repair) || isProgress(problem.failure, repair),
      );
    const again = await tryAll(repeats);
    const singles = again.length > 0 || slips.size >= MOST_SLIPS ? again : await tryAll(proposed);
    const repeated = typed
      ? await repeatsOf(
          typed.whatIf,
          typed.evidence,
          singles.slice(0, BRANCHES),
          FOLLOW_UP_REPAIRS,
          this.#pause,
        )
      : [];
    const steps = [...repeated, ...singles];
    this.#checksLeft -= typed?.whatIf.spent ?? 10;
    const [whole, partial] = [true, false].map((isWhole) =>
      steps.filter(({ verdict }) => (verdict?.effect === "clears") === isWhole),
    );
    for (const step of [...(whole ?? []).slice(0, 3 * BRANCHES), ...(partial ?? []).slice(0, BRANCHES)]) {
      const repair = composed(file.program, start, step);
      const goesOn = step.verdict?.effect !== "clears" && stepsOf(repair).length < MOST_STEPS;
      this.add(repair, goesOn ? progressOf(typed?.evidence, step) : undefined);
    }
  }
}

/** The wide search's repairs, with what the first few checks have already shown. */
function widened(whatIf: WhatIf, evidence: Evidence, tried: readonly Repair[]): Repair[] {
  const keyFor = ({ edits }: Repair): string => keyOf(evidence.source, filled(edits));
  const known = new Map(tried.map((repair) => [keyFor(repair), repair]));
  return proposeRepairs(whatIf, evidence, true)
    .filter(({ losesCode }) => !losesCode)
    .map((repair) => {
      const { verdict, title, edits } = known.get(keyFor(repair)) ?? repair;
      return { ...repair, verdict: verdict && { ...verdict, progress: undefined }, title, edits };
    });
}

/** The longer search, which follows blame. It gives every repair that it has tried. */
export async function searchRepairs(found: Examined, pause?: Pause): Promise<Repair[]> {
  const { problem, examination } = found;
  if (!examination) return [];
  const context = contextOf(found, true);
  const search = new Search(problem, context, pause);
  const { typed, repairs } = examination;
  const add = (repair: Repair): void =>
    search.add(repair, isProgress(problem.failure, repair) ? progressOf(typed?.evidence, repair) : undefined);
  if (typed) {
    const { whatIf, evidence } = typed;
    const tried = await verifyInOrder(
      whatIf,
      byPromise(
        context,
        widened(
          whatIf,
          evidence,
          repairs.filter(({ steps }) => !steps),
        ),
      ),
      MORE_SINGLE_REPAIRS,
      pause,
    );
    for (const repair of tried.filter(({ verdict }) => verdict)) add(repair);
    for (const repair of await repeatsOf(whatIf, evidence, tried, REPEATING, pause)) add(repair);
  } else repairs.forEach(add);
  await search.compose();
  return typed ? withProgress(typed.evidence, search.found) : search.found;
}
