import type { ModelStatus } from "../model/model-host.ts";

export function modelSummary(model: ModelStatus): string {
  if (model.state === "loading") return "Model loading";
  if (model.state === "failed") return "Model not available";
  if (model.backend === "webgpu") return "Model on WebGPU";
  return model.gpuFault ? "Model on WASM (WebGPU failed)" : "Model on WASM";
}
