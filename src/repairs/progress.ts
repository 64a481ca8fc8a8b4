import { statusOf } from "../compiler/status.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { contains, overlaps, type Span, sameSpan, spanAfter } from "../syntax/span.ts";
import { isNode } from "../syntax/tree.ts";
import { slipOf } from "./compose.ts";
import { isOfferable, type Repair, stepsOf } from "./repair.ts";

// Whether a repair that leaves an error is the first step of a longer one.

/** Whether a repair has dealt with its error, so that the one it leaves may be another mistake. */
export function isProgress(
  failure: Span,
  { verdict, targets, losesCode, title, slip, cost }: Repair,
): boolean {
  if (!verdict || losesCode || !title) return false;
  const { effect, remaining } = verdict;
  // A slip that is repeated in an earlier definition breaks it, until the last place is mended.
  const mayBeRepeated = effect === "breaks" && slip !== undefined && cost < 2.6;
  if ((effect !== "moves" && !mayBeRepeated) || !remaining)
    return effect === "cures" || effect === "clears-here";
  const isInside = targets.some((target) => sameSpan(target, remaining)) && cost > 1;
  return statusOf(remaining) !== "syntax-error" && !isInside && !sameSpan(remaining, failure);
}

/** Whether a later step rewrites what an earlier one wrote: then the two are a detour, and no two mistakes. */
export function undoes({ edits }: Repair, next: Repair): boolean {
  const written = edits.map((edit) => {
    const { from } = spanAfter(
      edit,
      edits.filter((other) => other !== edit),
    );
    return { from, to: from + edit.insert.length };
  });
  return (
    !next.template &&
    next.edits.some((edit) =>
      written.some((span) => overlaps(span, edit) && (sameSpan(span, edit) || contains(span, edit))),
    )
  );
}

/**
 * A repair that leaves the very error that a hole in its place would has done all that can be done there.
 * Where a hole would clear the error, a repair that does not is probably the wrong one.
 */
export function progressOf(
  evidence: Evidence | undefined,
  { verdict, targets }: Repair,
): "sure" | "possible" | "doubtful" {
  const remaining = verdict?.remaining;
  if (!evidence || !remaining) return "sure";
  const holes = targets
    .filter(isNode)
    .flatMap((node) => [node, node.parent])
    .flatMap((node) => (node && evidence.findings.get(node)?.hole) ?? []);
  if (holes.some((hole) => hole.remaining && sameSpan(hole.remaining, remaining))) return "sure";
  return holes[0]?.effect === "clears" && !targets.some((target) => contains(target, remaining))
    ? "doubtful"
    : "possible";
}

const isOneSlip = (steps: readonly Repair[]): boolean => new Set(steps.map(slipOf)).size === 1;

/** Marks the repairs that may have mended one mistake of several, unless a longer repair starts with them. */
export function withProgress(evidence: Evidence, repairs: readonly Repair[]): Repair[] {
  const finished = repairs.filter(isOfferable).flatMap(({ steps }) => steps?.[0]?.edits ?? []);
  const repeated = repairs.flatMap(({ steps }) => (steps && isOneSlip(steps) ? (steps[0]?.edits ?? []) : []));
  return repairs.map((repair) => {
    const { verdict, steps } = repair;
    const [first = repair] = stepsOf(repair);
    const isOutdone = first.edits.some(
      (edit) => finished.includes(edit) || (!steps && repeated.includes(edit)),
    );
    if (!verdict || verdict.effect === "breaks" || isOutdone || !isOneSlip(stepsOf(repair))) return repair;
    const progress = isProgress(evidence.fault, repair) ? progressOf(evidence, repair) : "doubtful";
    return progress === "doubtful" ? repair : { ...repair, verdict: { ...verdict, progress } };
  });
}
