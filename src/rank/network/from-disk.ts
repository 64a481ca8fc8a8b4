import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as runtime from "onnxruntime-web";
import { parseManifest } from "./manifest.ts";
import { type Network, openNetwork } from "./network.ts";

/** Loads the model in a folder, for Node. */
export async function loadModel(folder: string): Promise<Network> {
  const manifest = parseManifest(JSON.parse(await readFile(join(folder, "manifest.json"), "utf8")));
  const bytes = await readFile(join(folder, manifest.file));
  if (createHash("sha256").update(bytes).digest("hex") !== manifest.sha256) {
    throw new Error(`${join(folder, manifest.file)} is damaged: its hash is not the one in the manifest.`);
  }
  runtime.env.wasm.numThreads = 1;
  return openNetwork(runtime, manifest, bytes, "wasm");
}
