import { head, headOf, partsOf } from "../../compiler/types.ts";
import { visibleAt } from "../../syntax/bindings.ts";
import { bindersOf } from "../../syntax/definition.ts";
import {
  bodyOf,
  callAround,
  callAt,
  isDefinedName,
  lacksElse,
  outermostCarrier,
} from "../../syntax/parts.ts";
import { ancestors, type Node, operatorOf } from "../../syntax/tree.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { type Entry, ofMisfit, type Telling } from "./entry.ts";

// Variables, references, mutable fields and loops.

const isMadeByRef = (scene: Scene, name: Node): boolean =>
  /^ref\b/.test(scene.bare(scene.boundTo(name) ?? name));

function cannotChange(scene: Scene, name: string, binder: Node | undefined): Telling {
  const origin = !binder
    ? "it is only a name for a value"
    : binder.parent?.kind === "for"
      ? "only its `for` loop moves it on"
      : isDefinedName(binder)
        ? `the \`let\`${scene.where(binder)} gave a name to a value, and a name keeps its value for good`
        : "it names the value that was passed or matched, and keeps it for good";
  return {
    note: `\`${name}\` cannot change: ${origin}.`,
    remedy:
      scene.repair?.rule === "assignment-for-let"
        ? `Make a new one, with \`let ${name} = … in\`, or pass the new value on in a call.`
        : `For a value that changes, make it with \`ref\`, read it as \`!${name}\` and change it with \`:=\`. Or make a new one, with \`let ${name} = … in\`.`,
    hint: `Must \`${name}\` itself change, or would a new value do for the code that follows?`,
  };
}

/** Where the name before a `<-` is bound. The parser gives it no node. */
function binderBefore(scene: Scene, assignment: Node, name: string): Node | undefined {
  const earlier = [...scene.evidence.slice.keys()].flatMap(({ tree }) => bindersOf(tree));
  return [...visibleAt(assignment), ...earlier.reverse()].find((binder) => scene.bare(binder) === name);
}

function arrowOnName(scene: Scene): { name: string; binder?: Node; arrow: Node } | undefined {
  const arrow = scene.failing.kind === "set-variable" ? operatorOf(scene.failing) : undefined;
  const name = scene.placeOf(scene.failing).tokens()[0]?.text;
  return arrow && name ? { name, arrow, binder: binderBefore(scene, scene.failing, name) } : undefined;
}

const isChangedAt = (scene: Scene, use: Node): boolean => {
  const call = callAround(use);
  return call?.operands[0] === use && /^(:=|incr|decr)$/.test(scene.bare(call.callee));
};

/** Whether an expression is followed by `;`, or ends a loop or an `if` without `else`. */
function isForEffect(node: Node): boolean {
  const whole = outermostCarrier(node);
  const { parent } = whole;
  if (!parent) return false;
  return (
    parent.kind === "sequence" ||
    ((/^(for|while)$/.test(parent.kind) || lacksElse(parent)) && bodyOf(parent) === whole)
  );
}

/** The left side of an `=` that stands where an assignment would, at or around the suspect. */
function comparedTarget(scene: Scene): Node | undefined {
  const near = [scene.node, scene.failing].flatMap((node) => [node, ...ancestors(node).slice(0, 3)]);
  const comparison = near.find(
    (node) =>
      node.kind === "infix" &&
      scene.bare(operatorOf(node)) === "=" &&
      (scene.repair !== undefined || isForEffect(node)),
  );
  const target = comparison?.children[0];
  return target && /^(variable|field|index|prefix)$/.test(target.kind) ? target : undefined;
}

function wrongAssignment(written: string, target: string, isReference: boolean): Telling {
  const does = {
    "=": "only compares",
    ":=": "changes only references",
    "<-": "changes only array cells and mutable fields",
  }[written];
  return {
    note: `\`${written}\` ${does}, so it does not change ${target}.`,
    remedy: isReference
      ? "A reference is changed with `:=`."
      : "An array's cell or a mutable field is changed with `<-`.",
    hint: `What sort of thing is ${target}? Each sort that can change has an operator for it.`,
  };
}

