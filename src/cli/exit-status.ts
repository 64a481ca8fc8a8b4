import type { Diagnosis } from "../analysis/diagnosis.ts";

export const ALL_CHECK = 0;
export const HAS_ERROR = 1;
/** A wrong call, or a file that could not be checked. */
export const NO_VERDICT = 2;

/** A fault in how the command was called. Its message is all that the user needs. */
export class UsageError extends Error {}

export function exitStatusOf({ status, expectationProblems }: Diagnosis): number {
  if (status === "refused") return NO_VERDICT;
  if (status !== "ok") return HAS_ERROR;
  // A grader must not pass a file against expected types that were never applied.
  return expectationProblems.length > 0 ? NO_VERDICT : ALL_CHECK;
}
