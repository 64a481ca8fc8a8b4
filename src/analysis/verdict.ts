import type { Diagnosis } from "./diagnosis.ts";

export { CONFIDENT } from "../rank/confident.ts";

/**
 * What a diagnosis amounts to. The compiler accepts the program in the last four, and only `passed` is a pass:
 * - `unapplied`: some expected type could not be held against it;
 * - `empty`: it has no code;
 * - `unfinished`: it has stubs, or lacks an expected definition.
 */
export type Verdict = "refused" | "errors" | "unapplied" | "empty" | "unfinished" | "passed";

export function verdictOf({ status, expectationProblems, definitions, unwritten }: Diagnosis): Verdict {
  if (status !== "ok") return status === "refused" ? "refused" : "errors";
  if (expectationProblems.length > 0) return "unapplied";
  if (definitions.length === 0) return "empty";
  return unwritten.length > 0 ? "unfinished" : "passed";
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Why an `unapplied` verdict is no pass. */
export const whyUnapplied = ({ expectationProblems: { length } }: Diagnosis): string =>
  `The compiler accepts this program, but ${length === 1 ? "one" : length} of the expected types could not be applied to it.`;
