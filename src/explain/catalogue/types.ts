import { differenceOf, head, headOf, partsOf, type Type } from "../../compiler/types.ts";
import { bodyOf, isAnnotation, parametersOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { ancestors, descendants, type Node } from "../../syntax/tree.ts";
import type { Scene } from "../scene.ts";
import { type Entry, ofMisfit, type Telling } from "./entry.ts";

// Annotations, and types that are not what they seem.

/** A function that is made by a call, or a fresh container, has one type for all its uses. */
export function weakType(scene: Scene, binder: Node, isFunction: boolean): Telling {
  const name = scene.quoted(binder);

  return isFunction
    ? {
        note: `the type of ${name} is weak: a function that is the result of a call, with no parameter of its own, works at one type only, which its first use settles. OCaml writes that type as \`'_weak1\`.`,
        remedy: `Write the parameter out: ${quote(`let ${scene.bare(binder)} x = … x`)}.`,
        hint: `${name} is a function. Where does its definition name the argument?`,
      }
    : {
        note: `the type of ${name} is weak: it is one value that can change, so it holds one type only, which its first use settles. OCaml writes that type as \`'_weak1\`.`,
        remedy: "Make a separate one for each type.",
        hint: `What was put in ${name} first?`,
      };
}

/** The name with a weak type that two uses pull in different ways. */
function contestedWeakName(scene: Scene): Node | undefined {
  for (const variable of descendants(scene.failure.definition.tree)) {
    const source =
      variable.kind === "variable" && scene.matters(variable) ? scene.sourceOf(variable) : undefined;
    const settlers = source && scene.evidence.slice.get(source)?.settlers?.();
    const binder = settlers && scene.binderOf(variable);
    if (!settlers || !binder) continue;
    const isSettledHere = scene.usesOf(binder).filter((use) => scene.matters(use)).length > 1;
    if (isSettledHere || settlers.some(({ tree }) => descendants(tree).some((node) => scene.matters(node))))
      return binder;
  }
  return undefined;
}

const ITEM_KEYWORD = /^(let|type|and|end|exception|module|open|include|;;)$/;

/** What a type such as `S.t` is inside its module, if that is in this file and has a signature. */
function hiddenForm(scene: Scene, type: Type): string | undefined {
  const [, module, name] = /^(\w+)\.(\w+)$/.exec(headOf(type)) ?? [];
  const definition = [...scene.evidence.slice.keys()].findLast(
    ({ kind, tokens }) => kind === "module" && tokens[1]?.text === module,
  );
  const words = definition?.tokens.map(({ text }) => text) ?? [];
  const start = words.indexOf("struct");
  const equals = words.findIndex((word, at) => at > start && word === "=" && words[at - 1] === name);
  if (!definition || start < 0 || equals < 0 || !words.slice(0, start).includes(":")) return undefined;
  const end = words.findIndex((word, at) => at > equals && ITEM_KEYWORD.test(word));
  return scene.source.slice(definition.tokens[equals + 1]?.from, definition.tokens[end - 1]?.to);
}

function isWrittenAs(form: string, type: Type): boolean {
  if (headOf(type) === "tuple") return form.split("*").length === partsOf(type).length;
  return headOf(type) === "function" ? form.includes("->") : form.endsWith(headOf(type));
}

export const TYPES: Entry[] = [
  {
    kind: "abstract-type",
    sign: "certain",
    tell: ofMisfit((scene, { given, asked }) => {
      const pair = differenceOf(given, asked) ?? [];
      for (const [type, other] of [pair, pair.toReversed()]) {
        const form = type && hiddenForm(scene, type);
        if (!type || !other || !form || !isWrittenAs(form, other)) continue;
        const [module] = headOf(type).split(".");
        return {
          note: `the signature of \`${module}\` hides that \`${headOf(type)}\` is ${headOf(other) === "list" ? "a list" : quote(form)}: outside the module it is a type of its own, which only the functions of \`${module}\` can make or look into.`,
          remedy: `Use a function of \`${module}\`, adding one if need be, or reveal the type in the signature.`,
          hint: `What does the signature of \`${module}\` let the rest of the program know?`,
        };
      }
      return undefined;
    }),
  },
  {
    kind: "redefined-type",
    sign: "certain",
    tell({ failure }) {
      const clash = failure.clash();
      const pair = clash && !clash.isCircular ? [clash.found, clash.expected] : [];
      // The compiler tells them apart as `t` and `t/2`.
      const [ours, theirs] = pair.map((type) => type.text().replace(/\/\d+/g, ""));
      if (!ours || ours !== theirs || ours.includes("...") || pair.some(({ kind }) => kind === "other"))
        return undefined;
      return {
        note: `two different types have the same name here, ${quote(ours)}. Defining a type again makes a new one, and earlier code keeps the old.`,
        remedy: "Keep one definition of the type, above everything that uses it.",
        hint: "How often is this type defined, and which definition does each side come after?",
      };
    },
  },
  {
    kind: "weak-type",
    sign: "certain",
    tell(scene) {
      const binder = contestedWeakName(scene);
      return binder && head(scene.typeOf(binder)) === "function" ? weakType(scene, binder, true) : undefined;
    },
  },
  {
    kind: "weak-type",
    sign: "usual",
    rules: ["weak-function"],
    tell(scene) {
      const binding = [scene.node, ...ancestors(scene.node)].find(({ kind }) => kind === "binding");
      const binder = scene.repair ? binding?.children[0] : contestedWeakName(scene);
      return binder && weakType(scene, binder, scene.repair !== undefined);
    },
  },
  {
    kind: "result-annotation",
    rules: ["misplaced-annotation"],
    tell(scene) {
      const binding = ancestors(scene.node).find(({ kind }) => kind === "binding");
      const last = binding && parametersOf(binding).at(-1);
      if (!binding || !last) return undefined;
      return {
        note: `${quote(`: ${scene.bare()}`)} is not about ${scene.quoted(last)}: without parentheses, an annotation before the \`=\` gives the type of the result of ${scene.quoted(binding.children[0])}.`,
        remedy: `Write ${quote(`(${scene.bare(last)} : ${scene.bare()})`)}.`,
        hint: "What is this annotation meant to describe, and what ties it to that?",
      };
    },
  },
  {
    kind: "annotation",
    sign: "usual",
    rules: ["wrong-annotation", "wrong-declaration"],
    tell(scene) {
      const { node } = scene;
      if (node.kind !== "type") return undefined;
      const whole = [node, ...ancestors(node)].findLast(({ kind }) => kind === "type") ?? node;
      const owner = whole.parent;
      const isResult = owner?.kind === "binding" && parametersOf(owner).length > 0 && bodyOf(owner) !== whole;
      const what = isAnnotation(node)
        ? `the annotation ${scene.quoted(whole)}${isResult ? `, on the result of ${scene.quoted(owner.children[0])},` : ""}`
        : `the declared type ${scene.quoted(whole)}`;
      return {
        note: `${what} and the code disagree. Writing a type converts nothing: OCaml only checks that the code has it.`,
        hint: `Which is right, the type that you wrote or the code?${/\w \w+ \w/.test(scene.bare(whole)) ? " A type is read from the right: `int list ref` is a reference to a list." : ""}`,
      };
    },
  },
];

/** Most circular types come from a list or a call that is out of place, so this is told only if none of those fits. */
export const CIRCULAR_TYPE: Entry = {
  kind: "circular-type",
  sign: "usual",
  tell: ofMisfit((_, { subject, isCircular, isRemote }) =>
    isCircular && !isRemote
      ? {
          note: `the type of ${subject} would have to contain itself: the same thing is used both as a whole and as a part of that whole, so its type would never end.`,
          remedy: "If the nesting is meant, declare a type with a constructor that holds it.",
          hint: "What is used here in two ways? Is it meant to be the same thing both times?",
        }
      : undefined,
  ),
};
