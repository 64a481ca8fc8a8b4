import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { readJsonLines, writeJsonLines, writeWhole } from "../shared/json-lines.ts";
import { readRepositories, scanFiles } from "./collect.ts";
import { findDuplicates } from "./duplicates.ts";
import { readManifest } from "./manifest.ts";
import { readSeeds } from "./seeds.ts";
import { fileName, type SourceFile } from "./source-file.ts";
import { readSp14 } from "./sp14.ts";
import { type Split, splitOf } from "./split.ts";
import { inputPath, outputPath, type Settings, type Workspace } from "./workspace.ts";

// The stages that choose the files. Each reads and writes only the output folder, so it can run alone.

export const readFiles = (settings: Pick<Settings, "out">): SourceFile[] =>
  readJsonLines(inputPath(settings, "files"));

/** The names in each cluster. The first is the file that is kept. */
export const readClusters = (settings: Settings): string[][] =>
  readJsonLines(inputPath(settings, "duplicates"));

export async function collect(workspace: Workspace): Promise<void> {
  const { language, seeds, sp14, workers, log } = workspace;
  const own = [...(seeds ? readSeeds(seeds) : []), ...(sp14 ? readSp14(sp14) : [])];
  const found = readRepositories(readManifest(workspace.manifest), workspace);
  const { files, skipped } = await scanFiles([...own, ...found.files], language, workers);
  await writeJsonLines(outputPath(workspace, "files"), files);
  await writeJsonLines(outputPath(workspace, "skipped"), [...found.skipped, ...skipped]);
  log(`collect: ${files.length} files, ${found.skipped.length + skipped.length} skipped`);
}

export async function deduplicate(workspace: Workspace): Promise<void> {
  const files = readFiles(workspace);
  const names = files.map(fileName);
  const clusters = findDuplicates(files.map(({ identifiers }) => identifiers));
  const named = clusters.map((cluster) => cluster.map((index) => names[index]));
  await writeJsonLines(outputPath(workspace, "duplicates"), named);
  workspace.log(`deduplicate: ${clusters.flat().length} files in ${clusters.length} clusters`);
}

export async function split(workspace: Workspace): Promise<void> {
  const dropped = new Set(readClusters(workspace).flatMap((cluster) => cluster.slice(1)));
  const rows = readFiles(workspace)
    .filter((file) => !dropped.has(fileName(file)))
    .map((file) => [splitOf(file.unit, workspace.splitSeed), fileName(file)]);
  await writeWhole(outputPath(workspace, "split"), [stringify(rows)]);
  workspace.log(`split: ${rows.length} files`);
}

export type SplitFile = SourceFile & { split: Split };

/** The files that are left after de-duplication, each with its set. */
export function readSplitFiles(settings: Pick<Settings, "out">): SplitFile[] {
  const rows = parse(readFileSync(inputPath(settings, "split"))) as [Split, string][];
  const sets = new Map(rows.map(([set, name]) => [name, set]));
  return readFiles(settings).flatMap((file) => {
    const set = sets.get(fileName(file));
    return set ? [{ ...file, split: set }] : [];
  });
}
