import { differenceOf, headOf, isKnown, partsOf, type Type } from "../../compiler/types.ts";
import { callAround, callAt } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { descendants, isBracketed, isPattern, type Node } from "../../syntax/tree.ts";
import type { Misfit } from "../facts/misfit.ts";
import type { Scene } from "../scene.ts";
import { subjectOf } from "../subjects.ts";
import { type Entry, ofMisfit, wrapperIn, writtenBy } from "./entry.ts";

// Lists, their items, and the containers that are not lists.

const depthOf = (type: Type | undefined): number =>
  type && headOf(type) === "list" ? 1 + depthOf(partsOf(type)[0]) : 0;

/** Whether one type is a list of the other. */
function isListOf(list: Type, item: Type, isCircular: boolean): boolean {
  const [inside] = partsOf(list);
  if (headOf(list) !== "list" || !inside) return false;
  return isCircular ? depthOf(list) > depthOf(item) : !differenceOf(inside, item) && isKnown(item);
}

const isTooDeep = ({ given, asked, isCircular }: Misfit): boolean => isListOf(given, asked, isCircular);
const isTooShallow = ({ given, asked, isCircular }: Misfit): boolean => isListOf(asked, given, isCircular);

/** The `::` or `@` that the suspect is, or stands beside. */
function joinAt(
  scene: Scene,
  misfit: Misfit | undefined,
): { operator: string; left: Node; right: Node } | undefined {
  const calls = [
    scene.node.kind === "operator" ? callAt(scene.node.parent) : callAround(scene.node),
    callAt(scene.node),
    misfit && callAround(misfit.node),
  ];
  const call = calls.find((each) => each && /^(::|@)$/.test(scene.bare(each.callee)));
  const [left, right] = call?.operands ?? [];
  return call && left && right ? { operator: scene.bare(call.callee), left, right } : undefined;
}

const CONTAINERS: Record<string, [noun: string, use: string]> = {
  list: ["a list", "is written `[ ]`, and taken apart with patterns or the functions of `List`"],
  array: ["an array", "is written `[| |]`, and read with `a.(i)` or the functions of `Array`"],
  string: ["a string", "is read with `s.[i]` or the functions of `String`"],
  bytes: ["a byte sequence", "has the functions of `Bytes`"],
  "Seq.t": ["a sequence", "has the functions of `Seq`"],
  "Queue.t": ["a queue", "has the functions of `Queue`"],
  "Stack.t": ["a stack", "has the functions of `Stack`"],
  "Buffer.t": ["a buffer", "has the functions of `Buffer`"],
  "Hashtbl.t": ["a hash table", "has the functions of `Hashtbl`"],
};

const JOINING = "For each side, ask: is it one item, or a list of them?";

