import type { Cause, DiagnosedError, Fix, Question, Sketch } from "../../analysis/diagnosis.ts";
import {
  doubtOn,
  hintFor,
  howToComplete,
  isFix,
  isForModel,
  likelihoodOf,
  likelySuspects,
  linesNamed,
  offersFor,
  percent,
  spansOf,
} from "../../analysis/presentation.ts";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { blankAt, howToFill } from "../../syntax/blanks.ts";
import { overlaps, sameSpan, spansIn } from "../../syntax/span.ts";
import { diff } from "./diff.ts";
import { excerptOf } from "./frame.ts";
import { framed, headed, type Listing, lineOf, ofFile, placeIn, sourceOf } from "./listing.ts";
import { reportLesson, reportReason } from "./reason.ts";
import { banner, indented, paragraphs, printable, prose } from "./style.ts";

function reportSuspects(error: DiagnosedError, listing: Listing): string | undefined {
  const [first, ...rest] = likelySuspects(error);
  if (!first) return undefined;
  const others = rest.map((suspect) => {
    const lines = linesNamed(spansOf(suspect).map((span) => lineOf(span, listing))) + ofFile(suspect);
    const code = spansOf(suspect).map((span) => printable(excerptOf(sourceOf(span, listing), span)));
    return `  ${percent(suspect.p).padStart(3)}  ${lines}: ${code.join(" … ")}`;
  });
  return paragraphs(
    first.p >= CONFIDENT
      ? `The mistake is probably here (${percent(first.p)}):`
      : `${isForModel(error) ? "The model is unsure. Its" : "The place is uncertain. The"} best guess is here (${percent(first.p)}):`,
    framed(first, "^", listing),
    ...(first.also ?? []).map((span) => paragraphs("And here:", framed(span, "^", listing))),
    isForModel(error) && first.reason && reportReason(first.reason, first, listing),
    others.length > 0 && `It could also be:\n\n${others.join("\n")}`,
  );
}

function reportCompiler(
  { compiler, suspects: [first], expectation }: DiagnosedError,
  listing: Listing,
): string {
  const message = indented(printable(compiler.message));
  if (expectation)
    return paragraphs(
      "Comparing the two types, the compiler says:",
      !first && framed(compiler, "^", listing),
      message,
    );
  if (!first) return paragraphs("The compiler stops here:", framed(compiler, "^", listing), message);
  if (spansOf(first).some((span) => !span.file && sameSpan(span, compiler)))
    return paragraphs(`The compiler points at ${first.also ? "one of these" : "the same place"}:`, message);
  return paragraphs(
    !first.file && overlaps(first, compiler)
      ? "The compiler points close by:"
      : "The compiler points somewhere else:",
    framed(compiler, "~", listing),
    message,
  );
}

function reportEffect({ signature, isComplete }: Fix): string {
  const effect = isComplete ? "Then the file type-checks" : "Other errors remain, but this part type-checks";
  return signature ? `${effect}, with:\n\n${indented(printable(signature))}` : `${effect}.`;
}

function reportOffer(offer: Fix | Sketch, label: string, listing: Listing): string {
  const { style } = listing;
  const changesIn = (file: string | undefined): string => {
    const edits = offer.edits.filter((edit) => edit.file === file);
    return headed(file, diff(sourceOf({ file }, listing), edits, style), listing);
  };
  return paragraphs(
    `${prose(`${label}: ${offer.title}`, style)}\n${likelihoodOf(offer)} (${percent(offer.p)}).`,
    ...[...new Set(offer.edits.map(({ file }) => file))].map(changesIn),
    isFix(offer) ? reportEffect(offer) : prose(howToComplete(offer), style),
  );
}

const reportQuestion = ({ text, answers }: Question, { style }: Listing): string =>
  paragraphs(
    prose(`${text} To say which, give one of these lines to \`--expect\`:`, style),
    indented(answers.map(({ expected }) => printable(expected)).join("\n")),
  );

function reportAdvice(error: DiagnosedError, listing: Listing): string {
  const { style, hintsOnly } = listing;
  const offers = offersFor(error);
  const nudge = error.hint ?? hintFor(error, error.suspects[0]);
  const wanted = offers.length === 0 && error.suspects[0]?.reason?.wanted;
  const doubt = hintsOnly ? undefined : doubtOn(error);
  const labelOf = (offer: Fix | Sketch): string =>
    isFix(offer) ? `Fix ${error.fixes.indexOf(offer) + 1}` : "Sketch";
  return paragraphs(
    nudge && prose(`Hint: ${nudge}`, style),
    wanted && prose(`What belongs at the likeliest place has type \`${wanted}\`.`, style),
    error.question && !hintsOnly && reportQuestion(error.question, listing),
    doubt && prose(doubt, style),
    ...(hintsOnly ? [] : offers.map((offer) => reportOffer(offer, labelOf(offer), listing))),
  );
}

const HEADINGS: Record<Cause, string> = {
  forbidden: "NOT ALLOWED",
  cycle: "DEPENDENCY CYCLE",
  library: "UNKNOWN MODULE",
  unopened: "MODULE NOT OPENED",
  interface: "INTERFACE NOT MET",
};

/** An error of the project, or of the exercise's rules, has no rival suspects. */
function reportCause(error: DiagnosedError, cause: Cause, listing: Listing): string {
  const { name, compiler, suspects, expectation } = error;
  const places = cause === "interface" ? [] : suspects[0] ? spansOf(suspects[0]) : [compiler];
  return paragraphs(
    banner(HEADINGS[cause] + (name ? ` in ${name}` : ""), placeIn(compiler, listing), listing.style),
    ...places.map((place) => framed(place, "^", listing)),
    indented(printable(expectation ?? compiler.message)),
    reportAdvice(error, listing),
  );
}

/** One error: the model's view, then the compiler's, then a hint and the fixes. */
export function reportError(error: DiagnosedError, whole: Listing): string {
  const listing = spansIn(error).some(({ file }) => file) ? whole : { ...whole, others: undefined };
  const { source, style } = listing;
  const blank = blankAt(source, error.compiler);
  if (blank) {
    const heading = banner("BLANK TO FILL", placeIn(blank, listing), style);
    return paragraphs(heading, framed(blank, "^", listing), prose(howToFill(blank), style));
  }
  if (error.cause) return reportCause(error, error.cause, listing);
  const kind = error.status.replace("-", " ").toUpperCase();
  const place = placeIn(error.suspects[0] ?? error.compiler, listing);
  return paragraphs(
    banner(error.name ? `${kind} in ${error.name}` : kind, place, style),
    error.expectation &&
      `This definition does not have its expected type:\n\n${indented(printable(error.expectation))}`,
    reportSuspects(error, listing),
    reportCompiler(error, listing),
    reportAdvice(error, listing),
    reportLesson(error.suspects[0]?.reason?.kind, listing),
  );
}
