import { statusOf } from "../compiler/status.ts";
import type { Pause, Problem } from "../evidence/what-if.ts";
import { type RankedRepair, rank, scoreOf } from "../rank/ranking.ts";
import { type Context, repairFeatures } from "../rank/repair-features.ts";
import { composed, slipOf } from "../repairs/compose.ts";
import { isOfferable, isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import { filled, verifyInOrder } from "../repairs/verify.ts";
import { contains, sameSpan } from "../syntax/span.ts";
import { type Case, contextOf } from "./blame.ts";
import { type Budget, examine } from "./examine.ts";

const MORE_SINGLE_REPAIRS = 250;
const COMPOSING = 600;
const FOLLOW_UP: Budget = { evidence: 30, repairs: 0, levels: 5 };
const FOLLOW_UP_REPAIRS = 25;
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
function isProgress({ failure }: Problem, { verdict, targets, losesCode, title }: Repair): boolean {
  if (!verdict || losesCode || !title) return false;
  const { effect, remaining } = verdict;
  if (effect !== "moves" || !remaining) return effect === "cures" || effect === "clears-here";
  const isInside = targets.some((target) => contains(target, remaining) && sameSpan(target, remaining));
  return statusOf(remaining) !== "syntax-error" && !isInside && !sameSpan(remaining, failure);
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
    const edited = file.edited(filled(start.edits), file.patchesAround(failure));
    this.#checksLeft -= 3 + edited.program.tokens.length / TOKENS_PER_CHECK;
    const [next] = edited.failures;
    if (!next || isSketch(start)) return;
    const problem = { file: edited, failure: next };
    const { typed, repairs: proposed } = await examine(problem, FOLLOW_UP, this.#pause);
    const slips = new Set(stepsOf(start).map(slipOf));
    const repeats = proposed.filter((repair) => slips.has(slipOf(repair)));
    const tryAll = async (repairs: Repair[]): Promise<Repair[]> =>
      (typed ? await verifyInOrder(typed.whatIf, repairs, FOLLOW_UP_REPAIRS, this.#pause) : repairs).filter(
        (repair) => isOfferable(repair) || isProgress(problem, repair),
      );
    const repeated = await tryAll(repeats);
    const steps = repeated.length > 0 || slips.size >= MOST_SLIPS ? repeated : await tryAll(proposed);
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

/** The longer search, which follows blame. */
export async function searchRepairs(found: Case, pause?: Pause): Promise<RankedRepair[]> {
  const { problem, examination } = found;
  if (!examination) return [];
  const context = contextOf(found);
  const search = new Search(problem, context, pause);
  const { typed, repairs } = examination;
  const promising = repairs
    .map((repair) => ({ repair, score: search.score(repair) }))
    .sort((a, b) => b.score - a.score)
    .map(({ repair }) => repair);
  const tried = typed ? await verifyInOrder(typed.whatIf, promising, MORE_SINGLE_REPAIRS, pause) : promising;
  for (const repair of tried) search.add(repair, isProgress(problem, repair));
  await search.compose();
  return rank(context, search.found).repairs.filter(({ repair }) => isOfferable(repair));
}
