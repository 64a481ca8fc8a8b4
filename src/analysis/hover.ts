import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import { printType, type Type } from "../compiler/types.ts";
import { holeAt } from "../evidence/probes.ts";
import { refusalOf } from "../project/limits.ts";
import type { Toplevel } from "../project/toplevel.ts";
import { Workbench } from "../project/workbench.ts";
import { enclose } from "../repairs/site.ts";
import { contains, type Edit, spanAfter, spanOf } from "../syntax/span.ts";
import { ancestors, isExpression, isPattern, type Node, nodeAround } from "../syntax/tree.ts";
import type { TypeHover } from "./diagnosis.ts";

const MOST_ERRORS_PASSED = 6;

function typeUnder(toplevel: Toplevel, source: string, offset: number): TypeHover | undefined {
  const bench = Workbench.of(toplevel, source);
  const point = { from: offset, to: offset + 1 };
  const definition = bench.program.definitions.find((each) => contains(each, point));
  if (!definition || definition.syntaxError) return undefined;
  const node = nodeAround(definition.tree, point);
  if (!isExpression(node) && !isPattern(node) && node.kind !== "operator") return undefined;
  bench.survey();
  bench.standIns.delete(definition);

  // Each error in turn is let through, until the checker reaches the end of the definition.
  const excused = new Map<Node, Edit[]>();
  let type: Type | undefined;
  while (excused.size <= MOST_ERRORS_PASSED) {
    const edits = [...excused.values()].flat();
    const { failure, typeAt } = bench.check(bench.sessionBefore(definition), definition, edits);
    const isReplaced = edits.some((edit) => edit.from < edit.to && contains(edit, node));
    type = (isReplaced ? undefined : typeAt(spanAfter(node, edits))) ?? type;
    if (!failure) break;
    const blamed = nodeAround(definition.tree, failure);
    const isCallee = failure.kind === "too-many-arguments";
    const culprit = [blamed, ...ancestors(blamed)].find(
      (each) => (isExpression(each) || isPattern(each)) && !excused.has(each),
    );
    if (!culprit) break;
    const canCast =
      isExpression(culprit) &&
      culprit === blamed &&
      (isCallee || failure.kind === "clash") &&
      statusOf(failure) === "type-error";
    for (const inner of canCast ? [] : excused.keys()) if (contains(culprit, inner)) excused.set(inner, []);
    excused.set(
      culprit,
      canCast ? enclose(culprit, "(let _ = ", " in assert false)") : holeAt(bench.program.source, culprit),
    );
  }
  return type && { ...spanOf(node), type: printType(type) };
}

/** The type of the smallest expression or pattern that covers a character, in broken programs too. */
export function hoverAt(toplevel: Toplevel, source: string, offset: number): TypeHover | undefined {
  try {
    return refusalOf(source) ? undefined : typeUnder(toplevel, source, offset);
  } catch (error) {
    if (error instanceof CheckAborted) return undefined;
    throw error;
  }
}
