/**
 * The machine's instructions, which are OCaml's with the special cases merged and common sequences fused.
 * `interpreter.ts` spells each as its number here, since only a switch over literals becomes a jump table.
 *
 * A jump counts from the place of its own operand. The first operand of a binary instruction says where its values
 * are: with -1, the left is the accumulator and the right is popped; otherwise the right is the accumulator, and the
 * left is that far down the stack.
 */
export const Op = {
  INVALID: 0,
  // Each PUSH_ form pushes the accumulator, and goes on as the next.
  PUSH_LOCAL: 1,
  LOCAL: 2,
  PUSH_LOCAL_FIELD: 3,
  LOCAL_FIELD: 4,
  PUSH_CONSTANT: 5,
  CONSTANT: 6,
  PUSH_CAPTURED: 7,
  CAPTURED: 8,
  PUSH_GLOBAL: 9,
  GLOBAL: 10,
  PUSH_GLOBAL_FIELD: 11,
  GLOBAL_FIELD: 12,
  PUSH_SIBLING: 13,
  SIBLING: 14,
  PUSH_LOCAL_OFFSET: 15,
  LOCAL_OFFSET: 16,
  PUSH: 17,
  POP: 18,
  ASSIGN: 19,
  SET_GLOBAL: 20,
  PUSH_FRAME: 21,
  CALL: 22,
  // The next four start with a `Callee`.
  CALL_1: 23,
  CALL_2: 24,
  CALL_3: 25,
  TAIL_CALL: 26,
  LOCAL_RETURN: 27,
  RETURN: 28,
  RESTART: 29,
  GRAB: 30,
  CLOSURE: 31,
  CLOSURES: 32,
  BLOCK_1: 33,
  BLOCK_2: 34,
  BLOCK: 35,
  FIELD: 36,
  SET_FIELD: 37,
  LENGTH: 38,
  ITEM: 39,
  SET_ITEM: 40,
  STRING_LENGTH: 41,
  BYTE: 42,
  SET_BYTE: 43,
  JUMP: 44,
  LOCAL_JUMP_IF: 45,
  JUMP_IF: 46,
  LOCAL_JUMP_UNLESS: 47,
  JUMP_UNLESS: 48,
  LOCAL_JUMP_IF_CONSTANT: 49,
  JUMP_IF_CONSTANT: 50,
  LOCAL_SWITCH: 51,
  SWITCH: 52,
  /** Operands: the values' places, a `Relation`, and jumps for false and for true. */
  COMPARE: 53,
  NOT: 54,
  IS_INT: 55,
  PUSH_TRAP: 56,
  POP_TRAP: 57,
  RAISE: 58,
  PRIMITIVE: 59,
  OFFSET: 60,
  OFFSET_REF: 61,
  ADD: 62,
  SUBTRACT: 63,
  MULTIPLY: 64,
  DIVIDE: 65,
  REMAINDER: 66,
  /** The second operand is the operator's place in `BITWISE_OPERATORS`. */
  BITWISE: 67,
  /** The second operand is the operator's place in `FLOAT_OPERATORS`. */
  FLOAT: 68,
  METHOD: 69,
  PUBLIC_METHOD: 70,
  /** The end of a turn of a `for` loop. Operands: the step, and the jump back. */
  NEXT_TURN: 71,
  // The rest switch stacks, which the interpreter leaves to `fibers.ts`.
  PERFORM: 72,
  REPERFORM: 73,
  RESUME: 74,
  TAIL_RESUME: 75,
  FIBER_RETURNED: 76,
  FIBER_RAISED: 77,
} as const;

/** Where a call finds its function. Any other value is a place in the running closure. The last two push first. */
export const Callee = { ACCUMULATOR: 0, SELF: 1 } as const;

/** A comparison is true if its relation has the bit of the order found. */
export const Relation = {
  LESS: 1,
  EQUAL: 2,
  GREATER: 4,
  UNORDERED: 8,
  STRUCTURAL: 16,
  FLOATS: 32,
  UNSIGNED: 64,
} as const;

export const BITWISE_OPERATORS = ["ANDINT", "ORINT", "XORINT", "LSLINT", "LSRINT", "ASRINT"];
export const FLOAT_OPERATORS = ["caml_add_float", "caml_sub_float", "caml_mul_float", "caml_div_float"];
