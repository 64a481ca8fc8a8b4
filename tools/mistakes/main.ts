import { Command } from "commander";
import { CheckAborted } from "../../src/compiler/compiler.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { type CorpusProgram, PROGRAMS_PATH, readPrograms } from "../corpus/programs.ts";
import { SPLITS } from "../corpus/split.ts";
import { writeJsonLines } from "../shared/json-lines.ts";
import { Generator } from "./generator.ts";
import type { Mistake } from "./mistake.ts";
import { Random } from "./random.ts";

const CHARACTERS_PER_MISTAKE = 24;
const MOST_PER_PROGRAM = 15;
/** The evidence for a long program takes many times as long to gather, so each gives only a few. */
const LONG_PROGRAM = 1000;
const MOST_PER_LONG_PROGRAM = 5;
/** Held-out files are for measuring, and a mistake or two from each is plenty. */
const HELD_OUT_SHARE = 0.25;
const MEASURED = 1000;

const options = new Command("mistakes")
  .description("Breaks the corpus's programs the way beginners do, and keeps what the compiler rejects.")
  .option("--programs <file>", "the output of `npm run corpus`", PROGRAMS_PATH)
  .option(
    "--out <folder>",
    "gets all.jsonl, and valid.jsonl and test.jsonl for `npm run eval`",
    "work/mistakes",
  )
  .option("--limit <count>", "use only this many programs", Number)
  .option("--seed <number>", "for every choice", Number, 1)
  .parse()
  .opts<{ programs: string; out: string; limit?: number; seed: number }>();

const random = new Random(`order ${options.seed}`);
const generator = new Generator(new Checker(loadCompiler()), options.seed);

function mistakesIn(program: CorpusProgram): Mistake[] {
  const share = program.split === "train" ? 1 : HELD_OUT_SHARE;
  const { length } = program.source;
  const limit = length > LONG_PROGRAM ? MOST_PER_LONG_PROGRAM : MOST_PER_PROGRAM;
  const most = Math.ceil(share * Math.min(limit, length / CHARACTERS_PER_MISTAKE));
  try {
    return generator.breakProgram(program, most);
  } catch (error) {
    if (error instanceof CheckAborted) return [];
    throw error;
  }
}

const programs = random.shuffled(readPrograms(options.programs)).slice(0, options.limit);
const distinct = new Map(programs.flatMap(mistakesIn).map((mistake) => [mistake.id, mistake]));
const mistakes = random.shuffled([...distinct.values()]);
await writeJsonLines(
  `${options.out}/all.jsonl`,
  mistakes.filter(({ split }) => split !== "test"),
);
for (const split of SPLITS) {
  const part = mistakes.filter((mistake) => mistake.split === split);
  console.log(`${split}: ${part.length} mistakes`);
  if (split !== "train")
    await writeJsonLines(
      `${options.out}/${split}.jsonl`,
      part.filter(({ expected }) => !expected).slice(0, MEASURED),
    );
}
