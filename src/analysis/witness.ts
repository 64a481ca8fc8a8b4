import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import { type Witness, witnessFor } from "../run/witness/search.ts";
import type { Step } from "../run/witness/steps.ts";
import { contains, type Span } from "../syntax/span.ts";
import type { Request } from "./diagnosis.ts";
import { hasNoCode, subjectOf, type Workshop } from "./project/subject.ts";

export type { Step as WitnessStep, Witness };

/** A run in which the definition with a type error at some place goes wrong, if one is found. */
export async function witnessAt(
  workshop: Workshop,
  request: Request,
  place: Span,
): Promise<Witness | undefined> {
  if (hasNoCode(request)) return undefined;
  try {
    const { file } = await subjectOf(request, workshop);
    const failure = file.failures.find(
      (each) => contains(each.definition, place) && statusOf(each) === "type-error",
    );
    return failure && witnessFor(file, failure.definition, failure.expectation);
  } catch (error) {
    if (error instanceof CheckAborted) return undefined;
    throw error;
  }
}
