// Running programs, as hosts see it. This much is small: the runner itself is loaded from `load-runner.ts`.

export { examplesIn } from "../run/examples.ts";
export { DEFAULT_LIMITS, EXAMPLE_STEPS, MOST_TRACED_CALLS } from "../run/limits.ts";
export { exitStatusOf } from "../run/outcomes.ts";
export type * from "../run/results.ts";
