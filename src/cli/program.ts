import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { ProjectFile, Whereabouts } from "../analysis/projects.ts";
import { UsageError } from "./exit-status.ts";
import { isFolder, listProject } from "./folder.ts";
import { readInput, STANDARD_INPUT } from "./input.ts";
import { folderSubmission } from "./submissions.ts";
import { refusalOfUnreadableString } from "./unreadable.ts";
import type { RunnerThread } from "./worker/runner-thread.ts";

/** What `culprit run` is to run. */
export interface Program extends Whereabouts {
  file: string;
  source: string;
  /** The folder of its project, if it has one. */
  root?: string;
}

async function readSource(file: string): Promise<string> {
  const { text, refusal, isLossy } = await readInput(file);
  const why = refusal ?? (isLossy ? refusalOfUnreadableString(text) : undefined);
  if (text === undefined || why) throw new UsageError(`${file}: ${why}`);
  return text;
}

async function filesIn(folder: string): Promise<ProjectFile[] | string> {
  const { paths, refusal } = await listProject(folder);
  return refusal ?? (await folderSubmission(folder, paths).contents()).files ?? [];
}

/** The nearest folder with a `dune-project`, for a file that has a `dune` file beside it. */
function duneRootOf(folder: string): string | undefined {
  if (!existsSync(join(folder, "dune"))) return undefined;
  for (let above = folder; above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, "dune-project"))) return above;
  return existsSync(join(folder, "../lib/dune")) || existsSync(join(folder, "../src/dune"))
    ? dirname(folder)
    : folder;
}

async function programOfFolder(folder: string, thread: RunnerThread): Promise<Program> {
  const files = await filesIn(folder);
  if (typeof files === "string") throw new UsageError(`${folder}: ${files}`);
  const entries = await thread.call((api) => api.entriesOf(files));
  const mains = entries.filter((path) => /(^|\/)main\.ml$/i.test(path));
  const [path, rival] = mains.length === 1 ? mains : entries;
  if (!path || rival) {
    const choice = path
      ? `Name one of its programs: ${entries.map((each) => join(folder, each)).join(", ")}`
      : "Name a file in it.";
    throw new UsageError(`${folder}: It is not clear which file to run. ${choice}`);
  }
  const file = join(folder, path);
  return { file, source: await readSource(file), root: folder, path, files };
}

/** A file's neighbours are read only if dune builds it, or if it needs something that OCaml does not have. */
export async function programAt(file: string, thread: RunnerThread): Promise<Program> {
  if (file !== STANDARD_INPUT && (await isFolder(file))) return programOfFolder(file, thread);
  const source = await readSource(file);
  const folder = dirname(resolve(file));
  const duneRoot = duneRootOf(folder);
  if (file === STANDARD_INPUT || (!duneRoot && (await thread.call((api) => api.standsAlone(source)))))
    return { file, source };
  const root = duneRoot ?? folder;
  const files = await filesIn(root);
  return typeof files === "string"
    ? { file, source }
    : {
        file,
        source,
        root: relative(".", root) || ".",
        path: relative(root, file).split(sep).join("/"),
        files,
      };
}
