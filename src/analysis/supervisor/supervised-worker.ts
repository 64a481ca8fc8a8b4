import { type Endpoint, type Remote, wrap } from "comlink";
import type { Patience } from "./patience.ts";

/** The worker raised an uncaught error, could not be loaded, or was ended. */
export class WorkerCrashed extends Error {}
export class WorkerOutOfMemory extends Error {}
/** The worker exhausted our patience, and was ended. */
export class WorkerStalled extends Error {}

/** A host's worker or thread. */
export interface Transport {
  endpoint: Endpoint;
  terminate(): void;
  onCrash(listener: (reason: WorkerCrashed | WorkerOutOfMemory) => void): void;
}

/** How much of the tick that has just passed counts against the worker. */
export type Clock = (tickMs: number) => number;

interface Call {
  patience?: Patience;
  reject(reason: Error): void;
}

/** Counting ticks forgives a laptop that slept, and a host that was too busy to hear the pulses. */
const TICK_MS = 50;

/** A worker whose calls always end: if it crashes or stalls, they are rejected. */
export class SupervisedWorker<Api> {
  readonly #transport: Transport;
  readonly #clock: Clock;
  readonly #api: Remote<Api>;
  readonly #calls = new Set<Call>();
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #death: Error | undefined;
  #stepSize = 1;
  #pulsesAtLastTick = 0;
  #excuses = 0;
  /** How many pulses have come. */
  pulses = 0;

  constructor(transport: Transport, clock: Clock = (tickMs) => tickMs) {
    this.#transport = transport;
    this.#clock = clock;
    this.#api = wrap<Api>(transport.endpoint);
    transport.onCrash((reason) => this.end(reason));
  }

  get isAlive(): boolean {
    return !this.#death;
  }

  /** Without `patience`, it may take as long as it likes. */
  async call<T>(work: (api: Remote<Api>) => Promise<T>, patience?: Patience): Promise<T> {
    if (this.#death) throw this.#death;
    const call: Call = { patience, reject() {} };
    if (this.#calls.size === 0) this.#watchdog = setInterval(() => this.#tick(), TICK_MS);
    this.#calls.add(call);
    try {
      return await new Promise<T>((resolve, reject) => {
        call.reject = reject;
        work(this.#api).then(resolve, reject);
      });
    } finally {
      this.#calls.delete(call);
      if (this.#calls.size === 0) clearInterval(this.#watchdog);
    }
  }

  /** The worker has begun a step of this size. */
  pulse(size: number): void {
    this.#stepSize = size;
    this.pulses++;
  }

  /** Silence is no fault while the worker waits for this. */
  async excusedDuring<T>(wait: Promise<T>): Promise<T> {
    this.#excuses++;
    try {
      return await wait;
    } finally {
      this.#excuses--;
    }
  }

  end(reason: Error = new WorkerCrashed("It was replaced.")): void {
    this.#death ??= reason;
    this.#transport.terminate();
    for (const { reject } of this.#calls) reject(this.#death);
  }

  #tick(): void {
    // Calls are answered in turn, so the silence is the oldest one's.
    const patience = [...this.#calls].find((call) => call.patience)?.patience;
    const ms = this.#clock(TICK_MS);
    if (this.#excuses > 0 || this.pulses > this.#pulsesAtLastTick) patience?.endStep();
    else patience?.wait(ms, this.#stepSize);
    this.#pulsesAtLastTick = this.pulses;
    if (patience?.isExhausted) this.end(new WorkerStalled("It stopped answering."));
  }
}
