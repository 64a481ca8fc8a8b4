import type * as Ort from "onnxruntime-web";
import { idsOf, linksOf, windowsOver } from "./encoding.ts";
import type { Manifest } from "./manifest.ts";
import type { InputPosition, Model, Prediction } from "./model.ts";

export type Backend = "wasm" | "webgpu";

/** One of onnxruntime-web's entry points, which the caller loads and configures. */
export type Runtime = Pick<typeof Ort, "InferenceSession" | "Tensor">;

export interface Network extends Model {
  release(): Promise<void>;
}

export async function openNetwork(
  runtime: Runtime,
  manifest: Manifest,
  bytes: Uint8Array,
  backend: Backend,
): Promise<Network> {
  const session = await runtime.InferenceSession.create(bytes, {
    executionProviders: [backend],
    logSeverityLevel: 3,
  });
  const ids = new Map(manifest.vocabulary.map((feature, id) => [feature, id]));
  const width = manifest.featuresPerPosition;

  async function predictWindow(positions: readonly InputPosition[], from: number): Promise<Prediction[]> {
    const features = new Int32Array(positions.length * width);
    for (const [index, position] of positions.entries())
      features.set(idsOf(position, ids, width), index * width);
    const links = Float32Array.from(positions.flatMap((position) => linksOf(position, from)));
    const { logits } = await session.run(
      {
        features: new runtime.Tensor("int32", features, [1, positions.length, width]),
        links: new runtime.Tensor("float32", links, [1, positions.length, 3]),
      },
      ["logits"],
    );
    const values = logits?.data as Float32Array;
    return positions.map((_, index) => ({
      blame: values[2 * index] ?? 0,
      suspect: values[2 * index + 1] ?? 0,
    }));
  }

  return {
    async predict(positions) {
      const predictions: Prediction[] = [];
      for (const { from, to, keepFrom, keepTo } of windowsOver(positions.length, manifest.window)) {
        const window = await predictWindow(positions.slice(from, to), from);
        predictions.push(...window.slice(keepFrom - from, keepTo - from));
      }
      return predictions;
    },
    release: () => session.release(),
  };
}
