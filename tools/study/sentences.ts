import type { Compiler } from "../../src/compiler/compiler.ts";
import { Program } from "../../src/project/program.ts";
import { readSentence } from "../../src/rank/input/sentence.ts";
import { linksOf } from "../../src/rank/network/encoding.ts";
import type { CorpusProgram } from "../corpus/programs.ts";
import type { Split } from "../corpus/split.ts";
import { Random } from "../mistakes/random.ts";

/** training/study/probe.py reads this. */
export interface ProbeSentence {
  split: Split;
  features: string[];
  links: number[][];
  words: string[];
  parents: number[];
}

const COUNTS: Partial<Record<Split, number>> = { train: 800, test: 300 };
const [FEWEST_TOKENS, MOST_TOKENS] = [8, 80];

/** The last definition of each of a sample of the corpus's programs. */
export function sentencesOf(compiler: Compiler, programs: readonly CorpusProgram[]): ProbeSentence[] {
  const left = { ...COUNTS };
  return new Random("sentences").shuffled(programs).flatMap(({ source, split }) => {
    const wanted = left[split];
    const definition = wanted ? new Program(compiler, source).definitions.at(-1) : undefined;
    if (!wanted || !definition) return [];
    const { positions, tokens, parents } = readSentence(source, definition);
    if (tokens.length < FEWEST_TOKENS || tokens.length > MOST_TOKENS) return [];
    left[split] = wanted - 1;
    return {
      split,
      features: positions.map(({ features }) => features.join(" ")),
      links: positions.map((position) => linksOf(position, 0)),
      words: tokens.map(({ text }) => text),
      parents,
    };
  });
}
