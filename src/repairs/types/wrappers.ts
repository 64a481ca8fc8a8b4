import { head, isKnown, partsOf } from "../../compiler/types.ts";
import { isCallee } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { isExpression, type Node } from "../../syntax/tree.ts";
import { fits, inside, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

/** Wrapping a `match` or a `let` as a whole is rarely meant: the mistake is in one of its results. */
const isWrappable = (site: Site): boolean =>
  isExpression(site.node) &&
  site.matters(site.node) &&
  !/^(let|match|try|if|sequence|fun|function|for|while)$/.test(site.node.kind);

function wrapped(site: Site, code: string, level: number, hint: string, cost: number): Proposal {
  return { title: `Write ${quote(code)}`, hint, edits: [site.replace(code, level)], cost };
}

const applied = (site: Site, callee: string, hint: string, cost: number): Proposal =>
  wrapped(site, `${callee} ${site.fit()}`, Level.application, hint, cost);

function unwrapped(site: Site, kept: Node, wrapper: string, hint: string, cost: number): Proposal {
  return { title: `Remove ${wrapper}`, hint, edits: [site.move(kept)], cost };
}

/** A missing or surplus `!` or `ref`. */
export function* references(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const hint = "A reference is a box: `ref` makes one, `!` reads it and `:=` changes it.";
  const [first, operand] = node.children;
  const mayBeCell = head(found) === "ref" || (node.kind === "variable" && !isKnown(found));
  if (mayBeCell && fits(inside(found), wanted)) {
    yield wrapped(site, `!${site.fit(node, Level.atom)}`, Level.atom, hint, isKnown(found) ? 0.1 : 1.5);
  }
  if (head(wanted) === "ref" && fits(inside(wanted), found) && node.parent?.kind !== "prefix") {
    const isAssigned = node.parent?.kind === "infix" && node.parent.children[0] === node;
    if (!isAssigned) yield applied(site, "ref", hint, node.parent?.kind === "binding" ? 0.2 : 1.8);
  }
  if (!first || !operand || node.children.length > 2) return;
  if (site.bare(first) === "!") yield unwrapped(site, operand, "the `!`", hint, 0.5);
  if (site.bare(first) === "ref") yield unwrapped(site, operand, "`ref`", hint, 1.2);
}

/** A missing or surplus `Some` or other constructor. */
export function* constructors(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const hint = "A value and a constructor that holds it have different types.";
  const holders = isKnown(wanted) && head(found) !== "unit" ? site.names().constructors() : [];
  for (const { name, result, parameters } of holders) {
    const [only] = parameters;
    if (head(result) !== head(wanted) || !only || name === "::" || head(wanted) === "exn") continue;
    const held = parameters.length === 1 ? only : undefined;
    if (fits(held, found) && (parameters.length === 1 || node.kind === "tuple")) {
      yield applied(site, name, hint, (isKnown(found) ? 0.5 : 1) + (node.kind === "constructor" ? 0.8 : 0));
    }
  }
  const [argument] = node.children;
  if (node.kind === "constructor" && argument) {
    yield unwrapped(site, argument, quote(site.tokens()[0]?.text ?? ""), hint, 1);
  }
  if (head(found) === "option" && node.kind !== "constructor" && fits(inside(found), wanted)) {
    yield applied(site, "Option.get", "This is an option: what should happen when it is `None`?", 2.6);
  }
}

/** `x` for `[x]`, and the reverse. */
export function* singletons(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const hint = "One element and a list that holds it have different types.";
  if (head(wanted) === "list" && head(found) !== "unit" && fits(inside(wanted), found)) {
    yield wrapped(site, `[${site.fit(node, Level.or)}]`, Level.atom, hint, site.bare() === "[]" ? 1.8 : 0.9);
  }
  const [only, second] = node.children;
  if (node.kind === "list" && only && !second) yield unwrapped(site, only, "the square brackets", hint, 0.7);
}

/** From, to, the function, and its cost. */
const CONVERSIONS: [string, string, string, number][] = [
  ["int", "float", "float_of_int", 0.7],
  ["float", "int", "int_of_float", 1.3],
  ["int", "string", "string_of_int", 0.7],
  ["float", "string", "string_of_float", 0.7],
  ["bool", "string", "string_of_bool", 1.2],
  ["string", "int", "int_of_string", 1.3],
  ["string", "float", "float_of_string", 1.5],
  ["char", "string", "String.make 1", 0.9],
  ["char", "int", "Char.code", 0.9],
  ["int", "char", "Char.chr", 1.2],
  ["list", "array", "Array.of_list", 1.5],
  ["array", "list", "Array.to_list", 1.5],
  ["bytes", "string", "Bytes.to_string", 0.8],
  ["string", "bytes", "Bytes.of_string", 1],
  ["Buffer.t", "string", "Buffer.contents", 0.8],
  ["Seq.t", "list", "List.of_seq", 1],
  ["list", "int", "List.length", 2.6],
  ["array", "int", "Array.length", 2.4],
  ["string", "int", "String.length", 2.6],
];

const SURPLUS =
  /^(\w+_of_\w+|float|truncate|Char\.(code|chr)|fst|snd|Array\.(of|to)_list|List\.(hd|length|concat|flatten)|ignore)$/;

/** A missing or surplus conversion. */
export function* conversions(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const hint = "OCaml never converts a value to another type by itself.";
  for (const [from, to, callee, cost] of CONVERSIONS) {
    // A variable's type is often settled only by its other uses.
    const isSource = head(found) === from || (!isKnown(found) && node.kind === "variable" && cost < 0.8);
    if (isSource && head(wanted) === to)
      yield applied(site, callee, hint, cost + (node.kind === "literal" ? 1 : 0));
  }
  const [callee, argument, more] = node.kind === "apply" ? node.children : [];
  if (callee && argument && !more && SURPLUS.test(site.bare(callee))) {
    yield unwrapped(
      site,
      argument,
      quote(site.bare(callee)),
      hint,
      site.bare(callee).startsWith("List") ? 2 : 1.1,
    );
  }
  if (head(found) === "int" && head(wanted) === "bool" && node.kind !== "literal") {
    for (const operator of ["=", "<>"]) {
      const code = `${site.fit(node, Level.concatenation)} ${operator} 0`;
      yield wrapped(site, code, Level.comparison, "A number does not stand for a condition in OCaml.", 1.2);
    }
  }
}

/** A call made for its effect, where `unit` is wanted. */
export function* discardedResult(site: Site): Iterable<Proposal> {
  if (site.node.kind !== "apply" || head(site.wanted) !== "unit" || mayBe(site.found, "unit", "function"))
    return;
  yield applied(site, "ignore", "This gives a value where nothing is expected.", 2.2);
}

/** A whole record, pair or array where one part of it is wanted. */
export function* missingProjection(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || !/^(variable|apply|field|index|prefix)$/.test(node.kind))
    return;
  // Nothing else may say that a parameter is a record.
  if (!found || (!isKnown(found) && (node.kind !== "variable" || !isKnown(wanted)))) return;
  const hint = "This is the whole value, and only a part of it is wanted.";
  const parts = partsOf(found);
  for (const [index, callee] of head(found) === "tuple" && parts.length === 2
    ? ["fst", "snd"].entries()
    : []) {
    if (fits(parts[index], wanted)) yield applied(site, callee, hint, 1.5);
  }
  const fields = site
    .names()
    .fields()
    .filter(
      (field) => head(field.record) !== "ref" && mayBe(found, head(field.record)) && fits(field.type, wanted),
    );
  for (const { name } of fields.slice(0, 3)) {
    yield wrapped(site, `${site.fit()}.${name}`, Level.projection, hint, isKnown(found) ? 1 : 1.3);
  }
  const indices = site.variables().filter(({ isLocal, type }) => isLocal && head(type) === "int");
  for (const { name, isUnused, age } of head(found) === "array" && fits(parts[0], wanted)
    ? indices.slice(0, 2)
    : []) {
    yield wrapped(site, `${site.fit()}.(${name})`, Level.projection, hint, (isUnused ? 0.8 : 1.6) + age / 10);
  }
  if (head(found) === "list" && fits(parts[0], wanted)) {
    if (head(parts[0]) === "list") yield applied(site, "List.concat", "This is a list of lists.", 2.4);
    yield applied(site, "List.hd", hint, 3);
  }
}

/** A value where the function that is at hand, often the recursive one, should be applied to it. */
export function* missingCall(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || !isKnown(wanted) || !/^(variable|field|index)$/.test(node.kind))
    return;
  const callees = site.variables().filter(({ type }) => {
    const [parameter, result] = head(type) === "function" && type ? partsOf(type) : [];
    return result !== undefined && fits(parameter, found) && fits(result, wanted);
  });
  for (const { name, isUnused, isLocal, age } of callees.slice(0, 3)) {
    const hint = "Should some function be applied to this first?";
    yield applied(site, name, hint, (isUnused ? 1 : isLocal ? 1.8 : 2.4) + age / 20);
  }
}
