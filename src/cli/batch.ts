import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { Request, Stage } from "../analysis/diagnosis.ts";
import type { Answer } from "../analysis/engine/api.ts";
import { refused } from "../analysis/refusal.ts";
import type { Example } from "../analysis/running.ts";
import type { Supervisor } from "../analysis/supervisor/supervisor.ts";
import { memoised } from "../syntax/lazy.ts";
import { wordsIn } from "../syntax/lexer.ts";
import { spansIn } from "../syntax/span.ts";
import { namesExpectedIn, targetAmong, type Unwritten, withNearNames } from "./assignment.ts";
import { type Tested, testedOn } from "./examples.ts";
import type { Input } from "./input.ts";
import type { Submission } from "./submissions.ts";
import { RunnerThread } from "./worker/runner-thread.ts";
import { answerTo, engineInThread } from "./worker/thread.ts";

export interface BatchOptions extends Pick<Request, "textOnly" | "mostFixes" | "forbidden"> {
  expected?: { file: string; text: string };
  examples?: Example[];
  until: Stage;
  modelFolder: string;
  /** The number of worker threads. By default, what suits the batch and the machine. */
  jobs?: number;
}

export interface FileResult {
  /** The argument that it comes from. */
  submission: string;
  /** That argument, and within a folder the file's path. */
  file: string;
  /** Empty if the file was refused unread. */
  source: string;
  /** The texts of the other files that its spans lie in. */
  others: ReadonlyMap<string, string>;
  isGiven: boolean;
  answer: Omit<Answer, "unwritten"> & { unwritten: Unwritten[] };
  /** If there were examples for it. */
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
  submissions: readonly Submission[],
  options: BatchOptions,
): AsyncGenerator<FileResult> {
  const tasks = submissions.flatMap((submission) => submission.paths.map((path) => ({ submission, path })));
  const { until, modelFolder, jobs = defaultJobs(tasks.length), expected, examples, ...settings } = options;
  const expectedNames = namesExpectedIn(expected?.text ?? "");
  const exerciseNames = [
    ...new Set([...expectedNames, ...(examples ?? []).flatMap(({ text }) => wordsIn(text))]),
  ];
  const idle: { engine: Supervisor; runner: RunnerThread }[] = [];

  const targetOf = memoised(async ({ paths, contents }: Submission) =>
    paths.length > 1 && (expected || examples)
      ? (targetAmong((await contents()).files ?? [], exerciseNames, expected?.file) ?? paths[0])
      : paths[0],
  );

  function newWorkers(): (typeof idle)[number] {
    const runner = new RunnerThread();
    return {
      runner,
      engine: engineInThread(modelFolder, (...trial) => runner.call((api) => api.tryOut(...trial))),
    };
  }

  async function examineFile({ submission, path }: (typeof tasks)[number]): Promise<FileResult> {
    const { inputs, files } = await submission.contents();
    const { text: source, refusal } = inputs.get(path) as Input;
    const isTarget = path === (await targetOf(submission));
    const whereabouts = files && { path, files };
    const assignment = isTarget && { expected: expected?.text, examples: examples?.map(({ text }) => text) };
    const workers = idle.pop() ?? newWorkers();
    const answer =
      source === undefined
        ? refused(refusal)
        : await answerTo(
            { request: { ...settings, ...assignment, ...whereabouts, source }, until },
            workers.engine,
          );
    const others = new Map<string, string>();
    for (const span of new Set(spansIn(answer))) {
      if (!span.file) continue;
      others.set(submission.nameOf(span.file), inputs.get(span.file)?.text ?? "");
      span.file = submission.nameOf(span.file);
    }
    const result = {
      submission: submission.name,
      file: submission.nameOf(path),
      source: source ?? "",
      others,
      isGiven: files?.some((file) => file.path === path && file.isGiven) ?? false,
      answer: { ...answer, unwritten: withNearNames(answer, expectedNames) },
    };
    const tested = isTarget && examples && (await testedOn(examples, result, workers.runner, whereabouts));
    idle.push(workers);
    return { ...result, ...(tested && { tested }) };
  }

  try {
    yield* pMapIterable(tasks, examineFile, { concurrency: jobs, backpressure: jobs + LOOK_AHEAD });
  } finally {
    for (const worker of idle.flatMap(({ engine, runner }) => [engine, runner])) worker.stop();
  }
}
