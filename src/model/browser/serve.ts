import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { expose } from "comlink";
import type * as Ort from "onnxruntime-web";
import type { InputPosition } from "../../rank/network/model.ts";
import { type Backend, type Network, openNetwork } from "../../rank/network/network.ts";
import type { ModelFiles } from "./files.ts";

export interface ModelWorker extends Omit<Network, "release"> {
  open(files: ModelFiles): Promise<void>;
  /** The milliseconds that a short program takes. */
  time(): Promise<number>;
}

const SHORT_PROGRAM = 64;

const sample = (length: number): InputPosition[] =>
  Array.from({ length }, (_, index) => ({ features: [], parent: -1, last: index, symbol: -1 }));

/**
 * Makes this worker run the network. Each back end gets a worker of its own: onnxruntime cannot be
 * started again after a failure, and only ending the worker gives its memory back.
 */
export function serveNetwork(runtime: typeof Ort, backend: Backend): void {
  let network: Network | undefined;
  function opened(): Network {
    if (!network) throw new Error("The model is not open.");
    return network;
  }
  const worker: ModelWorker = {
    async open({ manifest, weights, runtime: binary }) {
      const bytes = new Uint8Array(await weights.arrayBuffer());
      // `crypto.subtle` is missing on plain HTTP, as when a laptop serves a classroom.
      if (bytesToHex(sha256(bytes)) !== manifest.sha256) {
        throw new Error("The model file is damaged: its hash is not the one in the manifest.");
      }
      // Threads need cross-origin isolation, which most static hosts cannot give.
      runtime.env.wasm.numThreads = 1;
      runtime.env.wasm.wasmBinary = await binary.arrayBuffer();
      network = await openNetwork(runtime, manifest, bytes, backend).catch((cause: Error) => {
        throw new Error(`The model's runtime could not start: ${cause.message}`);
      });
      runtime.env.wasm.wasmBinary = undefined;
      if (backend !== "webgpu") return;
      // Runs on a lost device hang or give zeros, so it is reported as a crash of the worker.
      const device = (await runtime.env.webgpu.device) as { lost: Promise<unknown> };
      void device.lost.then(() => reportError(new Error("The graphics device was lost.")));
    },
    predict: (positions) => opened().predict(positions),
    vectors: (positions, layer) => opened().vectors(positions, layer),
    async time() {
      const times: number[] = [];
      // The first run may be a warm-up. Programs differ in length, and a GPU may have to prepare for each, so the samples do too.
      for (const extra of [0, 1]) {
        const start = performance.now();
        await worker.predict(sample(SHORT_PROGRAM + extra));
        times.push(performance.now() - start);
      }
      return Math.min(...times);
    },
  };
  expose(worker);
}
