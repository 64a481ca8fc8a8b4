import libraryUses from "../repairs/types/library-uses.json" with { type: "json" };
import { isRecursive, nameOf, visibleAt } from "../syntax/bindings.ts";
import type { Definition } from "../syntax/definition.ts";
import { isDefinedName, parametersOf } from "../syntax/parts.ts";
import { applyEdits, contains, type Edit, shifted } from "../syntax/span.ts";
import { type Node, nodeAround } from "../syntax/tree.ts";
import type { Features } from "./features.ts";
import { runsOf, surplus } from "./runs.ts";

// Which words a repair writes and drops. A student's own names count by their role, so nothing is learnt of one assignment.

const WORD =
  /"(?:\\.|[^"\\])*"|'(?:\\\w*|[^'\\])'|⟨[^⟩]*⟩|\(\s*\)|\d[\d_]*\.?\d*|(?:[A-Z][\w']*\.)*[\w']+|[-+*/@^|&<>=!:.]+|[^\s()]/g;
const KEPT =
  /^(let|rec|in|and|if|then|else|match|with|function|fun|begin|end|for|while|do|done|to|downto|try|when|of|true|false|mod|raise|failwith|assert|mutable|_|as|Some|None|Ok|Error|int|float|string|char|bool|list|unit|option|array)$/;
const MARGIN = 60;
const LONGEST_EXCHANGE = 2;

function roleOf(source: string, binder: Node, place: Node): string {
  const { parent } = binder;
  if (parent?.kind === "pattern-cons") return parent.children[0] === binder ? "HEAD" : "TAIL";
  if (!parent || !isDefinedName(binder)) return parent?.kind === "binding" ? "PARAMETER" : "PART";
  if (contains(parent, place) && parent.parent && isRecursive(source, parent.parent)) return "SELF";
  return parametersOf(parent).length > 0 ? "FUNCTION" : "VALUE";
}

function symbolOf(word: string): string {
  if (KEPT.test(word) || Object.hasOwn(libraryUses, word) || word === '""') return word;
  if (/^\d/.test(word)) {
    const value = Number(word);
    return `${value === 0 || value === 1 ? value : "N"}${word.includes(".") ? "." : ""}`;
  }
  if (/^(.*\.)?[A-Z][\w']*$/.test(word)) return "CONSTRUCTOR";
  if (/^[\w]/.test(word)) return "NAME";
  return { '"': "STRING", "'": "CHAR", "⟨": "BLANK", "(": "()" }[word.charAt(0)] ?? word;
}

/** However long a list is, it weighs the same. */
const evenly = (prefix: string, items: readonly string[]): Features =>
  Object.fromEntries(items.map((item) => [`${prefix}:${item}`, 1 / Math.sqrt(new Set(items).size)]));

export function wordFeatures(
  source: string,
  definitions: readonly Definition[],
  edits: readonly Edit[],
): Features {
  const [first] = edits;
  if (!first) return {};
  const tree = definitions.find((each) => contains(each, first))?.tree;
  const place = tree && nodeAround(tree, first);
  const roles = new Map(
    place && visibleAt(place).map((binder) => [nameOf(source, binder), roleOf(source, binder, place)]),
  );
  // From the start of a line, so as not to begin within a string.
  const from = source.lastIndexOf("\n", first.from - MARGIN) + 1;
  const text = source.slice(from, Math.max(...edits.map(({ to }) => to)) + MARGIN);
  const symbolsIn = (code: string): string[] =>
    (code.match(WORD) ?? []).map((word) => roles.get(word) ?? symbolOf(word));
  const [before, after] = [
    symbolsIn(text),
    symbolsIn(
      applyEdits(
        text,
        edits.map((edit) => shifted(edit, -from)),
      ),
    ),
  ];
  const [added, dropped] = [surplus(after, before), surplus(before, after)].map((each) =>
    [...new Set(each)].sort(),
  ) as [string[], string[]];
  const [old, made] = [runsOf(before, 2), runsOf(after, 2)];
  const isExchange = Math.max(added.length, dropped.length) <= LONGEST_EXCHANGE;
  return {
    ...evenly("writes", added),
    ...evenly("drops", dropped),
    ...evenly("joins", surplus(made, old)),
    ...evenly("parts", surplus(old, made)),
    ...(isExchange && { [`exchanges:${dropped.join(" ")} for ${added.join(" ")}`]: 1 }),
  };
}
