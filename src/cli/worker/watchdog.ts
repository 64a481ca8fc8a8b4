import type { Heartbeat } from "./heartbeat.ts";

const TICK_MS = 50;
export const LONGEST_STEP_MS = 2500;
/** An ordinary step takes a few milliseconds. */
export const SLOW_STEP_MS = 200;
/** Steps that read the whole file are slow in a long one, through no fault of its own. */
const SLOW_MS_PER_LINE = 5;

/** Decides when a diagnosis is hopeless: one step never ends, or many come close to that. */
export class Patience {
  #step: number | undefined;
  #stepMs = 0;
  #slowMsLeft: number;

  constructor(lines: number) {
    this.#slowMsLeft = LONGEST_STEP_MS + SLOW_MS_PER_LINE * lines;
  }

  /** Notes the step that the worker is on, `ms` after the last look. */
  observe(step: number | undefined, ms: number): void {
    if (step !== undefined && step === this.#step) {
      this.#stepMs += ms;
      return;
    }
    if (this.#stepMs >= SLOW_STEP_MS) this.#slowMsLeft -= this.#stepMs;
    this.#step = step;
    this.#stepMs = 0;
  }

  get isExhausted(): boolean {
    return this.#stepMs >= Math.max(SLOW_STEP_MS, Math.min(LONGEST_STEP_MS, this.#slowMsLeft));
  }
}

let busyWorkers = 0;

/**
 * Gives the processor time that one worker has had since the last call. Unlike the time on the clock,
 * that does not grow with the machine's load. Node 20 counts it only for the whole process, so the
 * workers take equal shares, and the clock caps what the garbage collector's threads add.
 */
function processorStopwatch(): () => number {
  const read = (): { clock: number; processor: number } => {
    const { user, system } = process.cpuUsage();
    return { clock: performance.now(), processor: (user + system) / 1000 };
  };
  let last = read();
  return () => {
    const before = last;
    last = read();
    return Math.min(last.clock - before.clock, (last.processor - before.processor) / busyWorkers);
  };
}

/** Calls `onStuck` if a worker exhausts our patience. The result must be called once, to stop watching. */
export function watch(heartbeat: Heartbeat, lines: number, onStuck: () => void): () => void {
  const patience = new Patience(lines);
  const lap = processorStopwatch();
  busyWorkers++;
  const timer = setInterval(() => {
    patience.observe(heartbeat.step, lap());
    if (patience.isExhausted) onStuck();
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    busyWorkers--;
  };
}
