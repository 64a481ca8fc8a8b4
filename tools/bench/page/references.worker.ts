import { expose } from "comlink";
import binary from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { loadCompiler } from "../../../src/compiler/load.ts";
import { lazy } from "../../../src/syntax/lazy.ts";
import { PAPER_WINDOW, plainBert } from "./plain-bert.ts";

/** What a diagnosis is compared with, in milliseconds. */
export interface References {
  /** One uncached check of the whole program, up to its message. */
  floor: number;
  /** The paper's model reading the whole program. */
  paper: number;
}

const compiler = loadCompiler();

const session = lazy(async () => {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await (await fetch(binary)).arrayBuffer();
  return InferenceSession.create(plainBert());
});

function timeFloor(source: string): number {
  const start = performance.now();
  compiler.check(compiler.initialScope, source).error?.message();
  return performance.now() - start;
}

/** It gets one position a token. Its real tokenizer splits names, which would make it slower. */
async function timePaper(source: string): Promise<number> {
  const bert = await session();
  const count = compiler.tokens(source).length;
  const start = performance.now();
  for (let from = 0; from < count; from += PAPER_WINDOW) {
    const ids = Int32Array.from({ length: Math.min(PAPER_WINDOW, count - from) }, (_, index) => index);
    await bert.run({ tokens: new Tensor(ids), positions: new Tensor(ids) });
  }
  return performance.now() - start;
}

export const references = {
  time: async (source: string): Promise<References> => ({
    floor: timeFloor(source),
    paper: await timePaper(source),
  }),
  /** Gives the JavaScript engine as much practice at checking as the page's own worker has had. */
  warmUp(sources: readonly string[], rounds: number): void {
    for (let round = 0; round < rounds; round++) sources.forEach(timeFloor);
  },
};

expose(references);
