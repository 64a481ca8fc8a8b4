import {
  arrowsOf,
  type FunctionType,
  head,
  headOf,
  partsOf,
  resultAfter,
  type Type,
} from "../../compiler/types.ts";
import { type Call, callAround, callAt, isCallee, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import type { Node } from "../../syntax/tree.ts";
import { formatIn, generalTypeOf, labelOf } from "../calls.ts";
import type { Facts, Statement } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having } from "../subjects.ts";
import { counted, inWords, listed } from "../wording.ts";
import { whatIsNeeded } from "./needs.ts";

// Calls and constructors with the wrong number or kind of arguments.

export const required = (type: Type): FunctionType[] =>
  arrowsOf(type).filter(({ label }) => !label.startsWith("?"));

/** The application that a suspect is, or is a direct part of, with its function's type. */
export function applicationAt(scene: Scene, node = scene.node): (Call & { type: Type }) | undefined {
  const call = callAt(node.kind === "apply" ? node : node.parent);
  if (call?.node.kind !== "apply") return undefined;
  const type = generalTypeOf(scene, call) ?? scene.evidence.findings.get(call.callee)?.found;
  return type && { ...call, type };
}

/** "`f` takes two arguments: its type is …", pointing at the definition if it is the program's. */
function signatureOf(scene: Scene, callee: Node, type: Type, takes?: string): Statement {
  const binder = scene.binderOf(callee);
  const line = binder && scene.where(binder);
  const name = `${scene.quoted(callee)}${line ? `, defined${line},` : ""}`;
  const count = takes ?? counted(required(type).length, "argument");
  return scene.say(`${name} takes ${count}: its type is ${scene.words.code(type)}`, binder ?? callee);
}

/** The call with more arguments than its function takes that a suspect is, or is a part of. */
export function overfullCall(scene: Scene): (Call & { type: Type; takes: number }) | undefined {
  const { node } = scene;
  for (const each of node.parent?.kind === "apply" ? [node, node.parent] : [node]) {
    const call = applicationAt(scene, each);
    if (!call) continue;
    const format = formatIn(scene, call);
    const takes = format
      ? call.operands.indexOf(format.literal) + 1 + format.directives.length
      : arrowsOf(call.type).length;
    const isClosed = format || !/^(variable|other)$/.test(head(resultAfter(call.type, takes)));
    if (isClosed && call.operands.length > takes) return { ...call, takes };
  }
  return undefined;
}

export function tooManyArguments(scene: Scene): Facts | undefined {
  const call = overfullCall(scene);
  if (!call || formatIn(scene, call)) return undefined;
  const { callee, operands, type } = call;
  const arrows = arrowsOf(type);
  if (arrows.length === 0) {
    const given = quote(scene.source.slice(operands[0]?.from, call.node.inner.to));
    return {
      is: scene.say(`${having(scene, callee, type)}, not a function`, callee),
      needs: scene.say(`it is followed by ${given}, so OCaml reads this as a call`, call.node),
    };
  }
  const given = operands.length <= 4 ? `: ${listed(operands.map((operand) => scene.quoted(operand)))}` : "";
  return {
    is: scene.say(
      `${scene.quoted(callee)} is given ${counted(operands.length, "argument")}${given}`,
      call.node,
    ),
    needs: signatureOf(scene, callee, type, `only ${counted(arrows.length, "argument")}`),
  };
}

/** A call that stops early, or a function that is not called at all, where its result is needed. */
export function tooFewArguments(scene: Scene): Facts | undefined {
  const { node, mismatch } = scene;
  if (isCallee(node) || (node.kind !== "apply" && node.kind !== "variable")) return undefined;
  const call = callAt(node) ?? { node, callee: node, operands: [] };
  const type = generalTypeOf(scene, call);
  if (!type || formatIn(scene, call)) return undefined;
  const [takes, given] = [required(type).length, call.operands.length];
  const isLeftOver = mismatch && arrowsOf(mismatch.found).length > arrowsOf(mismatch.wanted).length;
  if (given >= takes || (mismatch && !isLeftOver)) return undefined;
  const name = scene.quoted(call.callee);
  if (!mismatch) {
    if (given === 0 || scene.repair?.rule !== "missing-argument") return undefined;
    const is = scene.say(`${name} is given ${counted(given, "argument")} here`);
    return { is, needs: signatureOf(scene, call.callee, type) };
  }
  const needs = whatIsNeeded(scene, mismatch);
  if (given === 0) {
    if (headOf(mismatch.wanted) === "function") return undefined;
    const is = scene.say(`${name} is ${scene.noun(mismatch.found)}, and it is not called here`);
    return { is, needs };
  }
  const count = `${name} takes ${counted(takes, "argument")} and is given only ${inWords(given)}`;
  return { is: scene.say(`${count}, so this is still ${scene.noun(mismatch.found)}`), needs };
}

