import type { Constructor } from "../../compiler/bundle.ts";
import { differenceOf, head, headOf, isKnown, partsOf, type Type } from "../../compiler/types.ts";
import { surroundingsOf } from "../../evidence/evidence.ts";
import { bodyOf, callAround, isCallee } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { isPattern, type Node } from "../../syntax/tree.ts";
import { constructorArity, overfullCall } from "../facts/arity.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { counted, listed } from "../wording.ts";
import { type Entry, ofMisfit, wrapperIn } from "./entry.ts";

// Options, variants and their constructors.

const MOST_NAMED = 4;
/** Beside other things, a constructor of a syntax tree holds almost every type of its program. */
const BASIC = /^(int|float|char|string|bool|list)$/;

/** Those of one of the program's own variants, or of `result`. */
function constructorsOf(scene: Scene, type: Type): Constructor[] {
  if (/^(variable|list|bool|unit|option|exn)$/.test(headOf(type))) return [];
  const all = surroundingsOf(scene.evidence, scene.failure.definition).constructors();
  return all.filter(({ result }) => headOf(result) === headOf(type));
}

const holding = (constructors: readonly Constructor[], type: Type): Constructor[] =>
  constructors.filter(({ parameters }) =>
    parameters.some(
      (each) => (parameters.length === 1 || BASIC.test(headOf(each))) && !differenceOf(each, type),
    ),
  );

function namesOf(constructors: readonly Constructor[]): string {
  const names = constructors.slice(0, MOST_NAMED).map(({ name }) => `\`${name}\``);
  return listed(constructors.length > MOST_NAMED ? [...names, "another"] : names, "or");
}

/** As in `raise Empty x`, where what follows was meant for the constructor. */
const isBeforeArgument = (node: Node): boolean =>
  node.children.length === 0 &&
  node.parent?.kind === "apply" &&
  !isCallee(node) &&
  bodyOf(node.parent) !== node;

