import type { Remote } from "comlink";
import {
  type Backend,
  type Edge,
  type InputPosition,
  isTextOnly,
  type Model,
  type Prediction,
  recoverTree,
} from "../../analysis/model.ts";
import { Patience } from "../../analysis/supervisor/patience.ts";
import { SupervisedWorker } from "../../analysis/supervisor/supervised-worker.ts";
import { transportOf } from "../engine/transport.ts";
import { ModelSource } from "./files.ts";
import type { ModelWorker } from "./serve.ts";

export type ModelStatus =
  | { state: "loading"; fraction: number }
  /** `gpuFault` says why WebGPU, which was wanted, is not in use. */
  | { state: "ready"; backend: Backend; gpuFault?: string }
  | { state: "failed"; message: string };

interface Runner {
  backend: Backend;
  worker: SupervisedWorker<ModelWorker>;
  /** Most students never need the frozen network, so it is opened when first asked for. */
  frozen?: Promise<void>;
}

/** Generous, since a software GPU takes seconds for one window. */
const PATIENCE_MS = 60_000;

async function hasGpu(): Promise<boolean> {
  const { gpu } = navigator as { gpu?: { requestAdapter(): Promise<unknown> } };
  return Boolean(await gpu?.requestAdapter().catch(() => null));
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const spawn = (backend: Backend): Worker =>
  backend === "wasm"
    ? new Worker(new URL("./wasm.worker.ts", import.meta.url), { type: "module" })
    : new Worker(new URL("./webgpu.worker.ts", import.meta.url), { type: "module" });

/** Keeps the network running in a worker, on WASM if WebGPU is not wanted or does not work. */
export class ModelHost implements Model {
  readonly #source = new ModelSource();
  readonly #onStatus: (status: ModelStatus) => void;
  #runner: Promise<Runner | undefined> = Promise.resolve(undefined);
  /** Counts starts, so that an earlier one can tell that it is no longer wanted. */
  #starts = 0;

  constructor(onStatus: (status: ModelStatus) => void) {
    this.#onStatus = onStatus;
  }

  /** Loads the model, or loads it again. `gpuFault` is why WebGPU is being left. */
  start(preference: Backend, gpuFault?: string): void {
    const start = ++this.#starts;
    let isLoading = true;
    const tell = (status: ModelStatus): void => {
      // One download may go on after the other has failed.
      if (start === this.#starts && isLoading) this.#onStatus(status);
      isLoading &&= status.state === "loading";
    };
    tell({ state: "loading", fraction: 0 });
    void this.#runner.then((old) => old?.worker.end());
    this.#runner = this.#load(preference, gpuFault, tell);
  }

  predict(positions: readonly InputPosition[]): Promise<Prediction[]> {
    return this.#ask(positions, (api) => api.predict(positions));
  }

  /** The syntax tree that the structural probe reads from the model's vectors. */
  async recoverTree(positions: readonly InputPosition[]): Promise<Edge[]> {
    const probe = await this.#source.probe();
    return recoverTree(probe, await this.#ask(positions, (api) => api.vectors(positions, probe.layer)));
  }

  async #ask<T>(
    positions: readonly InputPosition[],
    question: (api: Remote<ModelWorker>) => Promise<T>,
  ): Promise<T> {
    for (let hasRestarted = false; ; ) {
      const asked = this.#runner;
      const runner = await asked;
      if (!runner) throw new Error("The model is not available.");
      try {
        if (isTextOnly(positions)) await this.#openFrozen(runner);
        return await runner.worker.call(question, new Patience(PATIENCE_MS));
      } catch (error) {
        if (asked !== this.#runner) continue;
        if (hasRestarted) {
          this.#onStatus({ state: "failed", message: `The model stopped working. ${messageOf(error)}` });
          throw error;
        }
        hasRestarted = true;
        this.start("wasm", runner.backend === "webgpu" ? messageOf(error) : undefined);
      }
    }
  }

  #openFrozen(runner: Runner): Promise<void> {
    runner.frozen ??= this.#source
      .frozenFiles()
      .then(async (files) => {
        if (!files) return;
        await runner.worker.call((api) => api.openFrozen(files), new Patience(PATIENCE_MS));
        await this.#source.keepFrozen(files);
      })
      .catch((error: unknown) => {
        runner.frozen = undefined;
        this.#source.distrustCopies();
        throw error;
      });
    return runner.frozen;
  }

  async #load(
    preference: Backend,
    earlierFault: string | undefined,
    tell: (status: ModelStatus) => void,
  ): Promise<Runner | undefined> {
    let shown = 0;
    const onProgress = (exact: number): void => {
      // Chunks come by the thousand, and the bar needs only whole percents.
      const fraction = Math.floor(exact * 100) / 100;
      if (fraction !== shown) tell({ state: "loading", fraction });
      shown = fraction;
    };
    let gpuFault = earlierFault;
    try {
      let runner: Runner | undefined;
      if (preference === "webgpu") {
        runner = await this.#open("webgpu", onProgress).catch((error: unknown) => {
          gpuFault = messageOf(error);
          return undefined;
        });
      }
      runner ??= await this.#open("wasm", onProgress);
      tell({ state: "ready", backend: runner.backend, gpuFault });
      return runner;
    } catch (error) {
      this.#source.distrustCopies();
      tell({ state: "failed", message: messageOf(error) });
      return undefined;
    }
  }

  async #open(backend: Backend, onProgress: (fraction: number) => void): Promise<Runner> {
    if (backend === "webgpu" && !(await hasGpu())) throw new Error("This browser offers no WebGPU.");
    const files = await this.#source.filesFor(backend, onProgress);
    const worker = new SupervisedWorker<ModelWorker>(transportOf(spawn(backend)));
    await worker
      .call((api) => api.open(files), new Patience(2 * PATIENCE_MS))
      .catch((error: unknown) => {
        worker.end();
        throw error;
      });
    if (backend === "webgpu") await this.#source.keepGpuRuntime(files.runtime);
    return { backend, worker };
  }
}
