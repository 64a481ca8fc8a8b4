import type { FileVerdict } from "./examples.ts";

export const ALL_CHECK = 0;
export const HAS_ERROR = 1;
/** A wrong call, or a file that could not be checked. */
export const NO_VERDICT = 2;

/** A fault in how the command was called. Its message is all that the user needs. */
export class UsageError extends Error {}

export const EXIT_STATUSES: Record<FileVerdict, number> = {
  passed: ALL_CHECK,
  unfinished: ALL_CHECK,
  empty: ALL_CHECK,
  errors: HAS_ERROR,
  failing: HAS_ERROR,
  // A grader must not pass a file against expected types that were never applied.
  unapplied: NO_VERDICT,
  refused: NO_VERDICT,
};
