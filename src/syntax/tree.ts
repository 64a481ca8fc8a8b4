import { contains, type Span, sameSpan } from "./span.ts";
import { type Token, tokenIndexAt } from "./tokens.ts";

const EXPRESSION_KINDS = [
  "variable",
  "literal",
  "operator",
  "apply",
  "infix",
  "prefix",
  "index",
  "set-index",
  "let",
  "fun",
  "function",
  "match",
  "try",
  "if",
  "sequence",
  "while",
  "for",
  "tuple",
  "constructor",
  "cons",
  "list",
  "array",
  "record",
  "field",
  "set-field",
  "set-variable",
  "constraint",
  "assert",
  "local-open",
  "other-expression",
] as const;

type PatternShape =
  | "any"
  | "literal"
  | "tuple"
  | "constructor"
  | "cons"
  | "list"
  | "array"
  | "record"
  | "or"
  | "alias"
  | "constraint"
  | "other";

export type DefinitionKind =
  "let" | "expression" | "type" | "exception" | "module" | "module-type" | "open" | "include" | "other";

export type NodeKind =
  | (typeof EXPRESSION_KINDS)[number]
  | "binder"
  | `pattern-${PatternShape}`
  | `${DefinitionKind}-item`
  | "binding"
  | "case"
  | "type"
  | "constructor-declaration"
  | "field-declaration"
  | "specification"
  | "module"
  | "signature";

/**
 * A piece of syntax as written. Its span includes the parentheses
 * or `begin … end` around it. Children are in source order:
 *
 * - `binding`: the bound pattern, parameters, a result annotation, the body
 * - `fun`: parameters, the body; `let`: bindings, the body; `case`: pattern, guard, body
 * - `infix`, `cons`, `set-field`, `set-index`, `set-variable`: operands with an `operator` among them
 * - `list`, `array`, `sequence`, `tuple`: the items
 */
export interface Node extends Span {
  kind: NodeKind;
  /** The span without the brackets that only group. */
  inner: Span;
  parent: Node | undefined;
  children: Node[];
  /** A variable's, unless it comes from outside the definition. */
  binder: Node | undefined;
  /** The variables that mean a binder. */
  uses: Node[];
  visible: Visible | undefined;
}

/** The local names in scope, innermost first. */
interface Visible {
  name: string;
  binder: Node;
  outer: Visible | undefined;
}

export const newNode = (kind: NodeKind, { from, to }: Span, inner: Span, parent?: Node): Node => ({
  kind,
  from,
  to,
  inner,
  parent,
  children: [],
  binder: undefined,
  uses: [],
  visible: undefined,
});

const expressionKinds = new Set<NodeKind>(EXPRESSION_KINDS);

/** Whether the node has a value. An `operator` has none, as it cannot be replaced by one. */
export const isExpression = (node: Node): boolean =>
  expressionKinds.has(node.kind) && node.kind !== "operator";

export const isNode = (span: Span): span is Node => "children" in span;

export const isPattern = (node: Node): boolean => node.kind === "binder" || node.kind.startsWith("pattern-");

export const isBracketed = (node: Node): boolean => node.inner.from !== node.from;

/** The operator of an infix or prefix expression, a `::` or an assignment. */
export const operatorOf = (node: Node): Node | undefined =>
  node.children.find(({ kind }) => kind === "operator");

/** The node and everything below it, in source order. */
export function descendants(root: Node): Node[] {
  const found: Node[] = [];
  for (let node: Node | undefined = root, stack: Node[] = []; node; node = stack.pop()) {
    found.push(node);
    for (const child of node.children.toReversed()) stack.push(child);
  }
  return found;
}

/** The nodes above, nearest first. */
export function ancestors(node: Node): Node[] {
  const found: Node[] = [];
  for (let above = node.parent; above; above = above.parent) found.push(above);
  return found;
}

