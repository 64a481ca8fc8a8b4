import type { Type } from "../compiler/types.ts";
import { stubsFor } from "../project/checked-file.ts";
import { bindersIn, nameOf, outermostPattern, scopesOf } from "../syntax/bindings.ts";
import type { Definition } from "../syntax/definition.ts";
import { isAnnotation, isDefinedName } from "../syntax/parts.ts";
import { enclose, insertAt, overwrite } from "../syntax/place.ts";
import { contains, type Edit, spanOf } from "../syntax/span.ts";
import { isExpression, isPattern, type Node } from "../syntax/tree.ts";
import { HOLE, type Trial, type WhatIf } from "./what-if.ts";

// Holes and casts. An expression is swapped within the parsed phrase; anything else takes a text edit.

/** A node cut loose from its surroundings, which shows the type on each side of the cut. */
export interface Cast {
  trial: Trial;
  found?: Type;
  wanted?: Type;
}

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

/** Edits that leave a node no say in any type. */
export function holeAt(source: string, node: Node): Edit[] {
  if (node.kind === "type") return [{ ...spanOf(node), insert: " _ " }];
  if (node.kind === "operator") return [asCall(source, node, HOLE)];
  if (isExpression(node)) return [{ ...spanOf(node), insert: HOLE }];
  return withoutPattern(source, node, (scope, names) =>
    enclose(scope, `(${names.map((name) => `${stubsFor([name])} in `).join("")}`, ")"),
  );
}

const isValue = (node: Node): boolean => isExpression(node) || node.kind === "operator";

export const tryHole = (whatIf: WhatIf, definition: Definition, node: Node): Trial =>
  (isValue(node) && whatIf.probe(definition, "hole", node)) || whatIf.tryQuietly(holeAt(whatIf.source, node));

/** `::`, `<-` and the `function` after parameters are no expressions to the parser, until they are rewritten. */
function castValue(whatIf: WhatIf, definition: Definition, node: Node): Cast {
  const { source } = whatIf;
  const direct = whatIf.probe(definition, "cast", node);
  if (direct) return { trial: direct, found: direct.typeOf(node), wanted: direct.wanted() };
  const callee = nameOf(source, node) === "::" ? "Stdlib.List.cons" : HOLE;
  const edit =
    node.kind === "operator"
      ? asCall(source, node, callee)
      : overwrite(node, `(let () = () in ${source.slice(node.from, node.to)})`);
  const code =
    node.kind === "operator"
      ? { edit, from: 1, to: 1 + callee.length }
      : { edit, from: 0, to: edit.insert.length };
  const trial = whatIf.probe(definition, "cast", code, [edit]) ?? whatIf.baseline;
  return { trial, found: trial.typeOf(code), wanted: trial.wanted() };
}

/** The pattern takes an unknown value around its scope: `found` is what it and its names' uses ask for. */
function castPattern(whatIf: WhatIf, pattern: Node): Cast {
  const { source } = whatIf;
  const own = `(${source.slice(pattern.from, pattern.to)})`;
  const opening = "((fun ";
  const scopes = scopesOf(source, pattern);
  const isLocal =
    outermostPattern(pattern).parent?.parent?.kind !== "let-item" || scopes[0]?.parent?.kind === "binding";
  const blank = overwrite(pattern, "(_)");
  const rebinding = scopes.flatMap((scope) => enclose(scope, `${opening}${own} -> `, `) ${HOLE})`));
  const trial = whatIf.tryQuietly(isLocal ? [blank, ...rebinding] : holeAt(source, pattern));
  const edit = isLocal ? rebinding.at(-2) : undefined;
  return {
    trial,
    found: edit && trial.typeOf({ edit, from: opening.length, to: opening.length + own.length }),
    wanted: trial.typeOf({ edit: blank, from: 0, to: blank.insert.length }),
  };
}

function castAnnotation(whatIf: WhatIf, annotation: Node, hole: Trial): Cast {
  const { parent } = annotation;
  if (!parent || parent.kind === "type") return { trial: hole };
  const annotated = parent.children.at(parent.kind === "binding" ? -1 : 0);
  const typeIn = (trial: Trial): Type | undefined => annotated && trial.typeOf(annotated);
  return { trial: hole, found: typeIn(whatIf.baseline), wanted: typeIn(hole) };
}

/** Keeps a node, and what it asks of the names in it, but frees it from what its place asks. */
export function tryCast(whatIf: WhatIf, definition: Definition, node: Node, hole: () => Trial): Cast {
  if (node.kind === "type") return castAnnotation(whatIf, node, hole());
  return isPattern(node) ? castPattern(whatIf, node) : castValue(whatIf, definition, node);
}

/** The type of the values that reach a pattern. A cast cannot tell, where the pattern's function is then polymorphic. */
export function typeReceivedBy(whatIf: WhatIf, definition: Definition, pattern: Node): Type | undefined {
  const [scope] = scopesOf(whatIf.source, pattern).slice(-1);
  const [blank, ...rebinding] = holeAt(whatIf.source, pattern);
  if (!scope || !blank || !contains(definition, scope)) return undefined;
  const opening = "(let _ = [culprit_received; ";
  const edit = insertAt(scope.from, `${opening}()] in `);
  const edits = [{ ...blank, insert: " culprit_received " }, edit, ...rebinding, insertAt(scope.to, ")")];
  return whatIf
    .probe(definition, "cast", { edit, from: opening.length, to: opening.length + 2 }, edits)
    ?.wanted();
}