/** The loop, or the `iter`, whose body an expression ends. */
function loopEndedBy(scene: Scene, node: Node): string | undefined {
  const whole = outermostCarrier(node);
  const { parent } = whole;
  if (!parent || bodyOf(parent) !== whole) return undefined;
  if (/^(for|while)$/.test(parent.kind)) return `\`${parent.kind}\` loop`;
  const callee = parent.kind === "fun" ? callAround(parent)?.callee : undefined;
  if (callee && /\.iteri?$/.test(scene.bare(callee))) return scene.quoted(callee);
  return lacksElse(parent) ? loopEndedBy(scene, parent) : undefined;
}

export const STATE: Entry[] = [
  {
    kind: "immutable-variable",
    sign: "certain",
    tell(scene) {
      const assigned = arrowOnName(scene);
      if (assigned) {
        const { name, binder, arrow } = assigned;
        if (binder && isMadeByRef(scene, binder)) return undefined;
        const facts = {
          is: scene.say(`the \`<-\`${scene.where(arrow)} tries to change \`${name}\``, arrow),
          needs: scene.say(
            `\`${name}\` is neither an array's cell nor a mutable field`,
            binder ?? scene.failing,
          ),
        };
        return { ...cannotChange(scene, name, binder), facts };
      }
      const { failing, failure } = scene;
      const clash = failure.clash();
      const binder = failing.kind === "variable" ? scene.binderOf(failing) : undefined;
      const isPlain =
        clash && headOf(clash.expected) === "ref" && !/^(ref|variable)$/.test(headOf(clash.found));
      if (!binder || !isPlain || !scene.usesOf(binder).some((use) => isChangedAt(scene, use)))
        return undefined;
      const name = scene.bare(binder);
      return {
        ...cannotChange(scene, name, binder),
        remedy: `Only a reference takes \`:=\`. Make it with \`ref\`, and read it as \`!${name}\`.`,
      };
    },
  },
  {
    kind: "wrong-assignment",
    sign: "certain",
    tell(scene) {
      const { name, arrow, binder } = arrowOnName(scene) ?? {};
      if (!arrow || !binder) return undefined;
      const facts = {
        is: scene.say(`the \`<-\`${scene.where(arrow)} tries to change \`${name}\``, arrow),
        needs: scene.say(`\`${name}\`${scene.where(binder)} is a reference`, binder),
      };
      return { ...wrongAssignment("<-", `\`${name}\``, true), facts };
    },
  },
  {
    kind: "immutable-field",
    sign: "certain",
    tell(scene) {
      const arrow = scene.failure.kind === "immutable-field" ? operatorOf(scene.failing) : undefined;
      if (!arrow) return undefined;
      const name = scene.placeOf(arrow).tokenBefore(arrow.from)?.text ?? "";
      const declaration = scene.declarationOf(name);
      return {
        note: `the field \`${name}\` is not \`mutable\`, so it keeps the value that its record was made with.`,
        remedy: `Declare it as \`mutable ${name}\`, or make a new record, with \`{ … with ${name} = … }\`.`,
        hint: "Must this very record change, or would a changed copy do?",
        facts: {
          is: scene.say(`the \`<-\`${scene.where(arrow)} tries to change \`${name}\``, arrow),
          needs:
            declaration &&
            scene.say(`its declaration${scene.where(declaration)} does not allow that`, declaration),
        },
      };
    },
  },
  {
    kind: "immutable-variable",
    sign: "usual",
    rules: ["assignment-for-let", "reference-throughout"],
    tell(scene) {
      const target = comparedTarget(scene);
      if (
        target?.kind === "variable" &&
        head(scene.typeOf(target)) !== "ref" &&
        !isMadeByRef(scene, target)
      ) {
        const { note, ...rest } = cannotChange(scene, scene.bare(target), scene.binderOf(target));
        return { ...rest, note: `${note} The \`=\` after it only compares.` };
      }
      const named = scene.node.kind === "binder" ? scene.node : scene.node.parent?.children[0];
      const isChanged =
        named?.kind === "binder" && scene.usesOf(named).some((use) => isChangedAt(scene, use));
      return scene.repair && isChanged && !isMadeByRef(scene, named)
        ? cannotChange(scene, scene.bare(named), named)
        : undefined;
    },
  },
  {
    kind: "wrong-assignment",
    sign: "usual",
    rules: ["wrong-assignment", "reference-throughout"],
    tell(scene, misfit) {
      const compared = comparedTarget(scene);
      if (compared)
        return wrongAssignment("=", scene.quoted(compared), /variable|prefix/.test(compared.kind));
      const call =
        scene.node.kind === "operator" ? callAt(scene.node.parent) : misfit && callAround(misfit.node);
      const [target] = call?.operands ?? [];
      const isAtFault = scene.repair !== undefined || misfit?.node === target;
      return call &&
        target &&
        isAtFault &&
        scene.bare(call.callee) === ":=" &&
        /^(field|index)$/.test(target.kind)
        ? wrongAssignment(":=", scene.quoted(target), false)
        : undefined;
    },
  },
  {
    kind: "negation",
    sign: "usual",
    rules: ["wrong-negation"],
    tell(scene, misfit) {
      const isOnTruth = misfit?.heads === "bool ref" && scene.bare(callAround(misfit.node)?.callee) === "!";
      if (!scene.repair && !isOnTruth) return undefined;
      return {
        note: "in OCaml, `!` does not mean “not”: it reads what a reference holds.",
        remedy: "A condition is negated with the function `not`.",
        hint: "Is there a reference here at all? What should happen to the condition?",
      };
    },
  },
  {
    kind: "loop-return",
    sign: "certain",
    rules: ["loop-result"],
    tell(scene) {
      const node = scene.repair ? scene.node : scene.failing;
      const loop = loopEndedBy(scene, node);
      const isAnswer =
        /^(variable|literal|constructor|tuple|index)$/.test(node.kind) && scene.bare(node) !== "()";
      const isConditional = /^(if|case)$/.test(node.parent?.kind ?? "") && node.parent?.children[0] !== node;
      const isCall = head(scene.typeOf(node)) === "function";
      if (!loop || !(scene.repair || (isAnswer && isConditional && !isCall))) return undefined;
      return {
        note: `a loop cannot return early: ${scene.quoted(node)} does not end the ${loop}, whose every round must give \`unit\`.`,
        remedy:
          "Keep the answer in a reference until the loop ends, or write the search as a recursive function.",
        hint: "Where could the answer wait until the loop is over? And what is the answer if nothing is found?",
      };
    },
  },
  {
    kind: "unstored-value",
    rules: ["missing-assignment"],
    tell: (scene) => ({
      note: `${subjectOf(scene)} works out a value but stores it nowhere: computing with something never changes it.`,
      remedy: "Assign the new value, with `:=` for a reference, or `<-` for a field or a cell.",
      hint: "What should be different after this line has run?",
    }),
  },
  {
    kind: "reference-as-value",
    sign: "usual",
    rules: ["references", "reference-throughout"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      if (headOf(given) === "ref" && headOf(asked) !== "ref") {
        const [inside] = partsOf(given);
        return {
          note: `${subject} is a reference: a box that holds ${inside && headOf(inside) !== "variable" ? scene.noun(inside) : "a value"}, not that value itself.`,
          remedy:
            node.kind === "variable"
              ? `Read it with \`!${scene.bare(node)}\`.`
              : "A reference is read with `!`.",
          hint: "Is it the box that is wanted here, or what is in it now?",
        };
      }
      if (headOf(asked) !== "ref" || /^(ref|variable|function)$/.test(headOf(given))) return undefined;
      const isRead = node.kind === "prefix" && scene.bare(node).startsWith("!");
      return {
        note: `${subject} is a plain value, but it is used as a reference: a box that can be read and changed.`,
        remedy: isRead
          ? "Without its `!`, the name stands for the box itself."
          : "Only what is made with `ref` takes `!` and `:=`.",
        hint: "Is this meant to change? Compare the way that it is made with the ways that it is used.",
      };
    }),
  },
];
