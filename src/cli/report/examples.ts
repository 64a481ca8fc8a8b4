import type { Trial, TrialStatus } from "../../analysis/running.ts";
import { positionOf } from "../../syntax/span.ts";
import type { Tested } from "../examples.ts";
import type { Listing } from "./listing.ts";
import { banner, indented, oneLine, paragraphs, printable } from "./style.ts";

const LABELS: Record<TrialStatus, string> = {
  passed: "passed",
  failed: "FAILED",
  raised: "RAISED",
  limit: "STOPPED",
  unchecked: "NOT RUN",
};
const LABEL_WIDTH = 8;

/** A program chooses its values and exceptions, so each line of them is indented: none can pass for the report's own. */
const detailOf = ({ actual, message }: Trial): string | undefined =>
  actual === undefined ? message && printable(message) : `The value was: ${oneLine(actual)}`;

export function reportExamples({ examples, failures }: Tested, { file, source, style }: Listing): string {
  const { green, red } = style.colours;
  const line = (trial: Trial, subject: string): string => {
    const label = (trial.status === "passed" ? green : red)(LABELS[trial.status].padEnd(LABEL_WIDTH));
    const detail = detailOf(trial)?.replace(/^/gm, " ".repeat(LABEL_WIDTH + 1));
    return `${label} ${oneLine(subject)}${detail ? `\n${detail}` : ""}`;
  };
  const passed = examples.filter(({ status }) => status === "passed").length;
  return paragraphs(
    banner(`EXAMPLES: ${passed} OF ${examples.length} PASSED`, file, style),
    indented(examples.map((example) => line(example, example.text)).join("\n")),
    failures.length > 0 && "Before them, in the program itself:",
    indented(
      failures.map((failure) => line(failure, `line ${positionOf(source, failure.from).line}`)).join("\n"),
    ),
  );
}
