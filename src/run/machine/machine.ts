import type { Limits } from "../results.ts";
import { liveWords } from "./census.ts";
import { enter, Fiber, PRELUDE, switchStacks, unwind } from "./fibers.ts";
import { Op } from "./instructions.ts";
import { interpret } from "./interpreter.ts";
import { Linker } from "./linker.ts";
import { Interrupt, type Interruption, Raise } from "./signals.ts";
import type { Library, Unit } from "./unit.ts";
import { blockOf, bytesOf, CLOSURE_TAG, tuple, type Value } from "./values.ts";
import type { World } from "./world.ts";

export type Ending =
  | { kind: "returned" | "raised"; value: Value }
  | Exclude<Interruption, { kind: "waiting" }>
  | { kind: "crashed" };

export type Status = Ending | { kind: "running" } | { kind: "waiting" };

/** About five milliseconds. Memory is looked at between slices, so this must not depend on the host. */
const SLICE_STEPS = 1_000_000;
/** A primitive cannot be sliced, so one that goes on for about a second is taken never to end. */
const LONGEST_PRIMITIVE = 100_000_000;
const LIBRARY_STEPS = 10_000_000;

/** Runs units one after another. It shares nothing that can change with any other machine. */
export class Machine {
  // The registers, which the interpreter keeps in locals while it runs.
  pc = 0;
  accu: Value = null;
  env: Value = null;
  extraArguments = 0;
  fiber = new Fiber();
  /** The steps left of this slice. */
  fuel = 0;
  /** Words, since the interpreter was last entered. */
  allocated = 0;

  readonly limits: Limits;
  readonly world: World;
  readonly linker: Linker;
  readonly namedValues = new Map<string, Value>();
  domainState: Value = 0;
  lastObjectId = 0;

  /** Beyond this slice. */
  #stepsLeft = 0;
  #stepsGranted = 0;
  /** What may be allocated before live data has to be counted again. */
  #wordsLeft: number;

  constructor(library: Library, world: World, limits: Limits) {
    this.limits = limits;
    this.world = world;
    this.linker = new Linker(library, PRELUDE);
    this.#wordsLeft = limits.memory / 8;
  }

  get code(): Int32Array {
    return this.linker.code;
  }

  get stepsLeft(): number {
    return this.#stepsLeft + this.fuel;
  }

  /** Sets the budget for what runs from now on. */
  set stepsLeft(steps: number) {
    this.#stepsGranted += steps - this.stepsLeft;
    this.#stepsLeft = steps;
    this.fuel = 0;
  }

  get stepsTaken(): number {
    return this.#stepsGranted - this.stepsLeft;
  }

  /**
   * Gets ready to run a unit. The library's modules that it needs are initialised at once, outside its budget.
   * Gives the ending of the first of those that fails.
   */
  load(unit: Unit): Ending | undefined {
    const budget = this.stepsLeft;
    let failure: Ending | undefined;
    const entry = this.linker.link(unit, (address) => {
      if (failure) return;
      this.stepsLeft = LIBRARY_STEPS;
      this.#start(address);
      const ending = this.runToEnd();
      if (ending.kind !== "returned") failure = ending;
    });
    this.stepsLeft = budget;
    if (!failure) this.#start(entry);
    return failure;
  }

  /** Runs for a slice. */
  run(): Status {
    const before = this.stepsLeft;
    const slice = Math.min(SLICE_STEPS, before);
    if (slice <= 0) return this.#end({ kind: "limit", limit: "steps" });
    this.#stepsLeft = before - slice;
    this.fuel = slice;
    while (this.fuel > 0) {
      const status = this.#proceed();
      if (status) return status.kind === "waiting" ? status : this.#end(status);
    }
    // For large integers, which are not counted as they are made.
    this.#wordsLeft -= (before - this.stepsLeft) / 2;
    return this.#isOutOfMemory() ? this.#end({ kind: "limit", limit: "memory" }) : { kind: "running" };
  }

  /** For a program whose input has ended. */
  runToEnd(): Ending {
    for (;;) {
      const status = this.run();
      if (status.kind === "waiting") return { kind: "crashed" };
      if (status.kind !== "running") return status;
    }
  }

  /** A primitive whose work is not constant pays for it. */
  spend(steps: number): void {
    this.fuel -= Math.max(0, Math.min(steps, 2 * LONGEST_PRIMITIVE)) | 0;
    if (this.stepsLeft < 0 || this.fuel < -LONGEST_PRIMITIVE)
      throw new Interrupt({ kind: "limit", limit: "steps" });
  }

  /** A primitive calls this before it allocates. */
  allocate(words: number): void {
    if (!(words >= 0 && words <= this.limits.memory / 8))
      throw new Interrupt({ kind: "limit", limit: "memory" });
    this.#wordsLeft -= words;
    this.spend(words / 4);
    if (this.#wordsLeft >= 0 || this.fuel <= 0) return;
    // Ends the slice, since live data can be counted only between instructions.
    this.#stepsLeft += this.fuel;
    this.fuel = 0;
  }

  #start(address: number): void {
    this.fiber = new Fiber();
    enter(this, blockOf(CLOSURE_TAG, [address, 0]), [0]);
  }

  #end(ending: Ending): Ending {
    // What an endless recursion has left on its stack is garbage now.
    this.fiber = new Fiber();
    this.accu = this.env = null;
    return ending;
  }

  #proceed(): Ending | { kind: "waiting" } | undefined {
    try {
      const op = interpret(this);
      if (op === undefined || !switchStacks(this, op)) return undefined;
      return { kind: op === Op.FIBER_RETURNED ? "returned" : "raised", value: this.accu };
    } catch (thrown) {
      if (thrown instanceof Interrupt) return thrown.reason;
      if (!(thrown instanceof Raise)) return { kind: "crashed" };
      const exception = this.namedValues.get(thrown.name) ?? this.linker.global(thrown.name);
      unwind(this, thrown.message === undefined ? exception : tuple(exception, bytesOf(thrown.message)));
      return undefined;
    } finally {
      this.#wordsLeft -= this.allocated;
      this.allocated = 0;
    }
  }

  #isOutOfMemory(): boolean {
    if (this.#wordsLeft >= 0) return false;
    const most = this.limits.memory / 8;
    const { accu, env, fiber, domainState, world } = this;
    const live = liveWords([
      accu,
      env,
      fiber,
      domainState,
      world,
      this.linker.globals,
      ...this.namedValues.values(),
    ]);
    // Close to the limit, counting again and again would take all the time.
    this.#wordsLeft = Math.max(most - live, most / 4);
    return live > most;
  }
}
