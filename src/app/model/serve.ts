import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { expose } from "comlink";
import type * as Ort from "onnxruntime-web";
import { type Backend, type Network, openNetwork } from "../../rank/network/network.ts";
import type { ModelFiles } from "./files.ts";

export interface ModelWorker extends Omit<Network, "release"> {
  open(files: ModelFiles): Promise<void>;
}

/**
 * Makes this worker run the network. Each back end gets a worker of its own: onnxruntime cannot be
 * started again after a failure, and only ending the worker gives its memory back.
 */
export function serveNetwork(runtime: typeof Ort, backend: Backend): void {
  let network: Network | undefined;
  let latest: Promise<unknown> = Promise.resolve();
  /** On WebGPU, a run that overlaps another never ends. */
  function inTurn<T>(run: (network: Network) => Promise<T>): Promise<T> {
    const result = latest.then(() => {
      if (!network) throw new Error("The model is not open.");
      return run(network);
    });
    latest = result.catch(() => undefined);
    return result;
  }
  const worker: ModelWorker = {
    async open({ manifest, weights, runtime: binary }) {
      const bytes = new Uint8Array(weights);
      // `crypto.subtle` is missing on plain HTTP, as when a laptop serves a classroom.
      if (bytesToHex(sha256(bytes)) !== manifest.sha256) {
        throw new Error("The model file is damaged: its hash is not the one in the manifest.");
      }
      // Threads need cross-origin isolation, which most static hosts cannot give.
      runtime.env.wasm.numThreads = 1;
      runtime.env.wasm.wasmBinary = binary;
      network = await openNetwork(runtime, manifest, bytes, backend).catch((cause: Error) => {
        throw new Error(`The model's runtime could not start: ${cause.message}`);
      });
      runtime.env.wasm.wasmBinary = undefined;
      if (backend !== "webgpu") return;
      // Runs on a lost device hang or give zeros, so it is reported as a crash of the worker.
      const device = (await runtime.env.webgpu.device) as { lost: Promise<unknown> };
      void device.lost.then(() => reportError(new Error("The graphics device was lost.")));
    },
    predict: (positions) => inTurn(({ predict }) => predict(positions)),
    vectors: (positions, layer) => inTurn(({ vectors }) => vectors(positions, layer)),
  };
  expose(worker);
}
