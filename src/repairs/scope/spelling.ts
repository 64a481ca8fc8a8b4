import { distance } from "fastest-levenshtein";
import { outermostPattern } from "../../syntax/bindings.ts";
import { isCallee } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { contains } from "../../syntax/span.ts";
import { nodeAround } from "../../syntax/tree.ts";
import type { Guess } from "../guess.ts";
import { KEYWORDS } from "../syntax/constructs.ts";
import { LIBRARY_MODULES } from "./modules.ts";
import { kinshipOf, squeezed, UNKNOWN } from "./stand-ins.ts";
import type { Unbound } from "./unbound.ts";

const BUILT_IN_TYPES = "int float string char bool unit list array option ref exn bytes result".split(" ");
const MOST_SUGGESTIONS = 3;

/** How far one name is from another as a slip, or nothing if it is too far to be one. */
export function slipBetween(written: string, known: string): number | undefined {
  if (written === known) return undefined;
  // `x` and `x'` are usually two names on purpose.
  if (squeezed(written) === squeezed(known)) return written.endsWith("'") === known.endsWith("'") ? 0 : 0.8;
  const [a, b] = [squeezed(written), squeezed(known)];
  const steps = distance(a, b);
  if (steps === 2 && a.length > 2 && [...a].sort().join() === [...b].sort().join()) return 0.3;
  const allowed = Math.min(a.length, b.length) < 3 ? 0 : a.length < 6 ? 1 : a.length < 10 ? 2 : 3;
  return steps <= allowed ? 0.3 * steps + (a.length < 4 ? 0.5 : 0) : undefined;
}

