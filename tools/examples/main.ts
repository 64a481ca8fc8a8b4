import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import workerpool from "workerpool";
import { digest } from "../corpus/digest.ts";
import { writeJsonLines } from "../corpus/json-lines.ts";
import { benchmarkCases, type LabelledCase, mistakeCases } from "./cases.ts";
import type { Example } from "./example.ts";
import { writePassages } from "./passages.ts";

const SHARD_SIZE = 500;
/** A mistake can make types grow exponentially. */
const LONGEST_CASE_MS = 60_000;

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

const pool = workerpool.pool(fileURLToPath(new URL("worker.ts", import.meta.url)), {
  maxWorkers: options.jobs,
  workerType: "process",
  forkOpts: { execArgv: ["--import", "tsx", "--max-semi-space-size=128", "--v8-pool-size=0"] },
});

async function build(labelled: LabelledCase): Promise<Example[]> {
  try {
    return await pool.exec("build", [labelled]).timeout(LONGEST_CASE_MS);
  } catch (error) {
    if (error instanceof workerpool.Promise.TimeoutError) return [];
    throw error;
  }
}

async function buildAll(cases: LabelledCase[]): Promise<void> {
  for (let from = 0; from < cases.length; from += SHARD_SIZE) {
    const shard = cases.slice(from, from + SHARD_SIZE);
    const path = join(options.out, `${shard[0]?.group}-${digest(JSON.stringify(shard)).slice(0, 12)}.jsonl`);
    if (existsSync(path)) continue;
    const examples = (await Promise.all(shard.map(build))).flat();
    await writeJsonLines(path, examples);
    const covered = new Set(examples.flatMap(({ id, suspect }) => (suspect.includes(1) ? [id] : [])));
    console.log(
      `${from + shard.length}/${cases.length}: a cause is a candidate in ${covered.size} of ${shard.length}`,
    );
  }
}

try {
  if (options.benchmark) await buildAll(benchmarkCases(options.benchmark).slice(0, options.limit));
  if (options.mistakes) await buildAll(mistakeCases(options.mistakes).slice(0, options.limit));
  if (options.passages) await writePassages(options.passages, options.out, options.limit);
} finally {
  await pool.terminate(true);
}
