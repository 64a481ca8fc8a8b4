import type { Definition } from "../../syntax/definition.ts";
import { tokenParents } from "../../syntax/token-tree.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { ReadPosition } from "./reading.ts";
import { readTextOnly } from "./text-only.ts";

/** One definition as the structural probe takes it. The lists have one item a token. */
export interface Sentence {
  /** Without evidence, which would give the tree away. */
  positions: ReadPosition[];
  tokens: Token[];
  /** The compiler's tree. */
  parents: number[];
}

export function readSentence(source: string, definition: Definition): Sentence {
  const positions = readTextOnly(source, [definition]);
  const tokens = positions.flatMap((position) => position.tokens.slice(0, 1));
  return { positions, tokens, parents: tokenParents(definition.tree, tokens) };
}
