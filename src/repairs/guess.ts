import type { Program } from "../project/program.ts";
import { withBlanksAs } from "../syntax/blanks.ts";
import { type Edit, type Span, spanOf } from "../syntax/span.ts";
import { tokenIndexAt } from "../syntax/tokens.ts";
import type { Outcome } from "./excerpt.ts";
import { BLANK, type Repair } from "./repair.ts";

/** What may have gone wrong, in a syntax or scope error. */
export interface Guess extends Pick<Repair, "hint" | "cost" | "traits" | "measures" | "sketch"> {
  /** What would remove the cause. The guess holds if the error is gone after these edits. */
  edits?: Edit[];
  title?: string;
  /** The hint states only what the rule has seen, so it holds without a test. */
  isEvident?: boolean;
  /** The guess holds only if the edited definition type-checks. */
  needsTypes?: boolean;
}

export type HintRule<Subject> = (subject: Subject) => Iterable<Guess>;

export type NamedGuess = Guess & { rule: string };

/** A guess, with its edits placed in the file. It has an outcome if they remove the error. */
export type TriedGuess = NamedGuess & { outcome?: Outcome };

/** Every rule's guesses, the likeliest first. */
export function guessesOf<Subject>(rules: Record<string, HintRule<Subject>>, subject: Subject): NamedGuess[] {
  return Object.entries(rules)
    .flatMap(([rule, propose]) => Array.from(propose(subject), (guess) => ({ ...guess, rule })))
    .sort((a, b) => a.cost - b.cost);
}

/** The trait of a repair that leaves only what is none of its doing: unknown names, or an error in a later definition. */
export const CLEARS_ITS_PART = "clears-its-part";

const MOST_TARGETS = 4;

/** An insertion blames the token that it is written against. */
function targetOf({ tokens }: Program, edit: Edit): Span {
  const index = tokenIndexAt(tokens, edit.from);
  const [before, after] = [tokens[index - 1], tokens[index]];
  if (edit.from < edit.to)
    return after && after.to <= edit.to ? { from: after.from, to: edit.to } : spanOf(edit);
  return spanOf((after?.from === edit.from && before?.to !== edit.from ? after : (before ?? after)) ?? edit);
}

const isHeld = ({ outcome, needsTypes, title }: TriedGuess): boolean =>
  outcome !== undefined && title !== undefined && !(needsTypes && outcome.error);

function withBlanksTyped<T extends Pick<Repair, "title" | "edits">>(repair: T, types: readonly string[]): T {
  const left = [...types];
  const typed = (type: string | undefined): string => (type ? `⟨${type}⟩` : BLANK);
  const edits = repair.edits.map((edit) => ({
    ...edit,
    insert: withBlanksAs(edit.insert, () => typed(left.shift())),
  }));
  let index = 0;
  return { ...repair, edits, title: repair.title && withBlanksAs(repair.title, () => typed(types[index++])) };
}

/** Each measure, less the least that any of the guesses has. What they all share is not their doing. */
export function relative(all: readonly Record<string, number>[]): Record<string, number>[] {
  const names = [...new Set(all.flatMap(Object.keys))];
  const least = names.map((name) => Math.min(...all.map((each) => each[name] ?? 0)));
  return all.map((each) =>
    Object.fromEntries(
      names.map((name, index) => [name, Math.min(3, (each[name] ?? 0) - (least[index] ?? 0))]),
    ),
  );
}

/** The guesses that hold, as repairs, then those that only explain. These blame `place`. */
export function repairsFrom(program: Program, guesses: readonly TriedGuess[], place: Span): Repair[] {
  const held = guesses.filter(isHeld);
  const checking = held.filter(({ outcome }) => !outcome?.error);
  const faults = relative(checking.map(({ outcome }) => outcome?.faults ?? {}));
  const lacks = relative(
    held.map(({ outcome }) => ({
      "names-out-of-reach": outcome?.outOfReach ?? 0,
    })),
  );
  const repairs = held.map((guess, index): Repair => {
    const { rule, hint, cost, title, edits = [], traits = [], sketch } = guess;
    const { error, lacking, blanks, usersObject } = guess.outcome as Outcome;
    const targets = edits.slice(0, MOST_TARGETS).map((edit) => targetOf(program, edit));
    const isAtEdit = error && targets.some(({ from, to }) => from <= error.to && error.from <= to);
    const isClear = !error && lacking.length === 0 && !usersObject;
    const left = error ? [`leaves:${error.kind}`, ...(isAtEdit ? ["leaves:error-at-edit"] : [])] : ["checks"];
    const repair = { rule, hint, cost, title, edits, sketch, targets };
    return {
      ...withBlanksTyped(repair, blanks),
      traits: [
        ...traits,
        ...left,
        ...(usersObject ? ["users-object"] : []),
        ...(!isClear && !error && lacks[index]?.["names-out-of-reach"] === 0 ? [CLEARS_ITS_PART] : []),
        ...(error && checking.length === 0 ? ["none-checks"] : []),
      ],
      measures: { ...guess.measures, ...faults[checking.indexOf(guess)], ...lacks[index] },
      verdict: { effect: isClear ? "clears" : "cures" },
    };
  });
  const told = new Set(held.map(({ hint }) => hint));
  for (const { rule, hint, cost, isEvident } of guesses) {
    if (!isEvident || told.has(hint)) continue;
    told.add(hint);
    const traits = [`explains:${rule}`];
    repairs.push({
      rule,
      hint,
      cost,
      traits,
      edits: [],
      targets: [spanOf(place)],
      verdict: { effect: "stays" },
    });
  }
  return repairs;
}
