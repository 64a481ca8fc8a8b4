import webgpuRuntime from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url";
import wasmRuntime from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import {
  type Backend,
  type Manifest,
  type Probe,
  parseFrozenManifest,
  parseManifest,
  parseProbe,
} from "../../analysis/model.ts";
import { download, type OnBytes } from "./download.ts";
import { KeptFile } from "./kept.ts";

/** In a sandboxed frame, WebKit lets no worker read a Blob of the page's. */
export interface NetworkFiles {
  manifest: Manifest;
  weights: ArrayBuffer;
}

/** All that a model worker needs to start. */
export interface ModelFiles extends NetworkFiles {
  runtime: ArrayBuffer;
}

const keptRuntime = new KeptFile("webgpu");
const keptFrozen = new KeptFile("frozen");

async function downloadJson(name: string, what: string): Promise<unknown> {
  const file = await download(`models/${name}`, what, { cache: "no-cache" });
  return new Response(file).json().catch(() => undefined);
}

const addressOf = ({ file, sha256 }: Manifest): string => `models/${file}?v=${sha256}`;

/** Downloads the model and its runtimes, and keeps the model so that a restart uses the same version. */
export class ModelSource {
  #manifest: Manifest | undefined;
  #probe: Probe | undefined;
  #weights: Blob | undefined;
  #cache: RequestCache = "default";

  async #readManifest(): Promise<Manifest> {
    this.#manifest ??= parseManifest(await downloadJson("manifest.json", "the model's manifest"));
    return this.#manifest;
  }

  /** Nothing while the product's network is also the frozen one. */
  async #readFrozenManifest(): Promise<Manifest | undefined> {
    const { frozen } = await this.#readManifest();
    return frozen
      ? parseFrozenManifest(await downloadJson(frozen, "the text-only model's manifest"))
      : undefined;
  }

  async probe(): Promise<Probe> {
    if (!this.#probe) {
      const { sha256 } = (await this.#readFrozenManifest()) ?? (await this.#readManifest());
      this.#probe = parseProbe(await downloadJson("probe.json", "the probe"), sha256);
    }
    return this.#probe;
  }

  /** The network for text alone, if it is not the one that `filesFor` gives. */
  async frozenFiles(): Promise<NetworkFiles | undefined> {
    const manifest = await this.#readFrozenManifest();
    if (!manifest) return undefined;
    const weights =
      (await keptFrozen.read(addressOf(manifest))) ??
      (await download(addressOf(manifest), "the text-only model", { cache: this.#cache }));
    return { manifest, weights: await weights.arrayBuffer() };
  }

  async filesFor(backend: Backend, onProgress: (fraction: number) => void): Promise<ModelFiles> {
    const manifest = await this.#readManifest();
    const total = __RUNTIME_BYTES__[backend] + (this.#weights ? 0 : manifest.bytes);
    let received = 0;
    const onBytes: OnBytes = (count) => {
      received += count;
      onProgress(Math.min(1, received / total));
    };
    const [weights, runtime] = await Promise.all([
      this.#weights ?? download(addressOf(manifest), "the model", { cache: this.#cache, onBytes }),
      this.#runtime(backend, onBytes),
    ]);
    this.#weights = weights;
    return { manifest, weights: await weights.arrayBuffer(), runtime: await runtime.arrayBuffer() };
  }

  /** Keeps a WebGPU runtime that has worked, for use offline. */
  keepGpuRuntime(runtime: ArrayBuffer): Promise<void> {
    return keptRuntime.keep(webgpuRuntime, runtime);
  }

  /** The same for the network that reads text alone. */
  keepFrozen({ manifest, weights }: NetworkFiles): Promise<void> {
    return keptFrozen.keep(addressOf(manifest), weights);
  }

  /** After a failure, any copy may be the damaged one, the browser's included. */
  distrustCopies(): void {
    this.#manifest = undefined;
    this.#probe = undefined;
    this.#weights = undefined;
    this.#cache = "reload";
  }

  async #runtime(backend: Backend, onBytes: OnBytes): Promise<Blob> {
    const options = { cache: this.#cache, onBytes };
    if (backend === "wasm") return download(wasmRuntime, "the model's runtime (.wasm)", options);
    const kept = await keptRuntime.read(webgpuRuntime);
    if (kept) return kept;
    // Only a build packs it: see packed-runtime.ts.
    const isGzipped = import.meta.env.PROD;
    return download(webgpuRuntime + (isGzipped ? ".gzip" : ""), "the WebGPU runtime", {
      ...options,
      isGzipped,
    });
  }
}
