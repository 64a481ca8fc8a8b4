import { differenceOf, headOf, resultAfter, type Type } from "../../compiler/types.ts";
import {
  callAround,
  callAt,
  endsOf,
  isDefinedName,
  isWholeBranch,
  lacksElse,
  parametersOf,
} from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import type { Span } from "../../syntax/span.ts";
import { type Node, operatorOf } from "../../syntax/tree.ts";
import { outlineOf } from "../outlines.ts";
import type { Statement } from "../reason.ts";
import type { Mismatch, Scene } from "../scene.ts";
import { having, isShort } from "../subjects.ts";
import { annotationOn, keywordOf } from "./demands.ts";
import { demandAgainst, trace } from "./flow.ts";

// Why an expression has the type that it has.

export interface Origin {
  /** A clause that can follow "because". */
  clause: string;
  span: Span;
}

const MOST_DEFINITIONS_FOLLOWED = 4;

/** The type that an expression has by its own form, without asking what its variables are. */
export function evidentTypeOf(scene: Scene, node: Node): Type | undefined {
  const call = callAt(node);
  if (call && node.kind !== "cons")
    return resultAfter(scene.declaredTypeOf(call.callee), call.operands.length);
  const isEvident = /^(literal|constructor|cons|list|array|tuple|record|fun|function|for|while|set-\w+)$/;
  const type = isEvident.test(node.kind) || lacksElse(node) ? scene.typeOf(node) : undefined;
  return type ? outlineOf(type) : scene.declaredTypeOf(node);
}

/** The code that makes a `unit`, followed through branches, names and calls. */
export function unitOrigin(scene: Scene, node: Node, depth = 0): Origin | undefined {
  for (const end of endsOf(node)) {
    const at = (name: string, predicate: string, span: Span): Origin => ({
      clause: `${name}${depth === 0 && end === node ? "" : scene.where(span)} ${predicate}`,
      span,
    });
    const operator = operatorOf(end);
    if (lacksElse(end)) return at("the `if`", "has no `else`", keywordOf(scene, end));
    if (end.kind === "for" || end.kind === "while")
      return at(`the \`${end.kind}\` loop`, "gives no value", keywordOf(scene, end));
    if (operator && /^(:=|<-)$/.test(scene.bare(operator)))
      return at(`the ${scene.quoted(operator)}`, "changes something and gives no value back", operator);
    if (scene.bare(end) === "()" && depth > 0) return at("the `()`", "is its result", end);
    const name = end.kind === "apply" ? end.children[0] : end;
    if (name?.kind !== "variable") continue;
    const binder = scene.binderOf(name);
    const evident = evidentTypeOf(scene, end);
    if (!binder && end !== name && evident && headOf(evident) === "unit")
      return at(scene.quoted(name), "does its work and gives no value back", name);
    const body = binder && isDefinedName(binder) ? binder.parent?.children.at(-1) : undefined;
    if (!body || depth >= MOST_DEFINITIONS_FOLLOWED) continue;
    for (const result of bodiesOf(body)) {
      const origin = unitOrigin(scene, result, depth + 1);
      if (origin) return origin;
    }
  }
  return undefined;
}

export function bodiesOf(node: Node): Node[] {
  if (node.kind === "fun") return node.children.slice(-1).flatMap(bodiesOf);
  return node.kind === "function" ? node.children.flatMap((each) => each.children.slice(-1)) : [node];
}

/** A comparison takes any type, so it is the other side that tells. */
function comparisonOrigin(scene: Scene, uses: readonly Node[], other: Type): Origin | undefined {
  for (const use of uses) {
    const call = callAround(use);
    const isComparison =
      call?.node.kind === "infix" && /^([=<>]|==|<>|!=|<=|>=)$/.test(scene.bare(call.callee));
    const side = isComparison ? call.operands.find((operand) => operand !== use) : undefined;
    const type = side && evidentTypeOf(scene, side);
    if (call && side && type && differenceOf(type, other))
      return {
        clause: `the ${scene.quoted(call.callee)}${scene.where(side)} compares it with ${scene.quoted(side)}`,
        span: call.node,
      };
  }
  return undefined;
}

/** The use of a name that gives it a type unlike `other`. */
export function usageOrigin(scene: Scene, binder: Node, own: Type, other: Type): Origin | undefined {
  const uses = scene.usesOf(binder).filter((use) => use !== scene.node);
  const demand = demandAgainst(scene, trace(scene, uses), other);
  if (!demand || differenceOf(demand.type, own)) return comparisonOrigin(scene, uses, other);
  const noun = scene.noun(demand.type);
  const isSame = noun === scene.noun(own) || (own.kind === "named" && headOf(own) === headOf(demand.type));
  const as = isSame && noun !== "`unit`" ? "one" : noun;
  return { clause: `${demand.by} treats it as ${as}`, span: demand.span };
}

function variableOrigin(scene: Scene, { found, wanted }: Mismatch): Origin | undefined {
  const binder = scene.binderOf(scene.node);
  const owner = binder?.parent;
  if (!binder || !owner) return undefined;
  const annotation = annotationOn(binder);
  if (annotation && !scene.bare(annotation).includes("'"))
    return { clause: `the annotation${scene.where(annotation)} says so`, span: annotation };
  if (owner.kind === "for")
    return { clause: `it counts the \`for\` loop${scene.where(binder)}`, span: binder };
  if (owner.kind === "pattern-cons" && owner.children.at(-1) === binder) {
    const clause = `the pattern ${scene.quoted(owner)}${scene.where(owner)} makes it the rest of a list`;
    if (differenceOf(outlineOf(found), wanted)) return { clause, span: owner };
  }
  if (!isDefinedName(binder)) return usageOrigin(scene, binder, found, wanted);
  const body = owner.children.at(-1);
  if (!body || parametersOf(owner).length > 0 || body.kind.startsWith("fun")) return undefined;
  return { clause: `it is defined${scene.where(binder)} as ${scene.quoted(body)}`, span: body };
}

/** What an expression is, and the code that makes it so. */
export function whatItIs(scene: Scene, mismatch: Mismatch): Statement {
  const { node } = scene;
  const { found } = mismatch;
  if (node.kind === "for" || node.kind === "while")
    return scene.say(`a \`${node.kind}\` loop always gives \`unit\``, keywordOf(scene, node));
  if (node.kind === "sequence" && isShort(scene, node))
    return scene.say(
      `${quote(scene.written())} gives only the value after its last \`;\`, ${scene.noun(found)}`,
    );
  const fact =
    scene.isSuspect && isWholeBranch(node) && node.kind !== "variable"
      ? `this branch gives ${scene.noun(found)}`
      : having(scene, node, found);
  const origin =
    (headOf(found) === "unit" ? unitOrigin(scene, node) : undefined) ??
    (node.kind === "variable" ? variableOrigin(scene, mismatch) : undefined);
  return origin ? scene.say(`${fact}, because ${origin.clause}`, origin.span) : scene.say(fact);
}