export const VARIANTS: Entry[] = [
  {
    kind: "constructor-as-function",
    sign: "certain",
    tell(scene) {
      const { failing } = scene;
      const declared =
        failing.kind === "constructor" && failing.children.length === 0 && scene.constructorOf(failing);
      const isPassed =
        callAround(failing) !== undefined &&
        head(scene.at(failing).finding?.wanted ?? scene.failure.clash()?.expected) === "function";
      const isPiped = scene.bare(callAround(failing)?.callee) === "|>";
      if (
        !declared ||
        declared.parameters.length === 0 ||
        overfullCall(scene.at(failing)) ||
        !(isPassed || isPiped || /function|->/.test(scene.message))
      )
        return undefined;
      return {
        note: `\`${declared.name}\` is a constructor, not a function: it cannot be passed on without its argument.`,
        remedy: `Wrap it in one: \`fun x -> ${declared.name} x\`.`,
        hint: `What does this place do with \`${declared.name}\`? How would you write a function that does the same?`,
        facts: constructorArity(scene),
      };
    },
  },
  {
    kind: "constructor-arguments",
    sign: "certain",
    tell(scene) {
      const { failing } = scene;
      const declared = /^(pattern-)?constructor$/.test(failing.kind)
        ? scene.constructorOf(failing)
        : undefined;
      if (!declared) return undefined;
      const { name, parameters, inlineFields } = declared;
      const hint = `Compare this with the way that \`${name}\` is declared.`;
      if (
        inlineFields.length > 0 &&
        !/record$/.test(failing.children[0]?.kind ?? "") &&
        scene.failure.kind === "other"
      )
        return {
          note: `\`${name}\` is declared with named fields, so it takes a record, written right after it.`,
          remedy: `Write ${quote(`${name} { ${inlineFields.map((field) => `${field} = …`).join("; ")} }`)}.`,
          hint,
        };
      const facts =
        scene.failure.kind === "constructor-arity" && !isBeforeArgument(failing)
          ? constructorArity(scene)
          : undefined;
      if (!facts) return undefined;
      const isOneForAll =
        parameters.length > 1 && /^(variable|binder)$/.test(failing.children[0]?.kind ?? "");
      return {
        note: isOneForAll
          ? `\`${name}\` holds ${counted(parameters.length, "separate value")}, not one tuple, so the single name ${scene.quoted(failing.children[0])} cannot stand for them.`
          : `\`${name}\` holds ${counted(parameters.length, "value")}, and wherever it is written it must have exactly that.`,
        remedy:
          parameters.length > 1
            ? `Write them all in one pair of parentheses: \`${name} (${parameters.map(() => "…").join(", ")})\`.`
            : undefined,
        hint,
        facts,
      };
    },
  },
  {
    kind: "constructor-arguments",
    rules: ["constructor-arguments"],
    tell(scene) {
      const holder = [scene.node, scene.node.parent, scene.node.children[0]].find(
        (each) => each?.kind === "constructor",
      );
      const declared = holder && scene.constructorOf(holder);
      if (!declared || declared.parameters.length < 2) return undefined;
      return {
        note: `\`${declared.name}\` is a constructor, not a function: it takes its ${counted(declared.parameters.length, "value")} all at once, not side by side.`,
        remedy: `Write \`${declared.name} (${declared.parameters.map(() => "…").join(", ")})\`.`,
        hint: `Compare this with the way that \`${declared.name}\` is declared.`,
      };
    },
  },
  {
    kind: "exceptions",
    sign: "usual",
    rules: ["wrong-base-case", "wrong-library-function", "constructors", "library-call"],
    tell: ofMisfit((scene, { node, subject, heads }) => {
      const receiver = scene.bare(callAround(node)?.callee);
      if (heads === "string exn" || (heads === "exn string" && receiver === "failwith"))
        return {
          note: `\`raise\` takes an exception, and \`failwith\` takes a message, but ${subject} is ${heads === "string exn" ? "a message" : "an exception"}.`,
          remedy:
            heads === "string exn" ? "For a message, use `failwith`." : "For an exception, use `raise`.",
          hint: "Is this a piece of text, or one of the program's exceptions?",
        };
      if (!heads.startsWith("exn ") || node.kind !== "constructor") return undefined;
      return {
        note: `${subject} only makes an exception, as a value like any other. It does not stop the program.`,
        remedy: "Throw it with `raise (…)`.",
        hint: "What should be done with this exception?",
      };
    }),
  },
  {
    kind: "option-as-value",
    sign: "usual",
    rules: ["missing-match", "constructors", "constructor-pattern", "wrong-library-function"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      const [inside] = partsOf(given);
      if (headOf(given) !== "option" || headOf(asked) === "option" || node.kind === "constructor")
        return undefined;
      if (!inside || headOf(asked) === "unit") return undefined;
      const held = isKnown(inside) && inside.kind === "named" ? scene.words.code(inside) : "value";
      return {
        note: `${subject} is an option: it may be \`None\`, so it cannot be used as the ${held} that it may hold.`,
        remedy: "Handle both cases with `match`: one for `Some x`, and one for `None`.",
        hint: "What should happen when there is no value?",
      };
    }),
  },
  {
    kind: "missing-constructor",
    sign: "usual",
    rules: ["constructors", "constructor-pattern"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      if (
        isPattern(node) ||
        isCallee(node) ||
        headOf(given) === headOf(asked) ||
        headOf(given) === "function"
      )
        return undefined;
      const [inside] = partsOf(asked);
      if (headOf(asked) === "option" && inside && !differenceOf(inside, given) && headOf(given) !== "unit")
        return {
          note: `${subject} is a bare value, but an option is wanted here. OCaml never makes one by itself, even when there is a value.`,
          remedy: "A value that is there is written `Some …`.",
          hint: "`None` says that there is nothing. What says that there is something?",
        };
      const constructors = constructorsOf(scene, asked);
      const holders = holding(constructors, given);
      const chosen = holders.filter(({ name }) => wrapperIn(scene).startsWith(`${name} `));
      if (holders.length === 0 || headOf(given) === "unit") return undefined;
      return {
        note: `${subject} is only ${scene.noun(given)}: it does not count as ${scene.noun(asked)} until one of that type's constructors holds it.`,
        remedy: `Put it in ${namesOf(chosen.length > 0 ? chosen : holders)}.`,
        hint: `Look at the declaration of ${scene.words.code(asked)}. How is a value of it made?`,
      };
    }),
  },
  {
    kind: "missing-constructor",
    rules: ["constructors"],
    tell(scene) {
      const [, name] = /^([A-Z][\w']*) _$/.exec(wrapperIn(scene)) ?? [];
      if (!name) return undefined;
      const sort = name === "Some" ? "an option" : "a value of a variant type";
      return {
        note: `${subjectOf(scene)} is used as ${sort} here, but it is meant to be the bare value. OCaml never puts a constructor around a value by itself.`,
        remedy: `Write ${quote(`${name} ${scene.fit()}`)}.`,
        hint: "Compare this with the other values that can stand in this place. What do they begin with?",
      };
    },
  },
  {
    kind: "variant-as-value",
    sign: "usual",
    rules: ["missing-match", "constructors", "constructor-pattern"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      const constructors = constructorsOf(scene, given);
      const content = node.kind === "constructor" && node.children[0] && scene.typeOf(node.children[0]);
      if (content && headOf(given) !== headOf(asked) && !differenceOf(content, asked))
        return {
          note: `${subject} is ${scene.noun(given)}, not the value inside it: a constructor changes the type of what it holds.`,
          hint: "Is the plain value wanted here, or should the code around it expect the constructor?",
        };
      if (
        node.kind === "constructor" ||
        !isKnown(asked) ||
        holding(constructors, asked).length === 0 ||
        headOf(given) === headOf(asked)
      )
        return undefined;
      return {
        note: `${subject} is ${scene.noun(given)}, not the ${asked.kind === "named" ? scene.words.code(asked) : "value"} that it may hold: ${constructors.length > 1 ? `it could be ${namesOf(constructors)}` : `that is still inside its ${namesOf(constructors)}`}.`,
        remedy: "Take it apart with `match`, with a case for each constructor.",
        hint: "Which constructors can it be, and what should happen for each?",
      };
    }),
  },
  {
    kind: "other-variant",
    sign: "usual",
    rules: ["wrong-member"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const [own, other] = isPattern(node) ? [asked, given] : [given, asked];
      const constructors = constructorsOf(scene, other);
      if (constructors.length === 0 || headOf(own) === headOf(other)) return undefined;
      const hint = `Look at the declaration of ${scene.words.code(other)}. How is a value of it written?`;
      if (/^(pattern-)?(list|cons)$/.test(node.kind) || (headOf(own) === "list" && constructors.length === 2))
        return {
          note: `${scene.quoted(node)} is one of OCaml's built-in lists, and ${scene.words.code(other)} is a type of your own, however alike they are: its values are made with ${namesOf(constructors)}.`,
          hint,
        };
      if (!/^(pattern-)?constructor$/.test(node.kind)) return undefined;
      return {
        note: `\`${scene.placeOf(node).tokens()[0]?.text}\` belongs to the type ${scene.words.code(own)}, but this place is for ${scene.noun(other)}, which has other constructors.`,
        hint,
      };
    }),
  },
];
