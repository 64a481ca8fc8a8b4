import { wordsIn } from "../syntax/lexer.ts";
import { diagnoseFiles, type FileResult } from "./batch.ts";
import { vetReportFile, writeReport } from "./class/report.ts";
import { type FileVerdict, readExamples, verdictOfFile } from "./examples.ts";
import { ALL_CHECK, EXIT_STATUSES, NO_VERDICT, UsageError } from "./exit-status.ts";
import { vetForbidden } from "./forbidden.ts";
import { readInput, STANDARD_INPUT } from "./input.ts";
import { MODEL_FOLDER } from "./installation.ts";
import { reportFile, reportTotals } from "./report/file.ts";
import { jsonLine } from "./report/json.ts";
import { oneLine, styleFor } from "./report/style.ts";
import { submissionsOf } from "./submissions.ts";
import { withDoubtsOnUnreadable } from "./unreadable.ts";

export interface DiagnoseOptions {
  json?: boolean;
  fixes: boolean;
  maxFixes?: number;
  hintsOnly?: boolean;
  explain?: boolean;
  expect?: string;
  examples?: string;
  given?: string[];
  forbid?: string[];
  report?: string;
  textOnly?: boolean;
  model?: string;
  jobs?: number;
}

/** Waits for the reader, so that a slow one holds the batch back and no warning lands within a line. */
const print = (text: string): Promise<unknown> =>
  new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));

/** Comments and `open` lines ask nothing of a program. */
function expectsNothing(text: string): boolean {
  const words = wordsIn(text).map((word) => word.trim());
  return words.every((word) => /^(|;;|open|!|\.|[A-Z][\w']*)$/.test(word));
}

async function readExpected(file: string): Promise<{ file: string; text: string }> {
  const { text, refusal } = await readInput(file);
  if (text === undefined) throw new UsageError(`--expect ${file}: ${refusal}`);
  if (expectsNothing(text)) {
    throw new UsageError(`--expect ${file}: This holds no expected types, so every program would pass.`);
  }
  return { file, text };
}

function filesToRead(named: string[], { expect, examples }: DiagnoseOptions): string[] {
  if (named.length === 0 && process.stdin.isTTY) {
    throw new UsageError("name a file, as in `culprit diagnose hw1.ml`, or pipe a program in.");
  }
  const files = named.length > 0 ? named : [STANDARD_INPUT];
  if ([...files, expect, examples].filter((file) => file === STANDARD_INPUT).length > 1) {
    throw new UsageError("standard input can be read only once.");
  }
  return files;
}

/** `culprit diagnose`: prints a result for each file, and exits with the worst status among them. */
export async function diagnoseCommand(named: string[], options: DiagnoseOptions): Promise<void> {
  const { given = [], forbid: forbidden = [], report } = options;
  if (report !== undefined) await vetReportFile(report);
  const submissions = await submissionsOf(filesToRead(named, options), given);
  await vetForbidden(forbidden, submissions, given);
  const count = submissions.flatMap(({ paths }) => paths).length;
  const expected = options.expect === undefined ? undefined : await readExpected(options.expect);
  const { textOnly, hintsOnly, jobs } = options;
  const view = { style: styleFor(process.stdout), expected, textOnly, hintsOnly, explains: options.explain };
  const results = diagnoseFiles(submissions, {
    expected,
    forbidden,
    examples: options.examples === undefined ? undefined : await readExamples(options.examples),
    textOnly,
    mostFixes: options.maxFixes,
    until: options.fixes ? "complete" : "blamed",
    modelFolder: options.model ?? MODEL_FOLDER,
    jobs,
  });

  // If the reader closes the pipe, the command ends where it stands, perhaps with files unchecked.
  process.exitCode = NO_VERDICT;
  const verdicts: FileVerdict[] = [];
  const kept: FileResult[] = [];
  let worst = ALL_CHECK;
  for await (const found of results) {
    const result = withDoubtsOnUnreadable(found);
    const verdict = verdictOfFile(result);
    worst = Math.max(worst, EXIT_STATUSES[verdict]);
    if (verdicts.push(verdict) === count && report === undefined) process.exitCode = worst;
    if (report !== undefined) kept.push(result);
    await print(options.json ? jsonLine(result) : reportFile(result, view));
    // A script that reads only the suspects would take their absence for an answer.
    if (options.json && result.answer.incomplete) {
      console.error(oneLine(`culprit: ${result.file}: ${result.answer.incomplete}`));
    }
  }
  if (!options.json && count > 1) await print(reportTotals(verdicts));
  if (report === undefined) return;
  const table = await writeReport(report, kept, expected?.text);
  if (!options.json) await print(oneLine(`Wrote ${report} and ${table}.`));
  process.exitCode = worst;
}
