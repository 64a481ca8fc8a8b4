import type { Type } from "../compiler/types.ts";
import type { Definition } from "../project/program.ts";
import { stubsFor } from "../project/workbench.ts";
import { bindersIn, nameOf, outermostPattern, scopesOf } from "../syntax/bindings.ts";
import { type Edit, spanOf } from "../syntax/span.ts";
import { isExpression, isPattern, type Node } from "../syntax/tree.ts";
import { type Outcome, unknownValue, type WhatIf } from "./what-if.ts";

/** A node cut loose from its surroundings, which shows the type on each side of the cut. */
export interface Cast {
  outcome: Outcome;
  found?: Type;
  wanted?: Type;
}

const HOLE = "(assert false)";

const wrap = (node: Node, before: string, after: string): Edit[] => [
  { from: node.from, to: node.from, insert: before },
  { from: node.to, to: node.to, insert: after },
];

/** An operator and its operands as a call of `callee`. The call starts the returned edit's text. */
function asCall(source: string, operator: Node, callee: string): Edit {
  const { parent = operator } = operator;
  const operands = parent.children.filter((child) => child !== operator);
  const call = operands.map((operand) => ` (${source.slice(operand.from, operand.to)})`).join("");
  return { ...spanOf(parent), insert: `(${callee}${call})` };
}

/** Replaces a pattern by `_`, and binds its names anew around the code that uses them. */
function withoutPattern(
  source: string,
  pattern: Node,
  rebind: (scope: Node, names: string[]) => Edit[],
): Edit[] {
  const names = [...new Set(bindersIn(pattern).map((binder) => source.slice(binder.from, binder.to)))];
  const blank: Edit = { ...spanOf(pattern), insert: " _ " };
  if (names.length === 0) return [blank];
  const item = outermostPattern(pattern).parent?.parent;
  if (
    item?.kind === "let-item" &&
    outermostPattern(pattern).parent?.children[0] === outermostPattern(pattern)
  ) {
    return [blank, { from: item.to, to: item.to, insert: ` ${stubsFor(names)}` }];
  }
  return [blank, ...scopesOf(source, pattern).flatMap((scope) => rebind(scope, names))];
}

/** Whether a hole can stand in a node's place. The name that a binding defines has its body stand for it. */
export function takesHole(node: Node): boolean {
  if (node.kind === "binder")
    return !/^(for|pattern-alias)$/.test(node.parent?.kind ?? "") && !isDefinedName(node);
  if (node.kind === "type") return isAnnotation(node);
  return isExpression(node) || isPattern(node) || node.kind === "operator";
}

export const isDefinedName = (node: Node): boolean =>
  node.kind === "binder" && node.parent?.kind === "binding" && node.parent.children[0] === node;

export const isAnnotation = ({ parent }: Node): boolean =>
  parent !== undefined &&
  (parent.kind === "type"
    ? isAnnotation(parent)
    : ["binding", "constraint", "pattern-constraint"].includes(parent.kind));

/** Edits that leave a node no say in any type. */
export function holeAt(source: string, node: Node): Edit[] {
  if (node.kind === "type") return [{ ...spanOf(node), insert: " _ " }];
  if (node.kind === "operator") return [asCall(source, node, HOLE)];
  if (isExpression(node)) return [{ ...spanOf(node), insert: HOLE }];
  return withoutPattern(source, node, (scope, names) =>
    wrap(scope, `(${names.map((name) => `${stubsFor([name])} in `).join("")}`, ")"),
  );
}

function castExpression(whatIf: WhatIf, definition: Definition, node: Node): Cast {
  const edits = wrap(node, "(let _ = ", ` in ${unknownValue(definition)})`);
  const outcome = whatIf.try(edits);
  const [opening, closing] = edits as [Edit, Edit];
  const whole = { from: 0, to: opening.insert.length + node.to - node.from + closing.insert.length };
  const unknown = { from: " in ".length, to: closing.insert.length - 1 };
  const wanted = outcome.typeWithin(opening, whole) ?? outcome.typeWithin(closing, unknown);
  return { outcome, found: outcome.typeOf(node), wanted };
}

function castOperator(whatIf: WhatIf, definition: Definition, operator: Node): Cast {
  const { source } = whatIf.program;
  const name = nameOf(source, operator);
  const isValue = operator.parent?.kind === "infix" || name === "!";
  const own = isValue ? `( ${name} )` : name === "::" ? "Stdlib.List.cons" : "(assert false)";
  const opening = "(let _ = ";
  const callee = `${opening}${own} in ${unknownValue(definition)})`;
  const edit = asCall(source, operator, callee);
  const outcome = whatIf.try([edit]);
  return {
    outcome,
    found: outcome.typeWithin(edit, { from: 1 + opening.length, to: 1 + opening.length + own.length }),
    wanted: outcome.typeWithin(edit, { from: 1, to: 1 + callee.length }),
  };
}

/** The pattern takes an unknown value around its scope: `found` is what it and its names' uses ask for. */
function castPattern(whatIf: WhatIf, pattern: Node): Cast {
  const { source } = whatIf.program;
  const own = `(${source.slice(pattern.from, pattern.to)})`;
  const opening = "((fun ";
  const scopes = scopesOf(source, pattern);
  const isLocal =
    outermostPattern(pattern).parent?.parent?.kind !== "let-item" || scopes[0]?.parent?.kind === "binding";
  const blank: Edit = { ...spanOf(pattern), insert: "(_)" };
  const rebinding = scopes.flatMap((scope) => wrap(scope, `${opening}${own} -> `, `) ${HOLE})`));
  const edits = isLocal ? [blank, ...rebinding] : holeAt(source, pattern);
  const outcome = whatIf.try(edits);
  const last = isLocal ? rebinding.at(-2) : undefined;
  return {
    outcome,
    found: last && outcome.typeWithin(last, { from: opening.length, to: opening.length + own.length }),
    wanted: outcome.typeWithin(blank),
  };
}

function castAnnotation(whatIf: WhatIf, annotation: Node, hole: Outcome): Cast {
  const { parent } = annotation;
  if (!parent || parent.kind === "type") return { outcome: hole };
  const annotated = parent.children.at(parent.kind === "binding" ? -1 : 0);
  const typeIn = (outcome: Outcome): Type | undefined => annotated && outcome.typeOf(annotated);
  return { outcome: hole, found: typeIn(whatIf.baseline), wanted: typeIn(hole) };
}

/** Keeps a node, and what it asks of the names in it, but frees it from what its place asks. */
export function castAt(whatIf: WhatIf, definition: Definition, node: Node, hole: Outcome): Cast {
  if (node.kind === "type") return castAnnotation(whatIf, node, hole);
  if (node.kind === "operator") return castOperator(whatIf, definition, node);
  return isPattern(node) ? castPattern(whatIf, node) : castExpression(whatIf, definition, node);
}
