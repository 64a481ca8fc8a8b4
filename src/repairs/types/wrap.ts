import { head, isKnown, type Type } from "../../compiler/types.ts";
import { isCallee } from "../../syntax/parts.ts";
import { type Place, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import type { Edit } from "../../syntax/span.ts";
import { descendants, isExpression, type Node, operatorOf } from "../../syntax/tree.ts";
import { BLANK, type Template } from "../repair.ts";
import { isBranch } from "./replace.ts";
import { fits, inside, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { fitted, neutralValues, sumOfCosts, type Term, termsFor, variablesFor } from "./terms.ts";

// Wrap: the code is right, but something must be done to it first.

/** Wrapping a `match` or a `let` as a whole is rarely meant: the mistake is in one of its results. */
export const isWrappable = (site: Site): boolean =>
  isExpression(site.node) &&
  site.matters(site.node) &&
  !/^(let|match|try|if|sequence|fun|function|for|while)$/.test(site.node.kind);

export function wrapping(
  place: Place,
  node: Node,
  { code, level, slot }: Template,
): { code: string; edit: Edit } {
  const text = code.replace(/(?<![\w'])_(?![\w'])/, () => place.fit(node, slot));
  return { code: text, edit: place.replace(text, level, node) };
}

/** `template` has `_` where the site's code goes. */
export function wrapped(
  site: Site,
  template: string,
  [level, slot]: [number, number],
  rest: Omit<Proposal, "title" | "edits">,
): Proposal {
  const { code, edit } = wrapping(site, site.node, { code: template, level, slot });
  return {
    title: `Write ${quote(code)}`,
    edits: [edit],
    slip: template,
    template: { code: template, level, slot },
    ...rest,
  };
}

export const AS_CALL: [number, number] = [Level.application, Level.projection];

const BOX = "A reference is a box: `ref` makes one, `!` reads it and `:=` changes it.";
export const PART = "This is the whole value, and only a part of it is wanted.";

/** The likeliest ways to fill some slots, no term twice. */
export function fillings(
  site: Site,
  slots: readonly Type[],
  usual: (slot: number) => Term[] = () => [],
): Term[][] {
  const choices = slots.map((slot, index) => {
    const terms = [
      ...(head(slot) === "unit" ? termsFor(site, slot, 1) : variablesFor(site, slot, 4)),
      ...usual(index),
    ];
    return [...new Map(terms.map((term) => [term.code, term])).values()].filter(
      ({ code }) => code !== site.bare(),
    );
  });
  return choices
    .reduce<Term[][]>(
      (ways, terms) =>
        ways.flatMap((way) =>
          terms.filter((term) => !way.some(({ code }) => code === term.code)).map((term) => [...way, term]),
        ),
      [[]],
    )
    .sort((a, b) => sumOfCosts(a) - sumOfCosts(b))
    .slice(0, 3);
}

/** `!r` for `r`, and `ref 0` for `0`. */
export function* inReference(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const mayBeCell = head(found) === "ref" || (node.kind === "variable" && !isKnown(found));
  const isNew = /^ref\b/.test(site.bare());
  if (mayBeCell && !isNew && fits(inside(found), wanted))
    yield wrapped(site, "!_", [Level.atom, Level.atom], { hint: BOX, cost: isKnown(found) ? 0.1 : 1.5 });
  const isAssigned = node.parent?.kind === "infix" && node.parent.children[0] === node;
  if (head(wanted) === "ref" && fits(inside(wanted), found) && node.parent?.kind !== "prefix" && !isAssigned)
    yield wrapped(site, "ref _", AS_CALL, { hint: BOX, cost: node.parent?.kind === "binding" ? 0.2 : 1.8 });
}

/** Any constructor with a slot for it. */
export function* inConstructor(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  const isWhole = site.isWide && /^(if|match|fun|function)$/.test(node.kind) && site.matters(node);
  if ((!isWrappable(site) && !isWhole) || !isKnown(wanted) || head(found) === "unit") return;
  const hint = "A value and a constructor that holds it have different types.";
  const cost = (isKnown(found) ? 0.5 : 1) + (node.kind === "constructor" ? 0.8 : 0) + (isWhole ? 1.5 : 0);
  for (const { name, result, parameters, inlineFields } of site.names().constructors()) {
    const isLibraryException = head(wanted) === "exn" && name !== "Failure" && !site.declares(name);
    if (head(result) !== head(wanted) || name === "::" || inlineFields.length > 0 || isLibraryException)
      continue;
    const isAll = node.kind === "tuple" && parameters.length === node.children.length;
    if (isAll || (parameters.length === 1 && site.unifies([wanted, result], [found, parameters[0]])))
      yield wrapped(site, `${name} _`, AS_CALL, { hint, cost });
    for (const [slot, parameter] of site.isWide && parameters.length > 1 && !isAll
      ? parameters.entries()
      : []) {
      if (!isKnown(found) || !site.unifies([wanted, result], [found, parameter])) continue;
      const others = parameters.toSpliced(slot, 1);
      const constants = others.map(
        (other) => neutralValues(site, other).filter((code) => site.declares(code))[0],
      );
      const ways = [
        ...fillings(site, others).map((terms) => terms.map(({ code }) => code)),
        constants.map((code) => code ?? BLANK),
      ];
      for (const items of ways) {
        const template = `${name} (${items.toSpliced(slot, 0, "_").join(", ")})`;
        yield wrapped(site, template, [Level.application, Level.or], {
          rule: "partial-constructor",
          hint,
          cost: cost + 1.6,
        });
      }
    }
  }
}

/** OCaml can ask which of two truths or two lists is the greater, but no beginner means to. */
export const isOrdered = (site: Site): boolean => /^[<>]=?$/.test(site.operatorAbove());

/** `[x]` for `x`, or `x :: rest`. */
export function* inList(site: Site): Iterable<Proposal> {
  const { found, wanted } = site;
  if (!isWrappable(site) || head(wanted) !== "list" || head(found) === "unit" || !fits(inside(wanted), found))
    return;
  if (isOrdered(site)) return;
  const hint = "One element and a list that holds it have different types.";
  yield wrapped(site, "[_]", [Level.atom, Level.or], { hint, cost: site.bare() === "[]" ? 1.8 : 0.9 });
  for (const rest of site.isWide && isBranch(site.node) ? variablesFor(site, wanted, 2) : []) {
    if (rest.code !== site.bare())
      yield wrapped(site, `_ :: ${rest.code}`, [Level.cons, Level.sum], {
        rule: "missing-rest",
        hint: "This is one item. Which list should it be added to?",
        cost: 1.2 + rest.cost,
        traits: [rest.trait],
      });
  }
}

/** A field of a record, or a cell of an array or a string. */
export function* inProjection(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || !/^(variable|apply|field|index|prefix)$/.test(node.kind))
    return;
  // Nothing else may say that a parameter is a record.
  if (!found || (!isKnown(found) && (node.kind !== "variable" || !isKnown(wanted)))) return;
  const levels: [number, number] = [Level.projection, Level.projection];
  const fields = site
    .names()
    .fields()
    .filter(
      (field) => head(field.record) !== "ref" && mayBe(found, head(field.record)) && fits(field.type, wanted),
    );
  for (const { name } of fields.slice(0, site.isWide ? 8 : 3))
    yield wrapped(site, `_.${name}`, levels, { hint: PART, cost: isKnown(found) ? 1 : 1.3 });
  const isArray = head(found) === "array" && fits(inside(found), wanted);
  if (!isArray && !(head(found) === "string" && head(wanted) === "char")) return;
  const indices = site
    .variables()
    .filter(
      ({ isLocal, type }) =>
        isLocal && (head(type) === "int" || (head(inside(type)) === "int" && head(type) === "ref")),
    );
  const choices = indices
    .slice(0, 3)
    .map(({ name, type, isUnused, age }): [string, number] => [
      head(type) === "ref" ? `!${name}` : name,
      (isUnused ? 0.8 : 1.6) + age / 10,
    ]);
  for (const [index, cost] of [...choices, ["0", 2.4] as const])
    yield wrapped(site, isArray ? `_.(${index})` : `_.[${index}]`, levels, { hint: PART, cost });
}

/** A comparison, where a condition is wanted: with zero, with a variable, or as its neighbour has it in `x = 1 || 2`. */
export function* inComparison(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || head(wanted) !== "bool" || mayBe(found, "bool", "function", "unit")) return;
  const levels: [number, number] = [Level.comparison, Level.concatenation];
  const hint = "Only a `bool` can be a condition. What should this be compared with?";
  const neighbour = /^(\|\||&&)$/.test(site.operatorAbove()) ? site.tokenBefore(node.from) : undefined;
  const model =
    neighbour &&
    descendants(site.definition.tree).findLast(
      (each) =>
        each.to < node.from &&
        each.kind === "infix" &&
        /^(=|<>|==|[<>]=?)$/.test(site.bare(operatorOf(each))),
    );
  const [left, operator] = model?.children ?? [];
  if (left && operator)
    yield wrapped(site, `${site.written(left)} ${site.bare(operator)} _`, levels, {
      rule: "shared-comparison",
      hint,
      cost: 0.3,
    });
  if (node.kind === "literal") return;
  const [zero, ...others] = neutralValues(site, found);
  for (const constant of others.filter((code) => site.declares(code)))
    yield wrapped(site, `_ = ${constant}`, levels, {
      rule: "conversions",
      hint,
      cost: 1.3,
      traits: ["compares:="],
    });
  const operators = head(found) === "int" ? ["=", "<>", ">", "<"] : ["=", "<>"];
  for (const [index, operator] of zero ? operators.entries() : [])
    yield wrapped(site, `_ ${operator} ${zero}`, levels, {
      rule: "conversions",
      hint,
      cost: index < 2 ? 1.2 : 1.8,
      traits: [`compares:${operator}`],
    });
  for (const term of site.isWide
    ? variablesFor(site, found, 3).filter(({ code }) => code !== site.bare())
    : [])
    yield wrapped(site, `_ = ${fitted(term, Level.concatenation)}`, levels, {
      hint,
      cost: 1.6 + term.cost,
      traits: [term.trait],
    });
}
