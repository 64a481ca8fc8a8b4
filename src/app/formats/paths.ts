import { isSkippedFolder } from "../../analysis/projects.ts";

const LONGEST_PATH = 240;

/** Whether a path names a file inside its project, on every system that the project may be unpacked on. */
export const isInsidePath = (path: string): boolean =>
  path.length <= LONGEST_PATH &&
  !/[\\\p{Cc}]|^[a-z]:/iu.test(path) &&
  path.split("/").every((part) => !/^[. ]*$/.test(part));

/** Windows writes backslashes into zips, and `zip ./a.ml` a dot. */
export const tidyPath = (path: string): string => path.replaceAll("\\", "/").replace(/(?<=^|\/)(\.\/)+/g, "");

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** With its slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const isImplementation = (path: string): boolean => /\.ml$/i.test(path);

/** OCaml, or a lexer or a parser with OCaml in it. */
export const isCode = (path: string): boolean => /\.ml[ily]?$/i.test(path);

/** What compilers and file managers leave beside the sources. */
const LEFTOVER = /^(\.DS_Store|Thumbs\.db|\._.*)$|\.(cm[ioxat]i?|cmx[as]|[oa]|byte|native|exe)$/;

/** Such a file is no part of a project, and nothing is said of it. */
export const isLeftover = (path: string): boolean =>
  LEFTOVER.test(baseName(path)) || path.split("/").slice(0, -1).some(isSkippedFolder);
