import { base64 } from "@scure/base";
import { belongsToProject, isSourceFile } from "../../analysis/projects.ts";
import { byPath, type Draft, draftOf, type ProjectFile } from "./draft.ts";
import type { Reading } from "./json.ts";
import { folderOf, isImplementation, isInsidePath, isLeftover, tidyPath } from "./paths.ts";
import { MOST_FILES } from "./program.ts";
import { newFile, withFiles } from "./project.ts";
import { bytesOf, MOST_SOURCE_BYTES, sourceIn, tooLarge } from "./source-file.ts";

/** A file of a folder or a zip, which is read only if it is wanted. */
export interface Entry {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** A browser gives a site about 5 MB of storage, for all its drafts. */
export const MOST_PROJECT_BYTES = 2_000_000;
/** For a file that checking does not read, such as the assignment's PDF. */
const MOST_EXTRA_BYTES = 100_000;
/** Listing stops here, leftovers included. */
export const MOST_ENTRIES = 10_000;

const count = (amount: number): string => amount.toLocaleString("en");

export const TOO_MANY_ENTRIES = `It lists more than ${count(MOST_ENTRIES)} files. Leave out \`_build\`, \`_opam\` and \`.git\`.`;

export interface Gathered {
  files: ProjectFile[];
  /** What the user must be told. */
  remarks: string[];
}

const MOST_NAMED = 4;

function named(paths: readonly string[]): string {
  const rest = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...paths.slice(0, MOST_NAMED), ...rest]);
}

/** A file that is not UTF-8 text is kept as it is. OCaml's own characters are ASCII, so its code can still be checked. */
function fileOf(path: string, bytes: Uint8Array): { file: ProjectFile; problem?: string } {
  const { content, problem } = sourceIn(bytes);
  if (content) return { file: { ...content, file: path } };
  const lossy = new TextEncoder().encode(belongsToProject(path) ? new TextDecoder().decode(bytes) : "");
  const source = sourceIn(lossy).content?.source ?? "";
  return { file: { ...newFile(path), source, bytes: base64.encode(bytes) }, problem };
}

/** The deepest folder that holds all of the files. */
function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

/** Reads all of the entries that a project can hold besides those `held`, or none if its code is past a limit. */
export async function gather(
  listed: readonly Entry[],
  held: readonly ProjectFile[] = [],
): Promise<Reading<Gathered>> {
  const tidy = listed
    .map((entry) => ({ ...entry, path: tidyPath(entry.path) }))
    .filter(({ path }) => !path.startsWith("__MACOSX/"));
  // The project's own folder may be called anything.
  const root = commonFolder(tidy.map(({ path }) => path));
  const all = tidy.filter(({ path }) => !isInsidePath(path) || !isLeftover(path.slice(root.length)));
  const inside = all.filter(({ path }) => isInsidePath(path));
  const sources = inside.filter(({ path }) => belongsToProject(path));
  const sizes = [...held.map((file) => bytesOf(file).length), ...sources.map((entry) => entry.size)];
  let size = sizes.reduce((sum, each) => sum + each, 0);
  const huge = sources.find((entry) => entry.size > MOST_SOURCE_BYTES);
  if (huge) return { problem: tooLarge(huge.size).replace("It", huge.path) };
  if (sizes.length > MOST_FILES)
    return {
      problem: `The project would have ${count(sizes.length)} files. Culprit holds up to ${MOST_FILES}.`,
    };
  if (size > MOST_PROJECT_BYTES)
    return {
      problem: `The project would have ${count(size)} bytes. Culprit holds up to ${count(MOST_PROJECT_BYTES)}.`,
    };

  const wanted = new Set(sources);
  for (const entry of inside.filter((each) => !wanted.has(each)).sort((a, b) => a.size - b.size)) {
    size += entry.size;
    if (
      entry.size <= MOST_EXTRA_BYTES &&
      size <= MOST_PROJECT_BYTES &&
      held.length + wanted.size < MOST_FILES
    )
      wanted.add(entry);
  }
  const files = new Map<string, ProjectFile>();
  const uneditable = new Map<string, string[]>();
  const contents = await Promise.all([...wanted].map(({ read }) => read().catch(() => undefined)));
  for (const [index, { path }] of [...wanted].entries()) {
    if (files.has(path)) return { problem: `It holds two files named ${path}.` };
    const bytes = contents[index];
    if (!bytes) return { problem: `${path} is damaged, or could not be read.` };
    const { file, problem } = fileOf(path, bytes);
    files.set(path, file);
    if (problem && belongsToProject(path))
      uneditable.set(problem, [...(uneditable.get(problem) ?? []), path]);
  }

  const pathsOf = (entries: readonly Entry[]): string[] => entries.map(({ path }) => path);
  const leftOut = Object.entries({
    "for lying outside the project": pathsOf(all.filter(({ path }) => !isInsidePath(path))),
    "for lack of room": pathsOf(inside.filter((entry) => !wanted.has(entry))),
  }).filter(([, paths]) => paths.length > 0);
  const remarks = [
    ...[...uneditable].map(([problem, paths]) => `${named(paths)}: read-only here. ${problem}`),
    ...leftOut.map(([why, paths]) => `Left out ${why}, and so not in what you save: ${named(paths)}.`),
  ];
  return { content: { files: [...files.values()].sort(byPath), remarks } };
}

/** A new draft of the files, if any is OCaml. `title` is the zip's name, where there is one. */
export function projectOf(gathered: readonly ProjectFile[], title?: string): Reading<Draft> {
  const folder = commonFolder(gathered.map(({ file }) => file));
  const files = gathered.map((each) => ({ ...each, file: each.file.slice(folder.length) }));
  const first =
    files.find(({ file }) => isImplementation(file)) ?? files.find(({ file }) => isSourceFile(file));
  if (!first) return { problem: "It has no `.ml` or `.mli` file." };
  const blank = draftOf({ title: title ?? (folder.split("/").at(-2) || "Project"), source: "" });
  return { content: withFiles({ ...blank, folder: folder || undefined }, files, first.file) };
}
