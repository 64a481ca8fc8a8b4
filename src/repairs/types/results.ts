import { head, isKnown } from "../../compiler/types.ts";
import { enclose, insertAt, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { ancestors, descendants, type Node } from "../../syntax/tree.ts";
import { fits, inside, neutralValues, variableCost, variablesFor } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

// Branches and bodies that give the wrong value, or none.

/** Whether an expression is one of the results of an `if`, a `match` or a `try`. */
export function isBranch(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === "if") return parent.children[0] !== node;
  if (parent?.children.at(-1) !== node) return false;
  return (
    parent.kind === "case" || ((parent.kind === "sequence" || parent.kind === "let") && isBranch(parent))
  );
}

/** The neutral values of a type, with that of the operation used nearby first: 1 for a product. */
function baseValues(site: Site): string[] {
  const values = neutralValues(site, site.wanted);
  const around = ancestors(site.node).find(({ kind }) => kind === "binding") ?? site.definition.tree;
  const operators = descendants(around).flatMap((each) =>
    each.kind === "operator" ? [site.bare(each)] : [],
  );
  const uses = (pattern: RegExp): boolean => operators.some((operator) => pattern.test(operator));
  const isMultiplicative = head(site.wanted) === "bool" ? uses(/^&&$/) : uses(/^\*/) && !uses(/^\+/);
  return isMultiplicative ? values.toReversed() : values;
}

/** A constant of the wrong type, as a base case or a fold's starting value. */
export function* wrongBaseCase(site: Site): Iterable<Proposal> {
  const { node } = site;
  const isConstant = (each: Node): boolean =>
    /^(literal|constructor|list|tuple|array)$/.test(each.kind) && each.children.every(isConstant);
  const isName = node.kind === "variable" && isBranch(node);
  if (!isName && (!isConstant(node) || site.tokens().length > 7)) return;
  const isNeutral = /^(\[\]|\(\)|0\.?0?|1|""|false|true|None)$/.test(site.bare());
  const cost = isName
    ? 2.2
    : (isNeutral ? 0.7 : 2) + (isBranch(node) ? 0 : 0.4) + (head(site.wanted) === "unit" ? 0.6 : 0);
  const hint = "Which value should this be? It must have the same type as the other results.";
  for (const [index, code] of baseValues(site).entries()) {
    yield {
      title: `Write ${quote(code)} instead of ${quote(site.bare())}`,
      hint,
      edits: [site.replace(code)],
      cost: cost + 0.5 * index,
      // A number of the wrong type should keep its value.
      losesCode: Math.abs(Number(code) - Number(site.bare())) > 0,
    };
  }
  for (const variable of !isName && isNeutral && isBranch(node) ? variablesFor(site, site.wanted, 3) : []) {
    const title = `Give ${quote(variable.name)} instead of ${quote(site.bare())}`;
    yield { title, hint, edits: [site.replace(variable.name)], cost: 1 + variableCost(variable) };
  }
}

/** `if` without `else`, where a value is wanted. */
export function* missingElse(site: Site): Iterable<Proposal> {
  const [, branch, otherwise] = site.node.kind === "if" ? site.node.children : [];
  if (!branch || otherwise) return;
  const type = isKnown(site.typeOf(branch)) ? site.typeOf(branch) : site.wanted;
  const neutral = neutralValues(site, type).filter((code) => code !== "()");
  const opposite = (code: string): number => (code === site.bare(branch) ? 1 : 0);
  const values: [string, number][] = [
    ...neutral.map((code, index): [string, number] => [code, 0.8 + 0.4 * index + opposite(code)]),
    ...variablesFor(site, type, 3).map((each): [string, number] => [
      each.name,
      0.7 + variableCost(each) / 2 + opposite(each.name),
    ]),
  ];
  // `if keep x then x :: filter rest` goes on with `filter rest`.
  const rest = branch.kind === "cons" || branch.kind === "infix" ? branch.children.at(-1) : undefined;
  if (rest?.kind === "apply") values.push([site.bare(rest), 0.7]);
  for (const [code, cost] of values) {
    const isOpen = /^(let|match|fun|try|if)$/.test(branch.kind) && branch.from === branch.inner.from;
    yield {
      title: `Add ${quote(`else ${code}`)}`,
      hint: "What should this give when the condition is false?",
      edits: isOpen ? enclose(branch, "(", `) else ${code}`) : [insertAt(branch.to, ` else ${code}`)],
      cost,
    };
  }
}

/** A branch or a body that ends in an effect, where a value is wanted. */
export function* missingResult(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const isLast =
    isBranch(node) ||
    (/^(sequence|let|binding)$/.test(node.parent?.kind ?? "") && node.parent?.children.at(-1) === node);
  if (head(site.found) !== "unit" || !isLast || /^(constructor|if|match|let|sequence)$/.test(node.kind))
    return;
  const isPrinting = /print/.test(site.bare(node.children[0] ?? node));
  const values: [string, number][] = [
    ...baseValues(site)
      .slice(0, 1)
      .map((code): [string, number] => [code, isPrinting ? 1.5 : 2.2]),
    ...(isKnown(wanted) ? variablesFor(site, wanted, 2) : []).map((each): [string, number] => [
      each.name,
      0.8 + variableCost(each),
    ]),
  ];
  for (const [code, cost] of values) {
    yield {
      title: `End with ${quote(code)}`,
      hint: "This does something, but gives no value.",
      edits: [site.replace(`${site.bare()}; ${code}`, Level.sequence)],
      cost,
    };
  }
}

/** A value where `unit` is wanted, which may have been meant for a reference. */
export function* missingAssignment(site: Site): Iterable<Proposal> {
  const { node, found } = site;
  if (
    head(site.wanted) !== "unit" ||
    !isKnown(found) ||
    !/^(literal|constructor|variable|infix|cons)$/.test(node.kind)
  )
    return;
  const cells = site.variables().filter(({ type }) => head(type) === "ref" && fits(inside(type), found));
  for (const { name, age } of cells.slice(0, 2)) {
    const code = `${name} := ${site.fit(node, Level.or)}`;
    yield {
      title: `Write ${quote(code)}`,
      hint: "This computes a value, but nothing is done with it.",
      edits: [site.replace(code, Level.assignment)],
      cost: (site.bare().includes(`!${name}`) ? 0.3 : 0.9) + age / 20,
    };
  }
}
