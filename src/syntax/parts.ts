import { isBracketed, isPattern, type Node, operatorOf } from "./tree.ts";

// The parts of a node, by name.

/** A function or an operator, with what it is applied to. */
export interface Call {
  node: Node;
  callee: Node;
  operands: Node[];
}

export function callAt(node: Node | undefined): Call | undefined {
  if (!node || !/^(apply|infix|prefix|cons)$/.test(node.kind)) return undefined;
  const callee = node.kind === "apply" ? node.children[0] : operatorOf(node);
  return callee && { node, callee, operands: node.children.filter((child) => child !== callee) };
}

/** The call that a node is an argument or an operand of. */
export function callAround(node: Node): Call | undefined {
  const call = callAt(node.parent);
  return call?.operands.includes(node) ? call : undefined;
}

export const isCallee = (node: Node): boolean =>
  node.parent?.kind === "apply" && node.parent.children[0] === node;

/** The parameters of a `binding` or a `fun`. */
export function parametersOf(node: Node): Node[] {
  if (node.kind !== "binding" && node.kind !== "fun") return [];
  return node.children.slice(node.kind === "binding" ? 1 : 0).filter(isPattern);
}

/** The last part of a `binding`, a `fun`, a `let`, a `case` or a loop. */
export const bodyOf = (node: Node): Node => node.children.at(-1) ?? node;

export const casesOf = (node: Node): Node[] => node.children.filter(({ kind }) => kind === "case");

export const casePatternsOf = (node: Node): Node[] =>
  casesOf(node).flatMap(({ children }) => children.slice(0, 1));

export const lacksElse = (node: Node): boolean => node.kind === "if" && node.children.length === 2;

export const isDefinedName = (node: Node): boolean =>
  node.kind === "binder" && node.parent?.kind === "binding" && node.parent.children[0] === node;

export const isAnnotation = ({ parent }: Node): boolean =>
  parent !== undefined &&
  (parent.kind === "type"
    ? isAnnotation(parent)
    : ["binding", "constraint", "pattern-constraint"].includes(parent.kind));

export const statementsOf = (sequence: Node): Node[] =>
  sequence.children.flatMap((item) =>
    item.kind === "sequence" && !isBracketed(item) ? statementsOf(item) : [item],
  );

/** The expressions whose value is directly a node's own: its branches, or its last part. */
export function resultsOf(node: Node): Node[] {
  if (node.kind === "if") return lacksElse(node) ? [] : node.children.slice(1);
  if (node.kind === "match") return casesOf(node).map(bodyOf);
  if (node.kind === "try") return [...node.children.slice(0, 1), ...casesOf(node).map(bodyOf)];
  return /^(let|sequence|local-open)$/.test(node.kind) ? [bodyOf(node)] : [];
}

/** The expressions in which a node's evaluation can end. */
export function endsOf(node: Node): Node[] {
  const results = resultsOf(node);
  return results.length > 0 ? results.flatMap(endsOf) : [node];
}

/** The same for a function once it has all its arguments, through any annotation. */
export function finalEndsOf(body: Node): Node[] {
  return endsOf(body).flatMap((end) => {
    if (end.kind === "fun") return finalEndsOf(bodyOf(end));
    if (end.kind === "constraint") return end.children.slice(0, 1).flatMap(finalEndsOf);
    return end.kind === "function" ? casesOf(end).map(bodyOf).flatMap(finalEndsOf) : [end];
  });
}

/** The expression that takes its value from a node, if there is one. */
export function carrierOf(node: Node): Node | undefined {
  const above = node.parent?.kind === "case" ? node.parent.parent : node.parent;
  return above && resultsOf(above).includes(node) ? above : undefined;
}

/** The largest expression that takes its value from a node. */
export function outermostCarrier(node: Node): Node {
  const carrier = carrierOf(node);
  return carrier ? outermostCarrier(carrier) : node;
}

export const isWholeBranch = (node: Node): boolean =>
  node.parent?.kind === "if"
    ? node.parent.children[0] !== node
    : node.parent?.kind === "case" && bodyOf(node.parent) === node;
