import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { refusalOfProject } from "../analysis/projects.ts";
import type { FindProject } from "../lsp/workspace.ts";
import { listProject } from "./folder.ts";
import { folderSubmission } from "./submissions.ts";

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** The first of these that is within the limits: dune's project, the editor's folder, the file's own. */
export async function projectAround(file: string, opened: readonly string[]): ReturnType<FindProject> {
  const above = foldersAbove(file);
  const roots = [
    above.find((folder) => existsSync(join(folder, "dune-project"))),
    above.find((folder) => opened.some((each) => resolve(each) === folder)),
    dirname(file),
  ];
  for (const root of new Set(roots.filter((each) => each !== undefined))) {
    const { paths } = await listProject(root);
    const files = paths && (await folderSubmission(root, paths).contents()).files;
    if (files && !refusalOfProject(files)) return { root, files };
  }
  return undefined;
}
