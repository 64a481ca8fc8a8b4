import { liveWords } from "../census.ts";
import { Fiber, HEADROOM, reserve, takeFibers } from "../fibers.ts";
import { add } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { publicMethod } from "../objects.ts";
import {
  ABSTRACT_TAG,
  BLOCK_WORDS,
  type Block,
  blockOf,
  FORCING_TAG,
  FORWARD_TAG,
  LAZY_TAG,
  misuse,
  STRING_TAG,
  tagOf,
  tuple,
  type Value,
} from "../values.ts";
import {
  asBlock,
  checkRange,
  named,
  newBlock,
  newBytes,
  type Primitive,
  type Primitives,
} from "./primitive.ts";

// `Obj`, and what the library builds on it: lazy values, objects, atomics, weak tables and effects.

function copy(machine: Machine, value: Value): Value {
  if (value instanceof Uint8Array) {
    const bytes = newBytes(machine, value.length);
    bytes.set(value);
    return bytes;
  }
  if (!Array.isArray(value) || value.length === 1) return value;
  machine.allocate(BLOCK_WORDS + value.length);
  return value.slice();
}

function retag(block: Value, from: number, to: number): boolean {
  if (tagOf(block) !== from) return false;
  block[0] = to;
  return true;
}

function exchange(block: Block, field: number, value: Value): Value {
  checkRange(field, 1, asBlock(block).length - 1);
  const old = block[field + 1];
  block[field + 1] = value;
  return old;
}

/** On a field of a block. OCaml 5.3's take no field, and mean the first. */
const ATOMICS: Record<string, (block: Block, field: number, a: Value, b: Value) => Value> = {
  load: (block, field) => block[field + 1],
  exchange,
  fetch_add: (block, field, by) => exchange(block, field, add(block[field + 1], by)),
  cas(block, field, seen, value) {
    if (block[field + 1] !== seen) return 0;
    exchange(block, field, value);
    return 1;
  },
};

const atomics: Primitives = Object.fromEntries(
  Object.entries(ATOMICS).flatMap(([name, operate]): [string, Primitive][] => [
    [`caml_atomic_${name}`, (_, block, a, b) => operate(block, 0, a, b)],
    [`caml_atomic_${name}_field`, (_, block, field, a, b) => operate(block, field | 0, a, b)],
  ]),
);

/** An ephemeron holds options, and never lets go: a link, the data, then the keys. */
const DATA = 2;
const KEYS = 3;

function setSlot(ephemeron: Block, slot: number, option: Value): number {
  checkRange(slot, 1, asBlock(ephemeron).length);
  if (slot < DATA) misuse();
  ephemeron[slot] = option;
  return 0;
}

const weakTables: Primitives = {
  ...named("ephe_create weak_create", (machine, size) => newBlock(machine, ABSTRACT_TAG, size + 2)),
  ...named(
    "ephe_get_key ephe_get_key_copy weak_get weak_get_copy",
    (_, table, index) => table[KEYS + (index | 0)],
  ),
  ...named("ephe_check_key weak_check", (_, table, index) => Number(table[KEYS + (index | 0)] !== 0)),
  ...named("ephe_blit_key weak_blit", (machine, source, from, target, to, length) => {
    machine.spend(length);
    const keys = asBlock(source).slice(KEYS + from, KEYS + from + length);
    for (const [index, key] of keys.entries()) setSlot(target, KEYS + to + index, key);
    return 0;
  }),
  ...named("ephe_get_data ephe_get_data_copy", (_, table) => table[DATA]),
  caml_ephe_set_key: (_, table, index, key) => setSlot(table, KEYS + index, tuple(key)),
  caml_ephe_unset_key: (_, table, index) => setSlot(table, KEYS + index, 0),
  caml_ephe_set_data: (_, table, data) => setSlot(table, DATA, tuple(data)),
  caml_ephe_unset_data: (_, table) => setSlot(table, DATA, 0),
  caml_ephe_check_data: (_, table) => Number(table[DATA] !== 0),
  caml_ephe_blit_data: (_, source, target) => setSlot(target, DATA, source[DATA]),
};

const effects: Primitives = {
  caml_alloc_stack(machine, onValue, onException, onEffect) {
    machine.allocate(32);
    return new Fiber({ onValue, onException, onEffect });
  },
  caml_continuation_use_noexc: (_, continuation) => takeFibers(continuation),
  caml_continuation_use_and_update_handler_noexc(_, continuation, onValue, onException, onEffect) {
    const [innermost, outermost] = [takeFibers(continuation), continuation[2]];
    if (innermost !== 0 && outermost instanceof Fiber)
      outermost.handlers = { onValue, onException, onEffect };
    return innermost;
  },
  caml_ensure_stack_capacity(machine, words) {
    reserve(machine, machine.fiber.sp + words + HEADROOM);
    return 0;
  },
};

export const blocks: Primitives = {
  ...weakTables,
  ...effects,
  ...atomics,
  caml_obj_tag: (_, value) => tagOf(value),
  caml_obj_block: (machine, tag, size) =>
    tag === STRING_TAG ? newBytes(machine, 8 * size - 1) : newBlock(machine, tag, size),
  caml_obj_dup: copy,
  caml_obj_with_tag: (machine, tag, block) => copy(machine, asBlock(block)).with(0, tag & 255),
  caml_obj_reachable_words(machine, value) {
    const words = liveWords([value]);
    machine.spend(words);
    return words;
  },
  ...named("alloc_dummy alloc_dummy_float alloc_dummy_function alloc_dummy_infix", (machine, size) =>
    newBlock(machine, 0, size),
  ),
  caml_alloc_dummy_lazy: (machine) => newBlock(machine, LAZY_TAG, 1),
  ...named("update_dummy update_dummy_lazy", (machine, dummy, value) => {
    const isForced = asBlock(dummy)[0] === LAZY_TAG && tagOf(value) !== LAZY_TAG;
    const block = isForced ? [FORWARD_TAG, value] : asBlock(value);
    machine.spend(block.length);
    for (const [index, field] of block.entries()) dummy[index] = field;
    return 0;
  }),

  caml_lazy_make_forward: (_, value) => blockOf(FORWARD_TAG, [value]),
  caml_lazy_update_to_forcing: (_, block) => Number(!retag(block, LAZY_TAG, FORCING_TAG)),
  caml_lazy_reset_to_lazy: (_, block) => Number(!retag(block, FORCING_TAG, LAZY_TAG)),
  caml_lazy_update_to_forward: (_, block) => Number(!retag(block, FORCING_TAG, FORWARD_TAG)),

  caml_fresh_oo_id: (machine) => ++machine.lastObjectId,
  caml_set_oo_id(machine, object) {
    asBlock(object)[2] = ++machine.lastObjectId;
    return object;
  },
  caml_get_public_method: (_, object, label) => publicMethod(object, label),

  caml_atomic_make_contended: (_, value) => tuple(value),
};
