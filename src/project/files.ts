// Which files make up a project.

export interface ProjectFile {
  /** From the project's root, with `/` between folders. */
  path: string;
  text: string;
  /** The course supplies it, so it is never blamed or edited. */
  isGiven?: boolean;
}

/** Where a text stands in a project. Without `files` it stands alone. */
export interface Whereabouts {
  path?: string;
  /** The project's files. The one at `path` may be among them, to say that it is given: its text here is not read. */
  files?: readonly ProjectFile[];
}

export const MOST_FILES = 500;
export const MOST_PROJECT_CHARACTERS = 5_000_000;

/** The text of a file that could not be read. It is refused, and what depends on it is not checked. */
export const UNREADABLE_TEXT = "\0";

export const nameIn = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Empty at the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** What builds, editors and archivers leave behind. Dune too passes over names that begin with `_` or a dot. */
export const isSkippedFolder = (name: string): boolean => /^[._]|^node_modules$/.test(name);

/** Whether a file bears on checking: OCaml's sources, lexers, parsers, and dune's descriptions. */
export function belongsToProject(path: string): boolean {
  const name = nameIn(path);
  const isRead = name === "dune" || /^[^.#].*\.ml[ily]?$/is.test(name);
  return isRead && !folderOf(path).split("/").some(isSkippedFolder);
}

/** Whether a file of a project gets a diagnosis of its own. */
export const isSourceFile = (path: string): boolean => /\.mli?$/i.test(path);

/** Why some files will not be checked as a project, if they will not. */
export function refusalOfProject(files: readonly ProjectFile[]): string | undefined {
  const count = (amount: number): string => amount.toLocaleString("en");
  if (files.length > MOST_FILES)
    return `This project has over ${MOST_FILES} files, which is the most that Culprit checks.`;
  const characters = files.reduce((sum, { text }) => sum + text.length, 0);
  return characters > MOST_PROJECT_CHARACTERS
    ? `This project has ${count(characters)} characters. Culprit checks up to ${count(MOST_PROJECT_CHARACTERS)}.`
    : undefined;
}
