const [BEATS, RESTING] = [0, 1];

/** Lets another thread see that a worker is advancing, even while it is too busy to post a message. */
export class Heartbeat {
  readonly memory: SharedArrayBuffer;
  readonly #cells: Int32Array;

  /** A new heartbeat is resting. */
  constructor(memory?: SharedArrayBuffer) {
    this.memory = memory ?? new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT);
    this.#cells = new Int32Array(this.memory);
    if (!memory) this.rest();
  }

  /** A step begins. */
  beat(): void {
    Atomics.add(this.#cells, BEATS, 1);
    Atomics.store(this.#cells, RESTING, 0);
  }

  /** What follows is sure to end, such as starting up or running the model: it is not timed. */
  rest(): void {
    Atomics.store(this.#cells, RESTING, 1);
  }

  /** A number for the step in progress. */
  get step(): number | undefined {
    return Atomics.load(this.#cells, RESTING) ? undefined : Atomics.load(this.#cells, BEATS);
  }
}
