import {
  arrowsOf,
  type FunctionType,
  head,
  headOf,
  partsOf,
  resultAfter,
  type Type,
} from "../compiler/types.ts";
import { type Call, callAround, callAt, isCallee, isDefinedName, parametersOf } from "../syntax/parts.ts";
import { quote } from "../syntax/place.ts";
import type { Node } from "../syntax/tree.ts";
import { formatIn, generalTypeOf, labelOf } from "./calls.ts";
import { whatIsNeeded } from "./needs.ts";
import type { Reason, Statement } from "./reason.ts";
import type { Scene } from "./scene.ts";
import { having } from "./subjects.ts";
import { counted, inWords, listed } from "./wording.ts";

// Calls and constructors with the wrong number or kind of arguments.

const ONE_BY_ONE =
  "`f a b` passes two arguments, and `f (a, b)` passes one, a pair. A function takes them only in the way that it was defined.";

const RUN_ON =
  "A new line does not end a definition, even at the margin: OCaml reads on until it meets `;;` or the next `let`.";

const required = (type: Type): FunctionType[] => arrowsOf(type).filter(({ label }) => !label.startsWith("?"));

/** The application that a suspect is, or is a direct part of, with its function's type. */
function applicationAt(scene: Scene, node = scene.node): (Call & { type: Type }) | undefined {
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

function overApplied(scene: Scene, node: Node): Reason | undefined {
  const call = applicationAt(scene, node);
  if (!call || formatIn(scene, call)) return undefined;
  const { callee, operands, type } = call;
  const arrows = arrowsOf(type);
  const result = resultAfter(type, arrows.length);
  if (operands.length <= arrows.length || !result || /^(variable|other)$/.test(headOf(result)))
    return undefined;
  const surplus = operands[arrows.length];
  const isAtMargin = surplus !== undefined && scene.source[surplus.from - 1] === "\n";
  const runOn = isAtMargin ? RUN_ON : undefined;
  if (arrows.length === 0) {
    const given = quote(scene.source.slice(operands[0]?.from, call.node.inner.to));
    return {
      is: scene.say(`${having(scene, callee, type)}, not a function`, callee),
      needs: scene.say(`it is followed by ${given}, so OCaml reads this as a call`, call.node),
      note:
        runOn ??
        "Two expressions side by side always mean that the first is a function, applied to the second.",
    };
  }
  const given = operands.length <= 4 ? `: ${listed(operands.map((operand) => scene.quoted(operand)))}` : "";
  return {
    is: scene.say(
      `${scene.quoted(callee)} is given ${counted(operands.length, "argument")}${given}`,
      call.node,
    ),
    needs: signatureOf(scene, callee, type, `only ${counted(arrows.length, "argument")}`),
    note:
      runOn ??
      "Everything that stands after a function, up to an operator or a keyword, counts as its arguments, even on later lines.",
  };
}

/** A call with more arguments than its function takes, seen from the call or from one of its parts. */
export function tooManyArguments(scene: Scene): Reason | undefined {
  const { node } = scene;
  return (
    overApplied(scene, node) ?? (node.parent?.kind === "apply" ? overApplied(scene, node.parent) : undefined)
  );
}

/** A call that stops early, or a function that is not called at all, where its result is needed. */
export function tooFewArguments(scene: Scene): Reason | undefined {
  const { node, mismatch } = scene;
  if (isCallee(node) || (node.kind !== "apply" && node.kind !== "variable")) return undefined;
  const call = callAt(node) ?? { node, callee: node, operands: [] };
  const type = generalTypeOf(scene, call);
  if (!type || formatIn(scene, call)) return undefined;
  const [takes, given] = [required(type).length, call.operands.length];
  const isLeftOver = mismatch && arrowsOf(mismatch.found).length > arrowsOf(mismatch.wanted).length;
  if (given >= takes || (mismatch && !isLeftOver)) return undefined;
  const name = scene.quoted(call.callee);
  const note =
    "OCaml accepts a call with too few arguments: the result is a function that waits for the rest.";
  if (!mismatch) {
    if (given === 0 || scene.repair?.rule !== "missing-argument") return undefined;
    const is = scene.say(`${name} is given ${counted(given, "argument")} here`);
    return { is, needs: signatureOf(scene, call.callee, type), note };
  }
  const needs = whatIsNeeded(scene, mismatch);
  if (given === 0) {
    const is = scene.say(`${name} is ${scene.noun(mismatch.found)}, and it is not called here`);
    return { is, needs, note: "A function's name alone stands for the function itself, not for its result." };
  }
  const count = `${name} takes ${counted(takes, "argument")} and is given only ${inWords(given)}`;
  return { is: scene.say(`${count}, so this is still ${scene.noun(mismatch.found)}`), needs, note };
}

/** Within a recursive function its type is still being inferred, so the head of its definition is counted. */
export function moreThanParameters(scene: Scene): Reason | undefined {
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

/** `f g x`, where `g x` was meant as one argument. */
export function uncalledArgument(scene: Scene): Reason | undefined {
  const call = scene.node.kind === "apply" ? callAt(scene.node) : undefined;
  const first = call?.operands.find(({ from }) => from === scene.repair?.edits[0]?.from);
  if (!call || first?.kind !== "variable" || head(scene.typeOf(first)) !== "function") return undefined;
  const given = listed(call.operands.map((operand) => scene.quoted(operand)));
  return (
    tooManyArguments(scene) ?? {
      is: scene.say(
        `${scene.quoted(call.callee)} is given ${counted(call.operands.length, "argument")}: ${given}`,
      ),
      needs: scene.say(`so the function ${scene.quoted(first)} is passed as it is, and not called`, first),
    }
  );
}

export function tupleForArguments(scene: Scene): Reason | undefined {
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
    note: ONE_BY_ONE,
  };
}

export function argumentsForTuple(scene: Scene): Reason | undefined {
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
    note: ONE_BY_ONE,
  };
}

/** An argument whose label, or lack of one, does not suit its function. */
export function wrongLabel(scene: Scene): Reason | undefined {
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
    note: "A labelled argument is matched with its parameter by name, not by position.",
  };
}

/** A constructor, in an expression or a pattern, with more or fewer arguments than it was declared with. */
export function constructorArity(scene: Scene): Reason | undefined {
  const isConstructor = (node: Node): boolean => /^(pattern-)?constructor$/.test(node.kind);
  const { node, failure, failing } = scene;
  const holder = failure.kind === "constructor-arity" && isConstructor(failing) ? failing : undefined;
  const declared = holder && scene.constructorOf(holder);
  if (!holder || !declared) return undefined;
  const declaration = scene.declarationOf(declared.name);
  const isPart = [node, node.parent, node.parent?.parent].some((each) => each === holder);
  const isDeclaration = declaration !== undefined && [node, node.parent].includes(declaration);
  if (!isPart && !isDeclaration && node !== holder.parent) return undefined;
  const [argument] = holder.children;
  const given = !argument ? 0 : argument.kind.endsWith("tuple") ? argument.children.length : 1;
  const { name, parameters } = declared;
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
    note:
      parameters.length > 1
        ? "A constructor is not a function: it takes exactly the arguments of its declaration, all at once, as one tuple."
        : "A constructor is not a function: wherever it is written, it has exactly the arguments of its declaration.",
  };
}
