import { sortOfForbidden } from "../../analysis/projects.ts";

export const isConstruct = (item: string): boolean => sortOfForbidden(item) === "construct";

/** The names of a list as people type it: `List, (@); String.concat`. */
export const namesIn = (typed: string): string[] => typed.match(/[^\s,;()`"]+/g) ?? [];

/** With code between backticks. */
export const forbiddenInWords = (forbidden: readonly string[]): string =>
  forbidden.map((each) => (isConstruct(each) ? each : `\`${each}\``)).join(", ");
