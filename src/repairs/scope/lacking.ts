import { statusOf } from "../../compiler/status.ts";
import type { CheckedFile, Failure } from "../../project/checked-file.ts";
import { isCallee } from "../../syntax/parts.ts";
import { overwrite } from "../../syntax/place.ts";
import { contains, type Edit, inOrder, spanOf } from "../../syntax/span.ts";
import { FILLED } from "../blanks.ts";
import { guessesOf } from "../guess.ts";
import type { Repair } from "../repair.ts";
import { SCOPE_RULES } from "./search.ts";
import { Unbound } from "./unbound.ts";

// Names that a course supplies in another file. They are no mistake of the student's.

/** A guess that costs less than this explains an unknown name better. */
const COST_OF_LACKING = 1.3;
const MOST_ROUNDS = 12;
const MOST_LISTED = 12;
const MOST_LOOKED_AT = 100;

/** The name that an error is about, if nothing suggests that it is a slip. */
export function lackedAt(file: CheckedFile, failure: Failure): Unbound | undefined {
  const isUnknown = statusOf(failure) === "scope-error" && failure.kind !== "missing-rec";
  const unbound = isUnknown ? Unbound.at(file, failure) : undefined;
  if (!unbound || unbound.path) return undefined;
  const { sort, name, node } = unbound;
  if (sort === "value" && name.length <= 3 && !(isCallee(node) && name.length > 1)) return undefined;
  const isWidespread = file.program.tokens.some(
    (token) => token.text === name && !contains(failure.definition, token),
  );
  const isSlip = guessesOf(SCOPE_RULES, unbound).some(
    ({ rule, cost, needsTypes }) =>
      rule !== "absent-module" &&
      (rule === "other-name" ? !needsTypes && !isWidespread : cost < COST_OF_LACKING),
  );
  return isSlip ? undefined : unbound;
}

/** A value of every type in the name's place. */
function patchesFor(unbound: Unbound): Edit[] {
  if (unbound.node.kind !== "variable") return [];
  return unbound.sort === "value" ? unbound.rename(FILLED) : [overwrite(unbound.node.inner, FILLED)];
}

export interface Lack {
  /** The first error that it stands for. */
  failure: Failure;
  /** It lists the names, and has no edit. */
  finding: Repair;
  /** The file, checked as if the values were there. */
  supplied: CheckedFile;
  covers(failure: Failure): boolean;
}

/** All that a file lacks, if that would otherwise be several errors. */
export function lackIn(file: CheckedFile): Lack | undefined {
  const lacked: Unbound[] = [];
  const seen = new Set<number>();
  let supplied = file;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const unseen = supplied.failures.filter(
      ({ from }) => seen.size < MOST_LOOKED_AT && !seen.has(from) && seen.add(from),
    );
    const fresh = unseen.flatMap((failure) => lackedAt(supplied, failure) ?? []);
    lacked.push(...fresh);
    const patches = fresh.flatMap(patchesFor);
    if (patches.length === 0) break;
    supplied = supplied.patched(patches);
  }
  const [first, second] = lacked.sort((a, b) => a.token.from - b.token.from);
  if (!first || !second) return undefined;
  const distinct = lacked.filter(
    ({ name }, index) => lacked.findIndex((other) => other.name === name) === index,
  );
  const names = distinct.slice(0, MOST_LISTED).map(({ quoted }) => quoted);
  if (distinct.length > MOST_LISTED) names.push(`${distinct.length - MOST_LISTED} more`);
  const [they, them] = names.length > 1 ? ["they come", "their definitions"] : ["it comes", "its definition"];
  const hint = `This file uses ${new Intl.ListFormat("en-GB").format(names)}, which it does not define. If ${they} from your course or from a library, this is no mistake, but Culprit sees only this file and OCaml's standard library: paste ${them} above. The rest is checked as far as it can be.`;
  const targets = inOrder(distinct.map(({ token }) => spanOf(token)));
  return {
    failure: first.failure,
    finding: { rule: "lacking", hint, cost: -3, edits: [], targets, verdict: { effect: "stays" } },
    supplied,
    covers: (failure) =>
      lacked.some(({ token }) => contains(failure, token)) && statusOf(failure) === "scope-error",
  };
}
