import type { Investigation } from "../../analysis/investigation.ts";
import type { Definition } from "../../project/program.ts";
import { nameOf } from "../../syntax/bindings.ts";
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
export function readWithEvidence(investigation: Investigation): ReadPosition[] {
  const { whatIf, findings, repairs, definitions, unprobed } = investigation;
  const { source } = whatIf.program;
  const describer = new Describer(investigation);
  const targets = repairs.flatMap(({ effect, targets }) => (effect?.startsWith("clears") ? targets : []));
  const symbolFor = numbering();
  const positions: ReadPosition[] = [];

  const symbolOf = (definition: Definition, node: Node): number => {
    if (node.kind === "binder") return symbolFor(node);
    if (node.kind !== "variable") return -1;
    const name = nameOf(source, node);
    const binder =
      definition.bindings.binderOf(node) ??
      whatIf.dependencies.sourceOf(node, definition)?.binders.find((each) => nameOf(source, each) === name);
    return symbolFor(binder ?? name);
  };
  const isBystander = (node: Node): boolean => {
    const below = descendants(node);
    const isInvolved = (each: Node): boolean =>
      findings.get(each)?.cast !== undefined || targets.includes(each);
    const isDeclaration = node.kind.endsWith("-item") || node.kind.endsWith("-declaration");
    return (
      below.length > LARGEST_BYSTANDER &&
      !isDeclaration &&
      !contains(node, whatIf.failure) &&
      !below.some(isInvolved)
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
      symbol: symbolOf(definition, node),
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
