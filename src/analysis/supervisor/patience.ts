// The limits on time. Each is measured by the host's clock.

export const LONGEST_STEP_MS = 2500;
/** An ordinary step takes a few milliseconds. */
export const SLOW_STEP_MS = 200;
/** Steps that read the whole file are slow in a long one, through no fault of its own. */
const SLOW_MS_PER_LINE = 5;

const ORDINARY_CHARACTERS = { check: 1000, parse: 100_000 };
const LARGEST_STEP = 7.5;

/** How many times longer than usual the compiler may take over so much text. */
export const sizeOfStep = (work: "parse" | "check", characters: number): number =>
  Math.min(Math.max(1, characters / ORDINARY_CHARACTERS[work]), LARGEST_STEP);

/** Decides when a call is hopeless: one step never ends, or many come close to that. */
export class Patience {
  readonly #longestMs: number;
  #slowMsLeft: number;
  #stepMs = 0;
  #chargedMs = 0;

  constructor(longestMs: number, spareMs = 0) {
    this.#longestMs = longestMs;
    this.#slowMsLeft = longestMs + spareMs;
  }

  /** The step in progress has gone on for `ms` more. */
  wait(ms: number, size = 1): void {
    this.#stepMs += ms;
    this.#chargedMs += ms / size;
  }

  endStep(): void {
    if (this.#stepMs >= SLOW_STEP_MS) this.#slowMsLeft -= this.#chargedMs;
    this.#stepMs = 0;
    this.#chargedMs = 0;
  }

  get isExhausted(): boolean {
    return this.#chargedMs >= Math.max(SLOW_STEP_MS, Math.min(this.#longestMs, this.#slowMsLeft));
  }
}

export const patienceWith = (source: string): Patience =>
  new Patience(LONGEST_STEP_MS, SLOW_MS_PER_LINE * source.split("\n").length);
