import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readJson, writeJsonLines } from "../shared/json-lines.ts";
import type { ProjectRecord } from "./records.ts";
import { fileName, isSkipped, type SkippedFile } from "./source-file.ts";
import { readSplitFiles } from "./stages.ts";
import { outputPath, type Workspace } from "./workspace.ts";

export type Modules = ProjectRecord[string]["src_files"];

export async function extract(workspace: Workspace): Promise<void> {
  const { language, nlp, workers, log } = workspace;
  const files = readSplitFiles(workspace);
  const results = await workers.map(
    "extract",
    files.map(({ text }) => ({ language, text, nlp })),
  );
  const projects = new Map<string, Modules>();
  const skipped: SkippedFile[] = [];
  for (const [index, file] of files.entries()) {
    const result = results[index];
    if (!result) continue;
    if (isSkipped(result)) {
      skipped.push({ file: fileName(file), ...result });
      continue;
    }
    const modules = projects.get(file.project) ?? {};
    modules[fileName(file)] = { ...result, set: file.split };
    projects.set(file.project, modules);
  }
  const folder = outputPath(workspace, "projects");
  // A project that has left the manifest must leave the dataset too.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [project, modules] of projects) {
    const record: ProjectRecord = { [project]: { src_files: modules } };
    await writeJsonLines(join(folder, `${project.replace("/", "+")}.json`), [record]);
  }
  await writeJsonLines(outputPath(workspace, "unextracted"), skipped);
  log(
    `extract: ${files.length - skipped.length} files in ${projects.size} projects, ${skipped.length} skipped`,
  );
}

/** Every module in a folder of project files, ours or LibSA4Py's, by its path. */
export function readModules(folder: string): Map<string, Modules[string]> {
  const projects = readdirSync(folder)
    .sort()
    .flatMap((name) => Object.values(readJson<ProjectRecord>(join(folder, name))));
  return new Map(projects.flatMap(({ src_files }) => Object.entries(src_files)));
}
