import { big } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { Interrupt, raise } from "../signals.ts";
import { blockOf, bytesOf, charactersOf, Float, tuple, type Value } from "../values.ts";
import { LONGEST_ARRAY } from "./arrays.ts";
import { asBlock, named, type Primitives } from "./primitive.ts";

// `Sys`, `Gc`, `Printexc`, one domain, and the clock of `Unix`.

/** Time is counted in steps, so a program that measures itself gets the same answer on every machine. */
const STEPS_PER_SECOND = 200_000_000;

const processorTime = (machine: Machine): number => machine.stepsTaken / STEPS_PER_SECOND;

function now(machine: Machine): number {
  const { options, secondsSlept } = machine.world;
  return secondsSlept + (options.seed === undefined ? Date.now() / 1000 : 1e9 + processorTime(machine));
}

function argv({ world }: Machine): Value {
  world.argv ??= blockOf(
    0,
    world.options.argv.map((text) => new TextEncoder().encode(text)),
  );
  return world.argv;
}

const zeros = (count: number): number[] => Array(count).fill(0);
const floatZeros = (count: number): Float[] => zeros(count).map((zero) => new Float(zero));

/** With one domain, a mutex is only a flag. */
const mutexes: Primitives = {
  ...named("ml_mutex_new ml_condition_new", () => tuple(0)),
  caml_ml_mutex_lock(_, mutex) {
    if (mutex[1]) raise("Sys_error", "Mutex.lock: Resource deadlock avoided");
    asBlock(mutex)[1] = 1;
    return 0;
  },
  caml_ml_mutex_try_lock(_, mutex) {
    const wasFree = Number(!mutex[1]);
    asBlock(mutex)[1] = 1;
    return wasFree;
  },
  caml_ml_mutex_unlock(_, mutex) {
    if (!mutex[1]) raise("Sys_error", "Mutex.unlock: Operation not permitted");
    asBlock(mutex)[1] = 0;
    return 0;
  },
};

export const system: Primitives = {
  ...mutexes,
  caml_sys_exit(_, status) {
    throw new Interrupt({ kind: "exited", status: Number(big(status) & 255n) });
  },
  caml_register_named_value({ namedValues }, name, value) {
    // Only the machine reads these, so a program's own need not be kept.
    if (name.length < 64 && charactersOf(name).startsWith("Effect.") && namedValues.size < 8)
      namedValues.set(charactersOf(name), value);
    return 0;
  },
  caml_sys_argv: argv,
  caml_sys_executable_name: () => bytesOf("ocaml"),
  caml_sys_get_config: () => tuple(bytesOf("Unix"), 64, 0),
  caml_sys_const_word_size: () => 64,
  caml_sys_const_int_size: () => 63,
  caml_sys_const_max_wosize: () => LONGEST_ARRAY,
  caml_sys_io_buffer_size: () => 65_536,
  ...named("sys_convert_signal_number sys_rev_convert_signal_number", (_, signal) => signal),
  caml_sys_temp_dir_name: () => bytesOf(""),
  ...named("sys_const_ostype_unix sys_const_backend_type recommended_domain_count", () => 1),
  ...named("runtime_variant runtime_parameters", () => bytesOf("")),
  caml_sys_random_seed: ({ world }) =>
    tuple(world.options.seed ?? Math.floor(Math.random() * 2 ** 52), world.seedsDrawn++),

  caml_sys_time: (machine) => new Float(processorTime(machine)),
  caml_unix_gettimeofday: (machine) => new Float(now(machine)),
  caml_unix_time: (machine) => new Float(Math.floor(now(machine))),
  caml_unix_sleep({ world }, { value }) {
    world.secondsSlept += value;
    return 0;
  },
  // `Unix` makes its standard addresses as it starts, and does without those of IPv6 if this fails.
  caml_unix_inet_addr_of_string(_, text) {
    const parts =
      /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/.exec(charactersOf(text)) ??
      raise("Failure", "inet_addr_of_string");
    return Uint8Array.from(parts.slice(1), Number);
  },

  caml_domain_dls_get: (machine) => machine.domainState,
  caml_domain_dls_set(machine, state) {
    machine.domainState = state;
    return 0;
  },
  caml_domain_dls_compare_and_set(machine, seen, state) {
    if (machine.domainState !== seen) return 0;
    machine.domainState = state;
    return 1;
  },

  ...named("gc_stat gc_quick_stat", () => tuple(...floatZeros(3), ...zeros(15))),
  caml_gc_counters: () => tuple(...floatZeros(3)),
  caml_gc_minor_words: () => new Float(0),
  caml_gc_get: ({ limits }) => tuple(262_144, 0, 120, 0, 0, limits.stack, 0, 0, 44, 100, 70_000),
  ...named(
    "get_exception_raw_backtrace get_current_callstack get_continuation_callstack convert_raw_backtrace",
    ({ linker }) => linker.emptyArray,
  ),
  // Each has nothing to do here, or gives false, 0 or `None`.
  ...named(
    `sys_const_big_endian sys_const_ostype_win32 sys_const_ostype_cygwin sys_getenv_opt install_signal_handler
    ml_enable_runtime_warnings ml_runtime_warnings_enabled process_pending_actions_with_root
    gc_set gc_minor gc_major gc_major_slice gc_full_major gc_compaction get_minor_free
    final_register final_register_called_without_value final_release
    record_backtrace backtrace_status restore_raw_backtrace get_exception_backtrace ml_debug_info_status
    ml_domain_id ml_domain_index ml_domain_cpu_relax ml_condition_signal ml_condition_broadcast
    unix_startup unix_cleanup set_parser_trace`,
    () => 0,
  ),
};
