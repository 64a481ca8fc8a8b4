// biome-ignore-all lint/suspicious/noFallthroughSwitchClause: a fused instruction does its first part, and goes on as the rest.

import { HEADROOM, reserve } from "./fibers.ts";
import { add, divide, multiply, remainder, subtract } from "./integers.ts";
import type { Machine } from "./machine.ts";
import { publicMethod } from "./objects.ts";
import { bitwise, callPrimitive, closures, holds, sibling } from "./operations.ts";
import { outOfBounds } from "./signals.ts";
import { type Block, Float, misuse, unfilledBlock, type Value } from "./values.ts";

/**
 * Runs until the fuel is spent, or gives an instruction that switches stacks. `instructions.ts` names the numbers.
 *
 * This is written for V8's optimiser. The registers are locals, and `| 0` keeps them machine integers. `typeof` comes
 * before each sum and comparison, so that one bigint does not make it slow for good. What is rare is done in other
 * functions, since the first use of any line here throws the optimised code away. Each block starts from a literal with
 * `null` in it, for the reason given at `unfilledBlock`.
 */
export function interpret(machine: Machine): number | undefined {
  const { fiber } = machine;
  const { stack } = fiber;
  const { globals } = machine.linker;
  const code: Value = machine.code;
  let { accu, env } = machine;
  let pc = machine.pc | 0;
  let sp = fiber.sp | 0;
  let extra = machine.extraArguments | 0;
  let fuel = machine.fuel | 0;
  let pending: number | undefined;

  running: while (fuel > 0) {
    fuel = (fuel - 1) | 0;
    switch (code[pc++]) {
      case 1: // PUSH_LOCAL
        stack[++sp] = accu;
      case 2: // LOCAL
        accu = stack[sp - code[pc++]];
        continue;
      case 3: // PUSH_LOCAL_FIELD
        stack[++sp] = accu;
      case 4: // LOCAL_FIELD
        accu = stack[sp - code[pc++]][code[pc++]];
        continue;
      case 5: // PUSH_CONSTANT
        stack[++sp] = accu;
      case 6: // CONSTANT
        accu = code[pc++];
        continue;
      case 7: // PUSH_CAPTURED
        stack[++sp] = accu;
      case 8: // CAPTURED
        accu = env[code[pc++]];
        continue;
      case 9: // PUSH_GLOBAL
        stack[++sp] = accu;
      case 10: // GLOBAL
        accu = globals[code[pc++]];
        continue;
      case 11: // PUSH_GLOBAL_FIELD
        stack[++sp] = accu;
      case 12: // GLOBAL_FIELD
        accu = globals[code[pc++]][code[pc++]];
        continue;
      case 13: // PUSH_SIBLING
        stack[++sp] = accu;
      case 14: // SIBLING
        accu = sibling(env, code[pc++]);
        continue;
      case 15: // PUSH_LOCAL_OFFSET
        stack[++sp] = accu;
      case 16: // LOCAL_OFFSET
        accu = stack[sp - code[pc++]];
      case 60: // OFFSET
        accu = sum(accu, code[pc++]);
        continue;
      case 17: // PUSH
        stack[++sp] = accu;
        continue;
      case 18: // POP
        sp = (sp - code[pc++]) | 0;
        continue;
      case 19: // ASSIGN
        stack[sp - code[pc++]] = accu;
        accu = 0;
        continue;
      case 20: // SET_GLOBAL
        globals[code[pc++]] = accu;
        accu = 0;
        continue;

      // A call leaves the switch, to enter the closure in the accumulator.
      case 21: // PUSH_FRAME
        stack[++sp] = pc + code[pc++];
        stack[++sp] = env;
        stack[++sp] = extra;
        continue;
      case 22: // CALL
        extra = (code[pc] - 1) | 0;
        break;
      case 23: {
        // CALL_1
        const callee = code[pc++];
        const first = callee === 0 ? stack[sp--] : accu;
        if (callee !== 0) accu = callee === 1 ? env : env[callee];
        stack[++sp] = pc;
        stack[++sp] = env;
        stack[++sp] = extra;
        stack[++sp] = first;
        extra = 0;
        break;
      }
      case 24: {
        // CALL_2
        const callee = code[pc++];
        const first = callee === 0 ? stack[sp--] : accu;
        if (callee !== 0) accu = callee === 1 ? env : env[callee];
        const second = stack[sp];
        stack[sp] = pc;
        stack[++sp] = env;
        stack[++sp] = extra;
        stack[++sp] = second;
        stack[++sp] = first;
        extra = 1;
        break;
      }
      case 25: {
        // CALL_3
        const callee = code[pc++];
        const first = callee === 0 ? stack[sp--] : accu;
        if (callee !== 0) accu = callee === 1 ? env : env[callee];
        const second = stack[sp];
        const third = stack[sp - 1];
        stack[sp - 1] = pc;
        stack[sp] = env;
        stack[++sp] = extra;
        stack[++sp] = third;
        stack[++sp] = second;
        stack[++sp] = first;
        extra = 2;
        break;
      }
      case 26: {
        // TAIL_CALL
        const callee = code[pc];
        const count = code[pc + 1];
        const dropped = code[pc + 2] - count;
        const first = callee === 0 ? stack[sp--] : accu;
        if (callee !== 0) accu = callee === 1 ? env : env[callee];
        for (let from = sp - count + 2; from <= sp; from++) stack[from - dropped] = stack[from];
        sp = (sp + 1 - dropped) | 0;
        stack[sp] = first;
        extra = (extra + count - 1) | 0;
        break;
      }
      case 27: // LOCAL_RETURN
        accu = stack[sp - code[pc++]];
      case 28: // RETURN
        sp = (sp - code[pc]) | 0;
        if (extra > 0) {
          extra--;
          break;
        }
        extra = stack[sp--] | 0;
        env = stack[sp--];
        pc = stack[sp--] | 0;
        continue;
      case 29: // RESTART
        for (let index = env.length - 1; index > 3; index--) stack[++sp] = env[index];
        extra = (extra + env.length - 4) | 0;
        env = env[3];
        continue;
      case 30: {
        // GRAB
        const wanted = code[pc++];
        if (extra >= wanted) {
          extra = (extra - wanted) | 0;
          continue;
        }
        accu = gathered(247, [pc - 3, 0, env], stack, sp, extra + 1);
        sp = (sp - extra - 1) | 0;
        machine.allocated += 11 + extra;
        extra = stack[sp--] | 0;
        env = stack[sp--];
        pc = stack[sp--] | 0;
        continue;
      }
      case 31: {
        // CLOSURE
        const count = code[pc++];
        const address = pc + code[pc++];
        if (count < 2) accu = [null, address, 0, count === 0 ? 0 : accu];
        else if (count === 2) accu = [null, address, 0, accu, stack[sp--]];
        else if (count === 3) accu = [null, address, 0, accu, stack[sp--], stack[sp--]];
        else {
          accu = gathered(247, [address, 0, accu], stack, sp, count - 1);
          sp = (sp - count + 1) | 0;
        }
        accu[0] = 247;
        machine.allocated += 9 + count;
        continue;
      }
      case 32: // CLOSURES
        sp = closures(machine, pc, sp, accu) | 0;
        accu = stack[sp - code[pc] + 1];
        pc = (pc + 2 + code[pc]) | 0;
        continue;

      case 33: // BLOCK_1
        accu = [null, accu];
        accu[0] = code[pc++];
        machine.allocated += 8;
        continue;
      case 34: // BLOCK_2
        accu = [null, accu, stack[sp--]];
        accu[0] = code[pc++];
        machine.allocated += 9;
        continue;
      case 35: {
        // BLOCK
        const size = code[pc + 1];
        if (size === 3) accu = [null, accu, stack[sp--], stack[sp--]];
        else if (size === 4) accu = [null, accu, stack[sp--], stack[sp--], stack[sp--]];
        else if (size === 5) accu = [null, accu, stack[sp--], stack[sp--], stack[sp--], stack[sp--]];
        else {
          accu = gathered(0, [accu], stack, sp, size - 1);
          sp = (sp - size + 1) | 0;
        }
        accu[0] = code[pc];
        pc += 2;
        machine.allocated += 7 + size;
        continue;
      }
      case 36: // FIELD
        accu = accu[code[pc++]];
        continue;
      case 37: // SET_FIELD
        accu[code[pc++]] = stack[sp--];
        accu = 0;
        continue;
      case 38: // LENGTH
        accu = accu.length - 1;
        continue;
      case 39: {
        // ITEM
        const place = code[pc++];
        const index = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        if (typeof index !== "number" || index < 0 || !(index < accu.length - 1)) leaveBounds(machine, fuel);
        accu = accu[index + 1];
        continue;
      }
      case 40: {
        // SET_ITEM
        const index = stack[sp--];
        if (typeof index !== "number" || index < 0 || !(index < accu.length - 1)) leaveBounds(machine, fuel);
        accu[index + 1] = stack[sp--];
        accu = 0;
        continue;
      }
      case 41: // STRING_LENGTH
        accu = accu.length;
        continue;
      case 42: {
        // BYTE
        const place = code[pc++];
        const index = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        if (typeof index !== "number" || index < 0 || !(index < accu.length)) leaveBounds(machine, fuel);
        accu = accu[index];
        continue;
      }
      case 43: {
        // SET_BYTE
        const index = stack[sp--];
        if (typeof index !== "number" || index < 0 || !(index < accu.length)) leaveBounds(machine, fuel);
        accu[index] = stack[sp--] & 255;
        accu = 0;
        continue;
      }

      case 44: // JUMP
        pc = (pc + code[pc]) | 0;
        continue;
      case 45: // LOCAL_JUMP_IF
        accu = stack[sp - code[pc++]];
      case 46: // JUMP_IF
        pc = (pc + (accu ? code[pc] : 1)) | 0;
        continue;
      case 47: // LOCAL_JUMP_UNLESS
        accu = stack[sp - code[pc++]];
      case 48: // JUMP_UNLESS
        pc = (pc + (accu ? 1 : code[pc])) | 0;
        continue;
      case 49: // LOCAL_JUMP_IF_CONSTANT
        accu = stack[sp - code[pc++]];
      case 50: // JUMP_IF_CONSTANT
        pc = (pc + 2 + (isRelated(machine, code[pc], accu, code[pc + 1]) ? code[pc + 2] : 1)) | 0;
        continue;
      case 51: // LOCAL_SWITCH
        accu = stack[sp - code[pc++]];
      case 52: // SWITCH
        pc = (pc + 1 + (typeof accu === "number" ? accu : code[pc] + accu[0])) | 0;
        pc = (pc + code[pc]) | 0;
        continue;
      case 53: {
        // COMPARE
        const place = code[pc];
        const right = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        const relation = code[pc + 1];
        let isTrue: boolean;
        if (typeof accu === "number" && typeof right === "number" && relation < 64) {
          isTrue = (relation & (accu < right ? 1 : accu > right ? 4 : 2)) !== 0;
        } else {
          machine.fuel = fuel;
          isTrue = holds(machine, accu, right, relation);
          fuel = machine.fuel | 0;
        }
        if (isTrue) {
          accu = 1;
          pc = (pc + 3 + code[pc + 3]) | 0;
        } else {
          accu = 0;
          pc = (pc + 2 + code[pc + 2]) | 0;
        }
        continue;
      }
      case 54: // NOT
        accu = accu ? 0 : 1;
        continue;
      case 55: // IS_INT
        accu = typeof accu === "object" ? 0 : 1;
        continue;
      case 71: {
        // NEXT_TURN
        const counter = stack[sp - 1];
        stack[sp - 1] = sum(counter, code[pc++]);
        accu = isRelated(machine, counter, stack[sp], 2) ? 0 : 1;
        pc = (pc + (accu ? code[pc] : 1)) | 0;
        continue;
      }

      case 56: // PUSH_TRAP
        stack[++sp] = pc + code[pc++];
        stack[++sp] = env;
        stack[++sp] = extra;
        stack[++sp] = fiber.trap;
        fiber.trap = sp;
        continue;
      case 57: // POP_TRAP
        fiber.trap = stack[sp] | 0;
        sp -= 4;
        continue;
      case 58: // RAISE
        sp = fiber.trap | 0;
        fiber.trap = stack[sp--] | 0;
        extra = stack[sp--] | 0;
        env = stack[sp--];
        pc = stack[sp--] | 0;
        continue;
      case 59: // PRIMITIVE
        machine.fuel = fuel;
        accu = callPrimitive(machine, pc, sp, accu, env, extra);
        fuel = machine.fuel | 0;
        sp = (sp - code[pc] + 1) | 0;
        pc += 2;
        continue;

      case 61: // OFFSET_REF
        accu[1] = sum(accu[1], code[pc++]);
        accu = 0;
        continue;
      case 62: {
        // ADD
        const place = code[pc++];
        accu = sum(accu, place < 0 ? stack[sp--] : stack[sp - place]);
        continue;
      }
      case 63: {
        // SUBTRACT
        const place = code[pc++];
        const right = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        accu = isSmall(accu) && isSmall(right) ? accu - right : subtract(accu, right);
        continue;
      }
      case 64: {
        // MULTIPLY
        const place = code[pc++];
        accu = multiply(accu, place < 0 ? stack[sp--] : stack[sp - place]);
        continue;
      }
      case 65: {
        // DIVIDE
        const place = code[pc++];
        const right = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        machine.fuel = fuel;
        accu =
          isSmall(accu) && isSmall(right) && right > 0 ? ((accu | 0) / (right | 0)) | 0 : divide(accu, right);
        continue;
      }
      case 66: {
        // REMAINDER
        const place = code[pc++];
        const right = place < 0 ? stack[sp--] : accu;
        if (place >= 0) accu = stack[sp - place];
        machine.fuel = fuel;
        accu =
          isSmall(accu) && isSmall(right) && right > 0
            ? ((accu | 0) % (right | 0)) | 0
            : remainder(accu, right);
        continue;
      }
      case 67: {
        // BITWISE
        const place = code[pc++];
        const right = place < 0 ? stack[sp--] : accu;
        accu = bitwise(code[pc++], place < 0 ? accu : stack[sp - place], right);
        continue;
      }
      case 68: {
        // FLOAT
        const place = code[pc++];
        const operator = code[pc++];
        const right = (place < 0 ? stack[sp--] : accu).value;
        const left = (place < 0 ? accu : stack[sp - place]).value;
        accu = new Float(
          operator === 0
            ? left + right
            : operator === 1
              ? left - right
              : operator === 2
                ? left * right
                : left / right,
        );
        machine.allocated += 4;
        continue;
      }
      case 69: // METHOD
        accu = stack[sp][1][(accu | 0) + 1];
        continue;
      case 70: // PUBLIC_METHOD
        accu = publicMethod(stack[sp], accu);
        continue;
      default:
        pending = code[pc - 1] | 0;
        break running;
    }

    env = accu;
    pc = accu[1] | 0;
    if (sp + HEADROOM > stack.length) {
      machine.fuel = fuel;
      reserve(machine, sp + HEADROOM);
      fuel = machine.fuel | 0;
    }
  }

  machine.pc = pc;
  machine.accu = accu;
  machine.env = env;
  machine.extraArguments = extra;
  machine.fuel = fuel;
  fiber.sp = sp;
  return pending;
}

const isSmall = (value: Value): value is number => typeof value === "number" && (value | 0) === value;

const sum = (a: Value, b: Value): Value => (isSmall(a) && isSmall(b) ? a + b : add(a, b));

function isRelated(machine: Machine, a: Value, b: Value, relation: number): boolean {
  if (typeof a !== "number" || typeof b !== "number" || relation >= 64) return holds(machine, a, b, relation);
  return (relation & (a < b ? 1 : a > b ? 4 : 2)) !== 0;
}

/** A block of some first fields, then `count` from the top of the stack. */
function gathered(tag: number, first: Value[], stack: Value[], sp: number, count: number): Block {
  if (!(count >= 0 && count <= sp)) misuse();
  const block = unfilledBlock(tag, first.length + count);
  for (let index = 0; index < first.length; index++) block[1 + index] = first[index];
  for (let index = 0; index < count; index++) block[1 + first.length + index] = stack[sp - index];
  return block;
}

/** An exception needs no register but the fuel: the trap has the others. */
function leaveBounds(machine: Machine, fuel: number): never {
  machine.fuel = fuel;
  return outOfBounds();
}