export const LISTS: Entry[] = [
  {
    kind: "list-pattern",
    sign: "usual",
    rules: ["list-pattern"],
    tell(scene, misfit) {
      const near = [scene.node, misfit?.node, scene.failing].flatMap((node) =>
        node && isPattern(node) ? descendants(node) : [],
      );
      const pattern = near.find(
        ({ kind, children }) => kind === "pattern-list" && children[0]?.kind === "pattern-cons",
      );
      if (!pattern) return undefined;
      const inner = pattern.children[0];
      return {
        note: `the pattern ${scene.quoted(pattern)} matches a list holding one list: ${scene.quoted(inner)} is already a list, and the square brackets put it inside another.`,
        remedy: `Write ${scene.quoted(inner)}, with round brackets if it needs any.`,
        hint: "Write down a value that this pattern matches. How many `[` does it begin with?",
      };
    },
  },
  {
    kind: "list-pattern",
    rules: ["list-pattern", "deeper-pattern"],
    tell(scene) {
      const { node, repair } = scene;
      const note =
        repair?.rule === "deeper-pattern"
          ? `${scene.quoted()} is all the rest of the list, not its next item: after \`::\` always comes a list.`
          : node.kind === "binder"
            ? `a bare name such as ${scene.quoted()} matches the whole list, not one item of it.`
            : node.kind === "pattern-list"
              ? `the pattern ${scene.quoted()} matches a list of exactly the items between its brackets.`
              : `the pattern ${scene.quoted()} describes one item, but what it is matched against is a whole list.`;
      return {
        note,
        remedy: "`[x]` matches a list of one item, and `x :: rest` any list that is not empty.",
        hint: "Write down a value that arrives here. Which part of it does each name get?",
      };
    },
  },
  {
    kind: "separators",
    sign: "usual",
    rules: ["wrong-separator", "singletons"],
    tell(scene, misfit) {
      const near = [scene.node, misfit?.node].flatMap((node) =>
        node ? [node, node.parent, scene.boundTo(node)] : [],
      );
      const list = near.find(
        (node) =>
          /^(pattern-)?(list|array)$/.test(node?.kind ?? "") &&
          node?.children.length === 1 &&
          /tuple$/.test(node.children[0]?.kind ?? "") &&
          !isBracketed(node.children[0] as Node),
      );
      const hint = "Is this meant to be a list, or a tuple? Each has its own brackets and its own separator.";
      const remedy = "A list is written `[a; b]`, and a tuple `(a, b)`.";
      if (list)
        return {
          note: `${scene.quoted(list)} has just one item, a tuple: square brackets make a list, but a comma always makes a tuple.`,
          remedy,
          hint,
        };
      const items =
        misfit?.node === scene.node && headOf(misfit.given) === "tuple" && headOf(misfit.asked) === "list"
          ? partsOf(misfit.given)
          : [];
      const isListLike =
        scene.node.kind === "tuple" && items.length > 2 && new Set(items.map(headOf)).size === 1;
      if (scene.repair ? scene.repair.rule !== "wrong-separator" : !isListLike) return undefined;
      if (writtenBy(scene) === "|")
        return {
          note: `a comma makes a tuple, so ${scene.quoted()} matches one tuple, not any one of these values.`,
          remedy: "Alternatives are separated by `|`.",
          hint: "Is this one value with several parts, or a choice among several values?",
        };
      const sort = {
        tuple: "a tuple: commas always make one",
        sequence:
          "two statements, not a tuple or a list: outside square brackets, `;` throws away what stands before it",
      }[scene.node.kind.replace("pattern-", "")];
      return {
        note: `${scene.quoted()} is ${sort ?? "a list, not a tuple: square brackets always make one"}.`,
        remedy,
        hint,
      };
    },
  },
  {
    kind: "cons-or-append",
    sign: "usual",
    rules: ["cons-backwards", "wrong-operator", "singletons"],
    tell(scene, misfit) {
      const join = joinAt(scene, misfit);
      if (!join) return undefined;
      const { operator, left, right } = join;
      const rule = scene.repair?.rule;
      const [l, r] = [scene.quoted(left), scene.quoted(right)];
      const side = misfit && [left, right].find((each) => each === misfit.node);
      const isShallow = misfit !== undefined && side !== undefined && isTooShallow(misfit);
      if (operator === "@") {
        const item =
          rule === "wrong-operator" && writtenBy(scene).includes("::")
            ? left
            : wrapperIn(scene) === "[_]" && [left, right].includes(scene.node)
              ? scene.node
              : isShallow
                ? side
                : undefined;
        return (
          item && {
            note: `\`@\` joins two lists, but ${scene.quoted(item)} is a single item.`,
            remedy:
              item === left
                ? "One item goes in front of a list with `::`."
                : `Make a list of it: ${quote(`[${scene.bare(item)}]`)}.`,
            hint: JOINING,
          }
        );
      }
      const isRightAnItem =
        side === right && misfit !== undefined && headOf(misfit.given) !== "list" && isShallow;
      const depths = [left, right].map((each) => depthOf(scene.at(each).finding?.found));
      const isLeftAList =
        (left === scene.node && depths[0] !== 0 && depths[0] === depths[1]) ||
        (side === left && misfit !== undefined && isTooDeep(misfit)) ||
        (side === right && isShallow && !isRightAnItem);
      if (rule === "cons-backwards" || (!rule && isRightAnItem && depthOf(scene.typeOf(left)) > 0))
        return {
          note: `\`::\` adds only at the front of a list: it takes the item on its left and the list on its right, but here ${l} is the list and ${r} the item.`,
          remedy: "Write `item :: list` to add at the front, or `list @ [item]` to add at the end.",
          hint: `${JOINING} And at which end should the item go?`,
        };
      if (rule === "wrong-operator" ? writtenBy(scene).includes("@") : !rule && isLeftAList)
        return {
          note: `\`::\` puts one item in front of a list, but ${l}, on its left, is a whole list.`,
          remedy: "Two lists are joined with `@`.",
          hint: JOINING,
        };
      if (!isRightAnItem) return undefined;
      return {
        note: `\`::\` needs a list on its right, but ${r} is a single item.`,
        remedy: `A list of that one item is ${quote(`[${scene.bare(right)}]`)}.`,
        hint: JOINING,
      };
    },
  },
  {
    kind: "cons-or-append",
    sign: "usual",
    rules: ["list-for-cons"],
    tell(scene, misfit) {
      const holder = misfit && isTooDeep(misfit) ? misfit.node.parent : undefined;
      const list = scene.repair
        ? scene.node
        : holder?.kind === "list" && holder.children.length > 1
          ? holder
          : undefined;
      return (
        list && {
          note: `${scene.quoted(list)} does not add to a list: square brackets make a new list of exactly the items between them, so the old list would be one of the items.`,
          remedy: "An item goes in front of a list with `::`.",
          hint: "How many items does this list have, as it is written?",
        }
      );
    },
  },
  {
    kind: "wrong-container",
    sign: "usual",
    rules: [
      "wrong-indexing",
      "list-or-array",
      "wrong-library-function",
      "conversions",
      "missing-call",
      "library-call",
    ],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      if (scene.repair?.rule === "wrong-indexing" && scene.node.kind === "tuple")
        return {
          note: `${scene.quoted()} is one index, a tuple. A matrix is an array of arrays, and each of them takes an index of its own.`,
          remedy: "Write `m.(i).(j)`.",
          hint: "What do you get from the matrix with the first index alone?",
        };
      const [own, other] = [CONTAINERS[headOf(given)], CONTAINERS[headOf(asked)]];
      if (!own || !other || own === other) return undefined;
      if (isPattern(node) && [given, asked].map(headOf).sort().join() === "list,string")
        return {
          note: "a string is not a list of characters in OCaml, so the patterns `[]` and `::` cannot take one apart.",
          remedy: "A string is read by position, with `s.[i]` and `String.length`.",
          hint: "Is the value that is matched here a string, or a list?",
        };
      const holdsText = [given, asked].some(
        (type) => headOf(type) === "list" && headOf(partsOf(type)[0] ?? type) === "string",
      );
      const isText = [given, asked].some((type) => headOf(type) === "string");
      // A string beside a list is as often one item of it, or the wrong value altogether.
      const isTakenApart =
        isPattern(node) ||
        callAround(node)?.node.kind === "apply" ||
        node.parent?.kind === "index" ||
        node.parent?.kind === "match";
      if (isText && (holdsText || !isTakenApart)) return undefined;
      return {
        note: `${subject} is ${own[0]}, but it is used as ${other[0]}. In OCaml these are separate types, and what works on one does not work on the other.`,
        remedy: `${own[0]} ${own[1]}.`,
        hint: "Which of the two do you mean to have here? Does something turn the one into the other?",
      };
    }),
  },
  {
    kind: "wrong-container",
    rules: ["wrong-library-function"],
    tell(scene) {
      const [[module, name], [other, twin]] = [scene.bare().split("."), writtenBy(scene).split(".")];
      const [own, theirs] = [module, other].map((each) => CONTAINERS[each?.toLowerCase() ?? ""]?.[0]);
      if (name !== twin || !own || !theirs) return undefined;
      return {
        note: `${scene.quoted()} works on ${own} only, but it is used on ${theirs}. In OCaml these are separate types, each with its own functions.`,
        remedy: `Use \`${writtenBy(scene)}\`.`,
        hint: "What sort of container arrives here?",
      };
    },
  },
  {
    kind: "list-for-item",
    sign: "usual",
    rules: ["singletons", "missing-traversal", "missing-projection"],
    tell: ofMisfit((scene, misfit) => {
      const { node, subject } = misfit;
      if (
        !isTooDeep(misfit) ||
        isPattern(node) ||
        scene.bare(node) === "[]" ||
        (node.kind === "cons" && !misfit.isCircular)
      )
        return undefined;
      const isBracketedItem = node.kind === "list" && node.children.length === 1;
      return {
        note: isBracketedItem
          ? `square brackets do not group, they make a list: ${subject} is a list that holds ${scene.quoted(node.children[0])}.`
          : `${subject} is a whole list, but it is used where a single item belongs.`,
        remedy: isBracketedItem
          ? "Round brackets only group."
          : scene.repair?.rule === "missing-traversal"
            ? "`List.map` or `List.iter` applies a function to each item."
            : undefined,
        hint: "Do you mean one of the items here, or each of them in turn?",
      };
    }),
  },
  {
    kind: "item-for-list",
    sign: "usual",
    rules: ["singletons"],
    tell: ofMisfit((scene, misfit) => {
      const { node, subject, given } = misfit;
      if (!isTooShallow(misfit) || isPattern(node) || /^(function|unit)$/.test(headOf(given)))
        return undefined;
      return {
        note: `${subject} is a single ${isKnown(given) && headOf(given) !== "list" && given.kind === "named" ? scene.words.code(given) : "item"}, but a list is wanted here, and one item never counts as a list.`,
        remedy: scene.repair
          ? `A list of that one item is ${quote(`[${node.kind === "tuple" ? scene.written(node) : scene.bare(node)}]`)}.`
          : undefined,
        hint: "Which list do you mean here: one that holds just this, or one that is made from it?",
      };
    }),
  },
  {
    kind: "item-for-list",
    rules: ["singletons"],
    isVague: true,
    tell: (scene) =>
      wrapperIn(scene) === "[_]"
        ? {
            note: `${subjectOf(scene)} is used as a list here, but it is meant to be a single item, and one item never counts as a list.`,
            remedy: `A list of that one item is ${quote(`[${scene.bare()}]`)}.`,
            hint: "Compare this with the other values that can stand in this place. Are they items, or lists?",
          }
        : undefined,
  },
  {
    kind: "mixed-list",
    sign: "usual",
    tell: ofMisfit((scene, { node, subject, given, asked, isCircular }) => {
      const list = node.parent;
      if (
        isCircular ||
        !list ||
        !/^(list|array)$/.test(list.kind) ||
        !list.children.some((item) => item !== node && scene.matters(item))
      )
        return undefined;
      return {
        note: `${list.kind === "list" ? "a list" : "an array"} holds values of one type only, but ${subject} is ${scene.noun(given)} and another item is ${scene.noun(asked)}.`,
        hint: "Are these all the same sort of thing? If not, a tuple or a variant type may suit them better.",
      };
    }),
  },
];
