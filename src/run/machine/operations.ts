import { Relation } from "./instructions.ts";
import { and, isBelowUnsigned, or, shiftLeft, shiftRight, shiftRightUnsigned, xor } from "./integers.ts";
import type { Machine } from "./machine.ts";
import { compare } from "./primitives/compare.ts";
import type { Primitive } from "./primitives/primitive.ts";
import { Interrupt } from "./signals.ts";
import {
  BLOCK_WORDS,
  type Block,
  blockOf,
  CLOSURE_TAG,
  emptyBlock,
  type Int,
  misuse,
  type Value,
} from "./values.ts";

// The longer and rarer parts of instructions.

const { LESS, EQUAL, GREATER, UNORDERED, STRUCTURAL, FLOATS, UNSIGNED } = Relation;

const orderOf = (a: Int, b: Int): number => (a < b ? LESS : a > b ? GREATER : a === b ? EQUAL : UNORDERED);

const isInt = (value: Value): boolean => typeof value === "number" || typeof value === "bigint";

export function holds(machine: Machine, a: Value, b: Value, relation: number): boolean {
  let order: number;
  if (relation & STRUCTURAL) order = orderOf(compare(machine, a, b, false), 0);
  else if (relation & FLOATS) order = orderOf(a.value, b.value);
  else if (a === b) order = EQUAL;
  else if (!isInt(a) || !isInt(b)) order = UNORDERED;
  else if (relation & UNSIGNED) order = isBelowUnsigned(a, b) ? LESS : GREATER;
  else order = orderOf(a, b);
  return (relation & order) !== 0;
}

const WIDE_OPERATORS = [and, or, xor, shiftLeft, shiftRightUnsigned, shiftRight];

export function bitwise(operator: number, a: Value, b: Value): Int {
  if (typeof a === "number" && typeof b === "number" && (b | 0) === b) {
    if (operator === 0 && b >= 0) return a & b;
    if ((a | 0) === a) {
      if (operator === 1) return a | b;
      if (operator === 2) return a ^ b;
      if (operator >= 4 && a >= 0 && b >>> 5 === 0) return a >> b;
    }
  }
  return (WIDE_OPERATORS[operator] ?? misuse())(a, b);
}

/**
 * Makes functions that call each other, and gives the new top of the stack. Natively they are one block, in which each
 * finds the captured values at its own distance. Here each is a block with that layout, whose second field lists them
 * all, starting with itself.
 */
export function closures(machine: Machine, pc: number, top: number, accu: Value): number {
  const code: Value = machine.code;
  const { stack } = machine.fiber;
  const count = code[pc];
  const captured = code[pc + 1];
  if (captured > top || count > code.length - pc) misuse();
  const made: Block[] = [];
  for (let index = 0; index < count; index++) {
    const closure = emptyBlock(CLOSURE_TAG);
    closure.push(pc + 2 + index + code[pc + 2 + index], 0);
    for (let later = index + 1; later < count; later++) closure.push(0, 0, 0);
    for (let place = 0; place < captured; place++) closure.push(place === 0 ? accu : stack[top + 1 - place]);
    machine.allocated += BLOCK_WORDS + closure.length;
    made.push(closure);
  }
  let sp = top - Math.max(0, captured - 1);
  for (const [index, closure] of made.entries()) {
    if (count > 1) closure[2] = blockOf(0, [...made.slice(index), ...made.slice(0, index)]);
    stack[++sp] = closure;
  }
  return sp;
}

export function sibling(closure: Block, distance: number): Value {
  if (distance === 0) return closure;
  const all = closure[2];
  return all[distance > 0 ? distance + 1 : all.length + distance];
}

/** `pc` is at the operands: the arity, then the primitive. */
export function callPrimitive(
  machine: Machine,
  pc: number,
  sp: number,
  accu: Value,
  env: Value,
  extra: number,
): Value {
  const { code, primitives } = machine.linker;
  const { stack } = machine.fiber;
  const primitive = primitives[code[pc + 1] as number] as Primitive;
  // For the one primitive that makes room on the stack.
  machine.fiber.sp = sp;
  try {
    switch (code[pc]) {
      case 1:
        return primitive(machine, accu);
      case 2:
        return primitive(machine, accu, stack[sp]);
      default:
        return primitive(machine, accu, stack[sp], stack[sp - 1], stack[sp - 2], stack[sp - 3]);
    }
  } catch (thrown) {
    if (thrown instanceof Interrupt && thrown.reason.kind === "waiting") {
      // The instruction will be done again, and how often it waits must not change the count of steps.
      Object.assign(machine, { pc: pc - 1, accu, env, extraArguments: extra, fuel: machine.fuel + 1 });
    }
    throw thrown;
  }
}
