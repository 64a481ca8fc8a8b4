import { differenceOf, expanded, head, isKnown, partsOf, type Type } from "../../compiler/types.ts";
import type { Site, Variable } from "./site.ts";

// Questions about types that may be unknown. They only spare checks: the compiler has the last word.

export const mayBe = (type: Type | undefined, ...heads: string[]): boolean =>
  !isKnown(type) || heads.includes(head(type));

export const fits = (a: Type | undefined, b: Type | undefined): boolean => !a || !b || !differenceOf(a, b);

/** A table whose keys come from the program, where a plain object would also answer to `constructor`. */
export const lookup = <T>(table: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(table));

/** The first type inside another: a list's element, a function's parameter. */
export const inside = (type: Type | undefined): Type | undefined => type && partsOf(type)[0];

const NEUTRAL_VALUES = lookup({
  int: ["0", "1"],
  float: ["0.", "1."],
  string: ['""'],
  bool: ["false", "true"],
  unit: ["()"],
  list: ["[]"],
  array: ["[||]"],
  option: ["None"],
});

/** The values that a base case of some type usually has, commonest first. */
export function neutralValues(site: Site, type: Type | undefined): string[] {
  if (!isKnown(type)) return [];
  const meaning = expanded(type);
  if (meaning.kind === "tuple") {
    const items = meaning.items.map((item) => neutralValues(site, item)[0] ?? "0");
    return [`(${items.join(", ")})`];
  }
  return (
    NEUTRAL_VALUES.get(head(type)) ??
    site
      .names()
      .constructors()
      .filter(
        ({ result, parameters }) =>
          parameters.length === 0 && head(result) === head(type) && head(type) !== "exn",
      )
      .map(({ name }) => name)
      .slice(0, 2)
  );
}

/** How far-fetched a variable is as the one that was meant. One that is bound but never used is a strong sign. */
export const variableCost = ({ isUnused, isLocal, age }: Variable): number =>
  (isUnused ? 0 : isLocal ? 1 : 1.6) + Math.min(age, 8) * 0.08;

/** The likeliest variables in scope for a type. A top-level one must visibly have it. */
export function variablesFor(site: Site, type: Type | undefined, most: number): Variable[] {
  const isExact = (variable: Variable): boolean => isKnown(type) && head(variable.type) === head(type);
  const rank = (variable: Variable): number => variableCost(variable) - (isExact(variable) ? 1 : 0);
  const contents = (variable: Variable): Variable[] =>
    head(variable.type) === "ref"
      ? [{ ...variable, name: `!${variable.name}`, type: inside(variable.type) }]
      : [];
  return site
    .variables()
    .flatMap((variable) => [variable, ...(isKnown(type) ? contents(variable) : [])])
    .filter((variable) => fits(variable.type, type) && (variable.isLocal || isExact(variable)))
    .filter((variable) => head(variable.type) !== "function" || head(type) === "function")
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, most);
}