/** The smallest node that covers a span, or else the root. */
export function nodeAround(root: Node, span: Span): Node {
  for (let node = root; ; ) {
    const child = node.children.find((each) => contains(each, span));
    if (!child) return node;
    node = child;
  }
}

const CLOSERS: Record<string, string> = { "(": ")", begin: "end" };
export const WORD_OPERATORS = new Set(["mod", "land", "lor", "lxor", "lsl", "lsr", "asr", "or"]);

const isOperator = (token: Token | undefined): boolean =>
  token?.kind === "symbol" &&
  (/^(:=|[-+*/@^|&$<>=!%~?#])/.test(token.text) || WORD_OPERATORS.has(token.text));

/** For each opening `(` or `begin`, the index of the token that closes it. */
function closingIndices(tokens: readonly Token[]): Map<number, number> {
  const closing = new Map<number, number>();
  const open: number[] = [];
  for (const [index, { text }] of tokens.entries()) {
    if (["(", "begin", "struct", "sig", "object"].includes(text)) open.push(index);
    else if (text === ")" || text === "end") closing.set(open.pop() ?? -1, index);
  }
  return closing;
}

function innerSpan(span: Span, tokens: readonly Token[], closing: Map<number, number>): Span {
  let [first, last] = [tokenIndexAt(tokens, span.from), tokenIndexAt(tokens, span.to) - 1];
  while (
    last > first + 1 &&
    closing.get(first) === last &&
    CLOSERS[tokens[first]?.text ?? ""] &&
    !(last === first + 2 && isOperator(tokens[first + 1]))
  ) {
    [first, last] = [first + 1, last - 1];
  }
  return { from: tokens[first]?.from ?? span.from, to: tokens[last]?.to ?? span.to };
}

/** The parser sees applications where people see operators, and gives `::` and `<-` no node. */
function markOperators(node: Node, tokens: readonly Token[]): void {
  const tokenAt = (offset: number, step = 0): Token | undefined =>
    tokens[tokenIndexAt(tokens, offset) + step];
  if (node.kind === "apply") {
    const place = node.children.findIndex(
      (child) => child.kind === "variable" && isOperator(tokenAt(child.from)),
    );
    const operator = node.children[place];
    if (!operator) return;
    operator.kind = "operator";
    node.kind = place === 0 ? "prefix" : "infix";
  } else if (["cons", "index", "set-field", "set-variable"].includes(node.kind)) {
    const token = tokenAt(node.children.at(-1)?.from ?? node.from, -1);
    if (token?.text !== "::" && token?.text !== "<-") return;
    const span = { from: token.from, to: token.to };
    node.children.splice(-1, 0, newNode("operator", span, span, node));
    if (node.kind === "index") node.kind = "set-index";
  }
}

/** Nests the parser's flat list of one definition's nodes. */
export function buildTree(
  flat: readonly (Span & { kind: string })[],
  tokens: readonly Token[],
): Node | undefined {
  const closing = closingIndices(tokens);
  const nodes: Node[] = [];
  for (const { kind, from, to } of flat.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const span = { from, to };
    let parent = nodes.at(-1);
    while (parent && !contains(parent, span)) parent = parent.parent;
    const inner = kind.endsWith("-item") ? span : innerSpan(span, tokens, closing);
    const isRepeat = parent?.kind === kind && sameSpan(parent, span);
    // `if … ; …` stays a node of its own, since where the `if` ends is a common mistake.
    const continuesSequence =
      kind === "sequence" &&
      parent?.kind === kind &&
      inner.from === from &&
      to === parent.inner.to &&
      tokens[tokenIndexAt(tokens, from)]?.text !== "if";
    if (isRepeat || continuesSequence) continue;
    const node = newNode(kind as NodeKind, span, inner, parent);
    parent?.children.push(node);
    nodes.push(node);
  }
  for (const node of nodes) markOperators(node, tokens);
  return nodes[0];
}