/** The names that the program itself gives, after a keyword such as `type` or `module`. */
function declared(unbound: Unbound, keyword: RegExp, kind: string): string[] {
  const earlier = unbound.program.definitions.filter(({ from }) => from <= unbound.definition.from);
  return earlier
    .filter(({ tokens }) => keyword.test(tokens[0]?.text ?? ""))
    .flatMap(({ tokens }) =>
      tokens.filter((token, index) => token.kind === kind && /^[=:(]$/.test(tokens[index + 1]?.text ?? "")),
    )
    .map(({ text }) => text);
}

function valuesAt(unbound: Unbound): string[] {
  const locals = unbound.path ? [] : unbound.locals.map((binder) => unbound.bare(binder));
  return [
    ...locals,
    ...unbound
      .names(unbound.path)
      .values()
      .map(({ name }) => name),
  ];
}

function knownNames(unbound: Unbound): string[] {
  const names = unbound.names(unbound.path);
  switch (unbound.sort) {
    case "value":
      return [
        ...valuesAt(unbound),
        ...names
          .constructors()
          .map(({ name }) => name)
          .filter((name) => squeezed(name) === squeezed(unbound.name)),
      ];
    case "constructor":
      return [
        ...names.constructors().map(({ name }) => name),
        ...valuesAt(unbound).filter((name) => squeezed(name) === squeezed(unbound.name)),
      ];
    case "field":
      return names.fields().map(({ name }) => name);
    case "module":
      return [...declared(unbound, /^module$/, "capitalised"), ...LIBRARY_MODULES];
    case "type":
      return [...declared(unbound, /^type$/, "name"), ...BUILT_IN_TYPES];
    default:
      return [];
  }
}

export function* misspeltName(unbound: Unbound): Iterable<Guess> {
  const { name, path, quoted, sort } = unbound;
  if (!/^\w/.test(name) || unbound.failure.kind === "missing-rec") return;
  const near = [...new Set(knownNames(unbound))]
    .flatMap((known) => {
      const cost = slipBetween(name, known);
      return cost === undefined ? [] : [{ known, cost }];
    })
    .sort((a, b) => a.cost - b.cost);
  for (const { known, cost } of near.slice(0, MOST_SUGGESTIONS)) {
    const code = quote(path ? `${path}.${known}` : known);
    const isCase = known.toLowerCase() === name.toLowerCase();
    yield {
      hint: `There is no ${sort === "value" ? "name" : sort} ${quoted} here, but there is ${code}.${isCase ? " Capitals matter in OCaml." : ""}`,
      title: `Write ${code}`,
      edits: unbound.rename(known),
      cost,
      sketch: sort === "value" ? UNKNOWN : undefined,
      ...kinshipOf(unbound, known),
      isEvident: cost <= 0.3,
      needsTypes: cost > 0.7,
    };
  }
  // `lenght l` lacks its module too.
  const mayLackModule =
    sort === "value" && !path && name.length > 4 && isCallee(unbound.node) && near.length === 0;
  for (const module of mayLackModule ? LIBRARY_MODULES.slice(0, 4) : []) {
    const known = unbound
      .names(module)
      .values()
      .find((value) => (slipBetween(name, value.name) ?? 1) <= 0.3);
    const code = `${module}.${known?.name}`;
    const hint = `Nothing is named ${quoted} here, but the library has ${quote(code)}.`;
    if (known)
      yield {
        hint,
        title: `Write ${quote(code)}`,
        edits: unbound.rename(code),
        cost: 0.6,
        sketch: UNKNOWN,
        needsTypes: true,
      };
  }
}

/** `let Pi = 3.14` and `let area Radius = …`, whose names are read as constructors. */
export function* capitalName(unbound: Unbound): Iterable<Guess> {
  const { name, quoted, sort, path, program } = unbound;
  const first = program.tokens.find(({ text }) => text === name);
  const home = first && program.definitions.find((each) => contains(each, first));
  if (sort !== "constructor" || path || !first || !home) return;
  const node = nodeAround(home.tree, first);
  const owner = outermostPattern(node).parent;
  const isHead = node.parent?.kind === "binding" && node.parent.children[0] === node;
  const isDefined = isHead && node.parent?.parent === home.tree;
  const isUsed = home.tokens.filter(({ text }) => text === name).length > 1;
  if (node.kind !== "pattern-constructor" || (node.children.length > 0 && !isHead)) return;
  if (!isDefined && (home !== unbound.definition || !isUsed)) return;
  const small =
    name === name.toUpperCase() ? name.toLowerCase() : name.charAt(0).toLowerCase() + name.slice(1);
  const uses = (isDefined ? program : home).tokens.filter(({ text }) => text === name);
  yield {
    hint: `${quoted} on line ${unbound.line(first)} begins with a capital, so it is read as a constructor. The name of a value begins with a small letter.`,
    title: `Write ${quote(small)}`,
    edits: uses.map((use) => overwrite(use, small)),
    // A whole case may well be meant for a constructor.
    ...(owner?.kind === "case" && node.parent === owner
      ? { cost: 3, needsTypes: true }
      : { cost: node.children.length > 0 ? 0 : -2 }),
  };
}

/** `fx` for `f x`, and `nmod 10`. */
export function* missingSpace(unbound: Unbound): Iterable<Guess> {
  const { name, token, sort } = unbound;
  if (sort !== "value" || !/^\w/.test(name)) return;
  const known = new Set([...valuesAt(unbound), ...unbound.locals.map((binder) => unbound.bare(binder))]);
  const isWord = (word: string): boolean => known.has(word) || KEYWORDS.has(word);
  for (let cut = 1; cut < name.length; cut++) {
    const [left, right] = [name.slice(0, cut), name.slice(cut)];
    if (!isWord(left) || !(isWord(right) || (left.length > 2 && /^\d+$/.test(right)))) continue;
    const hint = `${unbound.quoted} is read as one name. Is a space missing after ${quote(left)}?`;
    yield {
      hint,
      title: `Write ${quote(`${left} ${right}`)}`,
      edits: [insertAt(token.from + cut, " ")],
      cost: 0.9,
      needsTypes: true,
    };
  }
}

/** `x=-1` and `a+!b`: neighbouring symbols make one operator. */
export function* fusedOperators(unbound: Unbound): Iterable<Guess> {
  const [, left, right] = /^([-+*/]\.?|[<>=@^]|<=|>=|<>|&&|\|\|)(-\.?|!)$/.exec(unbound.name) ?? [];
  if (!left || !right || left === right) return;
  yield {
    hint: `OCaml reads ${unbound.quoted} as one operator, since no space parts \`${left}\` from \`${right}\`.`,
    title: `Write \`${left} ${right}\``,
    edits: [overwrite(unbound.token, `${left} ${right}`)],
    cost: 0,
    isEvident: true,
  };
}
