import type { Diagnosis, Message } from "../../analysis/diagnosis.ts";
import { positionOf } from "../../syntax/span.ts";
import type { FileResult } from "../batch.ts";
import { ALL_CHECK, HAS_ERROR, NO_VERDICT } from "../exit-status.ts";
import { STANDARD_INPUT } from "../input.ts";
import { type Listing, reportError } from "./error.ts";
import { frame, placeOf } from "./frame.ts";
import { banner, indented, paragraphs, printable, prose, type Style } from "./style.ts";

export interface View {
  style: Style;
  expected?: { file: string; text: string };
  textOnly?: boolean;
  hintsOnly?: boolean;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const reportMessage = (title: string, message: Message, { file, source, style }: Listing): string =>
  paragraphs(
    banner(title, placeOf(file, source, message), style),
    frame(source, message, "~", style),
    indented(printable(message.message)),
  );

function reportSignatures({ definitions }: Diagnosis, { file, style }: Listing): string {
  const signatures = definitions.flatMap(({ signature }) => signature ?? []).join("\n");
  return paragraphs(banner("NO ERRORS", file, style), indented(printable(signatures)));
}

function reportUnwritten({ unwritten }: Diagnosis, { source, style }: Listing): string | false {
  const names = unwritten.map(
    ({ name, span }) =>
      `\`${name}\` (${span ? `line ${positionOf(source, span.from).line}` : "not defined"})`,
  );
  return names.length > 0 && prose(`Not written yet: ${names.join(", ")}.`, style);
}

/** All that is said about one file, for a person. */
export function reportFile({ file, source, answer }: FileResult, view: View): string {
  const { style, expected, textOnly, hintsOnly } = view;
  const listing = { file: file === STANDARD_INPUT ? "<stdin>" : file, source, style, hintsOnly };
  const { errors, refusal, incomplete } = answer;
  const showsFixes = !hintsOnly && errors.some(({ fixes }) => fixes.length > 0);
  const report = paragraphs(
    refusal && paragraphs(banner("NOT CHECKED", listing.file, style), prose(refusal, style)),
    answer.status === "ok" && reportSignatures(answer, listing),
    ...errors.map((error) => reportError(error, listing)),
    showsFixes && style.colours.dim(prose("A fix that type-checks may still not be what you meant.", style)),
    ...answer.warnings.map((warning) => reportMessage("WARNING", warning, listing)),
    ...answer.expectationProblems.map(
      (problem) =>
        expected &&
        reportMessage("EXPECTED TYPE NOT APPLIED", problem, {
          file: expected.file,
          source: expected.text,
          style,
        }),
    ),
    reportUnwritten(answer, listing),
    textOnly &&
      answer.tokens.length > 0 &&
      prose("The model read the text alone, without the compiler's evidence.", style),
    incomplete &&
      prose(`The compiler's verdict stands, but the diagnosis is incomplete. ${incomplete}`, style),
    errors.length > 1 && prose(`${counted(errors.length, "error")} in ${listing.file}.`, style),
  );
  return `${report}\n`;
}

/** The last line of a batch, from each file's exit status. */
export function reportTotals(statuses: readonly number[]): string {
  const labels = { [ALL_CHECK]: "without errors", [HAS_ERROR]: "with errors", [NO_VERDICT]: "not checked" };
  const parts = Object.entries(labels).flatMap(([status, label]) => {
    const count = statuses.filter((each) => each === Number(status)).length;
    return count > 0 ? `${count} ${label}` : [];
  });
  return `${counted(statuses.length, "file")}: ${parts.join(", ")}.`;
}
