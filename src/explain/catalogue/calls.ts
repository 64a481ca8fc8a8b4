import { arrowsOf, head, headOf } from "../../compiler/types.ts";
import { isOfferable } from "../../repairs/repair.ts";
import { bodyOf, callAround, callAt, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { ancestors, isNode, type Node } from "../../syntax/tree.ts";
import { formatIn, generalTypeOf, labelOf } from "../calls.ts";
import {
  applicationAt,
  argumentsForTuple,
  moreThanParameters,
  overfullCall,
  required,
  tooFewArguments,
  tooManyArguments,
  tupleForArguments,
  wrongLabel,
} from "../facts/arity.ts";
import { factsOf } from "../facts/facts.ts";
import { wrongFormat } from "../facts/formats.ts";
import { wrongParameters } from "../facts/patterns.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { inWords, isFormat, listed } from "../wording.ts";
import { asIn, type Entry, ofMisfit } from "./entry.ts";

// Calls with the wrong number, order or sort of arguments.

const targetsOf = ({ repair }: Scene): Node[] => repair?.targets.filter(isNode) ?? [];

/** The parameters that a call leaves without an argument, by name, if the function is the program's. */
function parameterList(scene: Scene, callee: Node): string {
  const binder = scene.binderOf(callee);
  const parameters = binder?.parent && isDefinedName(binder) ? parametersOf(binder.parent) : [];
  return parameters.length > 1 ? `: ${listed(parameters.map((each) => scene.quoted(each)))}` : "";
}

export const CALLS: Entry[] = [
  {
    kind: "tuple-for-arguments",
    sign: "usual",
    rules: ["tupled-arguments"],
    tell(scene, misfit) {
      const tuple = [scene.node, misfit?.node].find(
        (node) => node?.kind === "tuple" && node.parent?.kind === "apply",
      );
      const callee = tuple?.parent?.children[0];
      if (!tuple || !callee) return undefined;
      const facts = tupleForArguments(scene.at(tuple));
      const isFormatted = isFormat(scene.mismatchAt(tuple)?.wanted) || /printf$/.test(scene.bare(callee));
      if (!facts && !scene.repair && !isFormatted) return undefined;
      const spread = (tuple.parent?.children ?? [])
        .flatMap((each) => (each === tuple ? tuple.children : each))
        .map((each) => scene.fit(each))
        .join(" ");
      return {
        note: `${scene.quoted(callee)} takes its arguments side by side, but parentheses and commas make ${scene.quoted(tuple)} one argument, a tuple.`,
        remedy: `Put only spaces between the arguments${asIn(spread)}.`,
        hint: `How many arguments does ${scene.quoted(callee)} take, and how many is it given here?`,
        facts: facts ?? factsOf(scene),
      };
    },
  },
  {
    kind: "arguments-for-tuple",
    rules: ["curried-arguments"],
    tell(scene) {
      const items = targetsOf(scene);
      const callee = items[0]?.parent?.children[0];
      if (!callee) return undefined;
      return {
        note: `${scene.quoted(callee)} takes one tuple, but it is given ${listed(items.map((item) => scene.quoted(item)))} as separate arguments.`,
        remedy: `Pass them together, as one tuple${asIn(`(${items.map((item) => scene.bare(item)).join(", ")})`)}.`,
        hint: `Look at the way that the parameters of ${scene.quoted(callee)} are written. How many are there really?`,
        facts: argumentsForTuple(scene) ?? factsOf(scene),
      };
    },
  },
  {
    kind: "computed-format",
    sign: "usual",
    rules: ["wrong-format", "conversions"],
    tell: ofMisfit((_, { subject, given, asked }) =>
      isFormat(asked)
        ? {
            note: `${subject} is not a format: only text in quotes, written right there, is read as one${headOf(given) === "string" ? ", and a `string` that is computed or named is not" : ""}.`,
            remedy: 'Write a format first, and pass the value after it, as in `"%s" text`.',
            hint: "What says how this value is to be printed?",
          }
        : undefined,
    ),
  },
  {
    kind: "format-arguments",
    sign: "usual",
    rules: [
      "wrong-format",
      "missing-argument",
      "extra-argument",
      "swapped-arguments",
      "conversions",
      "missing-traversal",
    ],
    tell(scene, misfit) {
      const { node } = scene;
      const calls = [callAt(node), callAt(node.parent), misfit && callAround(misfit.node)];
      const call = calls.find((each) => each && formatIn(scene, each));
      const format = call && formatIn(scene, call);
      if (!call || !format) return undefined;
      const { literal, directives } = format;
      const given = call.operands.length - call.operands.indexOf(literal) - 1;
      const hint = "Go through the `%` signs of the format. Which argument does each one get?";
      if (given !== directives.length)
        return {
          note: `each \`%\` in a format takes one argument: this format has ${inWords(directives.length)}, and is followed by ${inWords(given)}.`,
          hint,
          facts: wrongFormat(scene.at(call.node)),
        };
      const { text, type, argument } =
        directives.find(({ argument }) => argument && scene.mismatchAt(argument)) ?? {};
      const found = argument && scene.mismatchAt(argument)?.found;
      if (!type || !found || head(found) === "ref" || head(found) === "function") return undefined;
      return {
        note: `\`${text}\` prints only ${scene.noun(type)}, and ${scene.quoted(argument)} is ${scene.noun(found)}.`,
        remedy: /^(int|float|string|char|bool)$/.test(headOf(found))
          ? "`%d` is for an int, `%f` a float, `%s` a string, `%c` a char and `%b` a bool."
          : "No directive prints such a value whole: print its parts one by one.",
        hint,
      };
    },
  },
  {
    kind: "labels",
    sign: "usual",
    rules: ["labels"],
    tell(scene) {
      const { node } = scene;
      const call = applicationAt(scene, callAround(node)?.node.kind === "apply" ? node.parent : node);
      if (!call) return undefined;
      const hasLabels = arrowsOf(call.type).some(({ label }) => label);
      const isBare =
        required(call.type).some(({ label }) => label) &&
        call.operands.every((each) => !labelOf(scene, each));
      const isAtFault =
        scene.repair || scene.failure.kind === "label" || (isBare && call.operands.includes(node));
      const facts = isAtFault ? wrongLabel(scene) : undefined;
      const name = scene.quoted(call.callee);
      const isOpened = !scene.binderOf(call.callee) && /\bopen!?\s+\w*Labels\b/.test(scene.source);
      return (
        facts && {
          note: hasLabels
            ? `${isOpened ? `after the \`open\`, ${name} is a version with labels. It` : name} matches its labelled parameters by name, not by position, and this call does not use its labels.`
            : `${name} has no labelled parameters: it takes its arguments by position alone.`,
          remedy: hasLabels
            ? "Write each label as the definition has it: `~name:value`."
            : "Leave the label out.",
          hint: `Look for the labels in the type of ${name}.`,
          facts,
        }
      );
    },
  },
  {
    kind: "optional-argument",
    sign: "usual",
    rules: ["missing-argument", "missing-unit"],
    tell: ofMisfit((_, { subject, given, asked }) => {
      const waiting = arrowsOf(given);
      if (waiting.length === 0 || headOf(asked) === "function" || required(given).length > 0)
        return undefined;
      return {
        note: `${subject} is still waiting for the optional \`${waiting[0]?.label}\`: OCaml takes the default only once an unlabelled argument after it is given.`,
        remedy: "End the function's parameters with `()`, and pass `()` in each call.",
        hint: "How can OCaml tell that this call is finished?",
      };
    }),
  },
  {
    kind: "wrong-container",
    sign: "usual",
    rules: ["wrong-indexing"],
    tell(scene) {
      const call = overfullCall(scene) ?? callAt(scene.node);
      const bracketed = call?.operands.find(
        ({ kind, children, from }) =>
          kind === "list" && children.length === 1 && /[\w')\]]/.test(scene.source[from - 1] ?? ""),
      );
      if (
        !call ||
        !bracketed ||
        !(scene.repair || /^(array|string|list)$/.test(head(scene.typeOf(call.callee))))
      )
        return undefined;
      return {
        note: `square brackets after a name do not index it: OCaml reads ${scene.quoted(bracketed)} as a list, which is passed to a function.`,
        remedy: "An array is read with `a.(i)`, a string with `s.[i]`, and a list with `List.nth l i`.",
        hint: "What sort of container is this, and how does OCaml reach into that sort?",
      };
    },
  },
  {
    kind: "not-a-function",
    sign: "usual",
    rules: ["missing-operator", "extra-argument", "stray-word"],
    tell(scene, misfit) {
      const overfull = overfullCall(scene) ?? overfullCall(scene.at(scene.failing));
      const call = overfull ?? callAt(scene.node);
      const isItem =
        call && scene.binderOf(call.callee)?.parent?.kind === "pattern-cons" && misfit?.isCircular;
      const lacksOperator = scene.repair?.rule === "missing-operator";
      if (call?.node.kind !== "apply" || !(overfull?.takes === 0 || isItem || lacksOperator))
        return undefined;
      const gap = lacksOperator ? (scene.repair?.edits[0]?.to ?? 0) : call.callee.to;
      const next = call.operands.find(({ from }) => from >= gap);
      const last = call.node.children.findLast(({ to }) => to <= (next?.from ?? 0));
      if (!next || !last || scene.source[next.from - 1] === "\n") return undefined;
      const [left, right] = [quote(scene.source.slice(call.callee.from, last.to)), scene.quoted(next)];
      return {
        note: `nothing stands between ${left} and ${right}, and two things side by side always mean a call, so OCaml takes ${left} for a function.`,
        hint: `How are ${left} and ${right} meant to be related? Is something missing between them, or before them?`,
        facts: factsOf(scene),
      };
    },
  },
  {
    kind: "function-adds-parameter",
    sign: "certain",
    rules: ["extra-parameter"],
    tell(scene, misfit) {
      const callee = misfit && callAt(misfit.node)?.callee;
      const owner = [callee && scene.binderOf(callee)?.parent, ...ancestors(scene.node)].find(
        (each) => each?.kind === "binding" && bodyOf(each).kind === "function",
      );
      const last = owner && parametersOf(owner).at(-1);
      const isIgnored =
        last?.kind === "binder" &&
        last.uses.length === 0 &&
        [misfit?.given, misfit?.asked].filter((type) => head(type) === "function").length === 1;
      if (!owner || !last || !(scene.repair || isIgnored)) return undefined;
      const name = scene.quoted(owner.children[0]);
      return {
        note: `\`function\` does not match ${scene.quoted(last)}: it adds one more parameter to ${name}, and matches that.`,
        remedy: "Write `match … with` to look at a parameter that has a name, or leave that parameter out.",
        hint: `How many arguments does ${name} take, as it is written?`,
        facts: wrongParameters(scene),
      };
    },
  },
  {
    kind: "uncalled-function",
    sign: "usual",
    rules: ["missing-unit", "missing-argument"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const value = node.kind === "variable" ? (scene.boundTo(node) ?? node) : node;
      if (value.kind !== "variable" || arrowsOf(given).length <= arrowsOf(asked).length) return undefined;
      const isDefined = !scene.binderOf(value) || isDefinedName(scene.binderOf(value) as Node);
      if (headOf(asked) === "function" || !(isDefined || scene.repair)) return undefined;
      const takesUnit = head(required(given)[0]?.parameter) === "unit";
      return {
        note: `${scene.quoted(value)} is never called here: its name alone stands for the function itself, not for its result.`,
        remedy: takesUnit
          ? `Call it with ${quote(`${scene.bare(value)} ()`)}.`
          : "Write its arguments after it.",
        hint: takesUnit
          ? "Even a function that needs no information has a parameter. Look at its type."
          : `What should ${scene.quoted(value)} work on?`,
      };
    }),
  },
  {
    kind: "missing-argument",
    sign: "usual",
    rules: ["missing-argument", "missing-unit"],
    tell(scene, misfit) {
      const named = misfit?.node.kind === "variable" ? scene.boundTo(misfit.node) : undefined;
      const node = [scene.node, misfit?.node].find(
        (each) => each?.kind === "apply" && tooFewArguments(scene.at(each)),
      );
      // A function is wanted here, so the call may well be meant to wait.
      if (misfit && headOf(misfit.asked) === "function" && !(scene.repair && isOfferable(scene.repair)))
        return undefined;
      const isLeftOver = misfit && headOf(misfit.given) === "function" && headOf(misfit.asked) !== "function";
      const call = callAt(
        node ?? (isLeftOver && named?.kind === "apply" ? named : undefined) ?? (scene.repair && scene.node),
      );
      const type = call?.node.kind === "apply" ? generalTypeOf(scene, call) : undefined;
      if (!call || !type || required(type).length <= call.operands.length) return undefined;
      const name = scene.quoted(call.callee);
      const label = required(type).find(
        ({ label }) => label && !scene.bare(call.node).includes(label),
      )?.label;
      return {
        note: `${name} is missing ${label ? `its argument \`${label}\`` : "an argument"}: given only ${inWords(call.operands.length)} of ${inWords(required(type).length)}, it does not run, but gives a function that waits for the rest.`,
        hint: `Line the arguments up with the parameters of ${name}${parameterList(scene, call.callee)}. Which one gets nothing?`,
        facts: node && tooFewArguments(scene.at(node)),
      };
    },
  },
  {
    kind: "argument-order",
    rules: ["swapped-arguments", "swapped-parameters"],
    tell(scene, misfit) {
      // Any swap moves the place at which a circle is noticed.
      if (
        (misfit?.isCircular || scene.failure.clash()?.isCircular) &&
        !(scene.repair && isOfferable(scene.repair))
      )
        return undefined;
      const items = targetsOf(scene);
      const owner = items[0]?.parent;
      if (!owner || items.length < 2) return undefined;
      const names = listed(items.map((item) => scene.quoted(item)));
      const holder =
        owner.kind === "apply" || owner.kind === "binding" ? scene.quoted(owner.children[0]) : undefined;
      const rule =
        owner.kind === "tuple"
          ? "the items of a tuple are told apart by their position alone"
          : owner.kind === "apply"
            ? `${holder} tells its arguments apart by their position alone`
            : `${holder ?? "this function"} receives its arguments by position, whatever its parameters are called`;
      return {
        note: `${names} seem to be in the wrong order: ${rule}.`,
        hint: "Which comes first where they are given, and which where they are received?",
      };
    },
  },
  {
    kind: "extra-argument",
    sign: "usual",
    rules: ["extra-argument", "missing-function"],
    tell: ofMisfit((scene, { node, given }) => {
      const pipe = callAround(node);
      const isPiped = pipe?.operands[1] === node && scene.bare(pipe.callee) === "|>";
      if (!isPiped || node.kind !== "apply" || headOf(given) === "function") return undefined;
      return {
        note: `\`|>\` passes its left side as the last argument, but ${scene.quoted(node)} has all its arguments already.`,
        remedy: "Leave the last argument out.",
        hint: "Which of the arguments does the pipe supply?",
      };
    }),
  },
  {
    kind: "extra-argument",
    sign: "usual",
    rules: ["extra-argument"],
    tell(scene) {
      const facts = tooManyArguments(scene) ?? moreThanParameters(scene);
      const callee = (overfullCall(scene) ?? callAround(scene.node))?.callee;
      if (!facts || !callee) return undefined;
      return {
        note: `${subjectOf(scene, callee)} is given more than it takes: everything after a function, up to an operator or a keyword, counts as its arguments.`,
        hint: `Line the arguments up with the parameters of ${scene.quoted(callee)}. What is the one that is left over meant for?`,
        facts,
      };
    },
  },
];
