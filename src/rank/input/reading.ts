import type { Definition } from "../../syntax/definition.ts";
import { type Span, spanOf } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import { descendants, isExpression, isPattern, type Node } from "../../syntax/tree.ts";
import type { InputPosition } from "../network/model.ts";

/** A position of the model's input, tied to the code that it stands for. */
export interface ReadPosition extends InputPosition {
  /** The tokens that take its blame. */
  tokens: Token[];
  /** The node that its suspect score is for, if it is a candidate. */
  candidate?: Node;
}

/** One position of the model's input. */
export interface ShownPosition {
  features: string[];
  /** The tokens that take its blame. */
  tokens: Span[];
  /** The code that it may name as a suspect. */
  candidate?: Span;
}

/** As plain data, which can leave a worker. */
export const shownPosition = ({ features, tokens, candidate }: ReadPosition): ShownPosition => ({
  features,
  tokens: tokens.map(spanOf),
  candidate: candidate && spanOf(candidate),
});

/** Whether a node can be a suspect. */
export const isCandidate = (node: Node): boolean =>
  isExpression(node) || isPattern(node) || /^(operator|type|\w+-declaration)$/.test(node.kind);

export const candidatesIn = (definitions: readonly Definition[]): Node[] =>
  definitions.flatMap(({ tree }) => descendants(tree).filter(isCandidate));

/** Gives each distinct key a number, in order of first use. */
export function numbering(): (key: unknown) => number {
  const numbers = new Map<unknown, number>();
  return (key) => {
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  };
}
