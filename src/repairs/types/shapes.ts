import type { Field } from "../../compiler/bundle.ts";
import { arrowsOf, differenceOf, head, isKnown, partsOf, type Type } from "../../compiler/types.ts";

// Questions about types that may be unknown. They only spare checks: the compiler has the last word.

export const mayBe = (type: Type | undefined, ...heads: string[]): boolean =>
  !isKnown(type) || heads.includes(head(type));

export const fits = (a: Type | undefined, b: Type | undefined): boolean => !a || !b || !differenceOf(a, b);

/** A table whose keys come from the program, where a plain object would also answer to `constructor`. */
export const lookup = <T>(table: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(table));

/** The first type inside another: a list's element, a function's parameter. */
export const inside = (type: Type | undefined): Type | undefined => type && partsOf(type)[0];

/** The parameters that a function takes without a label. */
export const parametersIn = (type: Type | undefined): Type[] =>
  type ? arrowsOf(type).flatMap(({ label, parameter }) => (label ? [] : [parameter])) : [];

export const fieldsInOrder = (fields: readonly Field[]): Field[] =>
  fields.toSorted((a, b) => a.position - b.position);
