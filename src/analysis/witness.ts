import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import type { Checker } from "../project/checker.ts";
import { refusalOf } from "../project/limits.ts";
import { checkFile } from "../project/snapshot.ts";
import { type Witness, witnessFor } from "../run/witness/search.ts";
import type { Step } from "../run/witness/steps.ts";
import { contains, type Span } from "../syntax/span.ts";
import type { Request } from "./diagnosis.ts";

export type { Step as WitnessStep, Witness };

/** A run in which the definition with a type error at some place goes wrong, if one is found. */
export function witnessAt(checker: Checker, { source, expected }: Request, place: Span): Witness | undefined {
  if (refusalOf(source)) return undefined;
  try {
    const file = checkFile(checker, { text: source, expected });
    const failure = file.failures.find(
      (each) => contains(each.definition, place) && statusOf(each) === "type-error",
    );
    return failure && witnessFor(file, failure.definition, failure.expectation);
  } catch (error) {
    if (error instanceof CheckAborted) return undefined;
    throw error;
  }
}
