import { Op } from "./instructions.ts";
import type { Machine } from "./machine.ts";
import { Raise, raise } from "./signals.ts";
import { type Block, blockOf, CONTINUATION_TAG, misuse, Resource, tuple, type Value } from "./values.ts";

/** Every machine's code starts so. A call of what is no function lands on the first. */
export const PRELUDE = [Op.INVALID, Op.FIBER_RETURNED, Op.FIBER_RAISED, Op.LOCAL, 0, Op.RAISE];
const RETURNED = 1;
const RAISED = 2;
/** The code of `raise`, as a function. */
const RAISING = 3;

/** What a function may push without asking for more. The compiler asks above 32. */
export const HEADROOM = 48;

interface Handlers {
  onValue: Value;
  onException: Value;
  onEffect: Value;
}

/**
 * A stack: a phrase's own, or the one that an effect handler runs its body on. It grows upwards.
 * A call's frame is the return address, the closure and the count of extra arguments. A trap adds the trap before it.
 */
export class Fiber extends Resource {
  readonly stack: Value[] = [RAISED, null, 0, 0, RETURNED, 0, 0];
  /** The index of the top. */
  sp = 6;
  trap = 3;
  /** While it waits for a fiber of its own: the arguments that are left for the result. */
  extraArguments = 0;
  parent: Fiber | undefined;
  handlers: Handlers | undefined;

  constructor(handlers?: Handlers) {
    super();
    this.handlers = handlers;
  }

  push(value: Value): void {
    this.stack[++this.sp] = value;
  }

  pop(): Value {
    return this.stack[this.sp--];
  }

  measure(visit: (value: Value) => void): number {
    this.stack.fill(0, this.sp + 1);
    for (let index = 0; index <= this.sp; index++) visit(this.stack[index]);
    for (const value of [this.parent, ...Object.values(this.handlers ?? {})]) visit(value);
    return this.stack.length + 24;
  }
}

/** Makes room for `words` on the running stack. */
export function reserve(machine: Machine, words: number): void {
  const { stack } = machine.fiber;
  if (words <= stack.length) return;
  if (words > machine.limits.stack) raise("Stack_overflow");
  const size = Math.min(Math.max(words, 2 * stack.length), machine.limits.stack);
  machine.allocate(size - stack.length);
  while (stack.length < size) stack.push(0);
}

/** Calls a closure, with what is on top of the running stack as its frame. */
export function enter(machine: Machine, closure: Value, values: Value[], extraArguments = 0): void {
  const { fiber } = machine;
  reserve(machine, fiber.sp + HEADROOM);
  for (const value of values.toReversed()) fiber.push(value);
  machine.extraArguments = extraArguments + values.length - 1;
  machine.env = closure;
  machine.pc = closure[1] | 0;
}

function pushFrame(machine: Machine): void {
  for (const value of [machine.pc, machine.env, machine.extraArguments]) machine.fiber.push(value);
  machine.fiber.extraArguments = 0;
}

/** For an instruction in tail position, whose operand is the number of words to drop. */
function dropFrame(machine: Machine, alreadyPopped: number): void {
  machine.fiber.sp -= (machine.code[machine.pc] as number) - alreadyPopped;
  machine.fiber.extraArguments = machine.extraArguments;
}

/** Leaves the running fiber for its parent, and calls one of its handlers there. */
function handle(machine: Machine, handler: keyof Handlers, values: Value[]): void {
  const { fiber } = machine;
  machine.fiber = fiber.parent ?? misuse();
  fiber.parent = undefined;
  enter(machine, fiber.handlers?.[handler], values, machine.fiber.extraArguments);
}

/** A continuation is a chain of fibers, from the one that performed the effect to `outermost`. */
function resume(machine: Machine, innermost: Value, outermost: Value, closure: Value, value: Value): void {
  if (innermost === 0) throw new Raise("Effect.Continuation_already_resumed");
  const last = outermost === 0 ? innermost : outermost;
  if (!(innermost instanceof Fiber && last instanceof Fiber)) misuse();
  last.parent = machine.fiber;
  machine.fiber = innermost;
  enter(machine, closure, [value]);
}

/** A continuation can be used once. */
export function takeFibers(continuation: Block): Value {
  const innermost = continuation[1];
  continuation[1] = 0;
  return innermost;
}

/** Carries out an instruction that switches stacks. Gives true if that has ended the phrase. */
export function switchStacks(machine: Machine, op: number): boolean {
  const { fiber, accu } = machine;
  const unhandled = (): Block => tuple(machine.namedValues.get("Effect.Unhandled"), accu);
  switch (op) {
    case Op.FIBER_RETURNED:
    case Op.FIBER_RAISED:
      if (!fiber.parent) return true;
      handle(machine, op === Op.FIBER_RETURNED ? "onValue" : "onException", [accu]);
      break;
    case Op.RESUME:
    case Op.TAIL_RESUME: {
      const [closure, value, outermost] = [fiber.pop(), fiber.pop(), fiber.pop()];
      if (op === Op.RESUME) pushFrame(machine);
      else dropFrame(machine, 3);
      resume(machine, accu, outermost, closure, value);
      break;
    }
    case Op.PERFORM:
      pushFrame(machine);
      if (fiber.parent) handle(machine, "onEffect", [accu, blockOf(CONTINUATION_TAG, [fiber, fiber]), fiber]);
      else enter(machine, tuple(RAISING), [unhandled()]);
      break;
    case Op.REPERFORM: {
      const [continuation, outermost] = [fiber.pop(), fiber.pop()];
      dropFrame(machine, 2);
      if (!fiber.parent) resume(machine, takeFibers(continuation), outermost, tuple(RAISING), unhandled());
      else {
        (outermost instanceof Fiber ? outermost : misuse()).parent = fiber;
        continuation[2] = fiber;
        handle(machine, "onEffect", [accu, continuation, fiber]);
      }
      break;
    }
    default:
      misuse();
  }
  return false;
}

/** Raises an exception in the running fiber, as the instruction does. */
export function unwind(machine: Machine, exception: Value): void {
  machine.accu = exception;
  machine.pc = PRELUDE.length - 1;
}
