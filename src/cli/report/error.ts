import type { DiagnosedError, Fix, Question, Sketch } from "../../analysis/diagnosis.ts";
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
import { overlaps, positionOf, sameSpan } from "../../syntax/span.ts";
import { diff } from "./diff.ts";
import { excerptOf, frame, placeOf } from "./frame.ts";
import type { Listing } from "./listing.ts";
import { reportLesson, reportReason } from "./reason.ts";
import { banner, indented, paragraphs, printable, prose } from "./style.ts";

function reportSuspects(error: DiagnosedError, listing: Listing): string | undefined {
  const [first, ...rest] = likelySuspects(error);
  if (!first) return undefined;
  const { source, style } = listing;
  const others = rest.map((suspect) => {
    const lines = linesNamed(spansOf(suspect).map(({ from }) => positionOf(source, from).line));
    const code = spansOf(suspect).map((span) => printable(excerptOf(source, span)));
    return `  ${percent(suspect.p).padStart(3)}  ${lines}: ${code.join(" … ")}`;
  });
  return paragraphs(
    first.p >= CONFIDENT
      ? `The mistake is probably here (${percent(first.p)}):`
      : `${isForModel(error) ? "The model is unsure. Its" : "The place is uncertain. The"} best guess is here (${percent(first.p)}):`,
    frame(source, first, "^", style),
    ...(first.also ?? []).map((span) => paragraphs("And here:", frame(source, span, "^", style))),
    isForModel(error) && first.reason && reportReason(first.reason, first, listing),
    others.length > 0 && `It could also be:\n\n${others.join("\n")}`,
  );
}

function reportCompiler(
  { compiler, suspects: [first], expectation }: DiagnosedError,
  listing: Listing,
): string {
  const { source, style } = listing;
  const message = indented(printable(compiler.message));
  if (expectation)
    return paragraphs(
      "Comparing the two types, the compiler says:",
      !first && frame(source, compiler, "^", style),
      message,
    );
  if (!first) return paragraphs("The compiler stops here:", frame(source, compiler, "^", style), message);
  if (spansOf(first).some((span) => sameSpan(span, compiler)))
    return paragraphs(`The compiler points at ${first.also ? "one of these" : "the same place"}:`, message);
  return paragraphs(
    overlaps(first, compiler) ? "The compiler points close by:" : "The compiler points somewhere else:",
    frame(source, compiler, "~", style),
    message,
  );
}

function reportEffect({ signature, isComplete }: Fix): string {
  const effect = isComplete ? "Then the file type-checks" : "Other errors remain, but this part type-checks";
  return signature ? `${effect}, with:\n\n${indented(printable(signature))}` : `${effect}.`;
}

function reportOffer(offer: Fix | Sketch, label: string, { source, style }: Listing): string {
  return paragraphs(
    `${prose(`${label}: ${offer.title}`, style)}\n${likelihoodOf(offer)} (${percent(offer.p)}).`,
    diff(source, offer.edits, style),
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

/** One error: the model's view, then the compiler's, then a hint and the fixes. */
export function reportError(error: DiagnosedError, listing: Listing): string {
  const { file, source, style } = listing;
  const blank = blankAt(source, error.compiler);
  if (blank) {
    const heading = banner("BLANK TO FILL", placeOf(file, source, blank), style);
    return paragraphs(heading, frame(source, blank, "^", style), prose(howToFill(blank), style));
  }
  const kind = error.status.replace("-", " ").toUpperCase();
  const place = placeOf(file, source, error.suspects[0] ?? error.compiler);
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
