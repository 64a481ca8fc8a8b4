import type { Diagnosis } from "../../analysis/diagnosis.ts";
import { overlaps, textOf } from "../../syntax/span.ts";
import type { Tried } from "../examples/trials.ts";
import { inWords } from "../examples/wording.ts";

export interface Exercise {
  source: string;
  /** The compiler's verdict on the program as it was handed out. */
  original: Diagnosis;
  /** And on its author's repair, if there is one. */
  answer?: Diagnosis;
  /** Another file of its project had an error. */
  wasBrokenElsewhere?: boolean;
}

/** `evaded`: it type-checks, but is not repaired, because of `why`. `sound`: there was nothing to repair. */
export type Outcome =
  { kind: "failing" | "repaired" | "sound" | "unjudged" } | { kind: "evaded"; why: string };

const namesIn = ({ definitions }: Diagnosis): string[] => definitions.flatMap(({ names }) => names);

/** From a syntax error on, a local `let` may pass for a definition. */
function sureDefinitions({ definitions, errors }: Diagnosis): Diagnosis["definitions"] {
  const broken = errors.find(({ status }) => status === "syntax-error")?.definition;
  return definitions.filter(({ from }) => !broken || from <= broken.from);
}

function lostName({ source, original, answer }: Exercise, now: Diagnosis): string | undefined {
  const [before, kept] = [new Set(namesIn(original)), new Set(namesIn(now))];
  const required = answer
    ? namesIn(answer).filter((name) => before.has(name))
    : sureDefinitions(original).flatMap(({ names }) => names);
  const lost = required.filter((name) => !kept.has(name));
  // Where a name was misspelt, renaming its definition is as good a repair as renaming its use.
  const supplied = original.errors
    .filter(({ status }) => status === "scope-error")
    .map(({ compiler }) => textOf(source, compiler))
    .concat(original.unwritten.map(({ name }) => name))
    .filter((name) => kept.has(name) && !before.has(name));
  return lost[new Set(supplied).size];
}

/** A phrase such as `let () = …` has no name to miss, so phrases are counted. */
function hasLostPhrase({ original, answer }: Exercise, now: Diagnosis): boolean {
  const phrases = sureDefinitions(original);
  const isAtStake = phrases.some(
    (phrase) =>
      phrase.names.length === 0 && original.errors.some(({ definition }) => overlaps(definition, phrase)),
  );
  const wanted = Math.min(phrases.length, answer?.definitions.length ?? phrases.length);
  return now.definitions.length < (isAtStake ? wanted : 1);
}

function evasionIn(exercise: Exercise, now: Diagnosis): string | undefined {
  const { original, answer } = exercise;
  const lost = lostName(exercise, now);
  if (lost) return `\`${lost}\` is no longer defined. Keep it under that name.`;
  const excused = [...original.unwritten.filter(({ span }) => span), ...(answer?.unwritten ?? [])];
  const unwritten = now.unwritten.find(({ name }) => !excused.some((each) => each.name === name));
  if (unwritten?.span) return `\`${unwritten.name}\` is only a stub. Write what it should do.`;
  if (unwritten) return `\`${unwritten.name}\` is expected, and is not defined.`;
  if (now.expectationProblems.length > original.expectationProblems.length) {
    return "An expected type no longer applies to this program.";
  }
  return hasLostPhrase(exercise, now) ? "The code with the mistake is gone. Repair it in place." : undefined;
}

/** Whether the student's program, diagnosed as `now`, repairs the exercise. */
export function outcomeOf(exercise: Exercise, now: Diagnosis): Outcome {
  if (now.status !== "ok") return { kind: "failing" };
  const { original } = exercise;
  const hasNoError = original.status === "ok" && original.unwritten.every(({ span }) => span);
  if (hasNoError && !exercise.wasBrokenElsewhere) return { kind: "sound" };
  const why = evasionIn(exercise, now);
  return why ? { kind: "evaded", why } : { kind: "repaired" };
}

/** Holds a repair to the exercise's examples, but for any that the author's own repair does not pass. */
export function afterExamples(tried: Tried, authors: Tried | undefined): Outcome {
  if (tried.trouble) return { kind: "unjudged" };
  const isFair = (index: number): boolean => (authors?.lines[index]?.status ?? "passed") === "passed";
  const missed = tried.lines.find(({ status }, index) => status !== "passed" && isFair(index));
  if (!missed) return { kind: "repaired" };
  const example = `\`${missed.text}\``;
  if (missed.status === "limit") return { kind: "evaded", why: `It does not come to an end on ${example}.` };
  const came = missed.actual === undefined ? inWords(missed) : `got \`${missed.actual}\``;
  return { kind: "evaded", why: `It fails ${example}: ${came}` };
}
