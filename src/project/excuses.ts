import { distance } from "fastest-levenshtein";
import type { Scope } from "../compiler/bundle.ts";
import type { Compiler } from "../compiler/compiler.ts";
import type { CompileError } from "../compiler/results.ts";
import type { Token } from "../syntax/tokens.ts";
import { type CheckedFile, isAboutName } from "./checked-file.ts";
import type { Graph } from "./graph.ts";
import type { Module } from "./layout.ts";

// Errors that are no mistake of the file in which the compiler meets them.

/** What a module may have meant to define, in the types, modules and `include`s that could not be checked. */
export interface Gaps {
  words: Set<string>;
  /** It includes something unknown, which may bring any name. */
  isOpen: boolean;
}

/** `elsewhere`: the cause is reported in another file, or as a cycle. `foreign`: a module from outside the project. */
export type Excuse = "elsewhere" | "foreign";

/** An error, with its file's tokens and the scope in which it arose. */
export interface Plea {
  error: Pick<CompileError, "kind" | "from" | "to">;
  tokens: readonly Token[];
  scope: Scope;
  compiler: Compiler;
}

/** These give other types to the standard library's names. */
const REPLACES_STDLIB = /^(Core|Core_kernel|Base|Async|Batteries|Containers(Labels)?)$/;

export function gapsIn(file: CheckedFile, extras: readonly string[]): Gaps | undefined {
  const unknown = file.unknownBefore().filter(({ tokens }) => tokens[0]?.text !== "open");
  const words = new Set([...extras, ...unknown.flatMap(({ tokens }) => tokens.map(({ text }) => text))]);
  const isOpen = unknown.some(({ tokens }) => tokens.some(({ text }) => text === "include"));
  return words.size > 0 ? { words, isOpen } : undefined;
}

export const wordsAt = ({ error, tokens }: Pick<Plea, "error" | "tokens">): Token[] =>
  tokens.filter(({ kind, from, to }) => kind !== "symbol" && error.from <= from && to <= error.to);

/** One slip apart, or two in a long name. */
export function isNearly(written: string, meant: string): boolean {
  const [a, b] = [written.toLowerCase(), meant.toLowerCase()];
  const isSwap = a.length === b.length && [...a].sort().join() === [...b].sort().join();
  return distance(a, b) <= (isSwap || b.length > 6 ? 2 : 1) && b.length > 2;
}

interface Situation {
  graph: Graph;
  module: Module;
  gaps: readonly Gaps[];
  isUnreadable(module: Module): boolean;
}

export function excusing({
  graph,
  module,
  gaps,
  isUnreadable,
}: Situation): (plea: Plea) => Excuse | undefined {
  function isMisnamed(name: string, { tokens, compiler }: Plea): boolean {
    const own = tokens.flatMap(({ text }, index) => (tokens[index - 1]?.text === "module" ? [text] : []));
    const projects = graph.layout.modules.flatMap((each) => [each.name, each.group.wrapper ?? each.name]);
    return [...own, ...projects, ...compiler.standardModules()].some(
      (known) => known === name || isNearly(name, known),
    );
  }

  return (plea) => {
    const { error, tokens, scope, compiler } = plea;
    const isAbsent = (name: string): boolean => !compiler.resolve(scope, "module", name);
    const opened = tokens.flatMap(({ text, to }, index) =>
      to <= error.from && /^(open|!)$/.test(tokens[index - 1]?.text ?? "") && /^[A-Z]/.test(text)
        ? [text]
        : [],
    );
    const flags = graph.opensOf(module);
    const isReplaced = [...flags, ...opened].some((name) => REPLACES_STDLIB.test(name) && isAbsent(name));
    if (isReplaced && error.kind !== "syntax" && error.kind !== "lexical") return "elsewhere";
    if (!isAboutName(error)) return undefined;
    const words = wordsAt(plea).map(({ text }) => text);
    const [first = ""] = words;
    const isUnboundRoot = error.kind === "unbound-module" && isAbsent(first);
    if (!isUnboundRoot && gaps.some((each) => each.isOpen || each.words.has(words.at(-1) ?? "")))
      return "elsewhere";
    if (error.kind !== "unbound-module") return flags.some(isAbsent) ? "elsewhere" : undefined;
    if (
      gaps.some((each) =>
        words.some((word) => !graph.isStandard(word) && each.words.has(word) && word !== first),
      )
    )
      return "elsewhere";
    const named = [first, ...opened].flatMap((name) => graph.resolve(module, name));
    if (named.some((other) => words.includes(other.name) && isUnreadable(other))) return "elsewhere";
    if (!isUnboundRoot || isMisnamed(first, plea)) return undefined;
    // It may be a part of what could not be opened.
    return opened.some(isAbsent) ? "elsewhere" : "foreign";
  };
}
