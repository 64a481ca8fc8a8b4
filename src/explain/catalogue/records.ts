import { arrowsOf, differenceOf, headOf, partsOf } from "../../compiler/types.ts";
import { surroundingsOf } from "../../evidence/evidence.ts";
import { callAround } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { contains } from "../../syntax/span.ts";
import { descendants, isPattern } from "../../syntax/tree.ts";
import { annotationOn } from "../facts/demands.ts";
import { subjectOf } from "../subjects.ts";
import { counted, inWords, listed } from "../wording.ts";
import { type Entry, ofMisfit, wrapperIn, writtenBy } from "./entry.ts";

// Records and tuples.

const named = (names: readonly string[]): string => listed(names.map((name) => `\`${name}\``));

export const RECORDS: Entry[] = [
  {
    kind: "missing-field",
    sign: "certain",
    tell(scene) {
      const { failure, failing } = scene;
      if (failure.kind !== "missing-field") return undefined;
      const place = scene.placeOf(failing);
      const written = place
        .tokens()
        .filter((token) => token.kind === "name" && /^[{;.]$/.test(place.tokenBefore(token.from)?.text ?? ""))
        .filter(
          (token) => !failing.children.some((child) => child.from < token.from && contains(child, token)),
        )
        .map(({ text }) => text);
      // The compiler has worked out which record it is, and lists what is lacking after a colon.
      const lacking =
        scene.message
          .split(":")
          .at(-1)
          ?.match(/[\w']+/g) ?? [];
      const [first = ""] = lacking;
      const record = scene.fieldNamed(first, failing)?.record;
      const declaration = scene.declarationOf(first);
      return {
        note: `${named(lacking)} ${lacking.length > 1 ? "are" : "is"} missing: a record is made with a value for every field of its type, and none has a default.`,
        remedy: `Give ${lacking.length > 1 ? "them values" : "it a value"}, or copy the rest from another record, with \`{ old with … }\`.`,
        hint: `Where should the value of \`${first}\` come from?`,
        facts: {
          is: scene.say(`the record${scene.where(failing)} gives values to ${named(written)}`, failing),
          needs: scene.say(
            `its type${record ? ` ${scene.words.code(record)}` : ""} also has ${named(lacking)}`,
            declaration ?? failing,
          ),
        },
      };
    },
  },
  {
    kind: "shared-field",
    sign: "usual",
    rules: ["missing-annotation"],
    tell(scene) {
      const { node, evidence } = scene;
      const uses = node.kind === "binder" ? node.uses : [node, node.children[0] ?? node];
      const declared = [...evidence.slice.keys()]
        .flatMap(({ tree }) => descendants(tree))
        .filter(({ kind }) => kind === "field-declaration")
        .map(
          (each) =>
            scene
              .placeOf(each)
              .tokens()
              .find(({ kind }) => kind === "name")?.text,
        );
      for (const use of uses.filter(
        (each) => /field$/.test(each.parent?.kind ?? "") && each.parent?.children[0] === each,
      )) {
        const name = scene.tokenAfter(use.to + 1)?.text;
        const isShared = scene.repair !== undefined || declared.filter((each) => each === name).length > 1;
        const isAnnotated = use.binder !== undefined && annotationOn(use.binder) !== undefined;
        if (!isShared || isAnnotated || use.kind !== "variable") continue;
        return {
          note: `two record types have a field \`${name}\`, and with nothing else to go by OCaml takes ${scene.quoted(use)} for the one that is declared later.`,
          remedy: `Say which it is, as in ${quote(`(${scene.bare(use)} : …)`)}, or give the fields different names.`,
          hint: "Which record types have this field, and how would OCaml know which you mean?",
        };
      }
      return undefined;
    },
  },
  {
    kind: "other-record",
    sign: "usual",
    rules: ["wrong-member"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const access = node.parent;
      if (!access || !/field$/.test(access.kind) || access.children[0] !== node) return undefined;
      const name = scene.placeOf(node).tokenAfter(node.to + 1)?.text;
      const fields = surroundingsOf(scene.evidence, node)
        .fields()
        .filter(({ record }) => headOf(record) === headOf(given));
      if (fields.length === 0 || headOf(given) === headOf(asked) || headOf(given) === "ref") return undefined;
      return {
        note: `${scene.quoted(node)} has no field \`${name}\`: it is ${scene.noun(given)}, and \`${name}\` belongs to another record type.`,
        hint: `Which fields does ${scene.words.code(given)} have?`,
      };
    }),
  },
  {
    kind: "other-record",
    sign: "certain",
    tell(scene) {
      const { failing, message } = scene;
      if (failing.parent?.kind !== "field" || !/not\s+a\s+record\s+type/.test(message)) return undefined;
      return {
        note: `a dot reads a field of a record, and ${scene.quoted(failing)} is not a record. Other values have no fields or methods: they are passed to functions.`,
        hint: `Which function does this job, and how is ${scene.quoted(failing)} given to it?`,
      };
    },
  },
  {
    kind: "tuple-size",
    sign: "usual",
    rules: ["tuple-size", "tuple-pattern", "missing-tuple-pattern", "missing-parentheses"],
    tell: ofMisfit((scene, { node, given, asked }) => {
      const [ours, theirs] = differenceOf(given, asked) ?? [];
      if (!ours || !theirs || headOf(ours) !== "tuple" || headOf(theirs) !== "tuple") return undefined;
      const [has, wants] = [partsOf(ours).length, partsOf(theirs).length];
      const projection = [node, scene.failing]
        .map((each) => scene.bare(callAround(each)?.callee))
        .find((name) => /^(fst|snd)$/.test(name));
      return projection
        ? {
            note: `\`${projection}\` works on pairs only, and this tuple has ${counted(has, "item")}: each size of tuple is a type of its own.`,
            remedy: `A pattern takes any tuple apart: \`let (${["a", ...Array(has - 1).fill("_")].join(", ")}) = … in\`.`,
            hint: "How else can you get at a part of a tuple?",
          }
        : {
            note: `a tuple of ${inWords(has)} meets a place for a tuple of ${inWords(wants)}: each size of tuple is a type of its own.`,
            hint: "Count the items where the tuple is made, and where it is taken apart.",
          };
    }),
  },
  {
    kind: "whole-for-part",
    sign: "usual",
    rules: ["missing-projection", "missing-tuple-pattern", "tuple-pattern"],
    tell: ofMisfit((scene, { node, subject, given, asked }) => {
      const fields = surroundingsOf(scene.evidence, node)
        .fields()
        .filter(({ record }) => headOf(record) === headOf(given));
      const parts = headOf(given) === "tuple" ? partsOf(given) : fields.map(({ type }) => type);
      const isPart = parts.some((part) => headOf(part) === headOf(asked) && !differenceOf(part, asked));
      if (!isPart || isPattern(node) || node.kind === "tuple" || headOf(given) === "ref") return undefined;
      const isTuple = fields.length === 0;
      return {
        note: `${subject} is a whole ${isTuple ? "tuple" : "record"}, but only one of its ${isTuple ? "items" : "fields"} fits here.`,
        remedy: isTuple
          ? "Name its items with a pattern: `let (a, b) = … in`."
          : "A field is read with a dot.",
        hint: "Which part of it do you mean?",
      };
    }),
  },
  {
    kind: "whole-for-part",
    sign: "usual",
    rules: ["missing-projection", "missing-tuple-pattern", "tuple-pattern"],
    tell: ofMisfit((_, { node, subject, given, asked }) => {
      if (isPattern(node) && node.kind !== "binder") return undefined;
      // A function is given what its place passes to it.
      const [whole, part] = isPattern(node)
        ? [given, asked]
        : [asked, given].map((type) => arrowsOf(type)[0]?.parameter);
      if (!whole || !part || headOf(whole) !== "tuple" || headOf(part) === "variable") return undefined;
      if (!partsOf(whole).some((each) => headOf(each) === headOf(part) && !differenceOf(each, part)))
        return undefined;
      return {
        note: `${subject} ${isPattern(node) ? "is a whole tuple, but it is used as" : "is handed a whole tuple each time, but it takes"} only one of the items.`,
        remedy: "Name the items with a pattern, as in `fun (a, b) -> …`.",
        hint: "Write down one value that arrives here. Which part of it do you mean?",
      };
    }),
  },
  {
    kind: "separators",
    rules: ["wrong-operator"],
    tell: (scene) =>
      scene.bare() === "*" && writtenBy(scene) === ","
        ? {
            note: "`*` makes a tuple only in a type. Between values it multiplies.",
            remedy: "The items of a tuple have commas between them.",
            hint: "How is the type of a pair written, and how is a pair itself?",
          }
        : undefined,
  },
  {
    kind: "whole-for-part",
    rules: ["missing-projection"],
    isVague: true,
    tell: (scene) =>
      /^(_\.\w|fst|snd)/.test(wrapperIn(scene))
        ? {
            note: `${subjectOf(scene)} is the whole value here, where only one of its parts seems to be meant.`,
            remedy: `Write ${quote(wrapperIn(scene).replace("_", () => scene.fit()))}.`,
            hint: "Which part of it do you mean?",
          }
        : undefined,
  },
  {
    kind: "tuple-size",
    sign: "usual",
    rules: ["tuple-size"],
    tell: ofMisfit((scene, { node, subject, given, asked }) =>
      headOf(asked) === "tuple" &&
      headOf(given) !== "tuple" &&
      partsOf(asked).some((part) => headOf(part) === headOf(given)) &&
      (node.parent?.kind === "apply" || scene.repair)
        ? {
            note: `a tuple of ${inWords(partsOf(asked).length)} is wanted here, and ${subject} is only one of its items.`,
            hint: "What are the other items, and where do they come from?",
          }
        : undefined,
    ),
  },
];
