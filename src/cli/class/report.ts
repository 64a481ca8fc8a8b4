import { access, constants, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { FileResult } from "../batch.ts";
import { UsageError } from "../exit-status.ts";
import { csvOf } from "./csv.ts";
import { tableOf } from "./marks.ts";
import { commonestMistakes } from "./mistakes.ts";
import { pageOf } from "./page.ts";

const HTML = /\.html?$/i;

const cannotWrite =
  (file: string) =>
  (error: Error): never => {
    throw new UsageError(`--report ${file}: This cannot be written. ${error.message}`);
  };

/** Before any work is done. The ending guards against `--report submissions/*.ml`, which would overwrite the first. */
export async function vetReportFile(file: string): Promise<void> {
  if (!HTML.test(file)) throw new UsageError(`--report ${file}: The report's name must end in .html.`);
  await access(dirname(file), constants.W_OK).catch(cannotWrite(file));
}

/** Writes the page, and the table as CSV beside it. Gives that file's name. */
export async function writeReport(
  file: string,
  results: readonly FileResult[],
  expected?: string,
): Promise<string> {
  const table = tableOf(results, expected);
  const csvFile = file.replace(HTML, ".csv");
  const csv = { name: basename(csvFile), text: csvOf(table) };
  const hasExamples = results.some(({ tested }) => tested);
  const page = pageOf({ table, mistakes: commonestMistakes(results), csv, hasExamples });
  await Promise.all([writeFile(file, page), writeFile(csvFile, csv.text)]).catch(cannotWrite(file));
  return csvFile;
}
