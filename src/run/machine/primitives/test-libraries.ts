import { raise } from "../signals.ts";
import { bytesOf, charactersOf, tuple, type Value } from "../values.ts";
import { files } from "./files.ts";
import { named, type Primitive, type Primitives } from "./primitive.ts";

// What OUnit2 and Alcotest ask of their surroundings.

/** By default OUnit2 runs its tests in other processes. */
const ENVIRONMENT = new Map([["OUNIT_RUNNER", "sequential"]]);

const MS_PER_DAY = 86_400_000;

/** A `Unix.tm`. Local time is UTC. */
function calendarOf(seconds: number): Value {
  const date = new Date(Math.floor(seconds) * 1000);
  const year = date.getUTCFullYear();
  if (Number.isNaN(year)) raise("Invalid_argument", "Unix.gmtime");
  const day = Math.floor((date.getTime() - Date.UTC(year, 0)) / MS_PER_DAY);
  const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  return tuple(...time, date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), day, 0);
}

const { caml_sys_file_exists: exists, caml_sys_mkdir: makeFolder } = files as Record<string, Primitive>;

export const testLibraries: Primitives = {
  ...named("sys_getenv sys_unsafe_getenv", (_, name) =>
    bytesOf((name.length < 64 && ENVIRONMENT.get(charactersOf(name))) || raise("Not_found")),
  ),
  caml_unix_environment: ({ linker }) => linker.emptyArray,
  caml_unix_gethostname: () => bytesOf("localhost"),
  ...named("unix_gethostbyname unix_getpwuid", () => raise("Not_found")),
  ...named("unix_gmtime unix_localtime", (_, { value }) => calendarOf(value)),
  caml_unix_mkdir: (machine, name) => (exists?.(machine, name) ? 0 : makeFolder?.(machine, name)),
  caml_channel_descriptor: (_, { identity }) => identity | 0,
  ...named("unix_getuid unix_isatty unix_has_symlink", () => 0),
  // Alcotest would send each test's output to a file, which no one could read afterwards.
  alcotest_before_test: () => 0,
  alcotest_after_test: () => 0,
  ocaml_alcotest_get_terminal_dimensions: () => 0,
};
