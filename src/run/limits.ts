import type { Limits } from "./results.ts";

const MEGABYTE = 2 ** 20;

export const DEFAULT_LIMITS: Limits = {
  steps: 3_000_000_000,
  output: MEGABYTE,
  memory: 512 * MEGABYTE,
  stack: 8_000_000,
};

/** For each example, and for each phrase that runs ahead of the examples. */
export const EXAMPLE_STEPS = 20_000_000;

export const MOST_TRACED_CALLS = 1000;
