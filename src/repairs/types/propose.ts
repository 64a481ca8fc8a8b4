import type { Evidence } from "../../evidence/evidence.ts";
import type { WhatIf } from "../../evidence/what-if.ts";
import { operatorLevel } from "../../syntax/precedence.ts";
import { applyEdits, contains, type Edit, inOrder, shifted, textOf } from "../../syntax/span.ts";
import { descendants, isExpression, isNode, nodeAround } from "../../syntax/tree.ts";
import type { Repair } from "../repair.ts";
import { EDITS, WIDE_EDITS } from "./rules.ts";
import { sitesIn } from "./sites.ts";

/** The same for edits that make the same text, spaces apart. Empty for those that change nothing. */
export function keyOf(source: string, edits: readonly Edit[]): string {
  const [from, to] = [edits[0]?.from ?? 0, Math.max(...edits.map((edit) => edit.to))];
  const start = Math.max(0, source.lastIndexOf("\n", from - 1));
  const end = source.indexOf("\n", to) < 0 ? source.length : source.indexOf("\n", to);
  const before = source.slice(start, end);
  const after = applyEdits(
    before,
    edits.map((edit) => shifted(edit, -start)),
  );
  return after === before ? "" : `${start} ${end} ${after.replace(/\s+/g, " ")}`;
}

const SMALL_CODE = 4;

/** No other name, constant or operator can do what a hole in its place does not. */
const isHopeless = (
  { findings, source }: Evidence,
  { edits, targets: [target, ...others] }: Repair,
): boolean =>
  target !== undefined &&
  others.length === 0 &&
  isNode(target) &&
  findings.get(target)?.hole.effect === "stays" &&
  /^(variable|literal|operator)$/.test(target.kind) &&
  edits.every(
    ({ insert }) =>
      target.kind !== "operator" || operatorLevel(insert.trim()) === operatorLevel(textOf(source, target)),
  ) &&
  edits.every((edit) => contains(target, edit));

/** Then the right repair of the first leaves an error too. */
const hasSeveralMistakes = ({ findings }: Evidence): boolean =>
  ![...findings].some(
    ([node, { hole }]) =>
      hole.effect === "clears" && isExpression(node) && descendants(node).length <= SMALL_CODE,
  );

/** Longer shots say little about where the mistake is. */
const FARTHEST_BEFORE_BLAME = 2.7;

/** Every distinct edit that the rules propose, the most promising first. None has been tried yet. */
export function proposeRepairs(whatIf: WhatIf, evidence: Evidence, isWide = false): Repair[] {
  const repairs = new Map<string, { repair: Repair; promise: number }>();
  const isSeveral = hasSeveralMistakes(evidence);
  for (const site of sitesIn(whatIf, evidence, isWide)) {
    const effect = evidence.findings.get(site.node)?.hole.effect ?? "clears";
    const ifMoved = isSeveral
      ? 0.5
      : nodeAround(evidence.fault.definition.tree, evidence.fault) === site.node
        ? 1.2
        : 2;
    const doubt = effect === "clears" ? 0 : effect === "moves" ? ifMoved : 2;
    for (const [rule, propose] of isWide ? [...EDITS, ...WIDE_EDITS] : EDITS) {
      for (const proposal of propose(site)) {
        const edits = inOrder(proposal.edits);
        const key = keyOf(evidence.source, edits);
        const isTangled = edits.some((edit, index) => edit.from < (edits[index - 1]?.to ?? 0));
        if (!key || isTangled || (repairs.get(key)?.repair.cost ?? Infinity) <= proposal.cost) continue;
        const repair = { rule, ...proposal, edits, targets: proposal.targets ?? [site.node] };
        if (!isHopeless(evidence, repair)) repairs.set(key, { repair, promise: proposal.cost + doubt });
      }
    }
  }
  const worthwhile = [...repairs.values()].filter(
    ({ promise }) => isWide || promise <= FARTHEST_BEFORE_BLAME,
  );
  return worthwhile.sort((a, b) => a.promise - b.promise).map(({ repair }) => repair);
}
