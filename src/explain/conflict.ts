import { arrowsOf, expanded, headOf, partsOf, type Type } from "../compiler/types.ts";

/** `shape`: two parts differ. `circular`: a type would have to contain itself. */
export type Conflict = "shape" | "circular";

export const variablesIn = (type: Type): number[] => {
  const meaning = expanded(type);
  return meaning.kind === "variable" ? [meaning.id] : partsOf(meaning).flatMap(variablesIn);
};

const labelOf = (type: Type): string | undefined => arrowsOf(type)[0]?.label;

/** Why two types from one check cannot be made equal, if they cannot. */
export function conflictOf(a: Type, b: Type): Conflict | undefined {
  const bound = new Map<number, Type>();
  const resolve = (type: Type): Type => {
    const meaning = expanded(type);
    const value = meaning.kind === "variable" && bound.get(meaning.id);
    return value ? resolve(value) : meaning;
  };
  const occurs = (id: number, type: Type): boolean => {
    const value = resolve(type);
    return value.kind === "variable" ? value.id === id : partsOf(value).some((part) => occurs(id, part));
  };
  const unify = (first: Type, second: Type): Conflict | undefined => {
    const [left, right] = [resolve(first), resolve(second)];
    if (left.kind === "other" || right.kind === "other") return undefined;
    if (left.kind === "variable") {
      if (right.kind === "variable" && right.id === left.id) return undefined;
      if (occurs(left.id, right)) return "circular";
      bound.set(left.id, right);
      return undefined;
    }
    if (right.kind === "variable") return unify(right, left);
    const [ours, theirs] = [partsOf(left), partsOf(right)];
    if (headOf(left) !== headOf(right) || ours.length !== theirs.length) return "shape";
    if (labelOf(left) !== labelOf(right)) return "shape";
    const conflicts = ours.map((part, index) => unify(part, theirs[index] ?? part));
    return conflicts.includes("shape") ? "shape" : conflicts.find(Boolean);
  };
  return unify(a, b);
}

/** Negative ids belong to no check. */
const anything = (index = 0): Type => ({ kind: "variable", id: -1 - index });

export const named = (name: string, arity = 0): Type => ({
  kind: "named",
  name,
  arguments: Array.from({ length: arity }, (_, index) => anything(index)),
  meaning: null,
});

export const ANY_FUNCTION: Type = {
  kind: "function",
  label: "",
  parameter: anything(0),
  result: anything(1),
};

/** A type's outermost shape alone: `'a list` for `int list`. */
export function outlineOf(type: Type): Type {
  const meaning = expanded(type);
  if (meaning.kind === "function") return ANY_FUNCTION;
  if (meaning.kind === "tuple") return { kind: "tuple", items: meaning.items.map((_, at) => anything(at)) };
  return meaning.kind === "named" ? named(meaning.name, meaning.arguments.length) : meaning;
}

/** What a function gives once it has had some arguments. */
export const resultAfter = (type: Type | undefined, count: number): Type | undefined =>
  count === 0 || !type ? type : arrowsOf(type)[count - 1]?.result;
