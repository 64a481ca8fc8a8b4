import { type Remote, wrap } from "comlink";
import type { Pulse } from "./pulse.ts";

/** The worker raised an uncaught error, could not be loaded, or was ended. */
export class WorkerCrashed extends Error {}

/** The worker went silent in the middle of a call, and was ended. */
export class WorkerStalled extends Error {}

const TICK_MS = 250;

/** A worker whose calls always end: if it crashes or stalls, they are rejected. */
export class SupervisedWorker<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #waiting = new Set<(reason: Error) => void>();
  #death: Error | undefined;
  #silentMs = 0;
  #askedMs = 0;
  #excuses = 0;
  /** How many pulses have come. */
  pulses = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#api = wrap<Api>(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const cause = event.message?.replace(/^Uncaught (Error: )?/, "");
      this.end(new WorkerCrashed(cause || "Its code could not be loaded. Check your connection."));
    });
    worker.addEventListener("message", ({ data }: MessageEvent<Partial<Pulse>>) => {
      if (data.pulseWithinMs === undefined) return;
      this.#askedMs = data.pulseWithinMs;
      this.pulses++;
      this.#silentMs = 0;
    });
  }

  get isAlive(): boolean {
    return !this.#death;
  }

  /** Ends the worker if it is silent for `patienceMs`, or for as long as its last pulse asked. */
  call<T>(work: (api: Remote<Api>) => Promise<T>, patienceMs: number = Infinity): Promise<T> {
    if (this.#death) return Promise.reject(this.#death);
    return new Promise<T>((resolve, reject) => {
      // Calls are answered in turn, so the silence is the oldest one's.
      const isOldest = (): boolean => this.#waiting.values().next().value === fail;
      // Counting ticks, not reading a clock, forgives a laptop that slept.
      const watchdog = setInterval(() => {
        if (this.#excuses > 0 || !isOldest()) return;
        this.#silentMs += TICK_MS;
        if (this.#silentMs >= Math.max(patienceMs, this.#askedMs))
          this.end(new WorkerStalled("It stopped answering."));
      }, TICK_MS);
      const settle = (): void => {
        clearInterval(watchdog);
        if (isOldest()) this.#silentMs = 0;
        this.#waiting.delete(fail);
      };
      const fail = (reason: Error): void => {
        settle();
        reject(reason);
      };
      this.#waiting.add(fail);
      work(this.#api).then((value) => {
        settle();
        resolve(value);
      }, fail);
    });
  }

  /** Silence is no fault while the worker waits for this. */
  async excusedDuring<T>(wait: Promise<T>): Promise<T> {
    this.#excuses++;
    try {
      return await wait;
    } finally {
      this.#excuses--;
      this.#silentMs = 0;
    }
  }

  end(reason: Error = new WorkerCrashed("It was replaced.")): void {
    this.#death ??= reason;
    this.#worker.terminate();
    for (const fail of this.#waiting) fail(reason);
  }
}
