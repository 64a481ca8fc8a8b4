import { proxy } from "comlink";
import { SupervisedWorker } from "../../analysis/supervisor/supervised-worker.ts";
import { readLibrary } from "../engine/libraries.ts";
import { transportOf } from "../engine/transport.ts";
import type { RunnerApi } from "./runner.worker.ts";

export type RunnerWorker = SupervisedWorker<RunnerApi>;

/** Gives a worker that is alive, which it starts only when it is first asked, or when the last one has ended. */
export function runnerOnDemand(): () => RunnerWorker {
  let worker: RunnerWorker | undefined;
  return () => {
    if (!worker?.isAlive) {
      const started = new Worker(new URL("./runner.worker.ts", import.meta.url), { type: "module" });
      worker = new SupervisedWorker<RunnerApi>(transportOf(started));
      // The next call hears of any failure.
      worker.call((api) => api.takeLibrariesFrom(proxy(readLibrary))).catch(() => undefined);
    }
    return worker;
  };
}
