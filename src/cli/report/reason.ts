import type { Kind, Reason, Statement, Suspect } from "../../analysis/diagnosis.ts";
import { lessonOn } from "../../analysis/lessons.ts";
import { sentenceOf, sidesOf, spansOf, wordsFor } from "../../analysis/presentation.ts";
import { contains, type Span } from "../../syntax/span.ts";
import { framed, type Listing, lineOf, ofFile } from "./listing.ts";
import { indented, paragraphs, printable, prose } from "./style.ts";

const INDENT = "     ";

function reportSteps(heading: string, steps: readonly Statement[], listing: Listing): string {
  const { style } = listing;
  const narrower = { ...style, width: style.width - INDENT.length };
  const lines = steps.map(({ text, span }, index) => {
    const line = span ? `Line ${lineOf(span, listing)}${ofFile(span)}: ` : "";
    return `  ${index + 1}. ${prose(line + text, narrower).replaceAll("\n", `\n${INDENT}`)}`;
  });
  return `${heading}:\n\n${lines.join("\n")}`;
}

/** The misunderstanding first, then the facts that show it. */
export function reportReason(reason: Reason, suspect: Suspect, listing: Listing): string {
  const { style, hintsOnly, explains } = listing;
  const isShown = (span: Span): boolean =>
    spansOf(suspect).some((shown) => shown.file === span.file && contains(shown, span));
  const statement = (each: Statement): string =>
    paragraphs(
      prose(sentenceOf(each), style),
      each.span && !isShown(each.span) && framed(each.span, "~", listing),
    );
  const sides = explains && reason.steps ? sidesOf(reason.steps) : [];
  return paragraphs(
    prose(wordsFor(reason, !hintsOnly), style),
    statement(reason.is),
    reason.needs && statement(reason.needs),
    reason.difference && prose(reason.difference, style),
    reason.readAs && `OCaml reads this code as:\n\n${indented(printable(reason.readAs))}`,
    ...sides.map(([heading, steps]) => reportSteps(heading, steps, listing)),
  );
}

/** A lesson's right example is a repair in all but its names, so it is withheld with the fixes. */
export function reportLesson(
  kind: Kind | undefined,
  { style, explains, hintsOnly }: Listing,
): string | undefined {
  if (!kind || !explains || hintsOnly) return undefined;
  const { title, rule, wrong, right } = lessonOn(kind);
  return paragraphs(
    style.colours.bold(prose(`Lesson: ${title}`, style)),
    prose(rule, style),
    `Wrong:\n\n${indented(wrong.code)}`,
    `Right:\n\n${indented(right.code)}`,
  );
}
