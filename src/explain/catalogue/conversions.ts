import { head, headOf } from "../../compiler/types.ts";
import { callAround, callAt, isCallee, isWholeBranch } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { overlaps } from "../../syntax/span.ts";
import { isPattern } from "../../syntax/tree.ts";
import type { Misfit } from "../facts/misfit.ts";
import type { Scene } from "../scene.ts";
import { type Entry, ofMisfit, writtenBy } from "./entry.ts";

// The basic types, none of which ever passes for another.

const RESPELLINGS = [
  "wrong-literal",
  "wrong-operator",
  "wrong-arithmetic",
  "conversions",
  "wrong-library-function",
  "library-call",
];

const ARITHMETIC = /^([-+*/]\.?|mod|\*\*)$/;

/** The operator or the function that the misfit is given to, unless the misfit is what the suspect gives. */
function receiverOf(scene: Scene, { node }: Misfit): string {
  const call = callAt(node)?.callee === scene.node ? callAt(node) : callAround(node);
  return call ? scene.bare(call.callee) : "";
}

/** "`x` is an `int`", or "there is an `int` inside `l`" where the two types differ further in. */
function being({ subject, given, heads, isRemote }: Misfit): string {
  const [own, other] = heads.split(" ").map((name) => `${name === "int" ? "an" : "a"} \`${name}\``);
  const fact = heads.startsWith(`${headOf(given)} `)
    ? `${subject} is ${own}`
    : `the type of ${subject} has ${own} in it`;
  return isRemote ? `the code here needs ${other}, but ${fact}` : fact;
}

const isPrinter = (name: string): boolean => /^print_(int|float|string|char|endline)$/.test(name);

const converter = (from: string, to: string): string =>
  from === "char" ? "String.make 1" : `${to}_of_${from}`;

const OPERANDS: [RegExp, string][] = [
  [ARITHMETIC, "numbers"],
  [/^\^$/, "strings"],
  [/^@$/, "lists"],
  [/^(&&|\|\|)$/, "booleans"],
];

const operandsOf = (operator: string): string | undefined =>
  OPERANDS.find(([pattern]) => pattern.test(operator))?.[1];

