import { headOf, isKnown } from "../../compiler/types.ts";
import { isRecursive } from "../../syntax/bindings.ts";
import { bodyOf, callAt, carrierOf, finalEndsOf, lacksElse, outermostCarrier } from "../../syntax/parts.ts";
import { contains } from "../../syntax/span.ts";
import { ancestors, descendants, isPattern, type Node } from "../../syntax/tree.ts";
import { valueWithoutElse } from "../facts/branches.ts";
import { unitOrigin } from "../facts/origins.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { type Entry, ofMisfit, type Telling } from "./entry.ts";

// Every expression has one type: branches, results and statements.

function lackingElse(scene: Scene, node: Node): Telling {
  return {
    note: `the \`if\`${scene.where(node)} has no \`else\`, so it has no value to give when ${scene.quoted(node.children[0])} is false.${node.parent?.kind === "if" ? " OCaml does not work out whether the conditions cover everything." : ""}`,
    remedy: "An `if` that gives a value needs an `else` that gives one of the same type.",
    hint: "What should the result be when the condition is false?",
    facts: valueWithoutElse(scene.at(node)),
  };
}

/** The recursive function that a node is one of the results of. */
function recursionEndedBy(scene: Scene, node: Node): Node | undefined {
  const binding = ancestors(node).find(
    (each) => each.kind === "binding" && finalEndsOf(bodyOf(each)).includes(node),
  );
  const name = binding?.children[0];
  const callsItself = binding && name?.uses.some((use) => contains(binding, use));
  return callsItself && binding.parent && isRecursive(scene.source, binding.parent) ? name : undefined;
}

export const BRANCHES: Entry[] = [
  {
    kind: "missing-else",
    sign: "usual",
    rules: ["missing-else", "last-condition", "early-return"],
    tell(scene, misfit) {
      const above =
        misfit && headOf(misfit.asked) === "unit" ? outermostCarrier(misfit.node).parent : undefined;
      const node = [scene.node, above].find((each) => each && lacksElse(each));
      return node && (scene.repair || valueWithoutElse(scene.at(node)))
        ? lackingElse(scene, node)
        : undefined;
    },
  },
  {
    kind: "unit-as-value",
    sign: "usual",
    rules: ["missing-result", "surplus-call"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const origin =
        headOf(given) === "unit" && isKnown(asked) && !isPattern(node) && unitOrigin(scene, node);
      if (!origin) return undefined;
      const word = scene.written(origin.span);
      const hint = "What value should this give, once it has done its work?";
      const cause = /^(for|while)$/.test(word)
        ? `a \`${word}\` loop gives no value, whatever its body works out`
        : /print/.test(word)
          ? `printing a value is not returning it: \`${word}\` puts text on the screen, and gives back only \`()\``
          : word === "()"
            ? "`()` is not an empty value of every type, but the one value of `unit`"
            : `${word === "if" ? subjectOf(scene, node) : `\`${word}\``} is run for what it does, and gives back only \`()\``;
      return {
        note: `${cause}. Here ${scene.noun(asked)} is wanted.`,
        remedy:
          word === "()" ? undefined : "End with the value itself, after a `;` if the work must be done too.",
        hint,
      };
    }),
  },
  {
    kind: "value-as-statement",
    sign: "usual",
    rules: ["surplus-result", "discarded-result"],
    tell: ofMisfit((scene, { node, subject, given, asked }) =>
      headOf(asked) === "unit" &&
      !/^(unit|function|variable)$/.test(headOf(given)) &&
      !isPattern(node) &&
      (scene.repair || !callAt(node.parent))
        ? {
            note: `${subject} gives a value, but the code around it is run only for what it does, and has no use for one.`,
            hint: "What should become of this value: is it to be returned, printed or stored?",
          }
        : undefined,
    ),
  },
  {
    kind: "base-case",
    sign: "usual",
    rules: ["wrong-base-case", "singletons"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const isConstant =
        node.kind === "literal" || (/^(list|constructor)$/.test(node.kind) && node.children.length === 0);
      const name = isConstant && node === scene.node ? recursionEndedBy(scene, node) : undefined;
      if (!name || !isKnown(asked)) return undefined;
      return {
        note: `this case of ${scene.quoted(name)} returns ${scene.noun(given)}, but the rest of it works with ${scene.noun(asked)} as the result. A function has one result type, for the case that ends the recursion too.`,
        hint: `What is the right answer for this case, as ${scene.noun(asked)}? Or is it the other cases that give the wrong sort of thing?`,
      };
    }),
  },
  {
    kind: "branch-types",
    sign: "usual",
    rules: ["wrong-base-case"],
    tell: ofMisfit((scene, { node, given, asked, isCircular }) => {
      const holder = [node, ...ancestors(node)].find(
        (each) =>
          /^(if|match|try)$/.test(carrierOf(each)?.kind ?? "") &&
          contains(outermostCarrier(node), each.parent ?? each),
      );
      const whole = holder && carrierOf(holder);
      if (!whole || isCircular || !isKnown(asked) || !isKnown(given)) return undefined;
      const others = finalEndsOf(outermostCarrier(node)).filter((end) => !descendants(node).includes(end));
      if (!others.some((end) => scene.matters(end))) return undefined;
      return {
        note: `one branch of this \`${whole.kind}\` gives ${scene.noun(given)} and another ${scene.noun(asked)}, but whichever is taken, the result must have the same type.`,
        hint: "What should the result be, in every case? Which branch gives something else?",
      };
    }),
  },
  {
    kind: "pattern-types",
    sign: "usual",
    rules: ["constructor-pattern", "tuple-pattern"],
    tell: ofMisfit((scene, { node, given, asked, heads }) => {
      if (
        !node.kind.startsWith("pattern-") ||
        node.kind === "pattern-constraint" ||
        !heads ||
        /string list|list string/.test(heads)
      )
        return undefined;
      return {
        note: `the pattern ${scene.quoted(node)} has another shape than the value that it is to match: it is for ${scene.noun(asked)}, and gets ${scene.noun(given)}.`,
        hint: "Write down one value that could arrive here. Does the pattern look like it?",
      };
    }),
  },
];
