import { join } from "node:path";
import { fileURLToPath } from "node:url";
import workerpool, { type Pool } from "workerpool";
import { digest } from "./digest.ts";
import { Journal } from "./journal.ts";
import { type Log, progress } from "./progress.ts";
import type { Skipped } from "./source-file.ts";
import type { Tasks } from "./worker.ts";

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>> | Skipped;

/** A few lines of OCaml can keep the type checker busy for ever. */
const LONGEST_TASK_MS = 120_000;

export interface PoolOptions {
  jobs: number;
  /** Where results are remembered between runs. */
  cache: string;
  log: Log;
}

/** Runs the front ends in several processes, and never twice on the same input. */
export class Workers {
  readonly #options: PoolOptions;
  readonly #pool: Pool;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#pool = workerpool.pool(fileURLToPath(new URL("worker.ts", import.meta.url)), {
      maxWorkers: options.jobs,
      workerType: "process",
      forkOpts: { execArgv: ["--import", "tsx"] },
    });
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
        const result = known ?? (await this.#run(task, input));
        if (!known) journal.set(key, result);
        results[index] = result;
        advance();
      }
    };
    await Promise.all(Array.from({ length: jobs }, drain));
    return results;
  }

  async close(): Promise<void> {
    await this.#pool.terminate(true);
  }

  async #run<Name extends keyof Tasks>(task: Name, input: Input<Name>): Promise<Output<Name>> {
    try {
      return await this.#pool.exec(task, [input]).timeout(LONGEST_TASK_MS);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError) return { reason: "took too long" };
      throw error;
    }
  }
}
