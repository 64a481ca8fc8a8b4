import type { Failure } from "../../project/checked-file.ts";
import { memoised } from "../../syntax/lazy.ts";
import { inOrder, overlaps } from "../../syntax/span.ts";
import type { DiagnosedError, Diagnosis, Request } from "../diagnosis.ts";
import { cycleIn, forbiddenIn, unknownLibraries, unmetInterface, unwrittenModules } from "./findings.ts";
import { type Subject, subjectOf, type Workshop } from "./subject.ts";
import { adviceOnModule, withMissingOpens } from "./unopened.ts";
import { withErrors } from "./with-errors.ts";

export interface Survey {
  subject: Subject;
  isGiven: boolean;
  /** Adds what the project and the exercise's rules show to a diagnosis of the file's own errors. */
  completed(diagnosis: Diagnosis): Diagnosis;
}

/** Checks a file, and finds the errors that need no blame. */
export async function surveyed(request: Request, workshop: Workshop): Promise<Survey> {
  const { forbidden = [] } = request;
  const asWritten = await subjectOf(request, workshop);
  if (!asWritten.project) {
    const breaches = forbiddenIn(asWritten, forbidden);
    return {
      subject: asWritten,
      isGiven: false,
      completed: (diagnosis) => withErrors(diagnosis, [], breaches),
    };
  }
  const { graph } = asWritten.project;
  const isGiven = graph.isGiven(graph.path);
  const { subject, errors: unopened } = isGiven
    ? { subject: asWritten, errors: [] }
    : withMissingOpens(asWritten, request);
  const { file, project = asWritten.project } = subject;
  const { tokens, definitions } = file.program;
  const unknown = unknownLibraries(graph, tokens, file.foreign, workshop.libraries);
  const before = [...cycleIn(graph, tokens, definitions), ...unknown.errors, ...unopened].sort(
    (a, b) => a.compiler.from - b.compiler.from,
  );
  const after = [...unmetInterface(subject), ...(isGiven ? [] : forbiddenIn(subject, forbidden))];
  const adviceOn = memoised((failure: Failure) => adviceOnModule({ ...subject, project }, request, failure));

  function advised(error: DiagnosedError, _: number, all: readonly DiagnosedError[]): DiagnosedError {
    const failure =
      error.status === "scope-error" &&
      !isGiven &&
      file.failures.find((each) => overlaps(each, error.compiler));
    const advice = failure && adviceOn(failure);
    if (!advice) return error;
    const { sketch: _sketch, ...rest } = error;
    const [place = error.compiler] = advice.fixes.flatMap(({ edits }) => edits);
    const fixes = advice.fixes.map((fix) => ({
      ...fix,
      isComplete: all.length === 1 && file.failures.length === 1,
    }));
    return { ...rest, hint: advice.hint, suspects: [{ from: place.from, to: place.to, p: 0.95 }], fixes };
  }

  return {
    subject,
    isGiven,
    completed(diagnosis) {
      const errors = diagnosis.errors.map(advised);
      const [first] = errors;
      const isAdvised = first && first !== diagnosis.errors[0];
      const own = {
        ...diagnosis,
        errors,
        ...(isAdvised && {
          suspects: first.suspects,
          fixes: first.fixes.filter(({ isComplete }) => isComplete),
        }),
        warnings: inOrder([...diagnosis.warnings, ...unknown.warnings, ...unwrittenModules(graph, tokens)]),
      };
      return withErrors(own, before, after);
    },
  };
}
