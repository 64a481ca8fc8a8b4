import { basename, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Request } from "../analysis/diagnosis.ts";
import { belongsToProject, isSourceFile, type ProjectFile } from "../analysis/projects.ts";
import { NOT_OPEN, type Texts } from "./texts.ts";

/** The saved project that a file belongs to. Nothing if the file stands alone. */
export type FindProject = (file: string) => Promise<{ root: string; files: ProjectFile[] } | undefined>;

export const fileOf = ({ uri }: { uri: string }): string | undefined =>
  uri.startsWith("file:") ? fileURLToPath(uri) : undefined;

const frozen = (document: TextDocument): TextDocument =>
  TextDocument.create(document.uri, document.languageId, document.version, document.getText());

/** What to diagnose for an open document: its project as saved, with the editor's texts laid over it. */
export async function requestFor(
  document: TextDocument,
  open: readonly TextDocument[],
  findProject: FindProject,
): Promise<{ request: Request; texts: Texts }> {
  const own = frozen(document);
  const source = own.getText();
  const file = fileOf(own);
  const others = new Map<string, TextDocument>();
  const project = file === undefined ? undefined : await findProject(file);
  if (file === undefined || !project) {
    // Its name still says whether it is an interface.
    const alone = file && isSourceFile(file) ? { path: basename(file), files: [] } : {};
    return { request: { source, ...alone }, texts: { own, others } };
  }

  const pathOf = (each: string): string => relative(project.root, each).replaceAll(sep, "/");
  for (const { path, text } of project.files) {
    const uri = pathToFileURL(join(project.root, path)).href;
    // An editor's columns do not count a byte-order mark.
    others.set(path, TextDocument.create(uri, "ocaml", NOT_OPEN, text.replace(/^\uFEFF/, "")));
  }
  for (const each of open) {
    const saved = fileOf(each);
    if (saved?.startsWith(project.root + sep) && belongsToProject(pathOf(saved)))
      others.set(pathOf(saved), frozen(each));
  }
  const files = [...others].map(([path, each]) => ({ path, text: each.getText() }));
  return { request: { source, path: pathOf(file), files }, texts: { own, others } };
}
