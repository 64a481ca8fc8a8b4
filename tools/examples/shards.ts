import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import workerpool from "workerpool";
import { digest } from "../corpus/digest.ts";
import { writeJsonLines } from "../corpus/json-lines.ts";
import type { LabelledCase } from "./cases.ts";

const SHARD_SIZE = 500;
/** A mistake can make types grow exponentially. */
const LONGEST_CASE_MS = 60_000;

interface Options<Item> {
  /** A module that calls `serveBuilder`. */
  worker: URL;
  jobs: number;
  out: string;
  /** What to print about a new shard of `count` cases. */
  remark(items: Item[], count: number): string;
}

/** Builds the cases' records in several processes, into files that are never built twice. Returns their paths. */
export async function buildShards<Item>(
  cases: readonly LabelledCase[],
  { worker, jobs, out, remark }: Options<Item>,
): Promise<string[]> {
  const pool = workerpool.pool(fileURLToPath(worker), {
    maxWorkers: jobs,
    workerType: "process",
    forkOpts: { execArgv: ["--import", "tsx", "--max-semi-space-size=128", "--v8-pool-size=0"] },
  });
  async function build(labelled: LabelledCase): Promise<Item[]> {
    try {
      return await pool.exec("build", [labelled]).timeout(LONGEST_CASE_MS);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError) return [];
      throw error;
    }
  }
  const paths: string[] = [];
  try {
    for (let from = 0; from < cases.length; from += SHARD_SIZE) {
      const shard = cases.slice(from, from + SHARD_SIZE);
      const path = join(out, `${shard[0]?.group}-${digest(JSON.stringify(shard)).slice(0, 12)}.jsonl`);
      paths.push(path);
      if (existsSync(path)) continue;
      const items = (await Promise.all(shard.map(build))).flat();
      await writeJsonLines(path, items);
      console.log(`${from + shard.length}/${cases.length}: ${remark(items, shard.length)}`);
    }
  } finally {
    await pool.terminate(true);
  }
  return paths;
}
