import { expanded, partsOf, type Type } from "../compiler/types.ts";

// The types that the language itself asks for, which come from no check.

/** Negative ids belong to no check. */
export const anything = (index = 0): Type => ({ kind: "variable", id: -1 - index, text: () => `'v${index}` });

export function named(name: string, arity = 0): Type {
  const parts = Array.from({ length: arity }, (_, index) => anything(index));
  const written = parts.map(({ text }) => text()).join(", ");
  const text = `${arity > 1 ? `(${written})` : written} ${name.replace(/^Stdlib(\.|__)/, "")}`.trim();
  return { kind: "named", name, arguments: parts, text: () => text };
}

export const arrow = (parameter: Type, result: Type): Type => ({
  kind: "function",
  label: "",
  parameter,
  result,
  text: () => `${parameter.text()} -> ${result.text()}`,
});

export const ANY_FUNCTION = arrow(anything(0), anything(1));

/** A type's outermost shape alone: `'a list` for `int list`. */
export function outlineOf(type: Type): Type {
  const meaning = expanded(type);
  if (meaning.kind === "function") return ANY_FUNCTION;
  if (meaning.kind === "named") return named(meaning.name, meaning.arguments.length);
  if (meaning.kind !== "tuple") return meaning;
  const items = partsOf(meaning).map((_, index) => anything(index));
  return { kind: "tuple", items, text: () => items.map(({ text }) => text()).join(" * ") };
}
