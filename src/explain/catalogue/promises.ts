import { isDefinedName } from "../../syntax/parts.ts";
import { contains } from "../../syntax/span.ts";
import { descendants, type Node } from "../../syntax/tree.ts";
import { factsOf } from "../facts/facts.ts";
import type { Statement } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { counted, inWords, ordinal, quoteWhole } from "../wording.ts";
import type { Entry, Telling } from "./entry.ts";
import { weakType } from "./types.ts";

// A definition that compiles, but not with the type that the assignment or a signature asks for.

/** The two types are compared as the compiler prints them, since what is asked for is in no check. */
interface Promised {
  binder: Node;
  own: string;
  asked: string;
  /** "the assignment", "the signature on line 2". */
  asker: string;
  statement: Statement;
}

/** The compiler has found the pair that does not match, and prints both. */
const MISMATCH =
  /Values do not match: val (\(.*?\)|\S+) : (.*?) is not included in val (?:\(.*?\)|\S+) : (.*?)(?: The type | File "|$)/;

function promisedIn(scene: Scene): Promised | undefined {
  const { failure, evidence } = scene;
  const [, name, own, asked] = MISMATCH.exec(scene.message.replace(/\s+/g, " ")) ?? [];
  if (failure.kind !== "signature" || !name || !own || !asked) return undefined;
  const nodes = [...evidence.slice.keys()].flatMap(({ tree }) => descendants(tree));
  const binders = nodes.filter(
    (each) =>
      isDefinedName(each) &&
      each.parent?.parent?.kind === "let-item" &&
      scene.bare(each).replace(/\s/g, "") === name.replace(/\s/g, ""),
  );
  const binder = binders.findLast((each) => contains(scene.definition, each)) ?? binders.at(-1);
  const promise = failure.expectation
    ? undefined
    : nodes.findLast(
        (each) => each.kind === "specification" && scene.placeOf(each).tokens()[1]?.text === name,
      );
  const asker = failure.expectation
    ? "the assignment"
    : `the signature${promise ? scene.where(promise) : ""}`;
  const { text, span } = scene.say(`${asker} asks for ${quoteWhole(`val ${name} : ${asked}`)}`, promise);
  return binder && { binder, own, asked, asker, statement: promise ? { text, span } : { text } };
}

/** A type's text, cut at each separator that stands outside all brackets. */
function split(type: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of type.split(/(->|[*()[\]])/)) {
    depth += Number(/^[([]$/.test(piece)) - Number(/^[)\]]$/.test(piece));
    if (piece === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/** Without the parentheses around the whole. */
const unwrapped = (type: string): string =>
  /^\(.*\)$/.test(type) && split(type, "*").length + split(type, "->").length === 2
    ? type.slice(1, -1)
    : type;

const VARIABLE = /'\w+/g;
const shapeOf = (type: string): string => unwrapped(type).replace(VARIABLE, "'");

/** Whether one part of a type is the other with its variables filled in. */
const covers = (general: string, special: string): boolean =>
  new RegExp(
    `^${shapeOf(general)
      .replace(/[^\w']/g, "\\$&")
      .replaceAll("'", ".+")}$`,
  ).test(shapeOf(special));

function entry(kind: Entry["kind"], tell: (scene: Scene, promised: Promised) => Telling | undefined): Entry {
  return {
    kind,
    sign: "certain",
    tell(scene) {
      const promised = promisedIn(scene);
      const telling = promised && tell(scene, promised);
      if (!telling) return undefined;
      const { binder, own, statement } = promised;
      const written = scene.say(
        `as written, ${scene.quoted(binder)} has the type ${quoteWhole(own)}`,
        binder,
      );
      // The suspect's own clash says which code gives the definition its type.
      const is = kind === "promised-type" && scene.mismatch ? factsOf(scene).is : written;
      return { ...telling, facts: { is, needs: statement } };
    },
  };
}

const partsIn = ({ own, asked }: Promised): [own: string[], asked: string[]] => [
  split(own, "->"),
  split(asked, "->"),
];

/** The size of the tuple that one function takes where the other takes its items one by one. */
function tupleFor(tupled: readonly string[], curried: readonly string[]): number | undefined {
  const size = curried.length - tupled.length + 1;
  return size > 1 && tupled.slice(0, -1).some((part) => split(unwrapped(part), "*").length === size)
    ? size
    : undefined;
}

const tupleOf = (size: number): string => (size === 2 ? "one pair" : `one tuple of ${inWords(size)}`);
const HEAD_HINT =
  "Read the type that is asked for: each `->` stands for one argument, and `*` makes a tuple.";

export const PROMISES: Entry[] = [
  entry("weak-type", (scene, { binder, own, asked, asker }) => {
    if (!own.includes("'_weak") || shapeOf(own) !== shapeOf(asked)) return undefined;
    const telling = weakType(scene, binder, split(own, "->").length > 1);
    return {
      ...telling,
      note: `${asker} wants ${scene.quoted(binder)} to work at every type, but ${telling.note.replace(/type of `.*?`/, "type of yours")}`,
    };
  }),
  entry("tuple-for-arguments", (scene, promised) => {
    const size = tupleFor(...partsIn(promised));
    if (!size) return undefined;
    return {
      note: `${promised.asker} wants ${scene.quoted(promised.binder)} to take ${counted(size, "argument")}, one after another; yours takes ${tupleOf(size)}.`,
      remedy:
        "Write the parameters side by side, with no parentheses or commas, and call it in the same way.",
      hint: HEAD_HINT,
    };
  }),
  entry("arguments-for-tuple", (scene, promised) => {
    const [own, asked] = partsIn(promised);
    const size = tupleFor(asked, own);
    if (!size) return undefined;
    return {
      note: `${promised.asker} wants ${scene.quoted(promised.binder)} to take ${tupleOf(size)}; yours takes ${counted(size, "argument")}, one after another.`,
      remedy: "Write the parameters in parentheses, with commas, and call it in the same way.",
      hint: HEAD_HINT,
    };
  }),
  entry("argument-order", (scene, promised) => {
    const [own = [], asked = []] = partsIn(promised).map((parts) => parts.slice(0, -1).map(shapeOf));
    if (own.join() === asked.join() || own.toSorted().join() !== asked.toSorted().join()) return undefined;
    const place = own.findIndex((part, index) => part !== asked[index]);
    const [ours, theirs] = partsIn(promised).map((parts) => quoteWhole(parts[place] ?? ""));
    return {
      note: `${promised.asker} wants the arguments of ${scene.quoted(promised.binder)} in another order: its ${ordinal(place)} is ${theirs}, and yours is ${ours}.`,
      hint: "Line your parameters up with the parts of the type that is asked for.",
    };
  }),
  entry("promised-type", (scene, promised) => {
    const { binder, asker } = promised;
    const name = scene.quoted(binder);
    const [own, asked] = partsIn(promised);
    const isOpen = /^'\w+$/.test(own.at(-1) ?? "") && own.length < asked.length;
    if (own.length !== asked.length && !isOpen)
      return {
        note: `${asker} asks for ${quoteWhole(promised.asked)}, which is written with ${counted(asked.length - 1, "argument")}; your ${name} takes ${inWords(own.length - 1)}.`,
        hint: HEAD_HINT,
      };
    const places = own.flatMap((part, index) => (covers(part, asked[index] ?? "") ? [] : [index]));
    const isNarrow = own.every(
      (part, index) => covers(asked[index] ?? "", part) || covers(part, asked[index] ?? ""),
    );
    const [place] = places;
    const role =
      place === own.length - 1
        ? place === 0
          ? name
          : `the result of ${name}`
        : `the ${own.length > 2 ? `${ordinal(place ?? 0)} ` : ""}argument of ${name}`;
    const part =
      place !== undefined && (places.length === 1 || isNarrow)
        ? `${asker} wants ${role} to be ${quoteWhole(asked[place] ?? "")}; in yours it is ${quoteWhole(own[place] ?? "")}`
        : undefined;
    return isNarrow
      ? {
          note: `${part ?? `${asker} wants ${name} to be more general than yours, which has the type ${quoteWhole(promised.own)}`}. Each type variable, such as \`'a\`, must be free to be any type, and something in your code narrows it.`,
          hint: `Which operator, pattern or call in ${name} works for some types only, or ties two of them together?`,
        }
      : {
          note: `${part ?? `${asker} wants ${name} to be ${quoteWhole(promised.asked)}; yours is ${quoteWhole(promised.own)}`}.`,
          hint: `Which code in ${name} gives that part its type?`,
        };
  }),
  {
    kind: "promised-type",
    sign: "certain",
    tell(scene) {
      const { failure, message } = scene;
      if (failure.kind !== "signature") return undefined;
      const lacking = /The (value|type|exception) \W?([\w']+)\W? is required but not provided/.exec(
        message.replace(/\s+/g, " "),
      );
      const asker = failure.expectation ? "the assignment" : "its signature";
      return {
        note: lacking
          ? `${asker} promises the ${lacking[1]} \`${lacking[2]}\`, but the module defines nothing of that name.`
          : `this definition compiles, but it is not what ${asker} asks for.`,
        hint: "Go through what is asked for, item by item. Does each have a definition of that name and that type?",
      };
    },
  },
];
