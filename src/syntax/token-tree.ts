import { contains, type Span } from "./span.ts";
import { tokenIndexAt } from "./tokens.ts";
import { type Node, operatorOf } from "./tree.ts";

/**
 * A syntax tree as a tree on its tokens: the index of each token's parent, or -1 for the root.
 * One token heads each node, and the node's other tokens and its children's heads hang from that.
 * The head is the operator, the called function, or else the node's first own token.
 */
export function tokenParents(root: Node, tokens: readonly Span[]): number[] {
  const parents = tokens.map(() => -1);
  function headOf(node: Node): number | undefined {
    const heads = new Map(node.children.map((child) => [child, headOf(child)]));
    const first = tokenIndexAt(tokens, node.from);
    const own = tokens
      .slice(first, tokenIndexAt(tokens, node.to))
      .flatMap((token, index) =>
        node.children.some((child) => contains(child, token)) ? [] : { token, index: first + index },
      );
    const leader = node.kind === "apply" ? node.children[0] : operatorOf(node);
    const members = [...heads.values(), ...own.map(({ index }) => index)].filter(
      (index) => index !== undefined,
    );
    const head =
      (leader && heads.get(leader)) ??
      own.find(({ token }) => contains(node.inner, token))?.index ??
      members[0];
    for (const index of members) if (index !== head) parents[index] = head ?? -1;
    return head;
  }
  headOf(root);
  return parents;
}
