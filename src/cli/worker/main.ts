import { workerData } from "node:worker_threads";
import { serveEngine } from "../../analysis/engine/serve.ts";
import type { Model } from "../../analysis/model.ts";
import { lazy } from "../../syntax/lazy.ts";
import type { WorkerSettings } from "./thread.ts";
import { optimiseLess } from "./tuning.ts";

const { endpoint, modelFolder }: WorkerSettings = workerData;
optimiseLess();

// Loaded at the first type error: files that check never wait for it.
const network = lazy(async (): Promise<Model> => {
  try {
    const { loadModel } = await import("../../analysis/model-from-disk.ts");
    return await loadModel(modelFolder);
  } catch (error) {
    throw new Error(`The model could not be loaded: ${(error as Error).message}`);
  }
});

serveEngine(endpoint, { predict: async (positions) => (await network()).predict(positions) });
