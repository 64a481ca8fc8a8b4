import { proxy } from "comlink";
import type { Progress } from "../../analysis/diagnose.ts";
import type { Diagnosis, Request, Stage, TypeHover } from "../../analysis/diagnosis.ts";
import type { ShownSentence } from "../../analysis/sentence-at.ts";
import type { Model } from "../../rank/network/model.ts";
import type { CompilerFacts, DiagnosisWorker, Host } from "./diagnosis.worker.ts";
import { SupervisedWorker, WorkerCrashed, WorkerStalled } from "./supervised-worker.ts";
import { mark } from "./timeline.ts";

export interface Job {
  request: Request;
  until: Stage;
  onProgress(progress: Progress): void;
  /** `trouble` says why it ended early. Neither callback is called once a newer job has come. */
  onEnd(trouble?: string): void;
}

/** No check of an ordinary definition comes near this, even on a slow phone. */
const PATIENCE_MS = 4000;

const STALLED =
  "A check ran for too long, so Culprit stopped it and restarted the compiler. " +
  "This happens when types grow exponentially, as when each function applies the one before it twice.";

interface Connection {
  worker: SupervisedWorker<DiagnosisWorker>;
  ready: Promise<void>;
}

/** Runs one diagnosis at a time in a worker, always the newest, and replaces a worker that fails. */
export class DiagnosisClient {
  readonly #model: Model;
  readonly #onConnect: (facts: CompilerFacts) => void;
  #connection: Connection | undefined;
  #running: Job | undefined;
  #next: Job | undefined;

  constructor(model: Model, onConnect: (facts: CompilerFacts) => void) {
    this.#model = model;
    this.#onConnect = onConnect;
  }

  submit(job: Job): void {
    this.#next = job;
    if (this.#running) this.abandon();
    else void this.#drain();
  }

  /** Stops work on text that has changed. */
  abandon(): void {
    // The running job hears of a dead worker by itself.
    if (this.#running) this.#connection?.worker.call((api) => api.abandon()).catch(() => undefined);
  }

  async typeAt(source: string, offset: number): Promise<TypeHover | undefined> {
    try {
      const { worker, ready } = this.#connect();
      await ready;
      return await worker.call((api) => api.typeAt(source, offset), PATIENCE_MS);
    } catch {
      // A tooltip without a type needs no apology.
      return undefined;
    }
  }

  async check(request: Request): Promise<Diagnosis> {
    const { worker, ready } = this.#connect();
    await ready;
    return worker.call((api) => api.check(request), PATIENCE_MS);
  }

  async sentenceAt(source: string, offset: number): Promise<ShownSentence | string> {
    const { worker, ready } = this.#connect();
    await ready;
    return worker.call<ShownSentence | string>((api) => api.sentenceAt(source, offset), PATIENCE_MS);
  }

  async #drain(): Promise<void> {
    while (this.#next) {
      const job = this.#next;
      this.#running = job;
      this.#next = undefined;
      const trouble = await this.#run(job, true);
      if (!this.#next) job.onEnd(trouble);
    }
    this.#running = undefined;
  }

  async #run(job: Job, mayRetry: boolean): Promise<string | undefined> {
    const { worker, ready } = this.#connect();
    const { pulses } = worker;
    try {
      await ready;
      if (!this.#next) await worker.call((api) => api.diagnose(job.request, job.until), PATIENCE_MS);
      return undefined;
    } catch (error) {
      // A worker that never began the job was dead already, so the program is not to blame.
      if (error instanceof WorkerStalled && worker.pulses > pulses) return STALLED;
      const hasDied = error instanceof WorkerCrashed || error instanceof WorkerStalled;
      if (hasDied && mayRetry) return this.#run(job, false);
      const cause = error instanceof Error ? error.message : String(error);
      return `${hasDied ? "The compiler stopped working" : "Culprit could not finish this diagnosis"}. ${cause}`;
    }
  }

  #connect(): Connection {
    if (this.#connection?.worker.isAlive) return this.#connection;
    const worker = new SupervisedWorker<DiagnosisWorker>(
      new Worker(new URL("./diagnosis.worker.ts", import.meta.url), { type: "module" }),
    );
    const host: Host = {
      predict: (positions) => {
        mark("asked");
        return worker.excusedDuring(this.#model.predict(positions)).finally(() => mark("answered"));
      },
      report: async (progress) => {
        if (worker.isAlive && !this.#next) this.#running?.onProgress(progress);
      },
    };
    // No watchdog yet: the compiler may still be downloading.
    this.#connection = {
      worker,
      ready: worker.call((api) => api.connect(proxy(host))).then(this.#onConnect),
    };
    return this.#connection;
  }
}
