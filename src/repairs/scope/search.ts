import { statusOf } from "../../compiler/status.ts";
import type { Failure, Workbench } from "../../project/workbench.ts";
import { applyEdits, overlaps, shifted, spanBefore } from "../../syntax/span.ts";
import { Excerpt } from "../hints/excerpt.ts";
import { guessesOf, type HintRule, type NamedGuess } from "../hints/guess.ts";
import { type Advice, adviceFrom, type Verdict } from "../hints/verdict.ts";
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

function verdictOn(excerpt: Excerpt, { token }: Unbound, guess: NamedGuess): Verdict {
  const edits = guess.edits?.map((edit) => shifted(edit, -excerpt.offset));
  if (!edits) return { guess, support: "none" };
  const fix = guess.title ? { title: guess.title, edits } : undefined;
  const error = excerpt.errorIn(applyEdits(excerpt.text, edits));
  if (!error) return { guess, support: "type-checks", fix };
  const place = spanBefore(error, edits);
  const isAtEdit = [shifted(token, -excerpt.offset), ...edits].some((edit) => overlaps(edit, place));
  // An error in other code is another mistake, which this one was hiding.
  const isOwn =
    statusOf(error) === "syntax-error" ||
    (isAtEdit && (statusOf(error) === "scope-error" || !guess.isEvident));
  return isOwn ? { guess, support: "none" } : { guess, support: "cures", fix };
}

export function adviseOnScope(bench: Workbench, failure: Failure): Advice {
  const unbound = Unbound.at(bench, failure);
  if (!unbound) return { drafts: [] };
  const excerpt = new Excerpt(bench, failure.definition, failure.definition.to);
  let checksLeft = MOST_CHECKS;
  const verdicts = guessesOf(SCOPE_RULES, unbound).map((guess) =>
    verdictOn(excerpt, unbound, guess.edits && checksLeft-- <= 0 ? { ...guess, edits: undefined } : guess),
  );
  return adviceFrom(verdicts, excerpt.offset);
}
