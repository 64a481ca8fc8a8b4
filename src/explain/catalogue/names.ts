import { differenceOf, headOf, isKnown } from "../../compiler/types.ts";
import { surroundingsOf } from "../../evidence/evidence.ts";
import { visibleAt } from "../../syntax/bindings.ts";
import { isCallee, isDefinedName } from "../../syntax/parts.ts";
import { positionOf } from "../../syntax/span.ts";
import { ancestors, descendants, type Node } from "../../syntax/tree.ts";
import type { Scene } from "../scene.ts";
import { type Entry, ofMisfit, type Telling } from "./entry.ts";

// Names that do not mean what their writer thinks.

function notRecursive(scene: Scene, use: Node, meaning: string): Telling {
  const name = scene.bare(use);
  const binder = ancestors(use)
    .flatMap((each) => (each.kind === "binding" ? each.children.slice(0, 1) : []))
    .find((each) => scene.bare(each) === name);
  return {
    note: `\`${name}\` cannot call itself: a plain \`let\` makes a name available only after its definition, not inside it.`,
    remedy: `If it is meant to, write \`let rec ${name}\`.`,
    hint: `Is \`${name}\` meant to call itself? If so, what tells OCaml?`,
    facts: {
      is: scene.say(`\`${name}\` is not defined as a recursive function`, binder ?? use),
      needs: scene.say(
        `it is used${scene.where(use)} within that definition, where the name ${meaning}`,
        use,
      ),
    },
  };
}

export const NAMES: Entry[] = [
  {
    kind: "missing-rec",
    sign: "certain",
    tell: (scene) =>
      scene.failure.kind === "missing-rec"
        ? notRecursive(scene, scene.failing, "is not defined yet")
        : undefined,
  },
  {
    kind: "missing-rec",
    rules: ["missing-rec"],
    tell(scene) {
      const { node } = scene;
      const use = descendants(node.parent?.parent ?? node).find(
        (each) => each.kind === "variable" && scene.bare(each) === scene.bare(node),
      );
      return use && notRecursive(scene, use, `means an older ${scene.quoted(use)}`);
    },
  },
  {
    kind: "recursive-value",
    sign: "certain",
    tell(scene) {
      if (scene.failure.kind !== "illegal-recursion") return undefined;
      const binding = [scene.failing, ...ancestors(scene.failing)].find(({ kind }) => kind === "binding");
      const name = scene.quoted(binding?.children[0]);
      return {
        note: `${name} has no parameter, so it is worked out at once, before the names of its own \`let rec\` have any value. Only a function can wait.`,
        remedy: "Give it a parameter, or leave out `rec` if an earlier definition is meant.",
        hint: `Is ${name} meant to be a function? What would it take?`,
        facts: {
          is: scene.say(`${name} is computed from a name that its own \`let rec\` defines`, scene.failing),
        },
      };
    },
  },
  {
    kind: "hidden-name",
    rules: ["hidden-name"],
    tell(scene) {
      const use = scene.repair?.targets.at(-1) ?? scene.node;
      const name = `\`${scene.written(use)}\``;
      const binder = scene.binderOf(use as Node);
      const hider = binder
        ? `your own ${name}, from line ${positionOf(scene.source, binder.from).line},`
        : "an `open` or a later definition";
      return {
        note: `${name} does not mean the standard library's here: ${hider} hides it.`,
        remedy: `Give yours another name, or write \`Stdlib.${scene.written(use)}\`.`,
        hint: `Which ${name} is nearest, reading upwards from here?`,
      };
    },
  },
  {
    kind: "hidden-name",
    sign: "usual",
    tell: ofMisfit((scene, { node, asked }) => {
      const { binder } = node;
      if (!binder || !isKnown(asked)) return undefined;
      const hidden = visibleAt(isDefinedName(binder) ? (binder.parent?.parent ?? binder) : binder).find(
        (other) => other !== binder && scene.bare(other) === scene.bare(binder),
      );
      const type = hidden && scene.typeOf(hidden);
      if (!hidden || !isKnown(type) || differenceOf(type, asked)) return undefined;
      const [name, line] = [
        scene.quoted(node),
        (each: Node): number => positionOf(scene.source, each.from).line,
      ];
      return {
        note: `there are two ${name}s, and the one from line ${line(binder)} hides the earlier one, which is ${scene.noun(type)}.`,
        remedy: "Give the newer one a name of its own.",
        hint: `Which ${name} is nearest, reading upwards from here?`,
      };
    }),
  },
  {
    kind: "hidden-name",
    sign: "usual",
    tell(scene) {
      const nodes = [...scene.evidence.slice.keys()].flatMap(({ tree }) => descendants(tree));
      const nameOf = (node: Node): string | undefined =>
        scene
          .placeOf(node)
          .tokens()
          .find(({ kind }) => kind === "capitalised")?.text;
      const clash = scene.failure.clash();
      const heads = (clash && differenceOf(clash.found, clash.expected)?.map(headOf)) ?? [];
      const declarations = nodes.filter(({ kind }) => kind === "constructor-declaration");
      const users = descendants(scene.definition.tree).filter(
        (each) => /^(pattern-)?constructor$/.test(each.kind) && scene.matters(each),
      );
      const name = users
        .map(nameOf)
        .find((each) => declarations.filter((other) => nameOf(other) === each).length > 1);
      const latest = surroundingsOf(scene.evidence, scene.node)
        .constructors()
        .find((each) => each.name === name);
      if (!name || !latest || !heads.includes(headOf(latest.result))) return undefined;
      return {
        note: `two types have a constructor \`${name}\`, and with nothing else to go by OCaml takes the one that is declared later.`,
        remedy: "Give them different names.",
        hint: `Which types declare \`${name}\`, and which of them do you mean here?`,
      };
    },
  },
  {
    kind: "repeated-pattern-name",
    sign: "certain",
    tell(scene) {
      if (scene.failure.kind !== "pattern-variables") return undefined;
      const isRepeated = scene.failing.kind === "binder";
      return isRepeated
        ? {
            note: `${scene.quoted(scene.failing)} stands twice in one pattern. A name in a pattern makes a new variable: it does not test that two parts are equal.`,
            remedy: "Use two names, and compare them after `when`.",
            hint: "Are the two parts meant to be equal, or did they only get the same name?",
          }
        : {
            note: "the two sides of this `|` share one result, so each must bind the same names.",
            remedy: "Make them separate cases, or write `_` for a part that is not used.",
            hint: "If the other side matches, what value would each name have?",
          };
    },
  },
];

/** A mere slip, which is told only if no misunderstanding fits the same repair. */
export const WRONG_NAME: Entry = {
  kind: "wrong-name",
  rules: ["wrong-variable", "wrong-member", "wrong-library-function"],
  isVague: true,
  tell(scene) {
    const [edit] = scene.repair?.edits ?? [];
    if (!edit) return undefined;
    const name = scene.repair?.rule === "wrong-member" ? `\`${scene.written(edit)}\`` : scene.quoted();
    return {
      note: `${name} is probably not the ${isCallee(scene.node) ? "function" : "name"} that you meant here: its type does not suit this place, and another's does.`,
      hint: `Say in words what this place needs. Is that what ${name} ${isCallee(scene.node) ? "gives" : "stands for"}?`,
    };
  },
};
