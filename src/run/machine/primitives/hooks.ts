import { BLOCK_WORDS, blockOf, misuse, type Value } from "../values.ts";
import { asBlock, type Primitives } from "./primitive.ts";

/** What `checker/runner/hooks.ml` has a program call. */
export const hooks: Primitives = {
  /** Joins two pieces of a long list that is written out. */
  culprit_append(machine, first, rest) {
    const head = blockOf(0, [0, rest]);
    let last: Value = head;
    for (let cell = first; cell !== 0; cell = cell[2]) {
      machine.allocate(BLOCK_WORDS + 2);
      last = last[2] = asBlock(cell).with(2, rest);
    }
    return head[2];
  },
  culprit_keep({ world }, operand, value) {
    world.observer.keep?.(operand, value);
    return value;
  },
  culprit_uncaught: ({ world }) => world.observer.uncaught ?? misuse(),
  culprit_trace_use({ world }, site, definition) {
    world.observer.use?.(site, definition);
    return 0;
  },
  culprit_trace_call: ({ world }, definition, values) =>
    Number(world.observer.call?.(definition, asBlock(values).slice(1)) ?? false),
  culprit_trace_return({ world }, value) {
    world.observer.leave?.("result", value);
    return value;
  },
  culprit_trace_raise({ world }, exception) {
    world.observer.leave?.("raised", exception);
    return exception;
  },
};
