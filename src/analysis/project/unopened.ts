import { statusOf } from "../../compiler/status.ts";
import type { Failure } from "../../project/checked-file.ts";
import { isNearly, wordsAt } from "../../project/excuses.ts";
import { folderOf } from "../../project/files.ts";
import { codePathOf, type Graph } from "../../project/graph.ts";
import type { Module } from "../../project/layout.ts";
import type { Project } from "../../project/project.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { applyEdits, type Edit, overlaps, spanAfter } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { DiagnosedError, Fix, Request } from "../diagnosis.ts";
import { errorFor } from "./findings.ts";
import { heldIn, type Subject } from "./subject.ts";

// Names that another file of the project has, and that this one does not reach.

const MOST_OPENED = 3;
const MOST_TRIED = 3;
const MOST_LOOKED_AT = 12;

/** How one module can name another, if it can. */
function routeTo(graph: Graph, other: Module): string | undefined {
  const leadsThere = (name: string | undefined): boolean =>
    name !== undefined && graph.resolve(graph.module, name).includes(other);
  if (graph.dependsOn(other, graph.module)) return undefined;
  if (leadsThere(other.name)) return other.name;
  return leadsThere(other.group.wrapper) ? `${other.group.wrapper}.${other.name}` : undefined;
}

function defines(graph: Graph, module: Module, word: string): boolean {
  const path = codePathOf(module);
  if (!path || !graph.files.get(path)?.text.includes(word)) return false;
  return graph
    .sourceAt(path)
    .program()
    .definitions.some(
      ({ kind, defines, tokens }) =>
        defines.some(({ name }) => name === word) ||
        (kind === "type" && tokens.some(({ text }) => text === word)),
    );
}

/** The modules that would bring a name if they were opened. */
const homesOf = (graph: Graph, word: string): string[] =>
  graph.layout.modules.flatMap((other) => {
    const route = other.name === word || defines(graph, other, word) ? routeTo(graph, other) : undefined;
    if (!route) return [];
    return other.name === word ? route.split(".").slice(0, -1) : [route];
  });

const isAboutScope = (failure: Failure): boolean =>
  statusOf(failure) === "scope-error" && failure.kind !== "missing-rec";

const firstWordOf = ({ file }: Subject, error: Failure): Token | undefined =>
  wordsAt({ error, tokens: file.program.tokens })[0];

/** Whether an edit of the file takes an error away and brings no other. */
function mends({ file, project }: Subject, request: Request, failure: Failure, edit: Edit): boolean {
  const text = applyEdits(request.source, [edit]);
  const { failures } = heldIn(
    (project as Project).changed(new Map([[project?.graph.path ?? "", text]])),
    request,
  ).file;
  const place = spanAfter(failure.definition, [edit]);
  return failures.length < file.failures.length && !failures.some((each) => overlaps(each, place));
}

const fixFor = (title: string, hint: string, edit: Edit, p: number): Fix => ({
  title,
  hint,
  edits: [edit],
  p,
  signature: "",
  isComplete: false,
});

function openingOf(
  subject: Subject,
  request: Request,
): { error: DiagnosedError; opened: Subject } | undefined {
  const { file, project } = subject as Required<Subject>;
  for (const failure of file.failures.filter(isAboutScope).slice(0, MOST_LOOKED_AT)) {
    const token = firstWordOf(subject, failure);
    // A short name that another file happens to define is likelier to be a local one out of its reach.
    if (!token || (token.kind === "name" && token.text.length < 3 && failure.kind === "unbound-value"))
      continue;
    for (const home of homesOf(project.graph, token.text).slice(0, MOST_TRIED)) {
      const opened = heldIn(project.opening(home), request);
      const { failures } = opened.file;
      if (
        failures.length > file.failures.length ||
        failures.some((each) => isAboutScope(each) && overlaps(each, failure))
      )
        continue;
      const [start] = file.program.definitions;
      const newline = request.source.includes("\r\n") ? "\r\n" : "\n";
      const ending = start?.kind === "expression" || start?.kind === "directive" ? ";;" : "";
      const qualified = `${home}.${token.text}`;
      const hint = `${quote(token.text)} is in ${quote(home)}, so here it is ${quote(qualified)}, unless ${quote(home)} is opened first.`;
      const addOpen = insertAt(start?.from ?? 0, `open ${home}${ending}${newline}`);
      const qualify = overwrite(token, qualified);
      const isOnlyUse =
        failures.length === file.failures.length - 1 && mends(subject, request, failure, qualify);
      const fixes = [
        fixFor(`Add ${quote(`open ${home}`)} at the top`, hint, addOpen, isOnlyUse ? 0.55 : 0.9),
        ...(isOnlyUse ? [fixFor(`Write ${quote(qualified)}`, hint, qualify, 0.4)] : []),
      ];
      const compiler = { ...failure.reported(), message: failure.message() };
      const error = errorFor({
        cause: "unopened",
        compiler,
        hint,
        definition: failure.definition,
        places: [token],
      });
      return { error: { ...error, fixes }, opened };
    }
  }
  return undefined;
}

/** Each missing `open` is one error, and the file is checked as if it were there. */
export function withMissingOpens(
  start: Subject,
  request: Request,
): { subject: Subject; errors: DiagnosedError[] } {
  const errors: DiagnosedError[] = [];
  let subject = start;
  while (errors.length < MOST_OPENED) {
    const found = openingOf(subject, request);
    if (!found) break;
    errors.push(found.error);
    subject = found.opened;
  }
  return { subject, errors };
}

/** What the project can say of an unknown module: its library is not asked for, or its name is misspelt. */
export function adviceOnModule(
  subject: Required<Pick<Subject, "project">> & Subject,
  request: Request,
  failure: Failure,
): Pick<DiagnosedError, "hint" | "fixes"> | undefined {
  const { graph } = subject.project;
  const words =
    failure.kind === "unbound-module" ? wordsAt({ error: failure, tokens: subject.file.program.tokens }) : [];
  const [first] = words;
  if (!first) return undefined;
  const library = graph.layout.libraries.find(
    ({ wrapper, modules }) => wrapper === first.text || modules.has(first.text),
  );
  if (
    library &&
    library !== graph.module.group &&
    graph.resolve(graph.module, library.wrapper ?? first.text).length === 0
  ) {
    const [name = ""] = library.stanza?.names ?? [];
    const dune = [folderOf(graph.path), "dune"].filter(Boolean).join("/");
    const hint = `${quote(first.text)} belongs to the library ${quote(name)}, which ${quote(dune)} does not ask for. Add it there, as in ${quote(`(libraries ${name})`)}.`;
    return { hint, fixes: [] };
  }
  if (first.text === graph.module.name) {
    const hint = `This file is itself the module ${quote(first.text)}. Inside it, its own names are written without ${quote(`${first.text}.`)} in front.`;
    return { hint, fixes: [] };
  }
  const names = new Set(graph.layout.modules.flatMap(({ name, group }) => [name, group.wrapper ?? name]));
  for (const token of words.filter(({ kind, text }) => kind === "capitalised" && !names.has(text))) {
    for (const name of [...names].filter((each) => isNearly(token.text, each)).slice(0, MOST_TRIED)) {
      const edit = overwrite(token, name);
      const hint = `There is no module ${quote(token.text)}, but this project has ${quote(name)}.`;
      if (mends(subject, request, failure, edit))
        return { hint, fixes: [fixFor(`Write ${quote(name)}`, hint, edit, 0.95)] };
    }
  }
  return undefined;
}
