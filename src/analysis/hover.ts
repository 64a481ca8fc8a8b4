import { CheckAborted } from "../compiler/compiler.ts";
import { statusOf } from "../compiler/status.ts";
import { type Type, typeText } from "../compiler/types.ts";
import { holeAt } from "../evidence/probes.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import { enclose } from "../syntax/place.ts";
import { contains, type Edit, shifted, spanAfter, spanOf } from "../syntax/span.ts";
import { ancestors, isExpression, isPattern, type Node, nodeAround } from "../syntax/tree.ts";
import type { Request, TypeHover } from "./diagnosis.ts";
import { hasNoCode, subjectOf, type Workshop } from "./project/subject.ts";

const MOST_ERRORS_PASSED = 6;

function typeUnder(file: CheckedFile, offset: number): TypeHover | undefined {
  const { checker } = file;
  const point = { from: offset, to: offset + 1 };
  const definition = file.program.definitions.find((each) => contains(each, point));
  if (!definition || definition.kind === "unparsed") return undefined;
  const node = nodeAround(definition.tree, point);
  if (!isExpression(node) && !isPattern(node) && node.kind !== "operator") return undefined;
  const { before } = file.entryOf(definition);

  // Each error in turn is let through, until the checker reaches the end of the definition.
  const excused = new Map<Node, Edit[]>();
  let type: Type | undefined;
  while (excused.size <= MOST_ERRORS_PASSED) {
    const edits = [...excused.values()].flat();
    const checked = checker.check(before, file.phraseOf(definition, edits));
    const { failure, scope } = file.judge(before, definition, edits, checked);
    const place = shifted(spanAfter(node, edits), -definition.from);
    const isReplaced = edits.some((edit) => edit.from < edit.to && contains(edit, node));
    type =
      (isReplaced ? undefined : checked.typeAt(place, file.isSound(definition) ? file.scope : scope)) ?? type;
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
      canCast ? enclose(culprit, "(let _ = ", " in assert false)") : holeAt(file.program.source, culprit),
    );
  }
  return type && { ...spanOf(node), type: typeText(type) };
}

/** The type of the smallest expression or pattern that covers a character, in broken programs too. */
export async function hoverAt(
  workshop: Workshop,
  request: Request,
  offset: number,
): Promise<TypeHover | undefined> {
  try {
    return hasNoCode(request) ? undefined : typeUnder((await subjectOf(request, workshop)).file, offset);
  } catch (error) {
    if (error instanceof CheckAborted) return undefined;
    throw error;
  }
}
