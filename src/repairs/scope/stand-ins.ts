import { distance } from "fastest-levenshtein";
import { isRecursive, scopesOf } from "../../syntax/bindings.ts";
import { valuesOf } from "../../syntax/definition.ts";
import { isCallee, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { contains } from "../../syntax/span.ts";
import { ancestors, descendants, type Node } from "../../syntax/tree.ts";
import type { Guess } from "../guess.ts";
import { BLANK } from "../repair.ts";
import type { Unbound } from "./unbound.ts";

// What else an unknown value may stand for, when it is no slip of the fingers. The types decide.

/** Marks the blank in an unknown name's place, and the repairs that fill it. */
export const UNKNOWN = "unknown-name";

const MOST_LOCALS = 10;
const MOST_DEFINED = 4;

export const squeezed = (name: string): string => name.toLowerCase().replace(/[_']/g, "");

const partsOf = (name: string): string[] =>
  name.split(/_|(?=[A-Z])/).flatMap((part) => (part.length > 2 ? part.toLowerCase() : []));

const likenessOf = (a: string, b: string): number =>
  1 - distance(squeezed(a), squeezed(b)) / Math.max(a.length, b.length);

const sharesPart = (a: string, b: string): boolean => partsOf(a).some((part) => partsOf(b).includes(part));

const isVariable = ({ node, path, name, sort }: Unbound): boolean =>
  sort === "value" && node.kind === "variable" && !path && /^\w/.test(name);

function roleOf(binder: Node, use: Node): string {
  const owner = ancestors(binder).find(({ kind }) => !kind.startsWith("pattern-"));
  if (isDefinedName(binder)) return owner && contains(owner, use) ? "itself" : "defined";
  return owner?.kind === "case" ? "matched" : "parameter";
}

/** How a known name is related to the unknown one, and to its place. */
export function kinshipOf(unbound: Unbound, known: string): Pick<Guess, "traits" | "measures"> {
  const { name, node, locals, program } = unbound;
  const index = unbound.path ? -1 : locals.findIndex((each) => unbound.bare(each) === known);
  const binder = locals[index];
  const uses = binder?.uses.length ?? program.tokens.filter(({ text }) => text === known).length - 1;
  const role = binder ? roleOf(binder, node) : uses < 0 ? "library" : "earlier";
  const [a, b] = [squeezed(name), squeezed(known)];
  const traits = [
    `${role}:${isCallee(node) ? "called" : "passed"}`,
    uses === 0 && `${role}:unused`,
    a[0] === b[0] && "same-initial",
    (a.includes(b) || b.includes(a)) && Math.min(a.length, b.length) > 1 && "within",
    sharesPart(name, known) && "shares-word",
    node.parent?.children.some((other) => unbound.bare(other) === known) && "beside-itself",
    isCallee(node) &&
      binder &&
      role !== "itself" &&
      role !== "defined" &&
      !binder.uses.some(isCallee) &&
      "never-called",
  ];
  return {
    traits: traits.flatMap((trait) => (trait ? `name:${trait}` : [])),
    measures: { likeness: 2 * likenessOf(name, known), remoteness: Math.log1p(Math.max(0, index)) },
  };
}

/** Any name in scope, and first those that are bound and never used. */
export function* otherName(unbound: Unbound): Iterable<Guess> {
  if (!isVariable(unbound)) return;
  const { name, quoted, program, definition } = unbound;
  const nearness = (known: string): number => likenessOf(name, known) + (sharesPart(name, known) ? 0.5 : 0);
  const guess = (known: string, hint: string, cost: number): Guess => ({
    hint,
    title: `Write ${quote(known)}`,
    edits: unbound.rename(known),
    cost: cost - nearness(known),
    sketch: UNKNOWN,
    needsTypes: nearness(known) < 0.5,
    ...kinshipOf(unbound, known),
  });
  const fits = (known: string): string =>
    `Nothing is named ${quoted} here. Of the names in scope, ${quote(known)} could stand in its place.`;
  for (const binder of unbound.locals.slice(0, MOST_LOCALS)) {
    const known = unbound.bare(binder);
    if (binder.uses.length > 0 || known.startsWith("_")) yield guess(known, fits(known), 3.5);
    else {
      const hint = `Nothing is named ${quoted} here, while ${quote(known)}, from line ${unbound.line(binder)}, is never used. Are they meant to be the same?`;
      yield guess(known, hint, 2.5);
    }
  }
  const earlier = program.definitions.filter(({ from }) => from < definition.from).flatMap(valuesOf);
  const nearest = [...new Set(earlier.reverse())]
    .filter((known) => /^\w/.test(known))
    .sort((a, b) => nearness(b) - nearness(a));
  for (const known of nearest.slice(0, MOST_DEFINED)) yield guess(known, fits(known), 3.5);
  // A function that is not `rec` cannot see its own name, however that is spelt.
  for (const { kind, children, parent } of ancestors(unbound.node)) {
    const own = unbound.bare(children[0]);
    if (
      kind !== "binding" ||
      !parent ||
      isRecursive(unbound.source, parent) ||
      own === name ||
      nearness(own) < 0.6
    )
      continue;
    const { edits = [], ...rest } = guess(
      own,
      `Nothing is named ${quoted} here. If it means ${quote(own)} itself, that must also be declared recursive.`,
      2,
    );
    const rec = insertAt(parent.inner.from + "let".length, " rec");
    yield {
      ...rest,
      title: `Write ${quote(own)}, and add \`rec\``,
      edits: [rec, ...edits],
      sketch: undefined,
    };
  }
}

const MOST_BLANKS = 2;

/** Only the student knows the value, but its type is known. */
export function* unknownValue(unbound: Unbound): Iterable<Guess> {
  if (unbound.node.kind !== "variable" || unbound.occurrences.length > MOST_BLANKS) return;
  yield {
    hint: `Nothing is named ${unbound.quoted} here.`,
    title: `Write ${quote(BLANK)} for ${unbound.quoted}`,
    edits: unbound.rename(BLANK, true),
    cost: 2,
    sketch: UNKNOWN,
    needsTypes: true,
  };
}

/** A name that was meant to be a parameter of a function around it. */
export function* missingParameter(unbound: Unbound): Iterable<Guess> {
  if (!isVariable(unbound) || unbound.failure.kind === "missing-rec") return;
  const { name, quoted, occurrences, definition } = unbound;
  const owners = ancestors(unbound.node).filter(
    (node) =>
      (node.kind === "fun" || (node.kind === "binding" && node.children[0]?.kind === "binder")) &&
      occurrences.every((each) => contains(node, each)),
  );
  for (const owner of new Set([...owners.slice(0, 2), ...owners.slice(-1)])) {
    const parameters = parametersOf(owner);
    const own = owner.kind === "fun" ? undefined : (owner.children[0] as Node);
    const ends = [...(own ? [own] : unbound.tokens(owner.inner).slice(0, 1)), ...parameters];
    const what = own ? quote(unbound.bare(own)) : `the \`fun\` on line ${unbound.line(owner)}`;
    // A call of the function shows how many arguments it was meant to take.
    const calls = own?.uses.filter(isCallee).map(({ parent }) => (parent?.children.length ?? 1) - 1) ?? [];
    for (const [index, end] of [...ends.entries()].reverse().slice(0, 4)) {
      const isLast = index === ends.length - 1;
      yield {
        hint: `Nothing is named ${quoted} here. If it is something that ${what} is given, it must be one of its parameters.`,
        title: `Add ${quoted} to the parameters of ${what}`,
        edits: [insertAt(end.to, ` ${name}`)],
        cost: isLast ? 3 : 3.6,
        needsTypes: true,
        traits: [
          owner.parent === definition.tree ? "parameter:outermost" : `parameter:${owner.kind}`,
          ...(parameters.length === 0 ? ["parameter:first"] : []),
          ...(calls.some((count) => count > parameters.length) ? ["parameter:is-passed"] : []),
        ],
      };
    }
  }
}

/** A value that a pattern was meant to name, and ignores with `_`. */
export function* ignoredValue(unbound: Unbound): Iterable<Guess> {
  if (!isVariable(unbound)) return;
  const { name, quoted, source, definition, node } = unbound;
  const wildcards = descendants(definition.tree).filter(
    (each) => each.kind === "pattern-any" && scopesOf(source, each).some((scope) => contains(scope, node)),
  );
  for (const wildcard of wildcards.slice(-3)) {
    yield {
      hint: `Nothing is named ${quoted} here, while the \`_\` on line ${unbound.line(wildcard)} ignores a value. Is that the one that is meant?`,
      title: `Write ${quoted} for the \`_\` on line ${unbound.line(wildcard)}`,
      edits: [overwrite(wildcard.inner, name)],
      cost: 1.5,
      needsTypes: true,
    };
  }
}

/** A word that is left over in a call. */
export function* surplusName(unbound: Unbound): Iterable<Guess> {
  const { node, token, quoted } = unbound;
  if (
    !isVariable(unbound) ||
    node.parent?.kind !== "apply" ||
    isCallee(node) ||
    unbound.occurrences.length > 1
  )
    return;
  const span = { from: unbound.tokenBefore(node.from)?.to ?? token.from, to: node.to };
  yield {
    hint: `Nothing is named ${quoted} here, and the code has a meaning without it.`,
    title: `Remove ${quoted}`,
    edits: [{ ...span, insert: "" }],
    cost: 3.8,
    needsTypes: true,
  };
}

/** `print_string hello`. */
export function* missingQuotes(unbound: Unbound): Iterable<Guess> {
  const { node, name, sort, quoted } = unbound;
  const isWord =
    isVariable(unbound) ||
    (sort === "constructor" && node.kind === "constructor" && node.children.length === 0);
  if (!isWord || isCallee(node)) return;
  yield {
    hint: `Without quotes, ${quoted} is read as a name, and nothing is named so. Text stands between double quotes.`,
    title: `Write ${quote(`"${name}"`)}`,
    edits: unbound.rename(`"${name}"`),
    cost: 3.9,
    sketch: UNKNOWN,
    needsTypes: true,
  };
}
