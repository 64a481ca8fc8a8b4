import { fileURLToPath } from "node:url";
import workerpool, { type Pool } from "workerpool";

type Tasks = Record<string, (input: never) => unknown>;

/** The type checker makes much short-lived garbage, is slow to inline, and should keep to one core. */
const NODE_FLAGS = [
  "--import",
  "tsx",
  "--max-semi-space-size=128",
  "--no-turbo-inlining",
  "--v8-pool-size=0",
];

export interface PoolOptions {
  /** A module that calls `serveTasks`. */
  worker: URL;
  jobs: number;
  /** A few lines of OCaml can keep the type checker busy for ever. */
  longestTaskMs: number;
}

/** Runs a module's tasks in several processes. */
export class ProcessPool<Served extends Tasks> {
  readonly #pool: Pool;
  readonly #longestTaskMs: number;

  constructor({ worker, jobs, longestTaskMs }: PoolOptions) {
    this.#longestTaskMs = longestTaskMs;
    this.#pool = workerpool.pool(fileURLToPath(worker), {
      maxWorkers: jobs,
      workerType: "process",
      forkOpts: { execArgv: NODE_FLAGS },
    });
  }

  /** Nothing if the task ran too long, not counting its wait for a process. That process is replaced. */
  async run<Name extends keyof Served & string>(
    task: Name,
    input: Parameters<Served[Name]>[0],
  ): Promise<Awaited<ReturnType<Served[Name]>> | undefined> {
    try {
      return await this.#pool.exec(task, [input]).timeout(this.#longestTaskMs);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError) return undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#pool.terminate(true);
  }
}

/** Makes this process a worker of a `ProcessPool`. */
export const serveTasks = (tasks: Tasks): void =>
  workerpool.worker(tasks as Parameters<typeof workerpool.worker>[0]);
