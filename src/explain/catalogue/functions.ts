import { arrowsOf, differenceOf, headOf, isKnown, type Type } from "../../compiler/types.ts";
import { surroundingsOf } from "../../evidence/evidence.ts";
import { bodyOf, callAround, callAt, isCallee, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { ancestors, isPattern, type Node } from "../../syntax/tree.ts";
import { trace } from "../facts/flow.ts";
import { wrongParameters } from "../facts/patterns.ts";
import type { Scene } from "../scene.ts";
import { type Entry, ofMisfit, writtenBy } from "./entry.ts";

// Parameters, and functions as values.

const functionAround = (node: Node): Node | undefined =>
  [node, ...ancestors(node)].find(({ kind }) => kind === "binding" || kind === "fun");

const nameOf = (scene: Scene, owner: Node): string =>
  owner.kind === "binding" ? scene.quoted(owner.children[0]) : "this `fun`";

const FOLD = /^(List|Array)\.fold_(left|right)$/;

/** The fold that a node is the name, an argument or a parameter of. */
function foldAround(scene: Scene, node: Node): Node | undefined {
  const lambda = isPattern(node) ? functionAround(node) : undefined;
  const callee = isCallee(node) ? node : (callAround(lambda ?? node) ?? callAt(node))?.callee;
  return callee && FOLD.test(scene.bare(callee)) ? callee : undefined;
}

export const FUNCTIONS: Entry[] = [
  {
    kind: "tuple-for-arguments",
    rules: ["tupled-parameters"],
    tell(scene) {
      const owner = functionAround(scene.node);
      if (!owner || scene.node.kind !== "pattern-tuple") return undefined;
      return {
        note: `${nameOf(scene, owner)} takes ${scene.quoted()} as one parameter, a tuple, but it is given its arguments one by one.`,
        remedy: `Write the parameters side by side: ${quote(scene.node.children.map((each) => scene.fit(each)).join(" "))}.`,
        hint: "Compare the way that the parameters are written with the way that the arguments are passed.",
        facts: wrongParameters(scene),
      };
    },
  },
  {
    kind: "arguments-for-tuple",
    rules: ["tupled-parameters"],
    tell(scene) {
      const owner = functionAround(scene.node);
      if (!owner) return undefined;
      return {
        note: `${nameOf(scene, owner)} takes its parameters one by one, but it is given one argument, a tuple.`,
        remedy: `A pattern takes the tuple apart: ${quote(writtenBy(scene))}.`,
        hint: "Compare the way that the parameters are written with the way that the arguments are passed.",
        facts: wrongParameters(scene),
      };
    },
  },
  {
    kind: "parameter-count",
    rules: ["extra-parameter", "missing-parameter"],
    tell(scene) {
      const owner = functionAround(scene.node);
      if (!owner) return undefined;
      const name = nameOf(scene, owner);
      const isValue =
        owner.kind === "binding" && parametersOf(owner).length === 0 && !bodyOf(owner).kind.startsWith("fun");
      const isShort = scene.repair?.rule === "missing-parameter";
      return {
        note: isValue
          ? `${name} has no parameter, so it is not a function: it is a value, worked out once, where it is defined.`
          : `${name} has ${isShort ? "fewer" : "more"} parameters than it is given arguments.`,
        remedy: isValue ? "A function that needs no information takes `()`." : undefined,
        hint: `Compare the head of ${name} with the way that it is called.`,
        facts: wrongParameters(scene),
      };
    },
  },
  {
    kind: "missing-step",
    rules: ["missing-call", "library-call"],
    isVague: true,
    tell: ofMisfit((scene, { node, subject, given, asked }) =>
      node === scene.node && isKnown(asked)
        ? {
            note: `a step seems to be missing: ${subject} is still ${scene.noun(given)}, and nothing turns it into ${scene.noun(asked)} before it is used as one.`,
            hint: "Is there a function that takes what you have, and gives what you need?",
          }
        : undefined,
    ),
  },
  {
    kind: "map-or-iter",
    sign: "usual",
    rules: ["wrong-library-function", "discarded-result"],
    tell(scene, misfit) {
      const lambda = misfit && functionAround(misfit.node);
      const callees = [
        scene.node,
        misfit && callAt(misfit.node)?.callee,
        lambda && callAround(lambda)?.callee,
      ];
      const callee = callees.find(
        (each) => each?.kind === "variable" && /\.(map|iter)i?$/.test(scene.bare(each)),
      );
      if (!callee) return undefined;
      const isMap = /map/.test(scene.bare(callee));
      const isSwapped = (isMap ? /\.iter/ : /\.map/).test(writtenBy(scene));
      const isEvident = isMap
        ? /^(list|array) unit$/.test(misfit?.heads ?? "") && misfit?.node === callee.parent
        : /^unit (list|array)$/.test(misfit?.heads ?? "") && misfit?.node === callee.parent;
      if (!isSwapped && !isEvident) return undefined;
      return {
        note: isMap
          ? `${scene.quoted(callee)} collects the results of its function in a new ${scene.bare(callee).startsWith("Array") ? "array" : "list"}, but here the function is run only for what it does.`
          : `${scene.quoted(callee)} runs a function only for what it does: it keeps no results, and gives \`unit\`.`,
        remedy: isMap ? "`iter` runs it and gives `unit`." : "`map` collects the results.",
        hint: "Are the function's results wanted afterwards?",
      };
    },
  },
  {
    kind: "value-for-function",
    sign: "usual",
    rules: ["missing-function", "wrong-library-function"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      const [arrow] = arrowsOf(asked);
      if (!arrow || isCallee(node) || isPattern(node) || /^(function|variable)$/.test(headOf(given)))
        return undefined;
      const isDelayed = headOf(arrow.parameter) === "unit";
      const receiver = callAround(node)?.callee;
      return {
        note: `${subject} is a finished value, but ${receiver ? scene.quoted(receiver) : "this place"} wants a function, to call ${isDelayed ? "later" : "with an argument of its own choosing"}.`,
        remedy: `A function is written on the spot as \`fun ${isDelayed ? "()" : "x"} -> …\`.`,
        hint: isDelayed
          ? "When should this be worked out: now, or when it is asked for?"
          : "What will that function be given, and what should it do with it?",
      };
    }),
  },
  {
    kind: "parameter-at-two-types",
    sign: "usual",
    tell(scene) {
      const call = callAround(scene.failing);
      const binder = call?.node.kind === "apply" ? call.callee.binder : undefined;
      const found = scene.failure.clash()?.found;
      if (!call || !binder || !found || isDefinedName(binder)) return undefined;
      const place = call.operands.indexOf(scene.failing) + 1;
      const other = binder.uses.find((use) => {
        const argument = isCallee(use) && use !== call.callee ? use.parent?.children[place] : undefined;
        const type = argument && scene.typeOf(argument);
        return type && differenceOf(type, found);
      });
      if (!other) return undefined;
      return {
        note: `${scene.quoted(binder)} is a parameter, so it has one type throughout its function, and ${scene.quoted(other.parent)} has already settled it. It cannot be used at a second type.`,
        hint: `Is ${scene.quoted(binder)} meant to get two sorts of argument?`,
      };
    },
  },
];

