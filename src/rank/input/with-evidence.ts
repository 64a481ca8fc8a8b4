import { type Evidence, referenceOf } from "../../evidence/evidence.ts";
import type { Repair } from "../../repairs/repair.ts";
import { nameOf } from "../../syntax/bindings.ts";
import { bindersOf, type Definition } from "../../syntax/definition.ts";
import { contains } from "../../syntax/span.ts";
import { tokensIn } from "../../syntax/tokens.ts";
import { descendants, type Node } from "../../syntax/tree.ts";
import { Describer } from "./features.ts";
import { isCandidate, numbering, type ReadPosition } from "./reading.ts";

const LARGEST_BYSTANDER = 3;

/**
 * The definitions that take part in an error, one position a node in source order. A name, literal or
 * operator is its own position; keywords, brackets and punctuation belong to the node that they build,
 * so layout and redundant parentheses change nothing. Larger code that the checks cleared is one position.
 */
export function readWithEvidence(evidence: Evidence, repairs: readonly Repair[]): ReadPosition[] {
  const { source, fault, findings, definitions, unprobed } = evidence;
  const describer = new Describer(evidence, repairs);
  const targets = repairs.flatMap(({ verdict, targets }) =>
    verdict?.effect.startsWith("clears") ? targets : [],
  );
  const symbolFor = numbering();
  const positions: ReadPosition[] = [];

  const symbolOf = (node: Node): number => {
    if (node.kind === "binder") return symbolFor(node);
    if (node.kind !== "variable") return -1;
    const name = nameOf(source, node);
    const definer = referenceOf(evidence, node)?.source;
    const binder =
      node.binder ?? (definer && bindersOf(definer.tree).find((each) => nameOf(source, each) === name));
    return symbolFor(binder ?? name);
  };
  const isBystander = (node: Node): boolean => {
    const below = descendants(node);
    const isInvolved = (each: Node): boolean =>
      findings.get(each)?.cast !== undefined || targets.includes(each);
    const isDeclaration = node.kind.endsWith("-item") || node.kind.endsWith("-declaration");
    return (
      below.length > LARGEST_BYSTANDER && !isDeclaration && !contains(node, fault) && !below.some(isInvolved)
    );
  };
  const read = (definition: Definition, node: Node, parent: number): void => {
    const isFolded = isBystander(node) && node.kind !== "module" && node.kind !== "signature";
    const children = isFolded ? [] : node.children;
    const edges = [node.from, ...children.flatMap(({ from, to }) => [from, to]), node.to];
    const position: ReadPosition = {
      features: [...describer.describe(definition, node), ...(isFolded ? ["folded"] : [])],
      parent,
      last: positions.length,
      symbol: symbolOf(node),
      tokens: edges.flatMap((from, index) =>
        index % 2 ? [] : tokensIn(definition.tokens, { from, to: edges[index + 1] ?? from }),
      ),
      candidate:
        isCandidate(node) && (!unprobed.has(node) || targets.includes(node) || findings.size === 0)
          ? node
          : undefined,
    };
    const index = positions.push(position) - 1;
    for (const child of children) read(definition, child, index);
    position.last = positions.length - 1;
  };
  for (const definition of definitions) read(definition, definition.tree, -1);
  return positions;
}
