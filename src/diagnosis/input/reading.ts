import type { InputPosition } from "../../model/model.ts";
import type { Token } from "../../ocaml/tokens.ts";
import type { Node } from "../../ocaml/tree.ts";
import { isExpression, isPattern } from "../../ocaml/tree.ts";

/** A position of the model's input, tied to the code that it stands for. */
export interface ReadPosition extends InputPosition {
  /** The tokens that take its blame. */
  tokens: Token[];
  /** The node that its suspect score is for, if it is a candidate. */
  candidate?: Node;
}

/** Whether a node can be a suspect. */
export const isCandidate = (node: Node): boolean =>
  isExpression(node) || isPattern(node) || /^(operator|type|\w+-declaration)$/.test(node.kind);

/** Gives each distinct key a number, in order of first use. */
export function numbering(): (key: unknown) => number {
  const numbers = new Map<unknown, number>();
  return (key) => {
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  };
}
