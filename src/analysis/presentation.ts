import type { Span } from "../syntax/span.ts";
import type {
  DiagnosedError,
  Fix,
  Misunderstanding,
  Sketch,
  Statement,
  Steps,
  Suspect,
} from "./diagnosis.ts";
import { CONFIDENT } from "./verdict.ts";

// What the page and the command must say alike.

/** Its own span, then those of the rest of the same mistake. */
export const spansOf = ({ from, to, file, also = [] }: Suspect): Span[] => [
  { from, to, ...(file && { file }) },
  ...also,
];

/** The suspects of a syntax or scope error come from rules, and their reason is the hint. */
export const isForModel = ({ status }: DiagnosedError): boolean => status === "type-error";

/** Below this, a runner-up is noise. */
const WORTH_MENTIONING = 0.02;

export const likelySuspects = ({ suspects }: DiagnosedError): Suspect[] =>
  suspects.filter(({ p }, index) => index === 0 || p >= WORTH_MENTIONING);

/** What is offered for an error, in the order shown. */
export const offersFor = ({ sketch, fixes }: DiagnosedError): (Sketch | Fix)[] =>
  sketch ? [sketch, ...fixes] : fixes;

export const isFix = (offer: Sketch | Fix): offer is Fix => "isComplete" in offer;

export const isGuess = ({ p }: Sketch | Fix): boolean => p < CONFIDENT;

export const likelihoodOf = (offer: Sketch | Fix): string =>
  isGuess(offer) ? "Only a guess" : "Probably what you meant";

const LEAST_LIKELY = 0.2;

/** Said before the repairs of a type error, when even the first is a long shot. */
export function doubtOn(error: DiagnosedError): string | undefined {
  const [first] = offersFor(error);
  return first && first.p < LEAST_LIKELY && isForModel(error)
    ? "No small edit is likely to be what you meant. Compare the two sides of the clash first."
    : undefined;
}

const PLAIN_HINT = "Which of the two types did you mean here? The mistake is on the other side.";

/** A nudge for a type error: towards the suspect's misunderstanding, or else towards a fix that is more than a guess. */
export function hintFor(error: DiagnosedError, suspect: Suspect | undefined): string | undefined {
  const [first] = offersFor(error);
  return suspect?.reason?.hint ?? (first && (isGuess(first) ? PLAIN_HINT : first.hint));
}

/** The misunderstanding, and unless fixes are withheld, what to write instead. */
export const wordsFor = ({ note, remedy }: Partial<Misunderstanding>, withRemedy: boolean): string =>
  [note, withRemedy && remedy].filter(Boolean).join(" ");

export const sentenceOf = ({ text }: Statement): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!:]$/.test(text) ? "" : ".");

/** Each side of a clash that has steps, under its heading. */
export const sidesOf = ({ is, needs }: Steps): [heading: string, steps: Statement[]][] =>
  Object.entries({ "Where its type comes from": is, "Where the other type comes from": needs }).filter(
    ([, steps]) => steps.length > 0,
  );

/** A probability for people. Nothing is certain, so rounding does not make it seem so. */
export function percent(p: number): string {
  const whole = Math.round(p * 100);
  if (whole < 1) return "<1%";
  return whole > 99 ? ">99%" : `${whole}%`;
}

/** "line 2", "lines 2 and 5". */
export function linesNamed(numbers: readonly number[]): string {
  const lines = [...new Set(numbers)].sort((a, b) => a - b).map(String);
  return `${lines.length > 1 ? "lines" : "line"} ${new Intl.ListFormat("en-GB").format(lines)}`;
}

/** What is left for the student to do in a sketch, and what is in scope for it. */
export function howToComplete({ blanks }: Pick<Sketch, "blanks">): string {
  const choices = blanks.flatMap(({ type, inScope }) =>
    inScope.length > 0
      ? `In scope for \`⟨${type}⟩\`: ${inScope.map((name) => `\`${name}\``).join(", ")}.`
      : [],
  );
  const rest = `Only you can know what belongs in ${blanks.length > 1 ? "the blanks" : "the blank"}.`;
  return [rest, ...new Set(choices)].join(" ");
}