/** Two of the student's own types that belong together, such as an expression and its value. */
export const RELATED_TYPES: Entry = {
  kind: "missing-step",
  sign: "usual",
  tell: ofMisfit((scene, { node, subject, given, asked, isRemote }) => {
    const { constructors, declarers } = surroundingsOf(scene.evidence, node);
    const isOwn = (type: Type): boolean =>
      constructors().some(({ name, result }) => headOf(result) === headOf(type) && declarers().has(name));
    if (isRemote || isPattern(node) || headOf(given) === headOf(asked) || !isOwn(given) || !isOwn(asked))
      return undefined;
    return {
      note: `${subject} is still ${scene.noun(given)}, and ${scene.noun(asked)} is wanted. They are separate types, however closely related: only a function gets one from the other.`,
      hint: "Is there a function that takes what you have, and gives what you need?",
    };
  }),
};

/** True of any clash in a fold, so it gives way to all that is more particular. */
export const ANY_FOLD: Entry = {
  kind: "fold",
  sign: "usual",
  rules: ["wrong-library-function"],
  tell(scene, misfit) {
    const fold = (
      scene.repair
        ? [scene.node]
        : [...trace(scene, [scene.node]).map(({ node }) => node), misfit?.node ?? scene.failing]
    )
      .filter((node) => node === scene.node || scene.matters(node))
      .map((node) => foldAround(scene, node))
      .find(Boolean);
    if (!fold || (scene.repair ? !FOLD.test(writtenBy(scene)) : misfit?.node === fold.parent))
      return undefined;
    const order = scene.bare(fold).endsWith("left")
      ? "a function, a start and the items, in that order, and gives the function first the result so far, then an item"
      : "a function, the items and a start, in that order, and gives the function first an item, then the result so far";
    return {
      note: `the arguments of this fold do not agree. ${scene.quoted(fold)} takes ${order}. The function must return the type of the start.`,
      hint: "What type is the result so far, and what type is one item? Check each argument against those two.",
    };
  },
};
