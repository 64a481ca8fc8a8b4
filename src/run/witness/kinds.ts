import { expanded, headOf, partsOf, type Type } from "../../compiler/types.ts";

/** The run has met something that it cannot do faithfully, or has used up its budget. It proves nothing. */
export class Declined extends Error {}

/** One instance, since runs end by the thousand and none needs a stack trace. */
const DECLINED = new Declined();

export function decline(): never {
  throw DECLINED;
}

export function unlessDeclined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Declined) return undefined;
    throw error;
  }
}

/** What a value shows of its type as it runs. All functions are alike until they are called. */
export interface Kind {
  /** `int`, `list`, `tuple`, `function`. None while nothing is known. */
  head?: string;
  parts: Kind[];
  /** What an unknown has turned out to be. */
  same?: Kind;
}

export const kind = (head: string, ...parts: Kind[]): Kind => ({ head, parts });

export const unknown = (): Kind => ({ parts: [] });

export const resolved = (each: Kind): Kind => (each.same ? resolved(each.same) : each);

const occurs = (needle: Kind, within: Kind): boolean =>
  resolved(within) === needle || resolved(within).parts.some((part) => occurs(needle, part));

export function unify(one: Kind, other: Kind): boolean {
  const [a, b] = [resolved(one), resolved(other)];
  if (a === b) return true;
  if (a.head && !b.head) return unify(b, a);
  if (!a.head) {
    if (!occurs(a, b)) a.same = b;
    return a.same !== undefined;
  }
  if (a.head !== b.head || a.parts.length !== b.parts.length) return false;
  return a.parts.every((part, index) => unify(part, b.parts[index] as Kind));
}

/** Makes fresh kinds for some of the compiler's types, which share their variables. */
export function kindsOf(types: readonly Type[], variable: () => Kind = unknown): Kind[] {
  const variables = new Map<number, Kind>();
  function convert(type: Type): Kind {
    const meaning = expanded(type);
    if (meaning.kind === "variable") {
      if (!variables.has(meaning.id)) variables.set(meaning.id, variable());
      return variables.get(meaning.id) as Kind;
    }
    const head = headOf(type);
    // A string literal passes for a format.
    if (head === "other" || head === "format6") decline();
    return head === "function" ? kind(head) : kind(head, ...partsOf(type).map(convert));
  }
  return types.map(convert);
}

function written(each: Kind, isInner = false): string {
  const { head, parts } = resolved(each);
  const inner = parts.map((part) => written(part, true));
  if (head === "function") return "(_ -> _)";
  if (head === "tuple") return isInner ? `(${inner.join(" * ")})` : inner.join(" * ");
  if (inner.length > 1) return `(${inner.join(", ")}) ${head}`;
  return [...inner, head ?? "_"].join(" ");
}

/** As in "an `int`" or "a pair". */
export function inWords(each: Kind): string {
  const { head = "value", parts } = resolved(each);
  const isBare = parts.every((part) => !resolved(part).head);
  if (head === "tuple" && isBare) return parts.length === 2 ? "a pair" : `a tuple of ${parts.length}`;
  const text = head === "function" || (isBare && parts.length > 0) ? head : `\`${written(each)}\``;
  return `${/^[`(]*[aeio]/.test(text) ? "an" : "a"} ${text}`;
}
