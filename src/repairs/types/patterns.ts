import { head, isKnown, partsOf } from "../../compiler/types.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { isBracketed, isPattern, type Node } from "../../syntax/tree.ts";
import { pairsOf, swap } from "./arguments.ts";
import { mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

const HINT = "Compare the shape of this pattern with the value that it is matched against.";

function rewrite(site: Site, code: string, level: number, cost: number): Proposal {
  return { title: `Match ${quote(code)}`, hint: HINT, edits: [site.replace(code, level)], cost };
}

const tuple = (items: readonly string[]): string => `(${items.join(", ")})`;

const itemsOf = (site: Site, node: Node): string[] => node.children.map((item) => site.fit(item, Level.or));

/** `[h :: t]`, `(h, t)` or `[h; t]` for `h :: t`; `[x]` for `x`; `x` for `[x]`. */
export function* listPattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const [first, second] = node.children;
  if (!isPattern(node) || node.kind === "pattern-any") return;
  if (node.kind === "pattern-list" && first && !second) {
    const title = "Remove the square brackets";
    yield { title, hint: HINT, edits: [site.move(first)], cost: first.kind === "pattern-cons" ? 0 : 1.3 };
  }
  if (first && second && node.children.length === 2) {
    const [left, right] = [site.fit(first, Level.sum), site.fit(second, Level.cons)];
    if (/^pattern-(tuple|list)$/.test(node.kind) && mayBe(wanted, "list")) {
      yield rewrite(site, `${left} :: ${right}`, Level.cons, 0.8);
    }
    if (node.kind === "pattern-cons") {
      yield rewrite(site, `[${left}; ${right}]`, Level.atom, 1.8);
      if (mayBe(wanted, "tuple")) yield rewrite(site, tuple([left, right]), Level.atom, 1.2);
    }
  }
  if (node.parent?.kind === "case" && head(wanted) === "list" && node.kind !== "pattern-cons") {
    yield rewrite(site, `[${site.fit(node, Level.or)}]`, Level.atom, 1.5);
  }
}

/** A tuple pattern with its items in the wrong order, or too few or too many of them. */
export function* tuplePattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isPattern(node) || (node.parent?.kind === "pattern-constructor" && !isBracketed(node))) return;
  const isTuple = node.kind === "pattern-tuple";
  for (const [a, b] of (isTuple || node.kind === "pattern-cons") && node.children.length <= 5
    ? pairsOf(node.children)
    : []) {
    if (!site.matters(a) && !site.matters(b)) continue;
    const title = `Swap ${quote(site.bare(a))} and ${quote(site.bare(b))}`;
    yield { title, hint: HINT, edits: swap(site, a, b), cost: isTuple ? 1 : 2, targets: [a, b] };
  }
  if (head(wanted) !== "tuple" || !wanted) return;
  const items = isTuple ? itemsOf(site, node) : [site.fit(node, Level.or)];
  const lacking = partsOf(wanted).length - items.length;
  for (let place = items.length; lacking > 0 && place >= 0; place--) {
    const padded = items.toSpliced(place, 0, ...Array<string>(lacking).fill("_"));
    yield rewrite(site, tuple(padded), Level.atom, (isTuple ? 0.8 : 1.6) + (place < items.length ? 0.1 : 0));
  }
  for (const index of lacking === -1 ? items.keys() : [])
    yield rewrite(site, tuple(items.toSpliced(index, 1)), Level.atom, 1.2);
}

/** A constructor that is missing, surplus, of another type, or given the wrong number of arguments. */
export function* constructorPattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isPattern(node) || node.kind === "pattern-any") return;
  const all = site.names().constructors();
  const ofWanted =
    isKnown(wanted) && head(wanted) !== "exn"
      ? all.filter(({ result }) => head(result) === head(wanted))
      : [];
  for (const { name } of ofWanted.filter(({ parameters }) => parameters.length === 1).slice(0, 4)) {
    yield rewrite(site, `${name} ${site.fit()}`, Level.application, node.kind === "binder" ? 1.8 : 1);
  }
  const [argument] = node.children;
  const isConstant = !argument && (node.kind === "pattern-constructor" || node.kind === "pattern-literal");
  for (const { name } of isConstant
    ? ofWanted.filter(({ parameters }) => parameters.length === 0).slice(0, 3)
    : []) {
    yield rewrite(site, name, Level.atom, 1.2);
  }
  if (isConstant && head(wanted) === "int") yield rewrite(site, "0", Level.atom, 1.6);
  const [written] = site.tokens();
  const declared = node.kind === "pattern-constructor" && all.find(({ name }) => name === written?.text);
  if (!declared) return;
  if (argument && head(declared.result) !== head(wanted)) {
    yield { title: `Remove ${quote(declared.name)}`, hint: HINT, edits: [site.move(argument)], cost: 1.2 };
  }
  const given = !argument
    ? []
    : argument.kind === "pattern-tuple"
      ? itemsOf(site, argument)
      : [site.written(argument)];
  const lacking = declared.parameters.length - given.length;
  const withArguments = (items: string[]): Proposal =>
    rewrite(
      site,
      `${declared.name} ${items.length > 1 ? tuple(items) : items.join("")}`.trim(),
      Level.application,
      0.6,
    );
  for (let place = given.length; lacking > 0 && place >= 0; place--) {
    yield withArguments(given.toSpliced(place, 0, ...Array<string>(lacking).fill("_")));
  }
  for (const index of lacking === -1 ? [...given.keys()].reverse() : [])
    yield withArguments(given.toSpliced(index, 1));
}
