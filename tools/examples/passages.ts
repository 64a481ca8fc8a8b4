import { join } from "node:path";
import { shapeOf } from "../../src/diagnosis/input/features.ts";
import { readTextOnly } from "../../src/diagnosis/input/text-only.ts";
import { Workbench } from "../../src/diagnosis/workbench.ts";
import { linksOf, WINDOW } from "../../src/model/encoding.ts";
import { loadCompiler } from "../../src/ocaml/load.ts";
import { contains, type Span, shifted } from "../../src/ocaml/span.ts";
import { Toplevel } from "../../src/ocaml/toplevel.ts";
import { writeJsonLines } from "../corpus/json-lines.ts";
import type { CorpusProgram } from "../corpus/programs.ts";

/** The start of a well-typed program as text-only input. training/pretrain.py reads this. */
interface Passage {
  split: string;
  features: string[];
  links: number[][];
  /** The shape of each name's or literal's type, or an empty string: the corpus's `typed_seq`, coarsened. */
  types: string[];
}

function passageOf(toplevel: Toplevel, { source, split }: CorpusProgram): Passage {
  const bench = Workbench.of(toplevel, source);
  bench.survey();
  const shapeAt = (token: Span | undefined): string => {
    const [definition, accepted] = [...bench.accepted].find(([each]) => token && contains(each, token)) ?? [];
    const type = token && definition && accepted?.typeAt(shifted(token, -definition.from));
    return type ? shapeOf(type) : "";
  };
  const positions = readTextOnly(source, bench.program.definitions).slice(0, WINDOW);
  return {
    split,
    features: positions.map(({ features }) => features.join(" ")),
    links: positions.map((position) => linksOf(position, 0)),
    types: positions.map(({ tokens }) => shapeAt(tokens[0])),
  };
}

export function writePassages(programs: readonly CorpusProgram[], folder: string): Promise<void> {
  const toplevel = new Toplevel(loadCompiler());
  const passages = programs.map((program) => passageOf(toplevel, program));
  return writeJsonLines(join(folder, "passages.jsonl"), passages);
}
