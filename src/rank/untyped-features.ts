import { slipOf } from "../repairs/compose.ts";
import { CLEARS_ITS_PART } from "../repairs/guess.ts";
import { isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import type { Features } from "./features.ts";

/** Those of a repair of a syntax or scope error. Their weights are fitted apart, in untyped-weights.json. */
export function untypedFeatures(repair: Repair): Features {
  const features: Features = {};
  const add = (name: string, value = 1): void => {
    if (value !== 0) features[`untyped:${name}`] = (features[`untyped:${name}`] ?? 0) + value;
  };
  const [first = repair, ...later] = stepsOf(repair);
  add("cost", first.cost);
  add(first.rule);
  const effect =
    later.length === 0 && first.traits?.includes(CLEARS_ITS_PART) ? "clears" : repair.verdict?.effect;
  add(repair.title && effect ? effect : "explains");
  for (const trait of first.traits ?? []) add(trait);
  for (const [name, value] of Object.entries(first.measures ?? {})) add(name, value);
  if (isSketch(repair)) add("sketch");
  // The later steps mend the errors that the first uncovered.
  const slips = new Map(later.map((step) => [slipOf(step), step]));
  if (slips.delete(slipOf(first))) add("then:repeats");
  for (const step of slips.values()) {
    const kind = step.measures ? "untyped" : "typed";
    add("slips");
    add(`then:${kind}`);
    add(`then:${kind}:cost`, step.cost);
    if (isSketch(step)) add(`then:${kind}:sketch`);
  }
  return features;
}
