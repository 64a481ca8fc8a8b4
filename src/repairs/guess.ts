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
  /** What a hint without edits blames, if not the compiler's place. */
  place?: Span;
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
/** Of a guess that later definitions object to, when they accept another. */
const COST_OF_OBJECTION = 2;

/** An insertion blames the token that it is written against. */
function targetOf({ tokens }: Program, edit: Span): Span {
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

/** Almost anything checks once a blank may be a function of its neighbours. */
function measuresOfBlanks(types: readonly string[]): Record<string, number> {
  return {
    "blank-arrows": Math.log1p(types.join().split("->").length - 1),
    "blank-of-any-type": types.filter((type) => /^'\w+$/.test(type)).length,
    "more-blanks": Math.max(0, types.length - 1),
  };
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
    const objection =
      usersObject && checking.some(({ outcome }) => !outcome?.usersObject) ? COST_OF_OBJECTION : 0;
    const repair = { rule, hint, cost: cost + objection, title, edits, sketch, targets };
    return {
      ...withBlanksTyped(repair, blanks),
      traits: [
        ...traits,
        ...left,
        ...(usersObject ? ["users-object"] : []),
        ...(!isClear && !error && lacks[index]?.["names-out-of-reach"] === 0 ? [CLEARS_ITS_PART] : []),
        ...(error && checking.length === 0 ? ["none-checks"] : []),
      ],
      measures: {
        ...guess.measures,
        ...faults[checking.indexOf(guess)],
        ...lacks[index],
        ...measuresOfBlanks(blanks),
      },
      verdict: { effect: isClear ? "clears" : "cures" },
    };
  });
  // An edit that leaves an error may be wrong where its hint is right.
  const told = new Set(checking.map(({ hint }) => hint));
  for (const { rule, hint, cost, isEvident, place: own } of guesses) {
    if (!isEvident || told.has(hint)) continue;
    told.add(hint);
    const traits = [
      `explains:${rule}`,
      ...(held.some((each) => each.hint === hint) ? ["explains-an-edit"] : []),
    ];
    repairs.push({
      rule,
      hint,
      cost,
      traits,
      edits: [],
      targets: [own ? targetOf(program, own) : spanOf(place)],
      verdict: { effect: "stays" },
    });
  }
  return repairs;
}
