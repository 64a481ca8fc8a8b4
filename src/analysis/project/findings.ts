import type { Failure } from "../../project/checked-file.ts";
import { wordsAt } from "../../project/excuses.ts";
import { nameIn } from "../../project/files.ts";
import { breachesIn, sortOfForbidden } from "../../project/forbidden.ts";
import { codePathOf, type Graph } from "../../project/graph.ts";
import { directiveOf } from "../../project/imports.ts";
import type { Module } from "../../project/layout.ts";
import type { Libraries } from "../../project/libraries.ts";
import { type Definition, valuesOf } from "../../syntax/definition.ts";
import { quote } from "../../syntax/place.ts";
import { contains, type Message, type Span, spanOf } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { Cause, DiagnosedError } from "../diagnosis.ts";
import type { Subject } from "./subject.ts";

// Errors whose cause lies in how a project is put together, or in an exercise's rules. They need no model.

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

interface Finding {
  cause: Cause;
  compiler: Message;
  hint: string;
  definition?: Definition;
  /** The code at fault, if any is. */
  places?: readonly Span[];
}

export function errorFor({ cause, compiler, hint, definition, places = [] }: Finding): DiagnosedError {
  const [first, ...also] = places.map(spanOf);
  return {
    status: cause === "interface" ? "type-error" : "scope-error",
    cause,
    definition: spanOf(definition ?? compiler),
    name: definition && valuesOf(definition)[0],
    compiler,
    hint,
    suspects: first ? [{ ...first, ...(also.length > 0 && { also }), p: 1 }] : [],
    fixes: [],
  };
}

export const forbiddenIn = ({ file }: Subject, forbidden: readonly string[]): DiagnosedError[] =>
  breachesIn(file, forbidden).map(({ item, definition, uses }) => {
    const sort = sortOfForbidden(item);
    const what = sort === "construct" ? item : `${sort === "module" ? "the module " : ""}${quote(item)}`;
    return errorFor({
      cause: "forbidden",
      compiler: { ...(uses[0] as Span), message: `Not allowed in this exercise: ${item}` },
      hint: `This exercise is to be solved without ${what}. OCaml itself has nothing against it.`,
      definition,
      places: uses,
    });
  });

const NOWHERE: Span = { from: 0, to: 0 };

const fileOf = (module: Module): string => codePathOf(module) ?? module.mli ?? module.name;

/** `tokens` are those of the file that is looked at. */
export function cycleIn(
  graph: Graph,
  tokens: readonly Token[],
  definitions: readonly Definition[],
): DiagnosedError[] {
  const cycleOf = (paths: readonly string[], place: Span, hint: string): DiagnosedError =>
    errorFor({
      cause: "cycle",
      compiler: { ...spanOf(place), message: `Dependency cycle: ${[...paths, paths[0]].join(" -> ")}` },
      hint,
      definition: definitions.find((each) => contains(each, place)),
      places: graph.isGiven(graph.path) ? [] : [place],
    });
  const files = graph.cycleOfUses();
  if (files) {
    const leadsOn = (definition: Definition): boolean => {
      const use = directiveOf(definition);
      return use !== undefined && graph.pathOf(use, graph.path) === (files[1] ?? files[0]);
    };
    const hint = `Reading ${listed(files.map(quote))} leads back to this file, so the toplevel would never finish.`;
    return [cycleOf(files, definitions.find(leadsOn) ?? NOWHERE, hint)];
  }
  const modules = graph.moduleCycle();
  const next = modules?.[1];
  const named = next && graph.sourceAt(graph.path).imports().modules;
  const name = named?.find((each) => graph.resolve(graph.module, each).includes(next as Module));
  if (!modules || !name) return [];
  const isMention = ({ text }: Token, index: number): boolean =>
    text === name &&
    (tokens[index + 1]?.text === "." || /^(open|include)$/.test(tokens[index - 1]?.text ?? ""));
  const place = tokens.find(isMention) ?? tokens.find(({ text }) => text === name) ?? NOWHERE;
  const [own, ...others] = [...modules, graph.module].map((each) => quote(each.name));
  const hint = `${own} uses ${others.join(", which uses ")}. OCaml compiles each file after those that it uses, so they cannot form a circle. Move what they share into a file of its own.`;
  return [cycleOf(modules.map(fileOf), place, hint)];
}

