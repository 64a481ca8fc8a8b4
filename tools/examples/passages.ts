import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { shapeOf } from "../../src/rank/input/features.ts";
import { readTextOnly } from "../../src/rank/input/text-only.ts";
import { linksOf, WINDOW } from "../../src/rank/network/encoding.ts";
import { contains, type Span } from "../../src/syntax/span.ts";
import type { CorpusProgram } from "../corpus/programs.ts";
import { digest } from "../shared/digest.ts";
import { writeJsonLines } from "../shared/json-lines.ts";

/** The start of a well-typed program as text-only input. training/pretrain.py reads this. */
interface Passage {
  split: string;
  features: string[];
  links: number[][];
  /** The shape of each name's or literal's type, or an empty string: the corpus's `typed_seq`, coarsened. */
  types: string[];
}

function passageOf(checker: Checker, { source, split }: CorpusProgram): Passage {
  const file = checkFile(checker, { text: source });
  const shapeAt = (token: Span | undefined): string => {
    const definition = token && file.program.definitions.find((each) => contains(each, token));
    const type = definition && file.isSound(definition) && file.typeOf(definition, token);
    return type ? shapeOf(type) : "";
  };
  const positions = readTextOnly(source, file.program.definitions).slice(0, WINDOW);
  return {
    split,
    features: positions.map(({ features }) => features.join(" ")),
    links: positions.map((position) => linksOf(position, 0)),
    types: positions.map(({ tokens }) => shapeAt(tokens[0])),
  };
}

/** As `buildShards` does for cases. Returns the file's path. */
export async function buildPassages(programs: readonly CorpusProgram[], out: string): Promise<string> {
  const path = join(out, `passages-${digest(JSON.stringify(programs))}.jsonl`);
  if (!existsSync(path)) {
    const checker = new Checker(loadCompiler());
    await writeJsonLines(
      path,
      programs.map((program) => passageOf(checker, program)),
    );
  }
  return path;
}
