import type { CheckedFile } from "../../project/checked-file.ts";
import type { Checker } from "../../project/checker.ts";
import { readExpectations } from "../../project/expectations.ts";
import { refusalOfProject } from "../../project/files.ts";
import type { Libraries } from "../../project/libraries.ts";
import { refusalOf } from "../../project/limits.ts";
import { Project, sourcesOf } from "../../project/project.ts";
import { checkFile } from "../../project/snapshot.ts";
import { isInterface } from "../../project/sources.ts";
import type { Request } from "../diagnosis.ts";

/** The file that a request is about, checked in its project if it has one. */
export interface Subject {
  file: CheckedFile;
  project?: Project;
  /** The compiler's words, if the file does not meet its interface. */
  mismatch?: string;
}

export interface Workshop {
  checker: Checker;
  /** Without it, no library but OCaml's own is known. */
  libraries?: Libraries;
}

export const refusalOfRequest = ({ source, expected = "", files = [] }: Request): string | undefined =>
  refusalOf(source) ?? refusalOf(expected) ?? refusalOfProject(files);

/** It is refused, or is an interface. */
export const hasNoCode = (request: Request): boolean =>
  refusalOfRequest(request) !== undefined || isInterface(request.path ?? "");

/** With the libraries that the file needs. Nothing for a file that stands alone. */
export async function projectOf(
  request: Request,
  { checker, libraries }: Workshop,
): Promise<Project | undefined> {
  if (!request.files && !isInterface(request.path ?? "")) return undefined;
  await libraries?.provide(new Project(checker, request.source, request).graph.foreignNames());
  // The compiler may have been restarted during the wait.
  return new Project(checker, request.source, request);
}

export const heldIn = (project: Project, { expected = "" }: Request): Subject => ({
  project,
  ...project.held(readExpectations(project.checker.compiler, expected)),
});

export async function subjectOf(request: Request, workshop: Workshop): Promise<Subject> {
  const project = await projectOf(request, workshop);
  if (project) return heldIn(project, request);
  const { checker, libraries } = workshop;
  const { compiler } = checker;
  const check = (): Subject => ({
    file: checkFile(checker, { text: request.source, expected: request.expected }),
  });
  const first = check();
  // A file that checks has all that it needs.
  if (!libraries || first.file.failures.length === 0) return first;
  const { modules } = sourcesOf(checker).imports.ofProgram(first.file.program);
  const [scope, known] = [compiler.initialScope, compiler.interfaces.size];
  await libraries.provide(modules.filter((name) => !compiler.standardModules().includes(name)));
  return scope === compiler.initialScope && known === compiler.interfaces.size ? first : check();
}
