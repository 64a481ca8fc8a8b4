import type { Edit } from "../../syntax/span.ts";

/** What a rule thinks went wrong. */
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

/** Every rule's guesses, the likeliest first. */
export function guessesOf<Subject>(rules: Record<string, HintRule<Subject>>, subject: Subject): NamedGuess[] {
  return Object.entries(rules)
    .flatMap(([rule, propose]) => Array.from(propose(subject), (guess) => ({ ...guess, rule })))
    .sort((a, b) => a.cost - b.cost);
}
