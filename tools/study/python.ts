import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Prediction } from "../../src/rank/network/model.ts";
import type { Probe } from "../../src/rank/network/probe.ts";
import type { Training } from "../../study/results.ts";
import type { LabelledCase } from "../examples/cases.ts";
import { digest } from "../shared/digest.ts";
import { readJson, writeJsonLines } from "../shared/json-lines.ts";
import type { Inputs } from "./inputs.ts";
import type { Verdicts } from "./outcome.ts";
import { type PythonRun, SHIPPED_MODEL } from "./plan.ts";
import { keyOf } from "./sets.ts";
import { verdictOfView } from "./verdicts.ts";

/** What a module of training/study/ writes. */
interface Output extends Training {
  /** For each test window, each position's logits of blame and as a suspect. */
  predictions: [number, number][][];
  /** The probe of the layer that did best. */
  bestProbe?: Pick<Probe, "layer" | "matrix">;
}

export interface Trained extends Pick<Output, "bestProbe"> {
  training: Training;
  verdicts: Verdicts;
}

export class CheckpointUnavailable extends Error {}

/** Mirrors training/study/fit.py. */
const UNAVAILABLE_STATUS = 3;

const MODULES = { classifier: "training.study.classify", network: "training.study.fit" };

/** Trains with one seed, unless the work folder has that run already, and answers for the cases. */
export async function train(
  inputs: Inputs,
  run: PythonRun,
  seed: number,
  cases: readonly LabelledCase[],
): Promise<Trained> {
  const { work, python, examples } = inputs.settings;
  const model = run.flags.includes(SHIPPED_MODEL) ? inputs.model : "";
  const folder = join(work, "runs", digest(JSON.stringify([run, seed, examples, model, cases.map(keyOf)])));
  const [out, trainFolder, testFolder] = [`${folder}.json`, join(folder, "train"), join(folder, "test")];
  const tested = await inputs.views(run.view, cases);

  if (!existsSync(out)) {
    const learned = await inputs.views(run.view, run.training ? inputs.sets.training[run.training]() : []);
    await writeJsonLines(
      join(trainFolder, "windows.jsonl"),
      learned.flatMap(({ windows }) => windows),
    );
    await writeJsonLines(
      join(testFolder, "windows.jsonl"),
      tested.flatMap(({ windows }) => windows),
    );
    const flags = [
      ...["--train", trainFolder, "--test", testFolder, "--out", out, "--seed", String(seed), ...run.flags],
      ...(run.kind === "network" ? ["--examples", String(run.training ? examples : 0)] : []),
      ...(run.pretraining ? ["--passages", await inputs.passages(run.pretraining)] : []),
      ...(run.isProbed ? ["--sentences", await inputs.sentences()] : []),
    ];
    try {
      await promisify(execFile)(python, ["-m", MODULES[run.kind], ...flags]);
    } catch (cause) {
      if ((cause as { code?: unknown }).code !== UNAVAILABLE_STATUS) throw cause;
      throw new CheckpointUnavailable("The checkpoint could not be loaded.", { cause });
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  const { predictions, bestProbe, ...training } = readJson<Output>(out);
  const windows = predictions.map((window): Prediction[] =>
    window.map(([blame, suspect]) => ({ blame, suspect })),
  );
  const verdicts = new Map(
    tested.map((view) => [view.key, verdictOfView(view, windows.splice(0, view.windows.length))]),
  );
  return { training, verdicts, bestProbe };
}
