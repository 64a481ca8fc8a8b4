import { arrowsOf, differenceOf, headOf, isKnown, resultAfter, type Type } from "../../compiler/types.ts";
import { helps } from "../../evidence/evidence.ts";
import { type Call, callAt, isCallee } from "../../syntax/parts.ts";
import type { Node } from "../../syntax/tree.ts";
import { generalTypeOf, parameterFor, roleOf } from "../calls.ts";
import type { Facts, Statement } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { isFormat, listed, TypeWords } from "../wording.ts";
import { whatIsNeeded } from "./needs.ts";
import { whatItIs } from "./origins.ts";

const PURPOSES: [RegExp, string][] = [
  [/^([-+*/]|mod)$/, "works on ints only, and gives an `int`"],
  [/^([-+*/]\.|\*\*)$/, "works on floats only, and gives a `float`"],
  [/^\^$/, "joins two strings"],
  [/^@$/, "joins two lists of the same type"],
  [/^::$/, "puts one element, on its left, in front of a list of such elements, on its right"],
  [/^(&&|\|\|)$/, "combines two booleans"],
  [/^([=<>]|==|<>|!=|<=|>=)$/, "compares two values of the same type, and gives a `bool`"],
  [/^:=$/, "stores a value in a reference, and gives `unit`"],
  [/^!$/, "reads what a reference holds"],
  [/^<-$/, "changes a mutable field or an array cell"],
  [/^\|>$/, "passes the value on its left to the function on its right"],
];

function purposeOf(scene: Scene, type: Type | undefined): Statement {
  const isRedefined = scene.sourceOf(scene.node) || scene.binderOf(scene.node);
  const purpose = isRedefined ? undefined : PURPOSES.find(([pattern]) => pattern.test(scene.bare()))?.[1];
  const fallback = type ? `has the type ${scene.words.code(type)}` : "is applied here";
  return scene.say(`${scene.quoted()} ${purpose ?? fallback}`);
}

/** A call as it would be with no function to constrain it. */
interface Use {
  operands: { node: Node; type: Type; parameter: Type | undefined }[];
  gives: Type | undefined;
  asked: Type | undefined;
}

function shapeOfCall(scene: Scene, call: Call, general: Type | undefined): Use | undefined {
  const wanted = helps(scene.finding?.cast) ? scene.finding?.wanted : undefined;
  const arrows = wanted ? arrowsOf(wanted) : [];
  if (arrows.length < call.operands.length || arrows.some(({ label }) => label)) return undefined;
  const operands = call.operands.flatMap((node, index) => {
    const type = arrows[index]?.parameter;
    return type ? [{ node, type, parameter: parameterFor(scene, call, node, general) }] : [];
  });
  return {
    operands,
    gives: resultAfter(general, operands.length),
    asked: resultAfter(wanted, operands.length),
  };
}

const misfitsOf = ({ operands }: Use): Use["operands"] =>
  operands.filter(
    ({ type, parameter }) => parameter && !isFormat(parameter) && differenceOf(parameter, type),
  );

function aboutOperand(scene: Scene, { node, type, parameter }: Use["operands"][number]): Statement {
  const own = scene.mismatchAt(node) && scene.at(node);
  const statement = own?.mismatch && whatItIs(own, own.mismatch);
  if (statement?.text.includes(", because ")) return statement;
  return scene.say(`${having(scene, node, type)}${parameter ? `, not ${scene.noun(parameter)}` : ""}`, node);
}

function aboutResult(scene: Scene, call: Call, { gives, asked }: Use): Statement | undefined {
  if (!gives || !asked || !differenceOf(gives, asked)) return undefined;
  const whole = scene.at(call.node);
  return whatIsNeeded(whole, whole.mismatch ?? { found: gives, wanted: asked, conflict: "shape" });
}

/** No part is wrong by itself, so all are told. */
function aboutAll(scene: Scene, call: Call, { operands, asked }: Use): Statement | undefined {
  if (!scene.mismatch) return undefined;
  const words = new TypeWords(true);
  const parts = operands.map(({ node, type }) => `${roleOf(scene, call, node)} is ${words.noun(type)}`);
  const isResultFixed = isKnown(asked) && headOf(asked) !== "bool";
  const result = isResultFixed ? [`the result must be ${words.noun(asked)}`] : [];
  return scene.say(`here ${listed([...parts, ...result])}`, call.node);
}

function objection(scene: Scene, call: Call, use: Use): Statement | undefined {
  const [first, second] = misfitsOf(use);
  if (first && second && scene.noun(first.type) === scene.noun(second.type))
    return scene.say(`here each of its two sides is ${scene.noun(first.type)}`, call.node);
  return first ? aboutOperand(scene, first) : (aboutResult(scene, call, use) ?? aboutAll(scene, call, use));
}

/** What an operator does, against what stands around it. */
export function wrongOperator(scene: Scene): Facts | undefined {
  const { node } = scene;
  if (node.kind !== "operator") return undefined;
  const call = callAt(node.parent);
  const general = call && generalTypeOf(scene, call);
  const use = call && shapeOfCall(scene, call, general);
  const is = purposeOf(scene, general);
  if (call) return { is, needs: use && objection(scene, call, use) };
  const [target] = node.parent?.kind === "set-variable" ? scene.tokens(node.parent.inner) : [];
  return { is, needs: target && scene.say(`\`${target.text}\` is a plain name, so it is neither`, target) };
}

/** What a called function takes or gives, against what this call has. */
export function wrongFunction(scene: Scene): Facts | undefined {
  const call = isCallee(scene.node) && scene.mismatch ? callAt(scene.node.parent) : undefined;
  const general = call && (generalTypeOf(scene, call) ?? scene.mismatch?.found);
  const use = call && shapeOfCall(scene, call, general);
  if (!call || !general || !use || arrowsOf(general).length === 0) return undefined;
  const [misfit] = misfitsOf(use);
  if (misfit?.parameter) {
    const takes = `takes ${scene.noun(misfit.parameter)} as ${roleOf(scene, call, misfit.node)}`;
    return { is: scene.say(`${subjectOf(scene)} ${takes}`), needs: aboutOperand(scene, misfit) };
  }
  const result = aboutResult(scene, call, use);
  if (result && use.gives)
    return { is: scene.say(`${subjectOf(scene)} returns ${scene.noun(use.gives)}`), needs: result };
  return {
    is: scene.say(`${subjectOf(scene)} has the type ${scene.words.code(general)}`),
    needs: aboutAll(scene, call, use),
  };
}
