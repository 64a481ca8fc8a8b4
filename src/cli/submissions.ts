import { existsSync } from "node:fs";
import { basename, join, posix, relative, sep } from "node:path";
import pMap from "p-map";
import { isSourceFile, type ProjectFile, UNREADABLE_TEXT } from "../analysis/projects.ts";
import { type Lazy, lazy } from "../syntax/lazy.ts";
import { UsageError } from "./exit-status.ts";
import { isFolder, listProject } from "./folder.ts";
import { type Input, readInput, STANDARD_INPUT } from "./input.ts";

/** What one argument stands for: a file, or a folder's project. */
export interface Submission {
  /** The argument as given. */
  name: string;
  /** The files that get a result, by their paths in the project. */
  paths: string[];
  /** How the output names a file. */
  nameOf(path: string): string;
  contents: Lazy<Promise<Contents>>;
}

export interface Contents {
  inputs: ReadonlyMap<string, Input>;
  /** Nothing for a file that stands alone. */
  files?: ProjectFile[];
}

/** What `--given` names: a file on disk, or else a path within each folder. */
interface Given {
  name: string;
  text?: string;
}

const FILES_OPEN_AT_ONCE = 16;

const withSlashes = (path: string): string => posix.normalize(path.split(sep).join("/"));

async function readGiven(name: string): Promise<Given> {
  if (!existsSync(name)) return { name };
  const { text, refusal } = await readInput(name);
  if (text === undefined) throw new UsageError(`--given ${name}: ${refusal}`);
  return { name, text };
}

/** A file from outside takes the place of the submission's own copy, or else goes beside its files. */
function pathOfGiven({ name, text }: Given, folder: string, paths: readonly string[]): string | undefined {
  const candidates = [withSlashes(relative(folder, name)), withSlashes(name)];
  const namesakes = paths.filter((path) => posix.basename(path) === basename(name));
  const own =
    candidates.find((path) => paths.includes(path)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  return own ?? (text === undefined ? undefined : basename(name));
}

function fileSubmission(name: string, given: readonly Given[], refusal?: string): Submission {
  const path = name === STANDARD_INPUT ? "stdin.ml" : basename(name);
  const supplied = given.flatMap(({ name: each, text }) =>
    text === undefined || basename(each) === path ? [] : [{ path: basename(each), text, isGiven: true }],
  );
  const contents = lazy(async () => ({
    inputs: new Map([[path, refusal ? { refusal } : await readInput(name)]]),
    files: supplied.length > 0 ? supplied : undefined,
  }));
  return { name, paths: [path], nameOf: (each) => (each === path ? name : each), contents };
}

export function folderSubmission(
  name: string,
  paths: readonly string[],
  given: readonly Given[] = [],
): Submission {
  const contents = lazy(async () => {
    const read = async (path: string): Promise<[string, Input]> => [path, await readInput(join(name, path))];
    const inputs = new Map(await pMap(paths, read, { concurrency: FILES_OPEN_AT_ONCE }));
    const marked = new Set<string>();
    for (const each of given) {
      const path = pathOfGiven(each, name, paths);
      if (path) marked.add(path);
      if (path && each.text !== undefined) inputs.set(path, { text: each.text, isLossy: false });
    }
    const files = [...inputs].map(([path, { text = UNREADABLE_TEXT }]) => ({
      path,
      text,
      isGiven: marked.has(path),
    }));
    return { inputs, files };
  });
  return { name, paths: paths.filter(isSourceFile), nameOf: (path) => join(name, path), contents };
}

/** Folders are listed at once. No file is read until its turn comes. */
export async function submissionsOf(
  names: readonly string[],
  givenNames: readonly string[],
): Promise<Submission[]> {
  const given = await Promise.all(givenNames.map(readGiven));
  const unplaced = new Set(given.filter(({ text }) => text === undefined));
  const submissions: Submission[] = [];
  for (const name of names) {
    const { paths, refusal } =
      name !== STANDARD_INPUT && (await isFolder(name)) ? await listProject(name) : {};
    if (!paths && !refusal && /\.mli$/i.test(name))
      throw new UsageError(
        `${name} is an interface. To hold a program to it, pass it with --expect, or name its folder.`,
      );
    for (const each of unplaced) if (paths && pathOfGiven(each, name, paths)) unplaced.delete(each);
    submissions.push(paths ? folderSubmission(name, paths, given) : fileSubmission(name, given, refusal));
  }
  for (const { name } of unplaced)
    throw new UsageError(`--given ${name}: There is no such file, here or in any submission.`);
  return submissions;
}
