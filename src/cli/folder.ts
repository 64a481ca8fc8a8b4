import type { Dirent } from "node:fs";
import { opendir, stat } from "node:fs/promises";
import { join } from "node:path";
import { belongsToProject, isSkippedFolder, isSourceFile, MOST_FILES } from "../analysis/projects.ts";
import { whyUnreadable } from "./input.ts";

export type Listed = { paths: string[]; refusal?: undefined } | { paths?: undefined; refusal: string };

/** So that a home folder, named by mistake, is refused at once. */
const MOST_ENTRIES = 20_000;

export const isFolder = (name: string): Promise<boolean> =>
  stat(name).then(
    (found) => found.isDirectory(),
    () => false,
  );

/** A link that leads nowhere counts, so that it is reported. A pipe or a device would never end. */
const isFile = async (entry: Dirent, place: string): Promise<boolean> =>
  entry.isFile() ||
  (entry.isSymbolicLink() &&
    stat(place).then(
      (found) => found.isFile(),
      () => true,
    ));

/** The paths of a folder's project, in order. Links to folders are not followed. */
export async function listProject(root: string): Promise<Listed> {
  const paths: string[] = [];
  const folders = [""];
  let entries = 0;
  try {
    for (const folder of folders) {
      for await (const entry of await opendir(join(root, folder))) {
        const path = folder + entry.name;
        if (entry.isDirectory() && !isSkippedFolder(entry.name)) folders.push(`${path}/`);
        else if (belongsToProject(path) && (await isFile(entry, join(root, path)))) paths.push(path);
        if (paths.length > MOST_FILES || ++entries > MOST_ENTRIES) {
          const limits = `${MOST_FILES} OCaml files, among up to ${MOST_ENTRIES.toLocaleString("en")} of any kind`;
          return { refusal: `This folder is too large. Culprit checks a project of up to ${limits}.` };
        }
      }
    }
  } catch (error) {
    return { refusal: whyUnreadable(error as NodeJS.ErrnoException, "folder") };
  }
  return paths.some(isSourceFile)
    ? { paths: paths.sort() }
    : { refusal: "This folder holds no `.ml` or `.mli` file." };
}
