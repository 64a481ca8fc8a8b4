import { join } from "node:path";
import { Random } from "../mistakes/random.ts";
import { type Case, labelledCases } from "../shared/cases.ts";

/** How many of a hundred each set gives. Drawn from all at once, seven in ten would be one course's slips. */
const SHARES = { seminal: 33, reports: 33, "sp14-slips": 34 };

export type SetName = keyof typeof SHARES;

export const SETS = Object.keys(SHARES) as SetName[];

export type Drawn = Case & { set: SetName; fix: string };

/** A hundred errors whose meant repair is known. Rounds count from 1, and no two share an error. */
export function draw(folder: string, round: number): Drawn[] {
  return SETS.flatMap((set) => {
    const known = labelledCases(join(folder, `${set}.jsonl`)).flatMap(({ fix, ...rest }) =>
      fix === undefined ? [] : [{ ...rest, set, fix }],
    );
    const share = SHARES[set];
    if (round * share > known.length) throw new Error(`${set} has too few errors for round ${round}.`);
    return new Random(`review ${set}`).shuffled(known).slice((round - 1) * share, round * share);
  });
}
