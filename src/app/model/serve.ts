import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { expose } from "comlink";
import type * as Ort from "onnxruntime-web";
import {
  type Backend,
  type InputPosition,
  isTextOnly,
  type Network,
  openNetwork,
} from "../../analysis/model.ts";
import type { ModelFiles, NetworkFiles } from "./files.ts";

export interface ModelWorker extends Network {
  open(files: ModelFiles): Promise<void>;
  /** Until this is called, the one network reads text too. */
  openFrozen(files: NetworkFiles): Promise<void>;
}

/**
 * Makes this worker run the network. Each back end gets a worker of its own: onnxruntime cannot be
 * started again after a failure, and only ending the worker gives its memory back.
 */
export function serveNetwork(runtime: typeof Ort, backend: Backend): void {
  let product: Network | undefined;
  let frozen: Network | undefined;
  let latest: Promise<unknown> = Promise.resolve();
  /** On WebGPU, work that overlaps other work never ends. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = latest.then(work);
    latest = result.catch(() => undefined);
    return result;
  }
  function readerOf(positions: readonly InputPosition[]): Network {
    if (!product) throw new Error("The model is not open.");
    return isTextOnly(positions) ? (frozen ?? product) : product;
  }
  async function start({ manifest, weights }: NetworkFiles): Promise<Network> {
    const bytes = new Uint8Array(weights);
    // `crypto.subtle` is missing on plain HTTP, as when a laptop serves a classroom.
    if (bytesToHex(sha256(bytes)) !== manifest.sha256) {
      throw new Error("The model file is damaged: its hash is not the one in the manifest.");
    }
    return openNetwork(runtime, manifest, bytes, backend).catch((cause: Error) => {
      throw new Error(`The model's runtime could not start: ${cause.message}`);
    });
  }
  const worker: ModelWorker = {
    async open(files) {
      // Threads need cross-origin isolation, which most static hosts cannot give.
      runtime.env.wasm.numThreads = 1;
      runtime.env.wasm.wasmBinary = files.runtime;
      product = await start(files);
      runtime.env.wasm.wasmBinary = undefined;
      if (backend !== "webgpu") return;
      // Runs on a lost device hang or give zeros, so it is reported as a crash of the worker.
      const device = (await runtime.env.webgpu.device) as { lost: Promise<unknown> };
      void device.lost.then(() => reportError(new Error("The graphics device was lost.")));
    },
    async openFrozen(files) {
      frozen = await inTurn(() => start(files));
    },
    predict: (positions) => inTurn(() => readerOf(positions).predict(positions)),
    vectors: (positions, layer) => inTurn(() => readerOf(positions).vectors(positions, layer)),
  };
  expose(worker);
}
