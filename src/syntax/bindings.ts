import { textOf } from "./span.ts";
import { descendants, isExpression, isPattern, type Node } from "./tree.ts";

// Which local name means what, within one definition. The compiler cannot be asked: code that does
// not check has no typed tree.

export const nameOf = (source: string, node: Node): string => textOf(source, node.inner);

export const bindersIn = (pattern: Node): Node[] =>
  descendants(pattern).filter((node) => node.kind === "binder");

/** Whether a `let`, local or top-level, says `rec`. */
export const isRecursive = (source: string, letNode: Node): boolean =>
  /\brec\s*$/.test(source.slice(letNode.from, letNode.children[0]?.from));

/** The whole pattern that a pattern is part of. */
export const outermostPattern = (pattern: Node): Node =>
  pattern.parent && isPattern(pattern.parent) ? outermostPattern(pattern.parent) : pattern;

/** The nodes within which the names bound by a pattern can be used. */
export function scopesOf(source: string, pattern: Node): Node[] {
  const whole = outermostPattern(pattern);
  const owner = whole.parent;
  if (!owner) return [];
  if (owner.kind === "for") return owner.children.slice(-1);
  const letNode = owner.parent;
  if (owner.kind !== "binding" || owner.children[0] !== whole || !letNode) {
    return owner.children.filter((child) => isExpression(child) && child.from >= whole.to);
  }
  const bodies = isRecursive(source, letNode)
    ? letNode.children.filter((child) => child.kind === "binding").flatMap((each) => each.children.slice(-1))
    : [];
  const following =
    letNode.kind === "let"
      ? letNode.children.slice(-1)
      : (letNode.parent?.children.filter((item) => item.from >= letNode.to) ?? []);
  return [...bodies, ...following];
}

/** Fills in each node's `visible`, each variable's `binder`, and each binder's `uses`. */
export function bindNames(source: string, root: Node): void {
  const nodes = descendants(root);
  const entering = new Map<Node, Node[]>();
  for (const binder of nodes.filter(({ kind }) => kind === "binder")) {
    for (const scope of scopesOf(source, binder))
      entering.set(scope, [...(entering.get(scope) ?? []), binder]);
  }
  for (const node of nodes) {
    node.visible = node.parent?.visible;
    for (const binder of entering.get(node) ?? [])
      node.visible = { name: nameOf(source, binder), binder, outer: node.visible };
    if (node.kind !== "variable") continue;
    const name = nameOf(source, node);
    let found = node.visible;
    while (found && found.name !== name) found = found.outer;
    node.binder = found?.binder;
    found?.binder.uses.push(node);
  }
}

/** The binders in scope at a node, innermost first, without those that are shadowed. */
export function visibleAt(node: Node): Node[] {
  const binders = new Map<string, Node>();
  for (let each = node.visible; each; each = each.outer) {
    if (!binders.has(each.name)) binders.set(each.name, each.binder);
  }
  return [...binders.values()];
}
