import { digest } from "../shared/digest.ts";

export const SPLITS = ["train", "valid", "test"] as const;
export type Split = (typeof SPLITS)[number];

export const DEFAULT_SEED = 1;

/** 70/10/20 by a hash of the unit's name, so that adding or removing files moves no other. */
export function splitOf(unit: string, seed: number = DEFAULT_SEED): Split {
  const draw = Number.parseInt(digest(`${seed}:${unit}`).slice(0, 8), 16) / 2 ** 32;
  if (draw < 0.7) return "train";
  return draw < 0.8 ? "valid" : "test";
}