export const CONVERSIONS: Entry[] = [
  {
    kind: "number-and-text",
    rules: ["wrong-library-function"],
    tell: (scene) =>
      isPrinter(scene.bare()) && isPrinter(writtenBy(scene))
        ? {
            note: `${scene.quoted()} prints one type only, and is given another: OCaml has a printing function for each basic type, and none for all.`,
            remedy: `For this one it is \`${writtenBy(scene)}\`.`,
            hint: "What is the type of the value that is printed?",
          }
        : undefined,
  },
  {
    kind: "wrong-operator",
    sign: "usual",
    rules: ["wrong-operator", "wrong-arithmetic"],
    tell(scene, misfit) {
      const call =
        scene.node.kind === "operator" ? callAt(scene.node.parent) : misfit && callAround(misfit.node);
      if (!call) return undefined;
      const operator = scene.bare(call.callee);
      const sides = call.operands.map((operand) => head(scene.typeOf(operand)));
      const evident = sides.every((side) => /^(string|char)$/.test(side))
        ? "^"
        : sides.every((side) => side === "list")
          ? "@"
          : "";
      const written = scene.repair?.edits.find((edit) => overlaps(edit, call.callee))?.insert.trim();
      const meant = scene.repair ? (written ?? "") : evident;
      const [own, theirs] = [operator, meant].map(operandsOf);
      if (!own || !theirs || own === theirs) return undefined;
      return {
        note: `\`${operator}\` works on ${own} only, and here it stands between ${theirs}: in OCaml, each type has operators of its own.`,
        remedy: `${meant === "**" ? "A power of floats is written" : `The one for ${theirs} is`} \`${meant}\`.`,
        hint: "What are the two things on its sides?",
      };
    },
  },
  {
    kind: "int-and-float",
    sign: "usual",
    rules: RESPELLINGS,
    tell: ofMisfit((scene, misfit) => {
      const { node, heads } = misfit;
      if (heads !== "int float" && heads !== "float int") return undefined;
      const [own = "", other = ""] = heads.split(" ");
      const receiver = scene.bare();
      const isOperator = scene.node.kind === "operator" && ARITHMETIC.test(receiver);
      const hint =
        "Is this calculation meant to be in whole numbers or in floats? Check every number and operator in it.";
      if (isOperator) {
        const isForFloats = /\.$|\*\*/.test(receiver);
        const twin = isForFloats ? receiver.replace(".", "") : `${receiver}.`;
        return {
          note: `\`${receiver}\` is for ${isForFloats ? "floats" : "ints"} only, but this calculation is in ${isForFloats ? "ints" : "floats"}. OCaml has a separate set of operators for each, and never converts between them.`,
          remedy: /^(mod|\*\*)$/.test(receiver)
            ? undefined
            : `The one for ${isForFloats ? "ints" : "floats"} is \`${twin}\`.`,
          hint,
        };
      }
      const isLiteral = node.kind === "literal" && own === "int";
      return {
        note: `${being(misfit)}, and OCaml never turns ${own === "int" ? "an int into a float" : "a float into an int"} by itself${isLiteral ? ", not even a constant" : ""}.`,
        remedy: isLiteral
          ? `A float is written with a point: ${quote(`${scene.bare(node)}.`)}.`
          : `Keep to one of the two throughout, or convert with \`${other}_of_${own}\`.`,
        hint,
      };
    }),
  },
  {
    kind: "char-and-string",
    sign: "usual",
    rules: [...RESPELLINGS, "missing-projection"],
    tell: ofMisfit((scene, misfit) => {
      const { node, heads } = misfit;
      if (heads !== "char string" && heads !== "string char") return undefined;
      const isChar = heads === "char string";
      const isWritten = /literal$/.test(node.kind) && (isChar || scene.bare(node).length <= 4);
      return {
        note: `${being(misfit)}, and ${isChar ? "a single character is not a string of length one" : "a string is not a character, however short it is"}: they are separate types.`,
        remedy: isWritten
          ? "A char stands between single quotes, and a string between double quotes."
          : isPrinter(receiverOf(scene, misfit))
            ? "`print_char` prints a char, and `print_string` a string."
            : isChar && !isPattern(node)
              ? "`String.make 1 c` makes a string of the char `c`."
              : undefined,
        hint: "Is one character meant here, or a piece of text?",
      };
    }),
  },
  {
    kind: "number-and-text",
    sign: "usual",
    rules: RESPELLINGS,
    tell: ofMisfit((scene, misfit) => {
      const [own = "", other = ""] = misfit.heads.split(" ");
      const isToText = /^(int|float|bool) string$/.test(misfit.heads);
      const isFromText = /^(string (int|float)|char int|int char)$/.test(misfit.heads);
      const receiver = receiverOf(scene, misfit);
      const isConverted = /_of_/.test(scene.bare()) && /_of_/.test(writtenBy(scene));
      if (isConverted)
        return {
          note: `${scene.quoted()} does not convert in the direction that is needed here: such a name gives the result's type first, and the argument's last.`,
          hint: "What type do you have, and what type do you want?",
        };
      const isConstantBranch = misfit.node.kind === "literal" && isWholeBranch(misfit.node);
      // Elsewhere a number among strings is as likely to be the wrong value.
      const isMeant =
        (scene.repair !== undefined && !isCallee(scene.node) && !isConstantBranch) ||
        isPrinter(receiver) ||
        /^(\^|failwith)$/.test(receiver);
      if (!isMeant || !(isToText || isFromText)) return undefined;
      const code = { "char int": "Char.code", "int char": "Char.chr" }[misfit.heads] ?? converter(own, other);
      return {
        note: `${being(misfit)}, and OCaml never turns it into ${other === "string" ? "text" : other === "char" ? "a character" : "a number"} by itself${isPrinter(receiver) ? ": each printing function takes just one type" : ""}.`,
        remedy:
          misfit.node.kind === "literal" && scene.repair?.rule === "wrong-literal"
            ? undefined
            : `Convert it with \`${code}\`.`,
        hint: "What type do you have, and what type is wanted?",
      };
    }),
  },
  {
    kind: "number-and-text",
    sign: "usual",
    tell: ofMisfit((scene, misfit) => {
      const receiver = receiverOf(scene, misfit);
      if (!isPrinter(receiver) || /^(function|unit|variable)$/.test(headOf(misfit.given))) return undefined;
      return {
        note: `\`${receiver}\` prints only ${scene.noun(misfit.asked)}, and ${misfit.subject} is ${scene.noun(misfit.given)}. OCaml has no function that prints every type.`,
        hint: "How should this value look on the screen? What would turn it into that, or print its parts?",
      };
    }),
  },
  {
    kind: "not-a-condition",
    sign: "usual",
    rules: ["missing-comparison", "wrong-literal", "conversions"],
    tell: ofMisfit((scene, { node, subject, given, asked, heads }) => {
      const isCondition = /^(if|while)$/.test(node.parent?.kind ?? "") && node.parent?.children[0] === node;
      if (heads === "bool int" && scene.repair)
        return {
          note: `${subject} is a \`bool\`, and in OCaml \`true\` and \`false\` are not numbers.`,
          hint: "Is a yes-or-no answer wanted here, or a number?",
        };
      if (
        headOf(asked) !== "bool" ||
        /^(function|ref|unit|variable|bool)$/.test(headOf(given)) ||
        !(isCondition || scene.repair)
      )
        return undefined;
      return {
        note: `${subject} is ${scene.noun(given)}, and in OCaml only a \`bool\` is true or false: nothing else counts as either.`,
        remedy:
          node.kind === "literal" ? "The two truths are `true` and `false`." : "Compare it with something.",
        hint: "What question about this value should be answered with yes or no?",
      };
    }),
  },
];
