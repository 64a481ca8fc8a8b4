import type { Diagnosis, Message, Warning } from "../../analysis/diagnosis.ts";
import { howToComplete, wordsFor } from "../../analysis/presentation.ts";
import { counted, verdictOf, whyUnapplied } from "../../analysis/verdict.ts";
import { positionOf } from "../../syntax/span.ts";
import type { Unwritten } from "../assignment.ts";
import type { FileResult } from "../batch.ts";
import type { FileVerdict } from "../examples.ts";
import { STANDARD_INPUT } from "../input.ts";
import { diff } from "./diff.ts";
import { reportError } from "./error.ts";
import { reportExamples } from "./examples.ts";
import { frame, placeOf } from "./frame.ts";
import type { Listing } from "./listing.ts";
import { reportLesson } from "./reason.ts";
import { banner, indented, oneLine, paragraphs, printable, prose, type Style } from "./style.ts";

export interface View {
  style: Style;
  expected?: { file: string; text: string };
  textOnly?: boolean;
  hintsOnly?: boolean;
  explains?: boolean;
}

const reportMessage = (title: string, message: Message, { file, source, style }: Listing): string =>
  paragraphs(
    banner(title, placeOf(file, source, message), style),
    frame(source, message, "~", style),
    indented(printable(message.message)),
  );

function reportWarning(warning: Warning, listing: Listing): string {
  const { source, style, hintsOnly } = listing;
  const { reason } = warning;
  const fix = hintsOnly ? undefined : warning.fix;
  return paragraphs(
    reportMessage("WARNING", warning, listing),
    reason && prose(wordsFor(reason, !hintsOnly), style),
    reason && !fix && prose(`Hint: ${reason.hint}`, style),
    fix && prose(`${fix.blanks ? "Sketch" : "Fix"}: ${fix.title}`, style),
    fix && diff(source, fix.edits, style),
    fix?.blanks && prose(howToComplete({ blanks: fix.blanks }), style),
    reportLesson(reason?.kind, listing),
  );
}

/** The heading of a file that has no error to show, and what to say under it. */
function headingOf(answer: Diagnosis): [title: string, words?: string] | undefined {
  const { refusal, warnings } = answer;
  switch (verdictOf(answer)) {
    case "errors":
      return undefined;
    case "refused":
      return ["NOT CHECKED", refusal];
    case "unapplied":
      return ["NOT FULLY CHECKED", whyUnapplied(answer)];
    case "empty":
      return ["NOTHING TO CHECK", "This file holds no code."];
    case "unfinished":
      return ["NOT FINISHED", "The compiler accepts what is there."];
    case "passed":
      return [
        warnings.length > 0
          ? `NO ERRORS, BUT ${counted(warnings.length, "warning").toUpperCase()}`
          : "NO ERRORS",
      ];
  }
}

function reportVerdict(answer: Diagnosis, { file, style }: Listing): string | undefined {
  const [title, words] = headingOf(answer) ?? [];
  const signatures = answer.definitions.flatMap(({ signature }) => signature ?? []).join("\n");
  return (
    title &&
    paragraphs(banner(title, file, style), words && prose(words, style), indented(printable(signatures)))
  );
}

function reportUnwritten(unwritten: readonly Unwritten[], { source, style }: Listing): string | false {
  const names = unwritten.map(
    ({ name, span }) =>
      `\`${name}\` (${span ? `line ${positionOf(source, span.from).line}` : "not defined"})`,
  );
  const guesses = unwritten.flatMap(({ name, near }) =>
    near ? [` This file has \`${near}\`: did you mean \`${name}\`?`] : [],
  );
  return names.length > 0 && prose(`Not written yet: ${names.join(", ")}.${guesses.join("")}`, style);
}

/** All that is said about one file, for a person. */
export function reportFile({ file, source, others, answer, tested }: FileResult, view: View): string {
  const { style, expected, textOnly, hintsOnly, explains } = view;
  const listing = {
    file: file === STANDARD_INPUT ? "<stdin>" : file,
    source,
    others,
    style,
    hintsOnly,
    explains,
  };
  const { errors, incomplete } = answer;
  const showsFixes = !hintsOnly && errors.some(({ fixes }) => fixes.length > 0);
  const report = paragraphs(
    reportVerdict(answer, listing),
    ...errors.map((error) => reportError(error, listing)),
    showsFixes && style.colours.dim(prose("A fix that type-checks may still not be what you meant.", style)),
    ...answer.warnings.map((warning) => reportWarning(warning, listing)),
    ...answer.expectationProblems.map(
      (problem) =>
        expected &&
        reportMessage("EXPECTED TYPE NOT APPLIED", problem, {
          file: expected.file,
          source: expected.text,
          style,
        }),
    ),
    reportUnwritten(answer.unwritten, listing),
    textOnly &&
      answer.tokens.length > 0 &&
      prose("The model read the text alone, without the compiler's evidence.", style),
    incomplete &&
      prose(`The compiler's verdict stands, but the diagnosis is incomplete. ${incomplete}`, style),
    tested && answer.status !== "refused" && reportExamples(tested, listing),
    // Not wrapped, or a part of the name could begin a line.
    errors.length > 1 && oneLine(`${counted(errors.length, "error")} in ${listing.file}.`),
  );
  return `${report}\n`;
}

const TOTALS: Record<FileVerdict, string> = {
  passed: "without errors",
  unfinished: "not finished",
  empty: "empty",
  failing: "failing examples",
  errors: "with errors",
  unapplied: "not fully checked",
  refused: "not checked",
};

/** The last line of a batch. */
export function reportTotals(verdicts: readonly FileVerdict[]): string {
  const parts = Object.entries(TOTALS).flatMap(([verdict, label]) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count > 0 ? `${count} ${label}` : [];
  });
  return `${counted(verdicts.length, "file")}: ${parts.join(", ")}.`;
}
