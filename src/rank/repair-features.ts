import type { Evidence } from "../evidence/evidence.ts";
import { type Repair, stepsOf } from "../repairs/repair.ts";
import { overlaps } from "../syntax/span.ts";
import { type RankedNode, sum } from "./places.ts";

/** Named numbers. A score is their sum, each times its weight. */
export type Features = Record<string, number>;

/** What is known of an error besides its repairs. A syntax or scope error has neither part. */
export interface Context {
  evidence?: Evidence;
  places: readonly RankedNode[];
}

const LEAST_SUPPORT = 0.002;
const PLACES_WEIGHED = 12;

export const placeFeatures = ({ p }: RankedNode): Features => ({ none: 1, "none:place": Math.log(p + 1e-6) });

export const NOWHERE: Features = { "untyped:none": 1 };

/** `plainest` is the least awkwardness of any of the error's repairs. */
export function repairFeatures({ evidence, places }: Context, repair: Repair, plainest: number): Features {
  const { cost, verdict, targets } = repair;
  if (!evidence) return { "untyped:cost": cost, [`untyped:${verdict?.effect}`]: 1 };
  const support = places.slice(0, PLACES_WEIGHED).map(({ node, p }) => {
    if (targets.includes(node)) return p;
    return targets.some((target) => overlaps(target, node)) ? p / 8 : 0;
  });
  return {
    cost,
    place: Math.log(LEAST_SUPPORT + sum(support)),
    awkwardness: (verdict?.awkwardness ?? plainest) - plainest,
    steps: stepsOf(repair).length - 1,
  };
}
