import type { Program } from "../project/program.ts";
import { type Edit, type Span, spanOf } from "../syntax/span.ts";
import { tokenIndexAt } from "../syntax/tokens.ts";
import type { Repair, Verdict } from "./repair.ts";

/** What a rule for syntax or scope errors thinks went wrong. */
export interface Guess {
  hint: string;
  /** How unlikely it is to be the cause: 0 for a classic slip, 3 for a long shot. */
  cost: number;
  /** What would remove the cause. The guess holds if the compiler gets further after these edits. */
  edits?: Edit[];
  /** Only edits with a title are offered as a fix. The others just test the guess. */
  title?: string;
  /** The hint states only what the rule has seen, so it holds without a test. */
  isEvident?: boolean;
  /** The guess holds only if the edited definition type-checks. */
  needsTypes?: boolean;
}

export type HintRule<Subject> = (subject: Subject) => Iterable<Guess>;

export type NamedGuess = Guess & { rule: string };

/** A guess, with its edits placed in the file, and what they did to the error. */
export type TriedGuess = NamedGuess & Pick<Verdict, "effect">;

/** Every rule's guesses, the likeliest first. */
export function guessesOf<Subject>(rules: Record<string, HintRule<Subject>>, subject: Subject): NamedGuess[] {
  return Object.entries(rules)
    .flatMap(([rule, propose]) => Array.from(propose(subject), (guess) => ({ ...guess, rule })))
    .sort((a, b) => a.cost - b.cost);
}

const MOST_TARGETS = 4;

/** An insertion blames the token that it follows. */
function targetOf({ tokens }: Program, edit: Edit): Span {
  return spanOf(
    edit.from < edit.to ? edit : (tokens[Math.max(0, tokenIndexAt(tokens, edit.from) - 1)] ?? edit),
  );
}

/** The guesses that hold, as repairs. `place` is what those without edits blame. */
export function repairsFrom(program: Program, guesses: readonly TriedGuess[], place: Span): Repair[] {
  const repairs = new Map<string, Repair>();
  for (const { rule, hint, cost, title, edits = [], effect, isEvident, needsTypes } of guesses) {
    const isBorneOut = needsTypes ? effect === "clears" : effect !== "stays";
    const key = isBorneOut && title ? JSON.stringify(edits) : hint;
    if ((!isBorneOut && !isEvident) || repairs.has(key)) continue;
    const targets = isBorneOut ? edits.slice(0, MOST_TARGETS).map((edit) => targetOf(program, edit)) : [];
    const verdict: Verdict = { effect: isBorneOut ? effect : "stays" };
    repairs.set(key, {
      rule,
      hint,
      cost,
      title,
      edits,
      targets: targets.length > 0 ? targets : [spanOf(place)],
      verdict,
    });
  }
  return [...repairs.values()];
}
