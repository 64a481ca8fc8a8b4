import { join } from "node:path";
import { findDuplicates } from "../duplicates.ts";
import type { SourceFile } from "../source-file.ts";
import { readFiles } from "../stages.ts";
import { median, sum } from "../statistics.ts";
import { type Cell, table } from "../tables.ts";
import type { Settings } from "../workspace.ts";
import { sampleOf, timePipeline } from "./sample.ts";

const REPEATS = 7;

/** The one stage that could be quadratic, without the start-up that flatters the whole command's ratio. */
function deduplicationMs(files: readonly SourceFile[]): number {
  const documents = files.map(({ identifiers }) => identifiers);
  const once = (): number => {
    const before = process.cpuUsage();
    findDuplicates(documents);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  return median(Array.from({ length: REPEATS }, once));
}

export async function measureScaling(settings: Settings, count: number): Promise<string> {
  const large = sampleOf(
    readFiles(settings).filter(({ origin }) => origin === "repository"),
    10 * count,
  );
  const small = large.slice(0, count);
  const out = join(settings.out, "measure/scaling");
  const [few, many] = [await timePipeline(settings, small, out), await timePipeline(settings, large, out)];
  // The large sample goes first, so that the small one is not the one to warm up the JIT.
  const [slow, quick] = [deduplicationMs(large), deduplicationMs(small)];
  const lines = (files: readonly SourceFile[]): number => sum(files.map(({ linesOfCode }) => linesOfCode));
  const row = (label: string, a: number, b: number): Cell[] => [label, a, b, b / a];
  return table("Ten times the files", [
    ["", `${small.length} files`, `${large.length} files`, "ratio"],
    row("Lines of code", lines(small), lines(large)),
    row("Whole command, wall seconds", few.wall, many.wall),
    row("Whole command, CPU seconds", few.cpu, many.cpu),
    row(`De-duplication alone, CPU ms, median of ${REPEATS}`, quick, slow),
  ]);
}
