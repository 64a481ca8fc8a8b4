import { join } from "node:path";
import { digest } from "../shared/digest.ts";
import { ProcessPool } from "../shared/pool.ts";
import { Journal } from "./journal.ts";
import { type Log, progress } from "./progress.ts";
import type { Skipped } from "./source-file.ts";
import type { Tasks } from "./worker.ts";

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>> | Skipped;

const LONGEST_TASK_MS = 120_000;

interface Options {
  jobs: number;
  /** Where results are remembered between runs. */
  cache: string;
  log: Log;
}

/** Runs the front ends in several processes, and never twice on the same input. */
export class Workers {
  readonly #options: Options;
  readonly #pool: ProcessPool<Tasks>;

  constructor(options: Options) {
    this.#options = options;
    const worker = new URL("worker.ts", import.meta.url);
    this.#pool = new ProcessPool({ worker, jobs: options.jobs, longestTaskMs: LONGEST_TASK_MS });
  }

  /** Results come in the order of the inputs, however the work was shared. */
  async map<Name extends keyof Tasks>(task: Name, inputs: readonly Input<Name>[]): Promise<Output<Name>[]> {
    const { cache, jobs, log } = this.#options;
    const journal = new Journal<Output<Name>>(join(cache, `${task}.jsonl`));
    const results: Output<Name>[] = [];
    const advance = progress(task, inputs.length, log);
    const queue = inputs.entries();
    const drain = async (): Promise<void> => {
      for (const [index, input] of queue) {
        const key = digest(JSON.stringify(input));
        const known = journal.get(key);
        const result = known ?? (await this.#pool.run(task, input)) ?? { reason: "took too long" };
        if (!known) journal.set(key, result);
        results[index] = result;
        advance();
      }
    };
    await Promise.all(Array.from({ length: jobs }, drain));
    return results;
  }

  async close(): Promise<void> {
    await this.#pool.close();
  }
}
