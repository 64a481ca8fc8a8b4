import type { Findings } from "../analysis/examine.ts";
import { definitionOf } from "../evidence/evidence.ts";
import { costOf, isOfferable, type Repair } from "../repairs/repair.ts";
import { type Span, sameSpan } from "../syntax/span.ts";
import { isNode, nodeAround } from "../syntax/tree.ts";
import { explain } from "./explain.ts";
import type { Reason } from "./reason.ts";

// For tests that must not depend on the ranking: the suspect is given, and is certain.

/** The reason at some code, led by one repair: by default the cheapest there that works. */
export function reasonAt(
  { evidence, repairs }: Findings,
  span: Span,
  message: string,
  leading?: Repair,
): Reason {
  const node = isNode(span) ? span : nodeAround(definitionOf(evidence, span).tree, span);
  const [cheapest] = repairs
    .filter((repair) => isOfferable(repair) && repair.targets.some((target) => sameSpan(target, node)))
    .sort((a, b) => costOf(a) - costOf(b));
  const repair = leading ?? cheapest;
  return explain({ evidence, message }, { node, p: 1, repairs: repair ? [{ repair, p: 1 }] : [] });
}
