import { existsSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../shared/digest.ts";
import { writeJsonLines } from "../shared/json-lines.ts";
import { ProcessPool } from "../shared/pool.ts";
import type { GroupedCase } from "./groups.ts";

const SHARD_SIZE = 500;
/** A mistake can make types grow exponentially. */
const LONGEST_CASE_MS = 60_000;

interface Options<Item> {
  /** A module that calls `serveBuilder`. */
  worker: URL;
  jobs: number;
  /** Shards are known by their cases alone, so this folder must be named after the revision of `worker`. */
  out: string;
  /** What to print about a new shard of `count` cases. */
  remark(items: Item[], count: number): string;
}

/** Builds the cases' records in several processes, into files that are never built twice. Returns their paths. */
export async function buildShards<Item>(
  cases: readonly GroupedCase<string>[],
  { worker, jobs, out, remark }: Options<Item>,
): Promise<string[]> {
  const pool = new ProcessPool<{ build(labelled: GroupedCase<string>): Item[] }>({
    worker,
    jobs,
    longestTaskMs: LONGEST_CASE_MS,
  });
  const build = async (labelled: GroupedCase<string>): Promise<Item[]> =>
    (await pool.run("build", labelled)) ?? [];
  const paths: string[] = [];
  try {
    for (let from = 0; from < cases.length; from += SHARD_SIZE) {
      const shard = cases.slice(from, from + SHARD_SIZE);
      const path = join(out, `${shard[0]?.group}-${digest(JSON.stringify(shard))}.jsonl`);
      paths.push(path);
      if (existsSync(path)) continue;
      const items = (await Promise.all(shard.map(build))).flat();
      await writeJsonLines(path, items);
      console.log(`${from + shard.length}/${cases.length}: ${remark(items, shard.length)}`);
    }
  } finally {
    await pool.close();
  }
  return paths;
}
