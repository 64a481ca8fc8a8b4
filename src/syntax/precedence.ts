import { type Edit, textOf } from "./span.ts";
import { isBracketed, type Node, operatorOf } from "./tree.ts";

/** How tightly a piece of code holds together. Code needs parentheses in a place that asks for more. */
export const Level = {
  sequence: 0,
  /** `let`, `match`, `fun` and `try`, which swallow whatever follows them. */
  open: 1,
  if: 2,
  assignment: 3,
  tuple: 4,
  or: 5,
  and: 6,
  comparison: 7,
  concatenation: 8,
  cons: 9,
  sum: 10,
  product: 11,
  power: 12,
  negation: 13,
  application: 14,
  projection: 15,
  atom: 16,
} as const;

const OPERATOR_LEVELS: [RegExp, number][] = [
  [/^(:=|<-)$/, Level.assignment],
  [/^,$/, Level.tuple],
  [/^(\|\||or)$/, Level.or],
  [/^&&?$/, Level.and],
  [/^::$/, Level.cons],
  [/^(\*\*|lsl|lsr|asr)/, Level.power],
  [/^([*/%]|mod|land|lor|lxor)/, Level.product],
  [/^[+-]/, Level.sum],
  [/^[@^]/, Level.concatenation],
];

const RIGHT_ASSOCIATIVE: number[] = [
  Level.assignment,
  Level.or,
  Level.and,
  Level.concatenation,
  Level.cons,
  Level.power,
];

export const operatorLevel = (operator: string): number =>
  OPERATOR_LEVELS.find(([pattern]) => pattern.test(operator))?.[1] ?? Level.comparison;

/** The levels that an operator asks of its left and right operands. */
export function operandLevels(operator: string): [number, number] {
  const level = operatorLevel(operator);
  return RIGHT_ASSOCIATIVE.includes(level) ? [level + 1, level] : [level, level + 1];
}

const operatorText = (source: string, node: Node): string => textOf(source, operatorOf(node) ?? node);

/** The level of a node's text without its brackets. */
export function levelOf(source: string, node: Node): number {
  switch (node.kind) {
    case "sequence":
    case "constraint":
    case "pattern-constraint":
      return Level.sequence;
    case "let":
    case "fun":
    case "function":
    case "match":
    case "try":
    case "local-open":
    case "other-expression":
    case "pattern-alias":
    case "pattern-other":
      return Level.open;
    case "if":
    case "while":
    case "for":
    case "pattern-or":
      return Level.if;
    case "tuple":
    case "pattern-tuple":
      return Level.tuple;
    case "pattern-cons":
      return Level.cons;
    case "infix":
    case "cons":
    case "set-field":
    case "set-index":
    case "set-variable":
      return operatorLevel(operatorText(source, node));
    case "prefix":
      return operatorText(source, node).startsWith("!") ? Level.atom : Level.negation;
    case "literal":
    case "pattern-literal":
      return source[node.inner.from] === "-" ? Level.negation : Level.atom;
    case "apply":
    case "assert":
      return Level.application;
    case "constructor":
    case "pattern-constructor":
      return node.children.length > 0 ? Level.application : Level.atom;
    case "field":
    case "index":
      return Level.projection;
    default:
      return Level.atom;
  }
}

/** The least level that can stand bare in a node's place. */
export function levelAskedAt(source: string, node: Node): number {
  const { parent } = node;
  if (!parent) return Level.sequence;
  const isFirst = parent.children[0] === node;
  const isLast = parent.children.at(-1) === node;
  switch (parent.kind) {
    case "apply":
    case "constructor":
    case "pattern-constructor":
    case "assert":
      return Level.projection;
    case "prefix":
      return levelOf(source, parent) === Level.atom ? Level.atom : Level.application;
    case "infix":
    case "cons":
      return operandLevels(operatorText(source, parent))[isFirst ? 0 : 1];
    case "pattern-cons":
      return operandLevels("::")[isFirst ? 0 : 1];
    case "field":
    case "index":
    case "set-field":
    case "set-index":
    case "set-variable":
      return isFirst && parent.kind !== "set-variable" ? Level.projection : Level.or;
    case "tuple":
    case "pattern-tuple":
    case "list":
    case "array":
    case "record":
    case "pattern-list":
    case "pattern-record":
      return Level.or;
    case "if":
      return isLast && parent.children.length === 3 ? Level.if : Level.assignment;
    case "sequence":
      return isLast ? Level.open : Level.if;
    case "case":
      return isLast && parent.parent?.children.at(-1) === parent ? Level.sequence : Level.if;
    case "binding":
      return isFirst || isLast ? Level.sequence : Level.atom;
    case "fun":
      return isLast ? Level.sequence : Level.atom;
    default:
      return Level.sequence;
  }
}

/** A node's text, in parentheses if a place that asks for `level` needs them. */
export function textAt(source: string, node: Node, level: number): string {
  const bare = textOf(source, node.inner);
  if (node.kind === "tuple" && isBracketed(node)) return textOf(source, node);
  return levelOf(source, node) >= level ? bare : `(${bare})`;
}

/** Puts code of some level in a node's place, with parentheses only where they are needed. */
export function replaceNode(source: string, node: Node, code: string, level: number): Edit {
  const isBare = level >= levelAskedAt(source, node);
  if (!isBare && isBracketed(node)) return { ...node.inner, insert: code };
  const text = isBare ? code : `(${code})`;
  // `f(x)` and `a+!b` must not fuse with their neighbours.
  const fuses = (left = "", right = ""): boolean =>
    /^([\w'][\w']|[-+*/@^|&$<>=!.:]{2}|\(\*)$/.test(left + right);
  const before = fuses(source[node.from - 1], text[0]) ? " " : "";
  const after = fuses(text.at(-1), source[node.to]) ? " " : "";
  return { from: node.from, to: node.to, insert: before + text + after };
}
