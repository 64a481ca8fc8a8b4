import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Diagnosis } from "../../analysis/diagnosis.ts";
import { refused } from "../../analysis/report.ts";
import { WORKER_SCRIPT } from "../installation.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Answer, Job, Reply, WorkerSettings } from "./protocol.ts";
import { watch } from "./watchdog.ts";

const LIMITS = { stackSizeMb: 16, maxOldGenerationSizeMb: 2048 };

const LIKELY_CAUSE =
  "That happens when types grow exponentially, or when one definition is very large or deeply nested.";

function causeOf(error: NodeJS.ErrnoException): string {
  if (error.code === "ABORT_ERR") return `Checking this took too long. ${LIKELY_CAUSE}`;
  if (error.code === "ERR_WORKER_OUT_OF_MEMORY") return `Checking this took too much memory. ${LIKELY_CAUSE}`;
  return `Culprit itself failed, which is a bug: ${error.message}`;
}

/** Diagnoses one program at a time in a worker thread, which it replaces if that hangs or crashes. */
export class Diagnoser {
  readonly #modelFolder: string;
  #running: { worker: Worker; heartbeat: Heartbeat } | undefined;

  constructor(modelFolder: string) {
    this.#modelFolder = modelFolder;
  }

  async diagnose(job: Job): Promise<Answer> {
    this.#running ??= this.#start();
    const { worker, heartbeat } = this.#running;
    const stuck = new AbortController();
    const stopWatching = watch(heartbeat, job.request.source.split("\n").length, () => stuck.abort());
    let latest: Diagnosis | undefined;
    let fault: string | undefined;
    try {
      worker.postMessage(job);
      const replies = on(worker, "message", { signal: stuck.signal }) as AsyncIterable<[Reply]>;
      for await (const [reply] of replies) {
        if (reply.kind === "done") {
          fault = reply.modelFault && `The model could not be loaded: ${reply.modelFault}`;
          break;
        }
        latest = reply.diagnosis;
      }
    } catch (error) {
      fault = causeOf(error as NodeJS.ErrnoException);
      await this.stop();
    } finally {
      stopWatching();
    }
    return latest ? { ...latest, incomplete: fault } : refused(fault ?? "");
  }

  async stop(): Promise<void> {
    const worker = this.#running?.worker;
    this.#running = undefined;
    await worker?.terminate();
  }

  #start(): { worker: Worker; heartbeat: Heartbeat } {
    const heartbeat = new Heartbeat();
    const workerData: WorkerSettings = { modelFolder: this.#modelFolder, heartbeat: heartbeat.memory };
    return { worker: new Worker(WORKER_SCRIPT, { workerData, resourceLimits: LIMITS }), heartbeat };
  }
}
