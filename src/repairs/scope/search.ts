import { statusOf } from "../../compiler/status.ts";
import type { Problem } from "../../evidence/what-if.ts";
import { applyEdits, overlaps, shifted, spanBefore } from "../../syntax/span.ts";
import { Excerpt } from "../excerpt.ts";
import { guessesOf, type HintRule, type NamedGuess, repairsFrom, type TriedGuess } from "../guess.ts";
import type { Repair } from "../repair.ts";
import * as elsewhere from "./elsewhere.ts";
import * as habits from "./habits.ts";
import * as modules from "./modules.ts";
import * as spelling from "./spelling.ts";
import { Unbound } from "./unbound.ts";

/** The rule that speaks when no other knows the cause. */
export const GENERAL_RULE = "not-defined";

/** Every family of scope error that has a hint. */
export const SCOPE_RULES = {
  "misspelt-name": spelling.misspeltName,
  "missing-space": spelling.missingSpace,
  "fused-operators": spelling.fusedOperators,
  "unused-name": spelling.unusedName,
  "missing-module-name": modules.missingModuleName,
  "module-syntax": modules.moduleSyntax,
  "absent-module": modules.absentModule,
  "foreign-name": habits.foreignName,
  "foreign-statement": habits.foreignStatement,
  "missing-end": elsewhere.missingEnd,
  "missing-rec": elsewhere.missingRec,
  "out-of-reach": elsewhere.outOfReach,
  "defined-later": elsewhere.definedLater,
  "local-elsewhere": elsewhere.localElsewhere,
  "commented-out": elsewhere.commentedOut,
  [GENERAL_RULE]: elsewhere.notDefined,
} satisfies Record<string, HintRule<Unbound>>;

const MOST_CHECKS = 14;

function effectOf(excerpt: Excerpt, { token }: Unbound, guess: NamedGuess): TriedGuess["effect"] {
  const edits = guess.edits?.map((edit) => shifted(edit, -excerpt.offset));
  if (!edits) return "stays";
  const error = excerpt.errorIn(applyEdits(excerpt.text, edits));
  if (!error) return "clears";
  const place = spanBefore(error, edits);
  const isAtEdit = [shifted(token, -excerpt.offset), ...edits].some((edit) => overlaps(edit, place));
  // An error in other code is another mistake, which this one was hiding.
  const isOwn =
    statusOf(error) === "syntax-error" ||
    (isAtEdit && (statusOf(error) === "scope-error" || !guess.isEvident));
  return isOwn ? "stays" : "cures";
}

export function scopeRepairs({ file, failure }: Problem): Repair[] {
  const unbound = Unbound.at(file, failure);
  if (!unbound) return [];
  const excerpt = new Excerpt(file, failure.definition, failure.definition.to);
  let checksLeft = MOST_CHECKS;
  const tried = guessesOf(SCOPE_RULES, unbound).map(
    (guess): TriedGuess => ({
      ...guess,
      effect: guess.edits && checksLeft-- > 0 ? effectOf(excerpt, unbound, guess) : "stays",
    }),
  );
  return repairsFrom(file.program, tried, unbound.token);
}
