import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Prediction } from "../../src/rank/network/model.ts";
import type { Probe } from "../../src/rank/network/probe.ts";
import { lazy } from "../../src/syntax/lazy.ts";
import type { Training } from "../../study/results.ts";
import type { GroupedCase } from "../examples/groups.ts";
import { digest } from "../shared/digest.ts";
import { readJson, writeJsonLines } from "../shared/json-lines.ts";
import type { Inputs } from "./inputs.ts";
import type { Verdicts } from "./outcome.ts";
import type { PythonRun } from "./plan.ts";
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

/** Something that a run needs is not on this machine. */
export class Unavailable extends Error {}

/** Mirrors training/study/fit.py. */
const UNAVAILABLE_STATUS = 3;

const MODULES = { classifier: "training.study.classify", network: "training.study.fit" };

const pythonRevision = lazy(() =>
  digest(
    ...readdirSync("training", { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".py"))
      .sort()
      .map((name) => readFileSync(join("training", name))),
  ),
);

/** Trains with one seed, unless the same code has made that run from the same inputs, and answers for the cases. */
export async function train(
  inputs: Inputs,
  run: PythonRun,
  seed: number,
  cases: readonly GroupedCase[],
): Promise<Trained> {
  const { python, examples } = inputs.settings;
  const taught = run.training ? inputs.sets.training[run.training]() : [];
  const settings = [
    ...["--seed", String(seed), ...run.flags],
    ...(run.isFrozen ? ["--exported", inputs.frozen.path] : []),
    ...(run.kind === "network"
      ? ["--examples", String(run.training ? Math.round(examples * (run.share ?? 1)) : 0)]
      : []),
    ...(run.pretraining ? ["--passages", await inputs.passages(run.pretraining)] : []),
    ...(run.isProbed ? ["--sentences", await inputs.sentences()] : []),
  ];
  const key = digest(
    pythonRevision(),
    JSON.stringify([run.view, settings, inputs.frozen.sha256, taught, cases]),
  );
  const folder = join(inputs.folder, "runs", key);
  const [out, trainFile, testFile] = [
    `${folder}.json`,
    join(folder, "train.jsonl"),
    join(folder, "test.jsonl"),
  ];
  const tested = await inputs.views(run.view, cases);

  if (!existsSync(out)) {
    const learned = await inputs.views(run.view, taught);
    await writeJsonLines(
      trainFile,
      learned.flatMap(({ windows }) => windows),
    );
    await writeJsonLines(
      testFile,
      tested.flatMap(({ windows }) => windows),
    );
    const flags = ["--train", trainFile, "--test", testFile, "--out", out, ...settings];
    try {
      await promisify(execFile)(python, ["-m", MODULES[run.kind], ...flags]);
    } catch (cause) {
      if ((cause as { code?: unknown }).code !== UNAVAILABLE_STATUS) throw cause;
      throw new Unavailable("The checkpoint could not be loaded.", { cause });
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
