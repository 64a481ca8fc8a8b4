import type * as Ort from "onnxruntime-web";
import { idsOf, linksOf, stitched, windowsOver } from "./encoding.ts";
import type { Manifest } from "./manifest.ts";
import type { InputPosition, Model, Prediction } from "./model.ts";

export type Backend = "wasm" | "webgpu";

/** One of onnxruntime-web's entry points, which the caller loads and configures. */
export type Runtime = Pick<typeof Ort, "InferenceSession" | "Tensor">;

export interface Network extends Model {
  /** Each position's vector after a layer, 0 being the embeddings. The positions must fit one window. */
  vectors(positions: readonly InputPosition[], layer: number): Promise<Float32Array[]>;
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

  async function run(positions: readonly InputPosition[], from: number, output: string): Promise<Ort.Tensor> {
    const features = new Int32Array(positions.length * width);
    for (const [index, position] of positions.entries())
      features.set(idsOf(position, ids, width), index * width);
    const links = Float32Array.from(positions.flatMap((position) => linksOf(position, from)));
    const outputs = await session.run(
      {
        features: new runtime.Tensor("int32", features, [1, positions.length, width]),
        links: new runtime.Tensor("float32", links, [1, positions.length, 3]),
      },
      [output],
    );
    return outputs[output] as Ort.Tensor;
  }

  async function predictWindow(positions: readonly InputPosition[], from: number): Promise<Prediction[]> {
    const values = (await run(positions, from, "logits")).data as Float32Array;
    return positions.map((_, index) => ({
      blame: values[2 * index] ?? 0,
      suspect: values[2 * index + 1] ?? 0,
    }));
  }

  return {
    async predict(positions) {
      const answers: Prediction[][] = [];
      for (const { from, to } of windowsOver(positions.length, manifest.window))
        answers.push(await predictWindow(positions.slice(from, to), from));
      return stitched(answers, positions.length, manifest.window);
    },
    async vectors(positions, layer) {
      const { data, dims } = await run(positions, 0, "hidden");
      const size = dims.at(-1) ?? 0;
      return positions.map((_, index) => {
        const start = (layer * positions.length + index) * size;
        return (data as Float32Array).slice(start, start + size);
      });
    },
  };
}
