import type { Diagnosis } from "../../analysis/diagnosis.ts";
import type { Draft } from "../formats/draft.ts";
import { checkedPathsOf, type Subject, subjectOf } from "./subject.ts";

/** By path. A file that the compiler refused or gave up on has `NaN`. */
export type ErrorCounts = Readonly<Record<string, number>>;

export const countIn = ({ status, errors }: Diagnosis): number =>
  status === "refused" ? NaN : errors.length;

/** Counts the errors of a project's files one at a time, so that an edit waits for one check at most. */
export async function* countErrors(
  draft: Draft,
  check: (subject: Subject) => Promise<Diagnosis>,
  except?: string,
): AsyncGenerator<[path: string, count: number]> {
  for (const path of checkedPathsOf(draft)) {
    if (path !== except) yield [path, await check(subjectOf(draft, path)).then(countIn, () => NaN)];
  }
}

/** The files that have errors or could not be checked. */
export const unsoundIn = (counts: ErrorCounts, except?: string): string[] =>
  Object.keys(counts).filter((path) => path !== except && counts[path] !== 0);
