import { expose } from "comlink";
import { afterEach, expect, test } from "vitest";
import type { Model } from "../../rank/network/model.ts";
import type { Job, Progress } from "../engine/api.ts";
import { serveEngine } from "../engine/serve.ts";
import { diagnosed, shippedModel } from "../testing.ts";
import { WorkerCrashed, WorkerOutOfMemory } from "./supervised-worker.ts";
import { Supervisor } from "./supervisor.ts";

const TYPE_ERROR = "let area r = 3.14 * r *. r";
const MISSPELT = "let n = List.lenght [1]";

interface Run {
  fault?: string;
  stages: string[];
  last?: Progress;
}

/** The real engine, behind a message port in place of a thread. `silent` workers start, and then hear nothing. */
class Rig {
  readonly crashes: ((reason: Error) => void)[] = [];
  readonly supervisor: Supervisor;

  constructor({ model, silent = 0 }: { model?: Model; silent?: number } = {}) {
    this.supervisor = new Supervisor({
      model: model ?? { predict: async (positions) => (await shippedModel()).predict(positions) },
      clock: () => (this.crashes.length <= silent ? Infinity : 0),
      spawn: () => {
        const { port1, port2 } = new MessageChannel();
        if (this.crashes.length >= silent) serveEngine(port2);
        else expose({ version: () => "", diagnose: () => new Promise(() => {}) }, port2);
        return {
          endpoint: port1,
          terminate: () => port1.close(),
          onCrash: (crash) => this.crashes.push(crash),
        };
      },
    });
  }

  async run(source: string, job: Partial<Job> = {}, onProgress = (_: Progress): void => {}): Promise<Run> {
    const reports: Progress[] = [];
    const fault = await this.supervisor.diagnose(
      { until: "complete", ...job, request: { ...job.request, source } },
      (progress) => {
        reports.push(progress);
        onProgress(progress);
      },
    );
    return { fault, stages: reports.map(({ stage }) => stage), last: reports.at(-1) };
  }
}

let rig: Rig;
afterEach(() => rig.supervisor.stop());

test("gives what a direct call gives, stage by stage, with every field of the request", async () => {
  rig = new Rig();
  const options = { expected: "val area : float -> float", mostFixes: 1, showsInput: true };
  const { fault, stages, last } = await rig.run(TYPE_ERROR, { request: { source: "", ...options } });
  expect({ fault, stages }).toEqual({
    fault: undefined,
    stages: ["checked", "blamed", "blamed", "complete"],
  });
  expect(last?.diagnosis).toEqual(await diagnosed(TYPE_ERROR, options));
  expect((await rig.run(TYPE_ERROR, { until: "blamed" })).stages).toEqual(["checked", "blamed"]);
});

test("a newer text silences the older ones, and questions in between disturb nothing", async () => {
  rig = new Rig();
  const later: Promise<Run>[] = [];
  const first = await rig.run(TYPE_ERROR, {}, () => later.push(rig.run(MISSPELT), rig.run(TYPE_ERROR)));
  expect(await rig.supervisor.hover("let a = [1]", 8)).toMatchObject({ type: "int list" });
  expect(await rig.supervisor.check({ source: MISSPELT })).toMatchObject({ status: "scope-error" });
  expect(await rig.supervisor.sentenceAt("let a = 1", 0)).toMatchObject({ name: "a" });
  expect([first, ...(await Promise.all(later))].map(({ stages }) => stages.length)).toEqual([1, 0, 4]);
});

test("mends a scope error without the model, and keeps a type error's verdict when the model fails", async () => {
  rig = new Rig({ model: { predict: () => Promise.reject(new Error("No model today.")) } });
  expect((await rig.run(MISSPELT, { withoutModel: true })).last).toMatchObject({
    needsModel: false,
    diagnosis: { fixes: expect.arrayContaining([expect.objectContaining({ isComplete: true })]) },
  });
  expect(await rig.run(TYPE_ERROR, { withoutModel: true })).toMatchObject({
    fault: undefined,
    last: { needsModel: true },
  });
  expect(await rig.run(TYPE_ERROR)).toMatchObject({ fault: "No model today.", stages: ["checked"] });
  expect(rig.crashes).toHaveLength(1);
});

test("tries again once after a crash, and not after running out of memory", async () => {
  rig = new Rig();
  const crash = (reason: Error): void => rig.crashes.at(-1)?.(reason);
  expect(await rig.run(MISSPELT, {}, () => crash(new WorkerCrashed("Staged.")))).toMatchObject({
    fault: "The compiler stopped working. Staged.",
    stages: ["checked", "checked"],
  });
  expect(await rig.run(MISSPELT, {}, () => crash(new WorkerOutOfMemory()))).toMatchObject({
    fault: expect.stringContaining("too much memory"),
    stages: ["checked"],
  });
});

test("does not blame the program for a worker that had died without a word", async () => {
  rig = new Rig({ silent: 1 });
  expect(await rig.run("let a = 1")).toMatchObject({ fault: undefined, stages: ["complete"] });
  expect(rig.crashes).toHaveLength(2);
});
