import { statusOf } from "../../compiler/status.ts";
import type { Problem } from "../../evidence/what-if.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import { editsWithin } from "../../syntax/definition.ts";
import { isCallee } from "../../syntax/parts.ts";
import { contains, overlaps, shifted } from "../../syntax/span.ts";
import { Excerpt, type Outcome } from "../excerpt.ts";
import { guessesOf, type HintRule, type NamedGuess, repairsFrom, type TriedGuess } from "../guess.ts";
import { isSketch, type Repair } from "../repair.ts";
import * as elsewhere from "./elsewhere.ts";
import * as habits from "./habits.ts";
import * as modules from "./modules.ts";
import * as spelling from "./spelling.ts";
import * as standIns from "./stand-ins.ts";
import { Unbound } from "./unbound.ts";
import { removedName } from "./versions.ts";

/** Every family of scope error that has a hint. */
export const SCOPE_RULES = {
  "misspelt-name": spelling.misspeltName,
  "capital-name": spelling.capitalName,
  "missing-space": spelling.missingSpace,
  "fused-operators": spelling.fusedOperators,
  "other-name": standIns.otherName,
  "unknown-value": standIns.unknownValue,
  "missing-parameter": standIns.missingParameter,
  "ignored-value": standIns.ignoredValue,
  "surplus-name": standIns.surplusName,
  "missing-quotes": standIns.missingQuotes,
  "removed-name": removedName,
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
  "not-defined": elsewhere.notDefined,
} satisfies Record<string, HintRule<Unbound>>;

const MOST_CHECKS = 24;

/** What a guess's edits lead to, if they remove the error. */
function outcomeOf(
  file: CheckedFile,
  { definition, token, name }: Unbound,
  guess: NamedGuess,
): Outcome | undefined {
  const { edits = [], isEvident } = guess;
  const touched = file.program.definitions.filter(
    (each) => each === definition || editsWithin(each, edits).length > 0,
  );
  const excerpt = new Excerpt(file, touched[0] ?? definition, (touched.at(-1) ?? definition).to);
  const outcome = excerpt.outcomeOf(edits.map((edit) => shifted(edit, -excerpt.offset)));
  const { error, lacking = [] } = outcome ?? {};
  // An error in other code is another mistake, which this one was hiding.
  const isOwn =
    error &&
    [token, ...edits].some((edit) => overlaps(edit, error)) &&
    (statusOf(error) === "scope-error" || !isEvident);
  return isOwn || lacking.includes(name) ? undefined : outcome;
}

export function scopeRepairs({ file, failure }: Problem): Repair[] {
  const unbound = Unbound.at(file, failure);
  if (!unbound) return [];
  const seen = new Set<string>();
  const guesses = guessesOf(SCOPE_RULES, unbound);
  // A blank has no story of its own, and the last resort gives way to any other.
  const story = guesses.find(({ isEvident, edits }) => isEvident && !edits)?.hint;
  const told = guesses.map((guess) =>
    /^(unknown-value|surplus-name|not-defined)$/.test(guess.rule)
      ? { ...guess, hint: story ?? guess.hint }
      : guess,
  );
  const tried = told.map((guess): TriedGuess => {
    const key = JSON.stringify(guess.edits);
    if (!guess.edits || seen.has(key) || seen.size >= MOST_CHECKS) return guess;
    seen.add(key);
    return { ...guess, outcome: outcomeOf(file, unbound, guess) };
  });
  const circumstances = circumstancesOf(unbound);
  return repairsFrom(file.program, tried, unbound.token).map((repair) => {
    const kind = !repair.title ? "explains" : isSketch(repair) ? "blank" : repair.rule;
    return {
      ...repair,
      traits: [...(repair.traits ?? []), ...circumstances.map((each) => `${kind}:${each}`)],
    };
  });
}

/** What makes one kind of repair likelier than another. */
function circumstancesOf({ name, node, occurrences, program, definition }: Unbound): string[] {
  const isElsewhere = program.tokens.some((token) => token.text === name && !contains(definition, token));
  return [
    isCallee(node) ? "called" : "not-called",
    name.length > 3 ? "long" : "short",
    ...(occurrences.length > 1 ? ["repeated"] : []),
    ...(isElsewhere && name.length > 3 ? ["used-elsewhere"] : []),
  ];
}
