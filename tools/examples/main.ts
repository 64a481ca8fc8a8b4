import { Command } from "commander";
import { readPrograms } from "../corpus/programs.ts";
import { benchmarkCases, type LabelledCase, mistakeCases } from "./cases.ts";
import type { Example } from "./example.ts";
import { writePassages } from "./passages.ts";
import { buildShards } from "./shards.ts";

const options = new Command("examples")
  .description("Turns labelled programs into the model's training examples. Run it again to resume.")
  .option("--benchmark <clone>", "a clone of the Nate repository, of which SP14 alone is read")
  .option("--mistakes <file>", "the output of `npm run mistakes`")
  .option(
    "--passages <file>",
    "the output of `npm run corpus`, for pre-training; give it an --out of its own",
  )
  .option("--limit <count>", "use only the first cases of each source", Number)
  .option("--jobs <count>", "processes to use", Number, 2)
  .option("--out <folder>", "empty it after any change to the evidence", "work/examples")
  .parse()
  .opts<{
    benchmark?: string;
    mistakes?: string;
    passages?: string;
    limit?: number;
    jobs: number;
    out: string;
  }>();

function remark(examples: Example[], count: number): string {
  const covered = new Set(examples.flatMap(({ id, suspect }) => (suspect.includes(1) ? [id] : [])));
  return `a cause is a candidate in ${covered.size} of ${count}`;
}

const worker = new URL("worker.ts", import.meta.url);
const build = (cases: LabelledCase[]): Promise<string[]> =>
  buildShards(cases.slice(0, options.limit), { ...options, worker, remark });

if (options.benchmark) await build(benchmarkCases(options.benchmark));
if (options.mistakes) await build(mistakeCases(options.mistakes));
if (options.passages) {
  const programs = readPrograms(options.passages).filter(({ split }) => split === "train");
  await writePassages(programs.slice(0, options.limit), options.out);
}
