import { statusOf } from "../compiler/status.ts";
import type { WhatIf } from "../evidence/what-if.ts";
import { bodyOf, isDefinedName } from "../syntax/parts.ts";
import { Place } from "../syntax/place.ts";
import { contains, type Edit, inOrder, overlaps, type Span } from "../syntax/span.ts";
import { isExpression, isNode, type Node, nodeAround } from "../syntax/tree.ts";
import { titleOf } from "./compose.ts";
import { isSketch, type Repair, stepsOf, type Template } from "./repair.ts";
import { verified } from "./verify.ts";

// A misunderstanding shows wherever it can. Making a repair again costs one check, and needs no evidence.

export function wrapping(
  place: Place,
  node: Node,
  { code, level, slot }: Template,
): { code: string; edit: Edit } {
  const text = code.replace(/(?<![\w'])_(?![\w'])/, () => place.fit(node, slot));
  return { code: text, edit: place.replace(text, level, node) };
}

const MOST_REPEATS = 12;

/** The code at an error and, if that is a name, what the name was bound to: the likelier first. */
function placesLike(model: Span | undefined, failing: Node): Node[] {
  const binding = failing.binder && isDefinedName(failing.binder) ? failing.binder.parent : undefined;
  const bound = binding?.children.length === 2 ? [bodyOf(binding)] : [];
  return model && isNode(model) && model.parent?.kind === "binding" ? [...bound, failing] : [failing];
}

/** A repair that wraps some code, made again at each error that it leaves, for as long as that helps. */
export function repeated(whatIf: WhatIf, start: Repair): Repair | undefined {
  const { template, targets } = start;
  const { source, definitions } = whatIf.file.program;
  let latest = start;
  while (template && !isSketch(start) && stepsOf(latest).length <= MOST_REPEATS) {
    const remaining = latest.verdict?.remaining;
    const definition = remaining && definitions.find((each) => contains(each, remaining));
    if (!remaining || !definition) break;
    const isFree = (node: Node): boolean =>
      isExpression(node) && isNear(node) && !latest.edits.some((edit) => overlaps(edit, node));
    const isNear = (node: Node): boolean => contains(definition, targets[0] ?? node);
    const before = latest;
    for (const node of placesLike(targets[0], nodeAround(definition.tree, remaining)).filter(isFree)) {
      const edits = inOrder([
        ...before.edits,
        wrapping(new Place(source, definition, node), node, template).edit,
      ]);
      const steps = [...stepsOf(before), start];
      const next = verified(whatIf, {
        ...before,
        title: titleOf(steps),
        edits,
        targets: [...before.targets, node],
        steps,
      });
      const left = next.verdict?.remaining;
      if (left && (overlaps(left, remaining) || statusOf(left) === "syntax-error")) continue;
      latest = next;
      break;
    }
    if (latest === before) break;
  }
  return latest === start ? undefined : latest;
}
