import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { Request, Stage } from "../analysis/diagnosis.ts";
import type { Answer } from "../analysis/engine/api.ts";
import { refused } from "../analysis/refusal.ts";
import type { Example } from "../analysis/running.ts";
import type { Supervisor } from "../analysis/supervisor/supervisor.ts";
import { type Tested, testedOn } from "./examples.ts";
import { readInput } from "./input.ts";
import { RunnerThread } from "./worker/runner-thread.ts";
import { answerTo, engineInThread } from "./worker/thread.ts";

export interface BatchOptions extends Omit<Request, "source" | "examples"> {
  examples?: Example[];
  until: Stage;
  modelFolder: string;
  /** The number of worker threads. By default, what suits the batch and the machine. */
  jobs?: number;
}

export interface FileResult {
  /** The argument as given. */
  file: string;
  /** Empty if the file was refused unread. */
  source: string;
  answer: Answer;
  /** If there were examples. */
  tested?: Tested;
}

/** Each worker loads its own compiler and model, which only pays over many files. */
const FILES_PER_WORKER = 20;
const MOST_DEFAULT_WORKERS = 2;
/** How many results may wait behind a slow file. */
const LOOK_AHEAD = 64;

const defaultJobs = (files: number): number =>
  Math.min(Math.ceil(files / FILES_PER_WORKER), availableParallelism(), MOST_DEFAULT_WORKERS);

/** Results come in the order of the files, each as soon as those before it are ready. */
export async function* diagnoseFiles(
  files: readonly string[],
  options: BatchOptions,
): AsyncGenerator<FileResult> {
  const { until, modelFolder, jobs = defaultJobs(files.length), examples, ...settings } = options;
  const request = { ...settings, examples: examples?.map(({ text }) => text) };
  const idle: { engine: Supervisor; runner: RunnerThread }[] = [];

  function newWorkers(): (typeof idle)[number] {
    const runner = new RunnerThread();
    return {
      runner,
      engine: engineInThread(modelFolder, (...trial) => runner.call((api) => api.tryOut(...trial))),
    };
  }

  async function examineFile(file: string): Promise<FileResult> {
    const { text: source, refusal } = await readInput(file);
    const workers = idle.pop() ?? newWorkers();
    const answer =
      source === undefined
        ? refused(refusal)
        : await answerTo({ request: { ...request, source }, until }, workers.engine);
    const result = { file, source: source ?? "", answer };
    const tested = examples && (await testedOn(examples, result, workers.runner));
    idle.push(workers);
    return { ...result, ...(tested && { tested }) };
  }

  try {
    yield* pMapIterable(files, examineFile, { concurrency: jobs, backpressure: jobs + LOOK_AHEAD });
  } finally {
    for (const worker of idle.flatMap(({ engine, runner }) => [engine, runner])) worker.stop();
  }
}
