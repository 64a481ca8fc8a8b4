import { expanded, headOf, namingTogether, partsOf, type Type, variablesIn } from "../compiler/types.ts";

const LONGEST_TYPE = 70;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const TUPLES: Record<number, string> = { 2: "a pair", 3: "a triple" };
const CONTAINERS = new Map([
  ["list", "a list"],
  ["array", "an array"],
  ["option", "an option"],
  ["ref", "a reference"],
  ["Hashtbl.t", "a hash table"],
]);

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const sentence = (words: string): string => `${capitalised(words)}.`;

/** Code that must not be cut short, such as an expected type. */
export const quoteWhole = (code: string): string =>
  `\`${code.replace(/\s+/g, " ").replaceAll("`", "ˋ").trim()}\``;

export const ordinal = (index: number): string => ORDINALS[index] ?? `number ${index + 1}`;

export const inWords = (count: number): string => NUMBERS[count] ?? String(count);

export const counted = (count: number, noun: string): string =>
  `${inWords(count)} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: readonly string[], joint = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items.join("");

export const isFormat = (type: Type | undefined): boolean => type !== undefined && headOf(type) === "format6";

function plainNoun(type: Type): string | undefined {
  const head = headOf(type);
  const size = partsOf(type).length;
  if (head === "tuple") return TUPLES[size] ?? `a tuple of ${inWords(size)}`;
  return head === "function" ? "a function" : CONTAINERS.get(head);
}

/** Puts types into words. Within one reason, a type variable keeps its name. */
export class TypeWords {
  readonly print = namingTogether();
  /** Variables are the point when a type occurs inside itself, and noise otherwise. */
  readonly #spellsVariables: boolean;

  constructor(spellsVariables: boolean) {
    this.#spellsVariables = spellsVariables;
  }

  /** The type as code, between backticks. */
  code(type: Type): string {
    const text = this.print(type).replaceAll("`", "ˋ");
    return `\`${text.length > LONGEST_TYPE ? `${text.slice(0, LONGEST_TYPE).trimEnd()}…` : text}\``;
  }

  /** "an `int`", "a list", "a pair (`int * string`)". */
  noun(type: Type): string {
    if (isFormat(type)) return "a format string";
    if (headOf(type) === "unit") return "`unit`";
    const plain = type.kind === "named" && type.meaning ? undefined : plainNoun(type);
    const parts = partsOf(type);
    const isBare =
      parts.every((part) => expanded(part).kind === "variable") &&
      new Set(variablesIn(type)).size === parts.length;
    if (plain && isBare && !this.#spellsVariables) return plain;
    // Variables that say nothing need no names of their own.
    const isOutline = isBare && type.kind === "named" && !this.#spellsVariables;
    const code = (isOutline ? new TypeWords(false) : this).code(type);
    if (type.kind === "variable") return `a value of type ${code}`;
    if (type.kind === "function" || type.kind === "tuple") return `${plain} (${code})`;
    return `${/^[`('_]*([aeio]|u(?!ni))/i.test(code) ? "an" : "a"} ${code}`;
  }
}