/** Within a recursive function its type is still being inferred, so the head of its definition is counted. */
export function moreThanParameters(scene: Scene): Facts | undefined {
  const call = callAround(scene.node);
  const binder = call && scene.binderOf(call.callee);
  const binding = binder && isDefinedName(binder) ? binder.parent : undefined;
  const count = binding ? parametersOf(binding).length : 0;
  const isAllInHead = !binding?.children.at(-1)?.kind.startsWith("fun");
  if (!call || !binder || count === 0 || !isAllInHead || call.operands.length <= count) return undefined;
  const name = scene.quoted(binder);
  return (
    tooManyArguments(scene) ?? {
      is: scene.say(`${name} is given ${counted(call.operands.length, "argument")} here`, call.node),
      needs: scene.say(
        `${name} is defined${scene.where(binder)} with ${counted(count, "parameter")}`,
        binder,
      ),
    }
  );
}

export function tupleForArguments(scene: Scene): Facts | undefined {
  const call = scene.node.kind === "tuple" ? applicationAt(scene) : undefined;
  if (!call?.operands.includes(scene.node) || required(call.type).length <= call.operands.length)
    return undefined;
  const isUnwanted = scene.mismatch !== undefined && head(scene.mismatch.wanted) !== "tuple";
  if (!isUnwanted && scene.repair?.rule !== "tupled-arguments") return undefined;
  return {
    is: scene.say(
      `${scene.quoted()} is a single argument: a tuple of ${counted(scene.node.children.length, "value")}`,
    ),
    needs: signatureOf(
      scene,
      call.callee,
      call.type,
      `${counted(required(call.type).length, "argument")}, one after another`,
    ),
  };
}

export function argumentsForTuple(scene: Scene): Facts | undefined {
  const call = applicationAt(scene, scene.node.parent);
  const items = call?.operands.filter((operand) => scene.repair?.targets.includes(operand)) ?? [];
  const parameter = call && items[0] && arrowsOf(call.type)[call.operands.indexOf(items[0])]?.parameter;
  if (!call || !parameter || headOf(parameter) !== "tuple") return undefined;
  const span = { from: items[0]?.from ?? 0, to: items.at(-1)?.to ?? 0 };
  return {
    is: scene.say(
      `${listed(items.map((item) => scene.quoted(item)))} are passed as separate arguments`,
      span,
    ),
    needs: signatureOf(
      scene,
      call.callee,
      call.type,
      `a tuple of ${counted(partsOf(parameter).length, "value")} there`,
    ),
  };
}

/** An argument whose label, or lack of one, does not suit its function. */
export function wrongLabel(scene: Scene): Facts | undefined {
  const { node } = scene;
  const call = applicationAt(scene, callAround(node)?.node.kind === "apply" ? node.parent : node);
  if (!call) return undefined;
  const labels = arrowsOf(call.type).flatMap(({ label }) => label || []);
  const isUnknown = (operand: Node): boolean =>
    labelOf(scene, operand) !== "" && !labels.some((label) => label.slice(1) === labelOf(scene, operand));
  const argument = call.operands.includes(node) ? node : call.operands.find(isUnknown);
  if (!argument || (labels.length === 0 && !isUnknown(argument))) return undefined;
  const label = labelOf(scene, argument);
  const takes =
    labels.length > 0
      ? `the label${labels.length > 1 ? "s" : ""} ${listed(labels.map((each) => `\`${each}\``))}`
      : "no labels";
  return {
    is: scene.say(
      `${scene.quoted(argument)} is passed ${label ? `with the label \`~${label}\`` : "without a label"}`,
      argument,
    ),
    needs: signatureOf(scene, call.callee, call.type, takes),
  };
}

/** A constructor, in an expression or a pattern, with more or fewer arguments than it was declared with. */
export function constructorArity(scene: Scene): Facts | undefined {
  const isConstructor = (node: Node): boolean => /^(pattern-)?constructor$/.test(node.kind);
  const { node, failing } = scene;
  const holder = isConstructor(failing) ? failing : undefined;
  const declared = holder && scene.constructorOf(holder);
  if (!holder || !declared) return undefined;
  const declaration = scene.declarationOf(declared.name);
  const isDeclaration = declaration !== undefined && [node, node.parent].includes(declaration);
  const [argument] = holder.children;
  const given = !argument ? 0 : argument.kind.endsWith("tuple") ? argument.children.length : 1;
  const { name, parameters } = declared;
  const isMiscounted = parameters.length === 1 ? given === 0 : given !== parameters.length;
  if (!isMiscounted) return undefined;
  const types = parameters.length > 0 ? `: ${listed(parameters.map((type) => scene.noun(type)))}` : "";
  const isGeneric = parameters.some(({ kind }) => kind === "variable");
  const use = scene.say(
    `\`${name}\` is given ${counted(given, "argument")}${scene.where(holder) || " here"}`,
    holder,
  );
  const declares = scene.say(
    `\`${name}\` is declared${declaration ? scene.where(declaration) : ""} with ${counted(parameters.length, "argument")}${isGeneric ? "" : types}`,
    declaration ?? holder,
  );
  return {
    is: isDeclaration ? declares : use,
    needs: isDeclaration ? use : declares,
  };
}
