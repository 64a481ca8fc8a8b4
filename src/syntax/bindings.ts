import { contains, textOf } from "./span.ts";
import { ancestors, descendants, isExpression, isPattern, type Node } from "./tree.ts";

// Which local name means what, within one definition.

export const nameOf = (source: string, node: Node): string => textOf(source, node.inner);

export const bindersIn = (pattern: Node): Node[] =>
  descendants(pattern).filter((node) => node.kind === "binder");

/** The parameters of a `binding` or a `fun`. */
export function parametersOf(node: Node): Node[] {
  if (node.kind !== "binding" && node.kind !== "fun") return [];
  return node.children.slice(node.kind === "binding" ? 1 : 0).filter(isPattern);
}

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

export interface Bindings {
  /** The binder of a variable, unless it comes from outside the definition. */
  binderOf(variable: Node): Node | undefined;
  usesOf(binder: Node): Node[];
  /** The binders in scope at a node, innermost first, without those that are shadowed. */
  visibleAt(node: Node): Node[];
}

export function resolveBindings(source: string, root: Node): Bindings {
  const nodes = descendants(root);
  const entering = new Map<Node, Node[]>();
  for (const binder of nodes.filter((node) => node.kind === "binder")) {
    for (const scope of scopesOf(source, binder))
      entering.set(scope, [binder, ...(entering.get(scope) ?? [])]);
  }
  const inScope = (node: Node): Node[] =>
    [node, ...ancestors(node)].flatMap((each) => entering.get(each) ?? []);
  const binders = new Map<Node, Node>();
  const uses = new Map<Node, Node[]>();
  for (const variable of nodes.filter((node) => node.kind === "variable")) {
    const name = nameOf(source, variable);
    const binder = inScope(variable).find(
      (each) => nameOf(source, each) === name && !contains(each, variable),
    );
    if (!binder) continue;
    binders.set(variable, binder);
    uses.set(binder, [...(uses.get(binder) ?? []), variable]);
  }
  return {
    binderOf: (variable) => binders.get(variable),
    usesOf: (binder) => uses.get(binder) ?? [],
    visibleAt(node) {
      const all = inScope(node);
      const names = all.map((binder) => nameOf(source, binder));
      return all.filter((_, index) => names.indexOf(names[index] ?? "") === index);
    },
  };
}
