import { expose, type Remote } from "comlink";
import type { Model } from "../../rank/network/model.ts";
import type { Span } from "../../syntax/span.ts";
import type { Diagnosis, Request, TypeHover } from "../diagnosis.ts";
import type { Engine, Host, Job, Progress, ShownSentence } from "../engine/api.ts";
import type { ReadLibrary, Whereabouts } from "../projects.ts";
import type { Witness } from "../witness.ts";
import { patienceWith } from "./patience.ts";
import {
  type Clock,
  SupervisedWorker,
  type Transport,
  WorkerCrashed,
  WorkerOutOfMemory,
  WorkerStalled,
} from "./supervised-worker.ts";

/** All that differs between hosts. */
export interface Platform {
  /** Starts a worker that calls `serveEngine`. */
  spawn(): Transport;
  clock: Clock;
  /** Unless the worker has its own. Its errors are shown to the user as they are. */
  model?: Model;
  /** Runs a repair, within its own limits of time. If it fails, the diagnosis does without. */
  tryOut?: Host["tryOut"];
  /** Without it, no library but OCaml's own is known. */
  readLibrary?: ReadLibrary;
  /** Told OCaml's version whenever a worker has started. */
  onStart?(version: string): void;
}

interface Task extends Job {
  onProgress(progress: Progress): void;
}

interface Connection {
  worker: SupervisedWorker<Engine>;
  version: Promise<string>;
}

const LIKELY_CAUSE =
  "That happens when types grow exponentially, or when one definition is very large or deeply nested.";

/** The engine, as a host sees it. A worker is started when one is needed, and replaced when it fails. */
export class Supervisor {
  readonly #platform: Platform;
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #wanted: Task | undefined;
  #running: Task | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** OCaml's, once the compiler has loaded. */
  version(): Promise<string> {
    return this.#connect().version;
  }

  /** Abandons any earlier diagnosis. Gives the reason, for the user, if this one ends early by a fault. */
  diagnose(job: Job, onProgress: Task["onProgress"]): Promise<string | undefined> {
    this.abandon();
    const task = { ...job, onProgress };
    this.#wanted = task;
    const fault = this.#queue.then(() => this.#run(task));
    this.#queue = fault;
    return fault;
  }

  /** Stops work on text that has changed. Nothing more is reported of it. */
  abandon(): void {
    this.#wanted = undefined;
    // The running task hears of a dead worker by itself.
    if (this.#running) this.#connection?.worker.call((engine) => engine.abandon()).catch(() => undefined);
  }

  check(request: Request): Promise<Diagnosis> {
    return this.#ask(request.source, (engine) => engine.check(request));
  }

  hover(source: string, offset: number, whereabouts?: Whereabouts): Promise<TypeHover | undefined> {
    return this.#ask(source, (engine) => engine.hover(source, offset, whereabouts));
  }

  sentenceAt(source: string, offset: number): Promise<ShownSentence | string> {
    return this.#ask<ShownSentence | string>(source, (engine) => engine.sentenceAt(source, offset));
  }

  witnessAt(request: Request, place: Span): Promise<Witness | undefined> {
    return this.#ask<Witness | undefined>(request.source, (engine) => engine.witnessAt(request, place));
  }

  stop(): void {
    this.#wanted = undefined;
    this.#connection?.worker.end();
  }

  async #ask<T>(source: string, question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
    const { worker, version } = this.#connect();
    await version;
    return worker.call(question, patienceWith(source));
  }

  async #run(task: Task, mayRetry = true): Promise<string | undefined> {
    if (task !== this.#wanted) return undefined;
    const { onProgress: _, ...job } = task;
    let worker: SupervisedWorker<Engine> | undefined;
    let pulses = 0;
    try {
      ({ worker } = this.#connect());
      ({ pulses } = worker);
      this.#running = task;
      return await this.#ask(job.request.source, async (engine) =>
        task === this.#wanted ? engine.diagnose(job) : undefined,
      );
    } catch (error) {
      worker?.end();
      // A worker that never began the task was dead already, so the program is not to blame.
      const hasBegun = worker && worker.pulses > pulses;
      if (error instanceof WorkerStalled && hasBegun) return `Checking this took too long. ${LIKELY_CAUSE}`;
      if (error instanceof WorkerOutOfMemory) return `Checking this took too much memory. ${LIKELY_CAUSE}`;
      const { message } = error as Error;
      const hasDied = error instanceof WorkerCrashed || error instanceof WorkerStalled;
      if (!hasDied) return `Culprit itself failed, which is a bug: ${message}`;
      return mayRetry ? await this.#run(task, false) : `The compiler stopped working. ${message}`;
    } finally {
      this.#running = undefined;
    }
  }

  #connect(): Connection {
    if (this.#connection?.worker.isAlive) return this.#connection;
    const { spawn, clock, model, tryOut, readLibrary, onStart } = this.#platform;
    const transport = spawn();
    const worker = new SupervisedWorker<Engine>(transport, clock);
    const host: Host = {
      pulse: (size) => worker.pulse(size),
      predict: (positions) =>
        worker.excusedDuring(model?.predict(positions) ?? Promise.reject(new Error("There is no model."))),
      tryOut: async (...trial) => tryOut && worker.excusedDuring(tryOut(...trial).catch(() => undefined)),
      readLibrary: async (name) =>
        readLibrary && worker.excusedDuring(readLibrary(name).catch(() => undefined)),
      report: (progress) => {
        if (worker.isAlive && this.#running === this.#wanted) this.#running?.onProgress(progress);
      },
    };
    expose(host, transport.endpoint);
    // Not timed: the compiler may still be downloading.
    const version = worker.call((engine) => engine.version());
    version.then(onStart).catch(() => undefined);
    this.#connection = { worker, version };
    return this.#connection;
  }
}
