import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { overlaps as meets, type Span } from "../../syntax/span.ts";
import { seenFrom } from "../engine/subject.ts";
import type { Result } from "../state/engine.ts";
import { findsCause } from "./judging.ts";

/** One thing to find: what the author marked, the error that it leads to, or both. */
export interface Mistake {
  cause?: Span;
  error?: DiagnosedError;
}

const overlaps = (a: Span, b: Span): boolean => a.file === b.file && meets(a, b);

/** The errors of the diagnosed file, as they stand to the exercise's own file, which may be another. */
export function errorsSeenFrom(own: string | undefined, { path, diagnosis }: Result): DiagnosedError[] {
  const seen = <T extends Span>(span: T): T => seenFrom(own, path, span);
  return diagnosis.errors.map((error) => ({
    ...error,
    compiler: seen(error.compiler),
    definition: seen(error.definition),
    suspects: error.suspects.map((suspect) => ({ ...seen(suspect), also: suspect.also?.map(seen) })),
  }));
}

/** Pairs marks with errors by where they stand, so that what counts as right never depends on the model. */
export function mistakesOf(causes: readonly Span[], errors: readonly DiagnosedError[]): Mistake[] {
  const unmarked = new Set(
    errors.filter(({ definition }) => !causes.some((each) => overlaps(each, definition))),
  );
  const marked = causes.map((cause): Mistake => {
    const candidates = [...unmarked, ...errors];
    const error =
      errors.find(({ definition }) => overlaps(cause, definition)) ??
      candidates.find(({ definition }) => definition.from >= cause.from) ??
      candidates[0];
    if (error) unmarked.delete(error);
    return { cause, error };
  });
  return [...marked, ...[...unmarked].map((error) => ({ error }))];
}

/** The mistake that answers each guess in turn. Students may go for them in any order. */
export function answersTo(source: string, guesses: readonly Span[], mistakes: readonly Mistake[]): Mistake[] {
  const answers: Mistake[] = [];
  for (const guess of guesses) {
    const left = mistakes.filter((mistake) => !answers.includes(mistake));
    const answer =
      left.find(({ cause }) => cause && findsCause(source, guess, cause)) ??
      left.find(({ error }) => error && overlaps(guess, error.definition)) ??
      // The guess may be right about an error that nobody marked, and must not be called wrong.
      left.find(({ cause }) => !cause) ??
      left[0];
    answers.push(answer ?? {});
  }
  return answers;
}
