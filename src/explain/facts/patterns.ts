import { differenceOf, type Type } from "../../compiler/types.ts";
import { typeIn } from "../../evidence/evidence.ts";
import { bindersIn, outermostPattern } from "../../syntax/bindings.ts";
import { callAround, casePatternsOf, isCallee, parametersOf } from "../../syntax/parts.ts";
import { isPattern, type Node } from "../../syntax/tree.ts";
import { calleeName, labelOf } from "../calls.ts";
import { outlineOf } from "../outlines.ts";
import type { Facts, Statement } from "../reason.ts";
import type { Mismatch, Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { counted, sentence } from "../wording.ts";
import { annotationOn, hasShape } from "./demands.ts";
import { usageOrigin } from "./origins.ts";

function whatItMatches(scene: Scene, { found, wanted }: Mismatch): Statement {
  const { node } = scene;
  const name = `${scene.quoted()}${scene.where(node)}`;
  if (node.kind === "binder") {
    const origin = usageOrigin(scene, node, found, wanted);
    const fact = `${name} is used as ${scene.noun(found)}`;
    return origin ? scene.say(`${fact}: ${origin.clause}`, origin.span) : scene.say(fact);
  }
  const isByShape = hasShape(node) && differenceOf(outlineOf(found), wanted) !== undefined;
  if (isByShape) return scene.say(`the pattern ${name} matches ${scene.noun(outlineOf(found))}`);
  const proviso = bindersIn(node).length > 0 ? "given how its names are used, " : "";
  return scene.say(`${proviso}the pattern ${name} matches ${scene.noun(found)}`);
}

/** The expressions that stand for a function: itself if it is anonymous, else the uses of its name. */
function mentionsOf(scene: Scene, owner: Node): Node[] {
  const binding =
    owner.kind === "binding" ? owner : owner.parent?.kind === "binding" ? owner.parent : undefined;
  const name = binding?.children[0];
  return name?.kind === "binder" ? scene.usesOf(name) : [owner];
}

/** The call that passes a value for a parameter, or the function that it is handed to. */
function callerOf(scene: Scene, owner: Node, position: number, wanted: Type): Statement | undefined {
  const before = owner.kind !== "binding" && owner.parent ? parametersOf(owner.parent).length : 0;
  for (const mention of mentionsOf(scene, owner)) {
    const given = isCallee(mention) ? (mention.parent?.children.slice(1) ?? []) : [];
    const argument = given[position + (mention === owner ? 0 : before)];
    if (argument && scene.matters(argument) && !given.some((each) => labelOf(scene, each))) {
      const passed = `${scene.quoted(argument)}, ${scene.noun(wanted)}`;
      return scene.say(`the call${scene.where(argument)} passes it ${passed}`, argument);
    }
    const call = callAround(mention);
    if (call && scene.matters(mention) && scene.matters(call.callee))
      return scene.say(`here ${calleeName(scene, call)} passes it ${scene.noun(wanted)}`, call.callee);
  }
  return undefined;
}

function supplierOf(scene: Scene, { found, wanted }: Mismatch): Statement | undefined {
  const { node } = scene;
  const annotation = annotationOn(node);
  if (annotation) return scene.say(`its annotation says ${scene.quoted(annotation)}`, annotation);
  const whole = outermostPattern(node);
  const owner = whole.parent?.kind === "case" ? whole.parent.parent : whole.parent;
  if (!owner) return undefined;
  const isBound = owner.kind === "binding" && owner.children[0] === whole;
  const value = owner.kind === "match" ? owner.children[0] : isBound ? owner.children.at(-1) : undefined;
  const valueType = value && typeIn(scene.finding?.cast, value);
  if (whole !== node) {
    if (!value || !valueType) return undefined;
    return scene.say(
      `${having(scene, value, valueType)}, so this part of it is ${scene.noun(wanted)}`,
      value,
    );
  }
  const rival = casePatternsOf(owner).find((other) => other !== node && hasShape(other));
  if (rival && differenceOf(found, outlineOf(wanted))) {
    const fact = `the pattern ${scene.quoted(rival)}${scene.where(rival)} matches ${scene.noun(outlineOf(wanted))}`;
    return scene.say(`${fact}, and all the cases must match the same type`, rival);
  }
  if (value)
    return scene.say(`it is matched against ${subjectOf(scene, value)}, ${scene.noun(wanted)}`, value);
  if (owner.kind === "try") return scene.say("the cases of a `try` match exceptions", owner.children[0]);
  return callerOf(scene, owner, Math.max(0, parametersOf(owner).indexOf(node)), wanted);
}

/** A pattern or a parameter that does not suit the value that it receives. */
export function patternClash(scene: Scene): Facts | undefined {
  const { node, mismatch } = scene;
  if (!isPattern(node) || !mismatch) return undefined;
  const received = { text: sentence(`the value that it receives is ${scene.noun(mismatch.wanted)}`) };
  return { is: whatItMatches(scene, mismatch), needs: supplierOf(scene, mismatch) ?? received };
}

/** A function whose head has other parameters than its users suppose. */
export function wrongParameters(scene: Scene): Facts | undefined {
  const { node } = scene;
  const isWhole = node.kind === "fun" || node.kind === "function";
  const owner = node.kind === "fun" ? node : isWhole || isPattern(node) ? node.parent : undefined;
  if (owner?.kind !== "binding" && owner?.kind !== "fun") return undefined;
  const name = owner.kind === "binding" ? scene.quoted(owner.children[0]) : "this `fun`";
  const parameters = parametersOf(owner);
  const hasCases = owner.children.at(-1)?.kind === "function";
  const tuple = parameters.length === 1 && parameters[0]?.kind === "pattern-tuple" ? ", a tuple" : "";
  const extra = hasCases ? ", and its `function` adds one more" : "";
  const is = scene.say(`${name} is written with ${counted(parameters.length, "parameter")}${tuple}${extra}`);
  for (const mention of mentionsOf(scene, owner).filter((each) => scene.matters(each))) {
    const call = isCallee(mention) ? mention.parent : undefined;
    const given = call?.children.slice(1) ?? [];
    if (call && given.length !== parameters.length + (hasCases ? 1 : 0)) {
      const kind = given.length === 1 && given[0]?.kind === "tuple" ? ", a tuple" : "";
      const count = `${counted(given.length, "argument")}${kind}`;
      return { is, needs: scene.say(`${subjectOf(scene, call)} passes it ${count}`, call) };
    }
    const user = callAround(mention);
    const asked = scene.mismatchAt(mention)?.wanted;
    if (user && asked)
      return {
        is,
        needs: scene.say(`here ${calleeName(scene, user)} needs it to be ${scene.noun(asked)}`, user.callee),
      };
  }
  return { is };
}
