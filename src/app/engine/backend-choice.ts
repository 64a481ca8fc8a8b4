import * as z from "zod/mini";
import type { Backend } from "../../rank/network/network.ts";
import { readStored, writeStored } from "../storage/local.ts";

const KEY = "backend";
const schema = z.object({ version: z.literal(1), model: z.string(), faster: z.enum(["wasm", "webgpu"]) });

/** Nobody would notice a gain on this, so the WebGPU runtime is not worth its download. */
export const isQuickEnough = (wasmMs: number): boolean => wasmMs < 25;

/** WebGPU must win clearly, since it takes more memory and is slower to start. */
export const fasterBackend = (wasmMs: number, gpuMs: number): Backend =>
  gpuMs < 0.8 * wasmMs ? "webgpu" : "wasm";

/** The back end that was found faster on this machine, for the model with this hash. */
export function rememberedBackend(model: string): Backend | undefined {
  const stored = readStored(KEY, schema);
  return stored?.model === model ? stored.faster : undefined;
}

export function rememberBackend(model: string, faster: Backend): void {
  writeStored(KEY, { version: 1, model, faster });
}
