import type { Program } from "../project/program.ts";
import { editBetween, editsBetween } from "../syntax/edits.ts";
import { applyEdits, contains, type Edit, inOrder, shifted, spanBefore } from "../syntax/span.ts";
import { nodeAround } from "../syntax/tree.ts";
import { lowered, type Repair, stepsOf } from "./repair.ts";

/** Edits of a text that do what `first` does, and then what `second` does to the result. */
export function inTurn(text: string, first: readonly Edit[], second: readonly Edit[]): Edit[] {
  const placed = second.map((edit) => ({ ...spanBefore(edit, first), insert: edit.insert }));
  const after = applyEdits(applyEdits(text, first), second);
  const joined = inOrder([...first, ...placed]);
  const isApart = joined.every((edit, index) => index === 0 || edit.from > (joined[index - 1]?.to ?? 0));
  if (isApart && applyEdits(text, joined) === after) return joined;
  const from = Math.min(...joined.map((edit) => edit.from));
  const kept = text.length - Math.max(...joined.map((edit) => edit.to));
  const [before, changed] = [text.slice(from, text.length - kept), after.slice(from, after.length - kept)];
  // A diff could cut a blank in two.
  const edits = changed.includes("⟨") ? [editBetween(before, changed)] : editsBetween(before, changed);
  return edits.map((edit) => shifted(edit, from));
}

/** The same for two repairs that undo the same slip in different places. */
export const slipOf = ({ rule, slip = "" }: Pick<Repair, "rule" | "slip">): string =>
  /^(int|float)$/.test(slip) ? slip : `${rule} ${slip}`;

export function titleOf(steps: readonly Pick<Repair, "rule" | "slip" | "title">[]): string {
  const titles = [...new Set(steps.map(slipOf))].map((slip) => {
    const [first, ...others] = steps.filter((step) => slipOf(step) === slip);
    const elsewhere = others.length === 1 ? "one more place" : `${others.length} more places`;
    return `${first?.title}${others.length > 0 ? `, and likewise in ${elsewhere}` : ""}`;
  });
  return titles.map((title, index) => (index > 0 ? lowered(title) : title)).join("; ");
}

/** One repair of a program from two: `next` was proposed for the text that `start` leaves. */
export function composed({ source, definitions }: Program, start: Repair, next: Repair): Repair {
  const steps = [...stepsOf(start), ...stepsOf(next)];
  const targets = next.targets.flatMap((target) => {
    const place = spanBefore(target, start.edits);
    const definition = definitions.find((each) => contains(each, place));
    return definition ? [nodeAround(definition.tree, place)] : [];
  });
  const isRepeat = stepsOf(start).some((step) => slipOf(step) === slipOf(next));
  return {
    ...start,
    title: titleOf(steps),
    edits: inTurn(source, start.edits, next.edits),
    targets: [...new Set([...start.targets, ...targets])],
    cost: start.cost + (isRepeat ? 0 : Math.max(0, next.cost)),
    steps,
    verdict: next.verdict,
  };
}
