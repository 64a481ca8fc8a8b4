import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as runtime from "onnxruntime-web";
import { type Lazy, lazy } from "../../syntax/lazy.ts";
import { type Manifest, parseFrozenManifest, parseManifest } from "./manifest.ts";
import { type InputPosition, isTextOnly } from "./model.ts";
import { type Network, openNetwork } from "./network.ts";

/** Checks the weights at once, and starts them when first asked. */
async function readNetwork(folder: string, manifest: Manifest): Promise<Lazy<Promise<Network>>> {
  const bytes = await readFile(join(folder, manifest.file));
  if (createHash("sha256").update(bytes).digest("hex") !== manifest.sha256) {
    throw new Error(`${join(folder, manifest.file)} is damaged: its hash is not the one in the manifest.`);
  }
  return lazy(() => openNetwork(runtime, manifest, bytes, "wasm"));
}

/** Loads the model in a folder, for Node. */
export async function loadModel(folder: string, manifestName = "manifest.json"): Promise<Network> {
  const json = async (name: string): Promise<unknown> =>
    JSON.parse(await readFile(join(folder, name), "utf8"));
  const manifest = parseManifest(await json(manifestName));
  const product = await readNetwork(folder, manifest);
  const frozen = manifest.frozen
    ? await readNetwork(folder, parseFrozenManifest(await json(manifest.frozen)))
    : product;
  runtime.env.wasm.numThreads = 1;
  await product();
  const readerOf = (positions: readonly InputPosition[]): Promise<Network> =>
    isTextOnly(positions) ? frozen() : product();
  return {
    predict: async (positions) => (await readerOf(positions)).predict(positions),
    vectors: async (positions, layer) => (await readerOf(positions)).vectors(positions, layer),
  };
}
