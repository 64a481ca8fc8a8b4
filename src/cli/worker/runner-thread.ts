import type { Remote } from "comlink";
import { Patience } from "../../analysis/supervisor/patience.ts";
import {
  SupervisedWorker,
  WorkerOutOfMemory,
  WorkerStalled,
} from "../../analysis/supervisor/supervised-worker.ts";
import { RUNNER_SCRIPT } from "../installation.ts";
import type { RunnerApi } from "./runner-main.ts";
import { spawn, whileBusy, workersClock } from "./thread.ts";

/** A run counts its own limits. This one is for the compiler, in which types can grow exponentially. */
const LONGEST_CALL_MS = 20_000;

/** The worker was lost. The message is for people. */
export class RunnerFault extends Error {}

/** The runner, in a worker thread that starts when it is needed. The process cannot end until it is stopped. */
export class RunnerThread {
  #worker: SupervisedWorker<RunnerApi> | undefined;

  async call<T>(work: (api: Remote<RunnerApi>) => Promise<T>, extraMs = 0): Promise<T> {
    if (!this.#worker?.isAlive) this.#worker = new SupervisedWorker(spawn(RUNNER_SCRIPT), workersClock());
    try {
      return await whileBusy(this.#worker.call(work, new Patience(LONGEST_CALL_MS + extraMs)));
    } catch (error) {
      if (error instanceof WorkerStalled) throw new RunnerFault("Stopped: it took too long to compile.");
      if (error instanceof WorkerOutOfMemory) throw new RunnerFault("Stopped: it ran out of memory.");
      throw new RunnerFault(`The runner failed: ${(error as Error).message}`);
    }
  }

  stop(): void {
    this.#worker?.end();
  }
}
