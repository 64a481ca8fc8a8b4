import { createStore, type StoreApi } from "zustand";
import type { SessionOptions } from "../../analysis/running.ts";
import { type RunnerWorker, runnerOnDemand } from "./spawn.ts";
import { after, type Entry, type Happening } from "./transcript.ts";

export interface RunState {
  status: "idle" | "loading" | "running" | "waiting";
  /** The program, then each phrase from the prompt. Empty until something is run. */
  entries: Entry[];
  /** Why the run broke off, if that was not the program's doing. */
  trouble?: string;
  wasStopped?: boolean;
}

const BLANK: RunState = { status: "idle", entries: [] };
/** Compiling one phrase cannot be interrupted, and may never end. A worker that is this late is replaced. */
const STOP_PATIENCE_MS = 300;

const runner = runnerOnDemand();
/** The toplevel whose definitions the worker holds. */
let owner: Toplevel | undefined;
/** Settles when every earlier run has ended. */
let vacated: Promise<unknown> = Promise.resolve();

/** Runs a program and what is typed after it. All toplevels share one worker, so starting one ends any other's run. */
export class Toplevel {
  readonly store: StoreApi<RunState> = createStore<RunState>(() => BLANK);
  #worker: RunnerWorker | undefined;
  /** The work in hand. It never fails. */
  #work: Promise<void> = Promise.resolve();
  /** Counts runs and stops, so that one that was overtaken while it waited does not begin. */
  #turn = 0;
  #resume: (() => void) | undefined;
  /** Input or a stop has been sent since the worker was last asked to go on. */
  #hasNews = false;

  /** Whether the prompt can use the definitions of this program. */
  holds(source: string): boolean {
    return (
      owner === this && this.#worker?.isAlive === true && this.store.getState().entries[0]?.source === source
    );
  }

  /** Starts afresh with a program, and then with what was typed at the prompt, if anything. */
  async run(sources: readonly string[], options: SessionOptions = {}): Promise<void> {
    vacated = Promise.all([vacated, owner?.stop()]);
    const turn = ++this.#turn;
    owner = this;
    await vacated;
    if (turn !== this.#turn) return;
    this.#worker = runner();
    this.store.setState({ status: "loading", entries: [{ source: sources[0] ?? "", phrases: [] }] }, true);
    await this.#attend(async (worker) => {
      await worker.call((api) => api.provide(sources[0] ?? "", options));
      await worker.call((api) => api.start(options));
      for (const [index, source] of sources.entries()) {
        if (turn === this.#turn) await this.#evaluate(worker, source, index);
      }
    });
  }

  /** Only if it `holds` a program, and is idle. */
  evaluate(source: string): Promise<void> {
    return this.#attend((worker) => this.#evaluate(worker, source, this.store.getState().entries.length));
  }

  /** A line for the program that is waiting, or without one, the end of its input. */
  giveInput(line?: string): void {
    const text = line === undefined ? undefined : `${line}\n`;
    if (text) this.#note([{ kind: "output", stream: "stdin", text }]);
    this.#tell((worker) => worker.call((api) => api.giveInput(text)));
  }

  async stop(): Promise<void> {
    this.#turn++;
    if (this.store.getState().status === "idle") return;
    const worker = this.#worker;
    const backstop = setTimeout(() => worker?.end(), STOP_PATIENCE_MS);
    this.store.setState({ wasStopped: true });
    this.#tell((alive) => alive.call((api) => api.stop()));
    await this.#work;
    clearTimeout(backstop);
  }

  /** Ends any run, and forgets it. */
  async clear(): Promise<void> {
    const stopped = this.stop();
    const turn = this.#turn;
    await stopped;
    if (turn === this.#turn) this.store.setState(BLANK, true);
  }

  #tell(message: (worker: RunnerWorker) => Promise<void>): void {
    // The work in hand hears of a dead worker by itself.
    if (this.#worker) message(this.#worker).catch(() => undefined);
    this.#hasNews = true;
    this.#resume?.();
  }

  #attend(work: (worker: RunnerWorker) => Promise<void>): Promise<void> {
    const worker = this.#worker as RunnerWorker;
    this.#work = work(worker)
      .catch((error: Error) => {
        worker.end();
        const { entries, wasStopped } = this.store.getState();
        const phrase = entries.at(-1)?.phrases.at(-1);
        if (phrase && !phrase.outcome) {
          this.#note([
            { kind: "finished", phrase: { ...phrase, outcome: { kind: "stopped", text: "Stopped." } } },
          ]);
        }
        if (!wasStopped) this.store.setState({ trouble: error.message });
      })
      .then(() => this.store.setState({ status: "idle" }));
    return this.#work;
  }

  async #evaluate(worker: RunnerWorker, source: string, index: number): Promise<void> {
    const { entries } = this.store.getState();
    this.store.setState({
      status: "running",
      wasStopped: false,
      entries: entries.toSpliced(index, 1, { source, phrases: [] }),
    });
    if (index > 0) await worker.call((api) => api.provide(source));
    await worker.call((api) => api.submit(source));
    for (;;) {
      this.#hasNews = false;
      const { events, state } = await worker.call((api) => api.advance());
      if (events.length > 0) this.#note(events);
      if (state === "idle") return;
      if (state === "running" || this.#hasNews) continue;
      await new Promise<void>((resume) => {
        this.#resume = resume;
        this.store.setState({ status: "waiting" });
      });
      this.store.setState({ status: "running" });
    }
  }

  #note(happenings: readonly Happening[]): void {
    this.store.setState(({ entries }) => ({
      entries: entries.with(-1, after(entries.at(-1) as Entry, happenings)),
    }));
  }
}
