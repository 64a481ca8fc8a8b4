import { partsOf, type Type } from "../../src/compiler/types.ts";
import { definitionOf, type Evidence, helps, typeOf } from "../../src/evidence/evidence.ts";
import { shapeOf } from "../../src/rank/input/features.ts";
import type { ReadPosition } from "../../src/rank/input/reading.ts";
import { type Span, textOf } from "../../src/syntax/span.ts";
import { type Token, tokensIn } from "../../src/syntax/tokens.ts";
import { descendants, isExpression, type Node, operatorOf } from "../../src/syntax/tree.ts";

const CHILDREN_IN_CONTEXT = 3;

const shapesIn = (type: Type): string[] => [shapeOf(type), ...partsOf(type).flatMap(shapesIn)];

/**
 * The features of "Learning to Blame": the syntax and the type of an expression, of its parent and of its
 * first three children, and its size. Nate reads the expressions of the error's slice. The benchmark's slice
 * is part of the label, so those whose hole clears or moves the error stand in for it.
 */
export function readAsNate(evidence: Evidence): ReadPosition[] {
  const tokensAt = (span: Span): Token[] => tokensIn(definitionOf(evidence, span).tokens, span);
  function formOf(node: Node): string {
    const operator = operatorOf(node);
    if (operator) return textOf(evidence.source, operator);
    const [first] = tokensAt(node.inner);
    if (node.kind === "literal") return `literal-${first?.kind}`;
    if (node.kind === "constructor" && first?.kind !== "capitalised") return first?.text ?? node.kind;
    return node.kind;
  }
  function describe(role: string, node: Node | undefined): string[] {
    if (!node) return [];
    const type = typeOf(evidence, node);
    const shapes = new Set(type ? shapesIn(type) : []);
    return [`${role}:is:${formOf(node)}`, ...[...shapes].map((shape) => `${role}:type:${shape}`)];
  }
  return [...evidence.findings]
    .filter(([node, { hole }]) => isExpression(node) && helps(hole))
    .map(([node], index) => ({
      features: [
        ...describe("self", node),
        ...describe("parent", node.parent?.kind === "case" ? node.parent.parent : node.parent),
        ...node.children
          .flatMap((child) =>
            child.kind === "case" || child.kind === "binding" ? child.children.slice(-1) : child,
          )
          .filter(isExpression)
          .slice(0, CHILDREN_IN_CONTEXT)
          .flatMap((child, place) => describe(`child-${place}`, child)),
        `size=${descendants(node).length}`,
      ],
      parent: -1,
      last: index,
      symbol: -1,
      tokens: tokensAt(node),
      candidate: node,
    }));
}
