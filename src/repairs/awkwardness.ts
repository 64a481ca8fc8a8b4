import type { Accepted } from "../compiler/compiler.ts";
import { arrowsOf, headOf, partsOf, type Type } from "../compiler/types.ts";

const allOf = (type: Type): Type[] => [type, ...partsOf(type).flatMap(allOf)];

/** A function that promises a value of any type at all can only loop or raise. */
function neverReturns(type: Type): boolean {
  const arrows = arrowsOf(type);
  const result = arrows.at(-1)?.result;
  if (result?.kind !== "variable") return false;
  return !arrows
    .flatMap(({ parameter }) => allOf(parameter))
    .some((part) => part.kind === "variable" && part.id === result.id);
}

/**
 * How odd a repaired definition looks. An edit that merely silences the compiler tends to leave a
 * larger type than the intended one (`'a list list -> 'a list` for a reverse), or a match with a gap.
 */
export function awkwardnessOf(accepted: Accepted | undefined): number {
  if (!accepted) return 0;
  const types = accepted.values.map(({ type }) => type());
  const size = types.flatMap(allOf).filter((part) => headOf(part) !== "variable").length;
  return 0.15 * size + (types.some(neverReturns) ? 1.5 : 0) + 0.8 * accepted.warnings.length;
}
