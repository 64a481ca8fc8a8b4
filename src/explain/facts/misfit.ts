import { differenceOf, headOf, partsOf, type Type } from "../../compiler/types.ts";
import { callAt, isCallee } from "../../syntax/parts.ts";
import { contains } from "../../syntax/span.ts";
import { isExpression, isPattern, type Node } from "../../syntax/tree.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { ordinal } from "../wording.ts";
import { clashingPart } from "./clash.ts";

/** The value that does not suit its place, at a suspect or as near to it as one can be found. */
export interface Misfit {
  /** An expression, or the pattern that receives the value. */
  node: Node;
  /** The value's name in a sentence. */
  subject: string;
  given: Type;
  asked: Type;
  /** The heads of the innermost parts that differ, as in `int float`. Empty if a type would contain itself. */
  heads: string;
  isCircular: boolean;
  /** It is only where the compiler gave up, and may be a mere victim of the suspect. */
  isRemote: boolean;
}

function misfitAt(scene: Scene, node: Node, found: Type, wanted: Type, isCircular: boolean): Misfit {
  const [given, asked] = isPattern(node) ? [wanted, found] : [found, wanted];
  const subject = `${isPattern(node) ? "the value matched by " : ""}${subjectOf(scene, node)}`;
  const heads = differenceOf(given, asked)?.map(headOf).join(" ") ?? "";
  const isRemote = !contains(scene.node.parent ?? scene.node, node) && !contains(node, scene.node);
  return { node, subject, given, asked, heads, isCircular, isRemote };
}

export function misfitOf(scene: Scene): Misfit | undefined {
  const { node, failing, failure } = scene;
  // A function that does not suit its call is best seen from the argument, or the result, that is at odds with it.
  const near = [node, clashingPart(scene)].flatMap((each) => {
    const call = each && (each.kind === "operator" || isCallee(each)) ? callAt(each.parent) : undefined;
    return call ? [...call.operands, call.node] : [each];
  });
  for (const each of [...near, failing]) {
    const mismatch = each && (isExpression(each) || isPattern(each)) && scene.mismatchAt(each);
    if (mismatch)
      return misfitAt(scene, each, mismatch.found, mismatch.wanted, mismatch.conflict === "circular");
  }
  const clash = failure.expectation ? undefined : failure.clash();
  return clash && misfitAt(scene, failing, clash.found, clash.expected, clash.isCircular);
}

function partName(type: Type, index: number, inherited: number): string {
  const head = headOf(type);
  if (head === "function") return index === 0 ? `the ${ordinal(inherited)} parameter` : "the result";
  if (head === "tuple") return `the ${ordinal(index)} item`;
  if (head === "list" || head === "array") return "each item";
  return partsOf(type).length > 1 ? `the ${ordinal(index)} type inside` : "the contents";
}

/** The way down to the parts that differ, innermost first. */
function pathTo(a: Type, b: Type, parameters = 0): string[] {
  if (differenceOf(a, b)?.[0] === a) return [];
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const index = ours.findIndex((part, at) => differenceOf(part, theirs[at] ?? part));
  const [part, other] = [ours[index], theirs[index]];
  if (!part || !other) return [];
  const isCurried = [a, part, other].every((type) => headOf(type) === "function") && index === 1;
  return isCurried
    ? pathTo(part, other, parameters + 1)
    : [...pathTo(part, other), partName(a, index, parameters)];
}

/** Two types this short are compared at a glance. */
const AT_A_GLANCE = 12;

export function differenceIn(scene: Scene, { given, asked, isCircular }: Misfit): string | undefined {
  if (isCircular)
    return "No choice of the type variables makes the two types the same: one of them would have to contain itself.";
  const [ours, theirs] = differenceOf(given, asked) ?? [];
  const path = pathTo(given, asked);
  const isShort = [given, asked].every((type) => type.text().length <= AT_A_GLANCE);
  if (!ours || !theirs || path.length === 0 || isShort) return undefined;
  return `The two types differ in ${path.join(" of ")}: ${scene.noun(ours)}, where ${scene.noun(theirs)} is needed.`;
}
