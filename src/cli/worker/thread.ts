import { type MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import type { Diagnosis } from "../../analysis/diagnosis.ts";
import type { Answer, Job } from "../../analysis/engine/api.ts";
import { refused } from "../../analysis/refusal.ts";
import {
  type Clock,
  type Transport,
  WorkerCrashed,
  WorkerOutOfMemory,
} from "../../analysis/supervisor/supervised-worker.ts";
import { type Platform, Supervisor } from "../../analysis/supervisor/supervisor.ts";
import { MODEL_FOLDER, readLibrary, WORKER_SCRIPT } from "../installation.ts";
import { processorClock } from "./processor-clock.ts";

export interface WorkerSettings {
  endpoint: Endpoint;
  modelFolder: string;
}

/** The type checker makes much short-lived garbage, which a large young generation collects for next to nothing. */
const LIMITS = { stackSizeMb: 16, maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 2048 };

export function spawn(script: string, settings: object = {}): Transport {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(script, {
    workerData: { ...settings, endpoint: port2 },
    transferList: [port2 as unknown as MessagePort],
    resourceLimits: LIMITS,
  });
  return {
    endpoint: port1,
    terminate() {
      port1.close();
      void worker.terminate();
    },
    onCrash: (listener) =>
      worker.on("error", ({ code, message }: NodeJS.ErrnoException) =>
        listener(code === "ERR_WORKER_OUT_OF_MEMORY" ? new WorkerOutOfMemory() : new WorkerCrashed(message)),
      ),
  };
}

let busyWorkers = 0;

export const workersClock = (): Clock => processorClock(() => busyWorkers);

/** The workers that are at work share the processor's time. */
export function whileBusy<T>(work: Promise<T>): Promise<T> {
  busyWorkers++;
  return work.finally(() => busyWorkers--);
}

/** The engine, in a worker thread. The process cannot end until it is stopped. */
export const engineInThread = (modelFolder = MODEL_FOLDER, tryOut?: Platform["tryOut"]): Supervisor =>
  new Supervisor({
    spawn: () => spawn(WORKER_SCRIPT, { modelFolder }),
    clock: workersClock(),
    tryOut,
    readLibrary,
  });

/** The last stage that was reached, with any fault that ended the work there. */
export async function answerTo(job: Job, engine: Supervisor): Promise<Answer> {
  let latest: Diagnosis | undefined;
  const fault = await whileBusy(
    engine.diagnose(job, ({ diagnosis }) => {
      latest = diagnosis;
    }),
  );
  return latest ? { ...latest, incomplete: fault } : refused(fault ?? "");
}