/** The library that a build asks for, that Culprit lacks, and that a module's name points to. */
function libraryBehind(
  name: string,
  module: Module,
  graph: Graph,
  libraries?: Libraries,
): string | undefined {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const lacking = (module.group.stanza?.libraries ?? []).filter(
    (each) =>
      !/^(str|unix)$/.test(each) && !libraries?.has(each) && graph.layout.librariesNamed(each).length === 0,
  );
  const roots = [...new Set(lacking.map((each) => each.split(".")[0] as string))];
  const isAkin = (root: string): boolean =>
    squeezed(name).startsWith(squeezed(root)) || squeezed(root).startsWith(squeezed(name));
  return roots.find(isAkin) ?? (roots.length === 1 ? roots[0] : undefined);
}

/** Each unknown library is an error in the first file that names it, and a warning in the others. */
export function unknownLibraries(
  graph: Graph,
  tokens: readonly Token[],
  failures: readonly Pick<Failure, "kind" | "from" | "to" | "message">[],
  libraries?: Libraries,
): { errors: DiagnosedError[]; warnings: Message[] } {
  const found: ReturnType<typeof unknownLibraries> = { errors: [], warnings: [] };
  const seen = new Set<string>();
  const rest = "Whatever does not depend on it is still checked.";
  for (const error of failures) {
    const [token] = wordsAt({ error, tokens }) as [Token];
    const library = libraryBehind(token.text, graph.module, graph, libraries);
    const key = library ?? token.text;
    if (seen.has(key)) continue;
    seen.add(key);
    const first = graph.sourcePaths.find((path) => {
      const module = graph.layout.moduleAt(path);
      const isSame = (name: string): boolean =>
        (name === token.text && graph.resolve(module, name).length === 0) ||
        (library !== undefined && name.toLowerCase() === library && graph.resolve(module, name).length === 0);
      return path === graph.path || graph.sourceAt(path).imports().modules.some(isSame);
    });
    if (first !== graph.path) {
      const message = `The code that uses ${token.text} is not checked. The cause is reported in ${first}.`;
      found.warnings.push({ ...spanOf(token), message });
      continue;
    }
    const hint = library
      ? `${quote(token.text)} comes from the library ${quote(library)}, which Culprit does not have, so this need not be a mistake. ${rest}`
      : `No file of this project makes a module ${quote(token.text)}, and Culprit has no library with one. A file ${quote(`${token.text.toLowerCase()}.ml`)} may be missing; if it comes from a library, this is no mistake. ${rest}`;
    found.errors.push(
      errorFor({ cause: "library", compiler: { ...spanOf(token), message: error.message() }, hint }),
    );
  }
  return found;
}

/** A module that dune writes has no file here, so no other file's error tells that its uses go unchecked. */
export const unwrittenModules = (graph: Graph, tokens: readonly Token[]): Message[] =>
  graph.before(graph.module).flatMap((module) => {
    const use = !codePathOf(module) && !module.mli && tokens.find(({ text }) => text === module.name);
    const message = `The code that uses ${module.name} is not checked, since dune writes that module.`;
    return use ? [{ ...spanOf(use), message }] : [];
  });

/** What the file's interface asks for and no single definition is to blame for. */
export function unmetInterface({ file, project, mismatch }: Subject): DiagnosedError[] {
  const { definitions, tokens, syntaxErrors } = file.program;
  const isInDoubt = syntaxErrors.size > 0 || file.unknownBefore().length > 0;
  const isExplained = file.failures.some(({ expectation }) => expectation);
  const missing = file.missing.filter(({ span }) => !span);
  if (!project || !mismatch || isInDoubt || (isExplained && missing.length === 0)) return [];
  const mli = quote(nameIn(project.graph.module.mli ?? ""));
  const names = missing.flatMap(({ defines }) => defines.map(({ name }) => quote(name)));
  const error = errorFor({
    cause: "interface",
    compiler: { ...spanOf(tokens.at(-1) ?? definitions.at(-1) ?? NOWHERE), message: mismatch },
    hint:
      names.length > 0
        ? `${mli} promises ${listed(names)}, which this file does not define. A file must define all that its interface lists.`
        : `This file does not give what ${mli} promises.`,
  });
  return [
    { ...error, ...(missing.length > 0 && { expectation: missing.map(({ line }) => line).join("\n") }) },
  ];
}
