import { arrowsOf, head, partsOf, type Type, typeText, variablesIn } from "../compiler/types.ts";
import type { Pause, Trial, WhatIf } from "../evidence/what-if.ts";
import { withBlanksAs } from "../syntax/blanks.ts";
import { type Definition, editsWithin } from "../syntax/definition.ts";
import { contains, type Edit, type Message, shifted, spanBefore, spanOf } from "../syntax/span.ts";
import { nodeAround } from "../syntax/tree.ts";
import { filled, filledBlanks } from "./blanks.ts";
import { BLANK, isSketch, type Repair, type Verdict } from "./repair.ts";

const sizeOf = (type: Type): number =>
  partsOf(type).reduce((sum, part) => sum + sizeOf(part), Number(head(type) !== "variable"));

/** A function that promises a value of any type at all can only loop or raise. */
function neverReturns(type: Type): boolean {
  const arrows = arrowsOf(type);
  const result = arrows.at(-1)?.result;
  return (
    result?.kind === "variable" &&
    !arrows.flatMap(({ parameter }) => variablesIn(parameter)).includes(result.id)
  );
}

/** An edit that merely silences the compiler tends to leave a larger type than was meant: `'a list list -> 'a list` for a reverse. */
export const awkwardnessOf = (types: readonly Type[]): number =>
  0.15 * types.reduce((sum, type) => sum + sizeOf(type), 0) + (types.some(neverReturns) ? 1.5 : 0);

const numberOf = ({ message }: Message): number => Number(/^Warning (\d+)/.exec(message)?.[1] ?? 0);

const [PARTIAL_MATCH, UNUSED_VARIABLE] = [8, 26];
const ABOUT_CASES = [PARTIAL_MATCH, 11, 12];

/** The definition did not check before, so its old warnings are unknown. These are the ones that must be new. */
function isBrought(definition: Definition, edits: readonly Edit[], warning: Message): boolean {
  const place = spanBefore(shifted(warning, definition.from), edits);
  if (numberOf(warning) === PARTIAL_MATCH)
    return edits.some((edit) => contains(edit, place) && edit.insert.includes("match"));
  const isTouched = edits.some((edit) => place.from <= edit.to && edit.from <= place.to);
  return (
    isTouched || (numberOf(warning) === UNUSED_VARIABLE && nodeAround(definition.tree, place).uses.length > 0)
  );
}

export function verdictOn(whatIf: WhatIf, edits: readonly Edit[], trial: Trial): Verdict {
  const { effect, failure } = trial;
  if (failure) return { effect, remaining: { ...spanOf(failure), kind: failure.kind } };
  const edited = whatIf.file.program.definitions.filter((each) => editsWithin(each, edits).length > 0);
  const warnings = edited.flatMap((definition) =>
    (trial.acceptedOf(definition)?.warnings ?? []).map((warning) => ({
      number: numberOf(warning),
      isBrought: isBrought(definition, editsWithin(definition, edits), warning),
    })),
  );
  const aboutCases = warnings.filter(({ number }) => ABOUT_CASES.includes(number));
  return {
    effect: trial.suitsOtherUsers() === false ? "clears-here" : "clears",
    awkwardness: awkwardnessOf(edited.slice(0, 1).flatMap(trial.valuesOf)) + 0.8 * aboutCases.length,
    warnings: warnings.map(({ number }) => number),
    bringsWarning: warnings.some(({ isBrought }) => isBrought),
  };
}

/** Writes into each blank the type that the compiler found for it. */
function withBlanksTyped(repair: Repair, edits: readonly Edit[], trial: Trial): Repair {
  const types = filledBlanks(edits).map((blank) => {
    const type = trial.typeOf(blank);
    return `⟨${type ? typeText(type) : "'a"}⟩`;
  });
  const typing = (): ((text: string) => string) => {
    const left = [...types];
    return (text) => withBlanksAs(text, () => left.shift() ?? BLANK);
  };
  const typeEdit = typing();
  return {
    ...repair,
    title: repair.title && typing()(repair.title),
    edits: repair.edits.map((edit) => ({ ...edit, insert: typeEdit(edit.insert) })),
  };
}

/** Shows the compiler a repair of a type error. */
export function verified(whatIf: WhatIf, repair: Repair): Repair {
  const edits = filled(repair.edits);
  const trial = isSketch(repair) ? whatIf.try(edits) : whatIf.tryThriftily(edits);
  return {
    ...(isSketch(repair) ? withBlanksTyped(repair, edits, trial) : repair),
    verdict: verdictOn(whatIf, edits, trial),
  };
}

/** Tries repairs in order, until the budget of checks is spent. Gives them all back, in that order. */
export async function verifyInOrder(
  whatIf: WhatIf,
  repairs: readonly Repair[],
  checks: number,
  pause?: Pause,
): Promise<Repair[]> {
  const limit = whatIf.spent + checks;
  const tried: Repair[] = [];
  for (const repair of repairs) {
    const isDue = !repair.verdict && whatIf.spent < limit;
    if (isDue) await pause?.();
    tried.push(isDue ? verified(whatIf, repair) : repair);
  }
  return tried;
}
