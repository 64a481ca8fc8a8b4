import type { DiagnosedError, Fix, Reason, Statement, Suspect } from "../../analysis/diagnosis.ts";
import { CONFIDENT } from "../../analysis/verdict.ts";
import { contains, overlaps, positionOf, type Span, sameSpan } from "../../syntax/span.ts";
import { diff } from "./diff.ts";
import { excerptOf, frame, placeOf } from "./frame.ts";
import { banner, indented, paragraphs, printable, prose, type Style } from "./style.ts";

/** The file that an error is in, and how to show it. */
export interface Listing {
  file: string;
  source: string;
  style: Style;
  hintsOnly?: boolean;
}

/** Below this, a runner-up is noise. */
const WORTH_MENTIONING = 0.02;

/** Never 100%: the model is not certain of anything. */
const percent = ({ p }: Suspect): string => `${Math.max(1, Math.min(99, Math.round(p * 100)))}%`;

const sentence = ({ text }: Statement): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!:]$/.test(text) ? "" : ".");

function reportReason(reason: Reason, suspect: Span, { source, style }: Listing): string {
  const statement = (each: Statement): string =>
    paragraphs(
      prose(sentence(each), style),
      each.span && !contains(suspect, each.span) && frame(source, each.span, "~", style),
    );
  return paragraphs(
    statement(reason.is),
    reason.needs && statement(reason.needs),
    reason.readAs && `OCaml reads this code as:\n\n${indented(printable(reason.readAs))}`,
    reason.note && prose(reason.note, style),
  );
}

function reportSuspects([first, ...rest]: Suspect[], listing: Listing): string | undefined {
  if (!first) return undefined;
  const { source, style } = listing;
  const others = rest
    .filter(({ p }) => p >= WORTH_MENTIONING)
    .map((suspect) => {
      const { line } = positionOf(source, suspect.from);
      return `  ${percent(suspect).padStart(3)}  line ${line}: ${printable(excerptOf(source, suspect))}`;
    });
  return paragraphs(
    first.p >= CONFIDENT
      ? `The mistake is probably here (${percent(first)}):`
      : `The model is unsure. Its best guess is here (${percent(first)}):`,
    frame(source, first, "^", style),
    first.reason && reportReason(first.reason, first, listing),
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
  if (sameSpan(first, compiler)) return paragraphs("The compiler points at the same place:", message);
  return paragraphs(
    overlaps(first, compiler) ? "The compiler points close by:" : "The compiler points somewhere else:",
    frame(source, compiler, "~", style),
    message,
  );
}

function reportFix({ title, edits, signature, isComplete }: Fix, index: number, listing: Listing): string {
  const { source, style } = listing;
  const effect = isComplete ? "Then the file type-checks" : "Other errors remain, but this part type-checks";
  return paragraphs(
    prose(`Fix ${index + 1}: ${title}`, style),
    diff(source, edits, style),
    signature ? `${effect}, with:\n\n${indented(printable(signature))}` : `${effect}.`,
  );
}

function reportAdvice({ hint, fixes, suspects }: DiagnosedError, listing: Listing): string {
  const { style, hintsOnly } = listing;
  const nudge = hint ?? fixes[0]?.hint;
  const wanted = fixes.length === 0 && suspects[0]?.reason?.wanted;
  return paragraphs(
    nudge && prose(`Hint: ${nudge}`, style),
    wanted && prose(`What belongs at the likeliest place has type \`${wanted}\`.`, style),
    ...(hintsOnly ? [] : fixes.map((fix, index) => reportFix(fix, index, listing))),
  );
}

/** One error: the model's view, then the compiler's, then a hint and the fixes. */
export function reportError(error: DiagnosedError, listing: Listing): string {
  const { file, source, style } = listing;
  const kind = error.status.replace("-", " ").toUpperCase();
  const place = placeOf(file, source, error.suspects[0] ?? error.compiler);
  return paragraphs(
    banner(error.name ? `${kind} in ${error.name}` : kind, place, style),
    error.expectation &&
      `This definition does not have its expected type:\n\n${indented(printable(error.expectation))}`,
    reportSuspects(error.suspects, listing),
    reportCompiler(error, listing),
    reportAdvice(error, listing),
  );
}
