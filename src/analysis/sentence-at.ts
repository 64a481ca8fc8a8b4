import type { Compiler } from "../compiler/compiler.ts";
import { refusalOf } from "../project/limits.ts";
import { Program } from "../project/program.ts";
import { readSentence } from "../rank/input/sentence.ts";
import type { InputPosition } from "../rank/network/model.ts";
import { valuesOf } from "../syntax/definition.ts";

/** A definition for the structural probe, as plain data. The lists have one item a token. */
export interface ShownSentence {
  name?: string;
  words: string[];
  positions: InputPosition[];
  parents: number[];
}

/** Within one of the model's windows. */
const MOST_DRAWN_TOKENS = 150;

/** The definition at an offset, else the one before it, else the first; or why there is none to draw. */
export function sentenceAt(compiler: Compiler, text: string, offset: number): ShownSentence | string {
  const refusal = refusalOf(text);
  if (refusal) return refusal;
  const { source, definitions } = new Program(compiler, text);
  const definition = definitions.findLast(({ from }) => from <= offset) ?? definitions[0];
  if (!definition) return "Write a definition to see its tree.";
  if (definition.kind === "unparsed") return "This definition does not parse, so it has no tree.";
  if (definition.tokens.length > MOST_DRAWN_TOKENS)
    return `This definition has ${definition.tokens.length} tokens. Trees are drawn up to ${MOST_DRAWN_TOKENS}.`;
  const { positions, tokens, parents } = readSentence(source, definition);
  return {
    name: valuesOf(definition)[0],
    words: tokens.map((token) => token.text),
    positions: positions.map(({ features, parent, last, symbol }) => ({ features, parent, last, symbol })),
    parents,
  };
}
