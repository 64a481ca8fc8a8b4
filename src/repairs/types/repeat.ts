import { statusOf } from "../../compiler/status.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import type { Pause, Trial, WhatIf } from "../../evidence/what-if.ts";
import { bodyOf, isDefinedName } from "../../syntax/parts.ts";
import { contains, type Edit, inOrder, overlaps, type Span, sameSpan } from "../../syntax/span.ts";
import { ancestors, isExpression, isNode, type Node, nodeAround } from "../../syntax/tree.ts";
import { filled } from "../blanks.ts";
import { slipOf, titleOf } from "../compose.ts";
import { isProgress, progressOf } from "../progress.ts";
import { isSketch, type Repair, stepsOf } from "../repair.ts";
import { verdictOn } from "../verify.ts";
import { EDITS } from "./rules.ts";
import { Site } from "./site.ts";
import { wrapping } from "./wrap.ts";

// A misunderstanding shows wherever it can. Making a repair again costs one check, and needs no new evidence.

const MOST_REPEATS = 12;
const LEVELS_ABOVE = 2;
const MOST_TRIED = 3;

interface Again {
  edits: Edit[];
  targets: Span[];
}

/** The code at an error and, if that is a name, what the name was bound to: the likelier first. */
function placesLike(model: Span | undefined, failing: Node): Node[] {
  const binding = failing.binder && isDefinedName(failing.binder) ? failing.binder.parent : undefined;
  const bound = binding?.children.length === 2 ? [bodyOf(binding)] : [];
  return model && isNode(model) && model.parent?.kind === "binding" ? [...bound, failing] : [failing];
}

/** The ways to undo the same slip at the error that a trial ended in. */
function* waysAgain(whatIf: WhatIf, evidence: Evidence, start: Repair, trial: Trial): Iterable<Again> {
  const { failure } = trial;
  if (!failure || !evidence.slice.has(failure.definition)) return;
  const failing = nodeAround(failure.definition.tree, failure);
  const { template, targets } = start;
  const clash = failure.clash();
  const [first] = targets.filter(isNode);
  const wantedFirst = first && new Site(whatIf, evidence, first, false).wanted;
  const siteAt = (node: Node): Site =>
    new Site(whatIf, evidence, node, false, {
      found: node === failing ? clash?.found : trial.typeOf(node),
      wanted: node === failing ? (clash?.expected ?? wantedFirst) : undefined,
      trial,
    });
  if (template) {
    for (const node of placesLike(targets[0], failing).filter(isExpression))
      yield { edits: [wrapping(siteAt(node), node, template).edit], targets: [node] };
    return;
  }
  for (const site of [failing, ...ancestors(failing).slice(0, LEVELS_ABOVE)].map(siteAt)) {
    for (const [rule, propose] of EDITS) {
      for (const proposal of propose(site)) {
        const isSame = slipOf({ rule, ...proposal }) === slipOf(start);
        if (isSame && !proposal.losesCode && !isSketch(proposal))
          yield { edits: proposal.edits, targets: proposal.targets ?? [site.node] };
      }
    }
  }
}

/** A repair, made again at each error that it leaves in its definition, for as long as that helps. */
function repeated(whatIf: WhatIf, evidence: Evidence, start: Repair): Repair | undefined {
  let [latest, trial] = [start, whatIf.tryQuietly(filled(start.edits))];
  while (stepsOf(latest).length <= MOST_REPEATS) {
    const [before, { failure }] = [latest, trial];
    if (!failure || !start.targets.some((target) => contains(failure.definition, target))) break;
    const isFree = (edit: Edit): boolean =>
      !before.edits.some((old) => overlaps(old, edit) || sameSpan(old, edit) || contains(edit, old));
    const ways = [...waysAgain(whatIf, evidence, start, trial)].filter(({ edits }) => edits.every(isFree));
    for (const way of ways.slice(0, MOST_TRIED)) {
      const edits = inOrder([...before.edits, ...way.edits]);
      const next = whatIf.try(edits);
      if (next.failure && (overlaps(next.failure, failure) || statusOf(next.failure) === "syntax-error"))
        continue;
      const steps = [...stepsOf(before), start];
      const targets = [...before.targets, ...way.targets];
      const verdict = verdictOn(whatIf, edits, next);
      [latest, trial] = [{ ...before, title: titleOf(steps), edits, targets, steps, verdict }, next];
      break;
    }
    if (latest === before) break;
  }
  return latest === start ? undefined : latest;
}

/** Repeats those of some tried repairs that have got the compiler further, until a budget of checks is spent. */
export async function repeatsOf(
  whatIf: WhatIf,
  evidence: Evidence,
  tried: readonly Repair[],
  checks: number,
  pause?: Pause,
): Promise<Repair[]> {
  const limit = whatIf.spent + checks;
  const repeats: Repair[] = [];
  const starts = tried.filter(
    (each) => !isSketch(each) && each.verdict?.remaining && isProgress(whatIf.failure, each),
  );
  const doubtOf = (start: Repair): number => start.cost + (progressOf(evidence, start) === "sure" ? 0 : 2);
  for (const start of starts.sort((a, b) => doubtOf(a) - doubtOf(b))) {
    if (whatIf.spent >= limit) break;
    await pause?.();
    const repair = repeated(whatIf, evidence, start);
    if (repair) repeats.push(repair);
  }
  return repeats;
}
