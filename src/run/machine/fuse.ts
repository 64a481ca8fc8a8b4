import { type Instruction, type Operand, POPPED } from "./decode.ts";
import { Callee, Op, Relation } from "./instructions.ts";

// Most of an interpreter's time goes on choosing the next instruction, so common sequences become one.

type Fused = Pick<Instruction, "op" | "operands">;

const setOf = (...ops: number[]): Set<number> => new Set(ops);

/** These have a PUSH_ form, one below their own number. */
const LOADS = setOf(
  Op.LOCAL,
  Op.LOCAL_FIELD,
  Op.CONSTANT,
  Op.CAPTURED,
  Op.GLOBAL,
  Op.GLOBAL_FIELD,
  Op.SIBLING,
  Op.LOCAL_OFFSET,
);
/** These have a LOCAL_ form, one below their own number. */
const TESTS = setOf(Op.RETURN, Op.JUMP_IF, Op.JUMP_UNLESS, Op.JUMP_IF_CONSTANT, Op.SWITCH);
const BINARY = setOf(
  Op.ITEM,
  Op.BYTE,
  Op.COMPARE,
  Op.ADD,
  Op.SUBTRACT,
  Op.MULTIPLY,
  Op.DIVIDE,
  Op.REMAINDER,
  Op.BITWISE,
  Op.FLOAT,
);
const CALLS = setOf(Op.CALL_1, Op.CALL_2, Op.CALL_3, Op.TAIL_CALL);

function fusedPair(first: Instruction, second: Instruction): Fused | undefined {
  const [own, ...others] = first.operands as [number, ...Operand[]];
  const joined = (op: number): Fused => ({ op, operands: [...first.operands, ...second.operands] });
  const secondWith = (operand: number): Fused => ({
    op: second.op,
    operands: second.operands.with(0, operand),
  });
  const isPlainCall = CALLS.has(second.op) && second.operands[0] === Callee.ACCUMULATOR;
  switch (first.op) {
    case Op.POP:
      return own === 0 ? second : undefined;
    case Op.PUSH:
      return LOADS.has(second.op) ? joined(second.op - 1) : undefined;
    case Op.LOCAL:
    case Op.PUSH_LOCAL: {
      const pushes = Number(first.op === Op.PUSH_LOCAL);
      if (second.op === Op.FIELD) return joined(Op.LOCAL_FIELD - pushes);
      if (second.op === Op.OFFSET) return joined(Op.LOCAL_OFFSET - pushes);
      if (!pushes) return TESTS.has(second.op) ? joined(second.op - 1) : undefined;
      return BINARY.has(second.op) && second.operands[0] === POPPED && own > 0
        ? secondWith(own - 1)
        : undefined;
    }
    case Op.PUSH_SIBLING:
      return isPlainCall && own === 0 ? secondWith(Callee.SELF) : undefined;
    case Op.PUSH_CAPTURED:
      return isPlainCall ? secondWith(own) : undefined;
    case Op.COMPARE: {
      const [relation, ...jumps] = others;
      if (jumps.some((jump) => typeof jump !== "number")) return undefined;
      if (second.op !== Op.JUMP_IF && second.op !== Op.JUMP_UNLESS) return undefined;
      const taken = jumps.with(Number(second.op === Op.JUMP_IF), second.operands[0] as Operand);
      return { op: Op.COMPARE, operands: [own, relation as Operand, ...taken] };
    }
  }
  return undefined;
}

/** The compiler's code for the end of a turn, as it stands once pairs are fused. */
function fusedTurn(last: Instruction[]): Fused | undefined {
  const [counter, stepped, store, test] = last;
  const isTurn =
    counter?.op === Op.LOCAL &&
    counter.operands[0] === 1 &&
    stepped?.op === Op.PUSH &&
    store?.op === Op.OFFSET &&
    test?.op === Op.ASSIGN &&
    test.operands[0] === 2;
  const [bound, comparison] = last.slice(4);
  if (!isTurn || bound?.op !== Op.LOCAL || bound.operands[0] !== 1 || comparison?.op !== Op.COMPARE)
    return undefined;
  const [place, relation, onward, back = 0] = comparison.operands;
  const isUnequal = relation === (Relation.LESS | Relation.GREATER | Relation.UNORDERED);
  if (place !== POPPED || !isUnequal || typeof onward !== "number" || typeof back === "number")
    return undefined;
  return { op: Op.NEXT_TURN, operands: [...store.operands, back] };
}

const TURN_LENGTH = 6;

export function fuse(instructions: readonly Instruction[]): Instruction[] {
  const targets = new Set<number | undefined>();
  for (const { operands } of instructions) {
    for (const operand of operands)
      if (typeof operand === "object" && "target" in operand) targets.add(operand.target);
  }
  const result: Instruction[] = [];

  /** Nothing may jump into the middle of what is fused. */
  function replaceLast(count: number, fusion: (last: Instruction[]) => Fused | undefined): boolean {
    const last = result.slice(-count);
    const fused =
      last.length === count && last.every(({ at }, index) => index === 0 || !targets.has(at)) && fusion(last);
    if (fused) result.splice(-count, count, { at: last[0]?.at, op: fused.op, operands: fused.operands });
    return Boolean(fused);
  }

  for (const instruction of instructions) {
    result.push(instruction);
    while (replaceLast(2, ([first, second]) => fusedPair(first as Instruction, second as Instruction)));
    if (instruction.op === Op.JUMP_IF) replaceLast(TURN_LENGTH, fusedTurn);
  }
  return result;
}
