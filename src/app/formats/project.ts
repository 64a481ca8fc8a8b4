import {
  byPath,
  type Draft,
  type DraftFile,
  draftFileOf,
  draftFileSchema,
  type ProjectFile,
} from "./draft.ts";
import { baseName, folderOf, isImplementation, isInsidePath } from "./paths.ts";
import { MOST_FILES, type Program, type ProgramFile } from "./program.ts";
import { savedNameOf } from "./source-file.ts";

// A draft as a list of files. A single program is a list of one.

/** The open file's path. A single program goes by the name that it would be saved under, if a module can have that. */
export function pathOf(draft: Draft): string {
  if (draft.others) return draft.file ?? "";
  const name = savedNameOf(draft);
  const path = baseName(draft.file ?? "") === name ? (draft.file ?? name) : name;
  return isInsidePath(path) && isImplementation(path) ? path : "main.ml";
}

export const filesOf = (draft: Draft): ProjectFile[] =>
  [{ ...draftFileSchema.parse(draft), file: pathOf(draft) }, ...(draft.others ?? [])].sort(byPath);

export const fileAt = (draft: Draft, path: string): DraftFile | undefined =>
  path === pathOf(draft) ? draft : draft.others?.find(({ file }) => file === path);

export const isReadOnly = ({ given, bytes }: DraftFile): boolean => Boolean(given) || bytes !== undefined;

export const newFile = (file: string): ProjectFile => ({ ...draftFileOf({ source: "" }), file });

const NO_FILE = Object.fromEntries(Object.keys(draftFileSchema.shape).map((field) => [field, undefined]));

/** The draft with these files, open at `path` or else at the first. With one `.ml` file, it is a single program again. */
export function withFiles(draft: Draft, files: readonly ProjectFile[], path = pathOf(draft)): Draft {
  const open = files.find(({ file }) => file === path) ?? files[0];
  if (!open) return draft;
  const others = files.filter((each) => each !== open).sort(byPath);
  const changed = { ...draft, ...NO_FILE, ...open, others };
  if (others.length > 0 || isReadOnly(open) || !isImplementation(open.file)) return changed;
  // A single program is saved under its title.
  return { ...changed, title: baseName(open.file), others: undefined };
}

export const withOpen = (draft: Draft, path: string): Draft =>
  draft.others?.some(({ file }) => file === path) ? withFiles(draft, filesOf(draft), path) : draft;

export function withChanged(draft: Draft, path: string, change: Partial<ProjectFile>): Draft {
  if (path === pathOf(draft)) return { ...draft, ...change };
  const others = draft.others?.map((each) => (each.file === path ? { ...each, ...change } : each));
  return { ...draft, others: others?.sort(byPath) };
}

const textsOf = ({ source, expected, examples, given }: DraftFile): Omit<ProgramFile, "file"> => ({
  source,
  expected: expected || undefined,
  examples: examples || undefined,
  given,
});

/** What a link or a deck holds of a draft: all but the files that have no text to show. */
export function programOf(draft: Draft): Program {
  const shown = filesOf(draft).filter(({ source, bytes }) => source || !bytes);
  const { title, file, others, forbidden, ...open } = draft.others ? withFiles(draft, shown) : draft;
  return {
    title,
    file: others && file,
    ...textsOf(open),
    others: others?.map((each) => ({ file: each.file, ...textsOf(each) })),
    forbidden,
  };
}

type Named = Pick<ProjectFile, "file">;

/** Windows and macOS do not tell names apart by case, and one name cannot be both a file and a folder. */
function clashOf(path: string, files: readonly Named[]): Named | undefined {
  const asFolder = (name: string): string => `${name.toLowerCase()}/`;
  return files.find(
    ({ file }) => asFolder(file).startsWith(asFolder(path)) || asFolder(path).startsWith(asFolder(file)),
  );
}

/** Why a file may not be put at a path beside these, if it may not. */
export function objectionTo(path: string, files: readonly Named[]): string | undefined {
  if (files.length >= MOST_FILES) return `A project holds at most ${MOST_FILES} files.`;
  if (path === "") return "A file needs a name, such as `eval.ml`.";
  if (!isInsidePath(path)) return "A name must stay inside the project, as `eval.ml` and `lib/eval.ml` do.";
  const taken = clashOf(path, files);
  return taken && `There is already a \`${taken.file}\`.`;
}

/** The path itself if it is free, and otherwise one like it: `eval_2.ml`. */
export function freePathLike(path: string, files: readonly Named[]): string {
  // Where a file has taken the name of its folder, no number would help.
  const name = clashOf(`${folderOf(path)}\0`, files) ? baseName(path) : path;
  let free = name;
  for (let number = 2; clashOf(free, files); number++) free = name.replace(/(\.[^./]*)?$/, `_${number}$1`);
  return free;
}
