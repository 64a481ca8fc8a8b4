import { distance } from "fastest-levenshtein";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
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
