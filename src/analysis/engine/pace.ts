import type { Watcher } from "../../compiler/compiler.ts";
import { sizeOfStep } from "../supervisor/patience.ts";

const PULSE_EVERY_MS = 20;
const YIELD_EVERY_MS = 15;

/** A timer would do, but browsers hold nested ones back 4 ms each. */
function letMessagesIn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** Keeps a busy worker in touch, so that its supervisor can tell a long file from a step that never ends. */
export class Pace {
  readonly #send: (size: number) => void;
  #size = 1;
  #pulsedAt = 0;
  #yieldedAt = 0;

  constructor(send: (size: number) => void) {
    this.#send = send;
  }

  pulse(size = 1): void {
    this.#size = size;
    this.#pulsedAt = performance.now();
    this.#send(size);
  }

  readonly watcher: Watcher = (work, characters) => this.#step(sizeOfStep(work, characters));

  async pause(): Promise<void> {
    this.#step(1);
    if (performance.now() - this.#yieldedAt < YIELD_EVERY_MS) return;
    await letMessagesIn();
    this.#yieldedAt = performance.now();
  }

  #step(size: number): void {
    if (size !== this.#size || performance.now() - this.#pulsedAt > PULSE_EVERY_MS) this.pulse(size);
  }
}
