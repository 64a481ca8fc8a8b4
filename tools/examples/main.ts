import { Command } from "commander";
import { loadCompiler } from "../../src/compiler/load.ts";
import { Checker } from "../../src/project/checker.ts";
import { readPrograms } from "../corpus/programs.ts";
import type { Example } from "./example.ts";
import { type GroupedCase, generatedGroup, sp14Group, writtenGroup } from "./groups.ts";
import { buildPassages } from "./passages.ts";
import { buildShards } from "./shards.ts";
import { ExampleStore } from "./store.ts";

const options = new Command("examples")
  .description("Turns labelled programs into the model's training examples. Run it again to resume.")
  .option("--benchmark <clone>", "a clone of the Nate repository, of which SP14 alone is read")
  .option("--mistakes <file>", "the output of `npm run mistakes`")
  .option("--written <folder>", "the written mistakes")
  .option("--passages <file>", "the output of `npm run corpus`, for pre-training")
  .option("--limit <count>", "use only the first cases of each source", Number)
  .option("--jobs <count>", "processes to use", Number, 2)
  .option("--out <folder>", "examples that other code made there are replaced", "work/examples")
  .parse()
  .opts<{
    benchmark?: string;
    mistakes?: string;
    written?: string;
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
const store = new ExampleStore(options.out, [worker, new URL("passages.ts", import.meta.url)]);
const build = (cases: GroupedCase<string>[]): Promise<string[]> =>
  buildShards(cases.slice(0, options.limit), { jobs: options.jobs, out: store.folder, worker, remark });

if (options.written)
  await store.list("written", await build(writtenGroup(new Checker(loadCompiler()), options.written)));
if (options.benchmark) await store.list("sp14", await build(sp14Group(options.benchmark)));
if (options.mistakes) await store.list("generated", await build(generatedGroup(options.mistakes)));
if (options.passages) {
  const programs = readPrograms(options.passages).filter(({ split }) => split === "train");
  await store.list("passages", [await buildPassages(programs.slice(0, options.limit), store.folder)]);
}
