import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { start } from "#checker";
import { diagnose, type Tools } from "../../analysis/diagnose.ts";
import { Compiler } from "../../compiler/compiler.ts";
import { Checker } from "../../project/checker.ts";
import type { Model } from "../../rank/network/model.ts";
import { lazy } from "../../syntax/lazy.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Job, Reply, WorkerSettings } from "./protocol.ts";

const settings: WorkerSettings = workerData;
const heartbeat = new Heartbeat(settings.heartbeat);
const post = (reply: Reply): void => parentPort?.postMessage(reply);

class ModelFault extends Error {}

// Loaded at the first type error: files that check never wait for it.
const network = lazy(async (): Promise<Model> => {
  // Left alone, V8 spends seconds optimising the runtime's start-up code, which runs only once.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  try {
    const { loadModel } = await import("../../rank/network/from-disk.ts");
    return await loadModel(settings.modelFolder);
  } catch (error) {
    throw new ModelFault((error as Error).message);
  }
});

const tools: Tools = {
  checker: new Checker(new Compiler(start, () => heartbeat.beat())),
  model: {
    async predict(positions) {
      heartbeat.rest();
      const predictions = await (await network()).predict(positions);
      heartbeat.beat();
      return predictions;
    },
  },
  pause: () => heartbeat.beat(),
};

async function run({ request, until }: Job): Promise<void> {
  let modelFault: string | undefined;
  heartbeat.beat();
  try {
    for await (const { stage, diagnosis } of diagnose(request, tools)) {
      post({ kind: "progress", diagnosis });
      if (stage === until) break;
    }
  } catch (error) {
    if (!(error instanceof ModelFault)) throw error;
    modelFault = error.message;
  }
  heartbeat.rest();
  post({ kind: "done", modelFault });
}

// Any other exception ends this thread, and the next file gets a fresh one.
parentPort?.on("message", run);
