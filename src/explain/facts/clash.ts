import { isKnown, typeText } from "../../compiler/types.ts";
import { helps, typeIn } from "../../evidence/evidence.ts";
import { isCallee } from "../../syntax/parts.ts";
import { contains } from "../../syntax/span.ts";
import { ancestors, descendants, isExpression, isPattern, type Node } from "../../syntax/tree.ts";
import type { Facts, Statement } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { quoteWhole, TypeWords } from "../wording.ts";
import { demandOn } from "./demands.ts";
import { whatIsNeeded } from "./needs.ts";
import { whatItIs } from "./origins.ts";

/** An expression whose own type is not the one that its place asks for. */
export function plainClash(scene: Scene): Facts | undefined {
  const { mismatch, node } = scene;
  if (!mismatch || !isExpression(node)) return undefined;
  return { is: whatItIs(scene, mismatch), needs: whatIsNeeded(scene, mismatch) };
}

/** The part of a node at which two types meet: the one nearest to where the compiler gave up. */
export function clashingPart(scene: Scene): Node | undefined {
  const parts = descendants(scene.node).filter(
    (part) => part !== scene.node && (isExpression(part) || isPattern(part)) && scene.mismatchAt(part),
  );
  const { failing } = scene;
  const path = contains(scene.node, failing) ? [failing, ...ancestors(failing)] : [];
  const isOperand = (part: Node): boolean => isExpression(part) && part.parent?.children[0] !== part;
  return (
    path.find((part) => parts.includes(part)) ??
    parts.find(isOperand) ??
    parts[0] ??
    path.find((part) => part === failing && part !== scene.node)
  );
}

/** The call that an expression is, or is part of, an argument of. */
function callHolding(node: Node): Node | undefined {
  const holder = ancestors(node).find(({ kind }) => !/^(tuple|list|array|constructor|cons)$/.test(kind));
  return holder?.kind === "apply" ? holder : undefined;
}

const LONGEST_MESSAGE = 240;

/** For an error that is no clash of two types, nothing is plainer than what the compiler says. */
function compilerWords(scene: Scene): Statement {
  const message = scene.message
    .replace(/^Error: /, "")
    .replace(/(?<![.:])\n\s*(?=[A-Z])/g, ". ")
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .replaceAll("`", "ˋ");
  const words = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
  return scene.say(`the compiler objects${scene.where(scene.failure)}: “${words}”`, scene.failure);
}

/** What the compiler itself found, in one sentence. It is true wherever the mistake may be. */
export function compilerClash(scene: Scene): Statement {
  const { failure, failing } = scene;
  if (failure.expectation) return { text: `The assignment asks for ${quoteWhole(failure.expectation)}.` };
  const seen = failure.kind === "wrong-name" ? scene.mismatchAt(failing) : undefined;
  const clash = failure.clash() ?? (seen && { found: seen.found, expected: seen.wanted, isCircular: false });
  if (!clash) return compilerWords(scene);
  const words = new TypeWords(clash.isCircular);
  const [found, expected] = [words.noun(clash.found), words.noun(clash.expected)];
  if (found === expected) return compilerWords(scene);
  const call = callHolding(failing);
  const context = call ? `in ${subjectOf(scene, call)}, ` : "";
  const code = scene.quoted(failing) + (call ? "" : scene.where(failing));
  const fact = isPattern(failing) ? `the pattern ${code} matches ${found}` : `${code} is ${found}`;
  return scene.say(`${context}${fact}, where ${expected} is needed`, failure);
}

/** A function that checks by itself, but owes to this node a type that its users cannot live with. */
function narrowing(scene: Scene): Statement | undefined {
  const { node, failure, finding } = scene;
  for (const binding of ancestors(node).filter(({ kind }) => kind === "binding")) {
    const [name] = binding.children;
    if (name?.kind !== "binder" || (contains(binding, failure) && !failure.expectation)) continue;
    const type = typeIn(scene.evidence.baseline, name);
    const freed = helps(finding?.hole) ? typeIn(finding?.hole, name) : undefined;
    if (!type || !freed || typeText(type) === typeText(freed)) continue;
    const demand = isExpression(node) && !isCallee(node) ? demandOn(scene, node) : undefined;
    const cause =
      demand && demand.type.kind !== "variable"
        ? `${demand.by} treats ${subjectOf(scene)} as ${scene.noun(demand.type)}`
        : `with ${subjectOf(scene)} here`;
    const joint = demand && demand.type.kind !== "variable" ? ", and" : ",";
    return scene.say(`${cause}${joint} ${scene.quoted(name)} gets the type ${scene.words.code(type)}`);
  }
  return undefined;
}

/** For a suspect with no clash of its own: what it brings about, and where the compiler gave up. */
export function bystander(scene: Scene): Facts {
  const { node, failure } = scene;
  const clash = compilerClash(scene);
  if (contains(node, failure)) return { is: clash };
  const effect = narrowing(scene);
  if (effect) return { is: effect, needs: clash };
  if (scene.isFormatText)
    return { is: scene.say("this format settles the types of the arguments after it"), needs: clash };
  const type = isExpression(node) || node.kind === "binder" ? scene.typeOf(node) : undefined;
  if (isKnown(type)) return { is: scene.say(having(scene, node, type)), needs: clash };
  return scene.matters(node)
    ? { is: scene.say(`the error depends on ${subjectOf(scene)}`), needs: clash }
    : { is: clash };
}
