import type { Witness, WitnessStep } from "../../analysis/witness.ts";
import type { Found } from "./found.ts";

/** The indices of the steps that tell the story best: the first, the last two, and the calls nearest the end. */
export function keySteps(steps: readonly Pick<WitnessStep, "isCall">[], most: number): number[] {
  const indices = [...steps.keys()];
  const byWorth = [
    0,
    ...indices.slice(-2).reverse(),
    ...indices.filter((index) => steps[index]?.isCall).reverse(),
    ...indices.toReversed(),
  ];
  return [...new Set(byWorth)].slice(0, Math.min(most, steps.length)).sort((a, b) => a - b);
}

export function introductionOf({ kind, input }: Witness): string {
  if (kind === "itself") return "If OCaml ran this anyway, it would get stuck:";
  return kind === "call"
    ? `If OCaml ran \`${input}\` anyway, it would get stuck:`
    : "The result's type depends on the input, so two results cannot even share a list:";
}

export const WITHOUT_WITNESS: Record<Exclude<Found, Witness>, string> = {
  none: "Culprit found no small run that gets stuck. The code at fault may be out of reach, behind an endless recursion for one, or may use more of OCaml than Culprit can step through. OCaml checks every line, whether or not it would run.",
  failed: "The search for a run that gets stuck could not finish.",
};

export function witnessAloud(found: Found | undefined): string {
  if (typeof found !== "object") return found ? WITHOUT_WITNESS[found] : "";
  return `${introductionOf(found)} ${found.steps.at(-1)?.focus}. ${found.why}`.replaceAll("`", "");
}
