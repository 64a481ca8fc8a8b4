import { overwrite, quote } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import type { Unbound } from "./unbound.ts";

// Names from older versions of OCaml, from Caml Light, and from the libraries that replace the standard one.

const [REMOVED, CAML_LIGHT, BASE] = [
  "was removed in OCaml 5",
  "is Caml Light's name",
  "is the name in the libraries Base and Core",
];

/** What is written, its successor, and where it comes from. */
const SUCCESSORS: [RegExp, string, string][] = [
  [
    /^((?:String|Char|Bytes)(?:Labels)?\.(?:uppercase|lowercase|capitalize|uncapitalize))$/,
    "$1_ascii",
    REMOVED,
  ],
  [/^String\.(create|fill|unsafe_set|set|copy)$/, "Bytes.$1", REMOVED],
  [/^Array\.create(_matrix)?$/, "Array.make$1", REMOVED],
  [/^Array\.make_float$/, "Array.create_float", REMOVED],
  [/^Pervasives$/, "Stdlib", REMOVED],
  [/^(Printf|Format)\.kprintf$/, "$1.ksprintf", REMOVED],
  [/^Filename\.temp_dir_name$/, "(Filename.get_temp_dir_name ())", REMOVED],
  [/^Lazy\.lazy_(from_fun|from_val|is_val)$/, "Lazy.$1", REMOVED],
  [/^&$/, "&&", REMOVED],
  [/^or$/, "||", REMOVED],
  [/^(list|string)_length$/, "$1.length", CAML_LIGHT],
  [/^vect_length$/, "Array.length", CAML_LIGHT],
  [/^(make|init|copy|sub|map|fill|blit)_vect$/, "Array.$1", CAML_LIGHT],
  [/^make_matrix$/, "Array.make_matrix", CAML_LIGHT],
  [/^concat_vect$/, "Array.append", CAML_LIGHT],
  [/^vect_of_list$/, "Array.of_list", CAML_LIGHT],
  [/^list_of_vect$/, "Array.to_list", CAML_LIGHT],
  [/^do_vect$/, "Array.iter", CAML_LIGHT],
  [/^do_list$/, "List.iter", CAML_LIGHT],
  [/^it_list$/, "List.fold_left", CAML_LIGHT],
  [/^list_it$/, "List.fold_right", CAML_LIGHT],
  [/^(make|sub)_string$/, "String.$1", CAML_LIGHT],
  [/^nth_char$/, "String.get", CAML_LIGHT],
  [/^string_of_char$/, "String.make 1", CAML_LIGHT],
  [/^(random|hashtbl|queue|stack|printf|sys)__(\w+)$/, "$1.$2", CAML_LIGHT],
  [/^vect$/, "array", CAML_LIGHT],
  [/^List\.(hd|tl|nth|find)_exn$/, "List.$1", BASE],
  [/^Option\.value_exn$/, "Option.get", BASE],
  [/^Int\.of_(string|float)$/, "int_of_$1", BASE],
  [/^String\.strip$/, "String.trim", BASE],
];

const GONE = new Map([
  [
    "Stream",
    "`Seq` gives values one at a time in the same way, and the package `camlp-streams` keeps the old module.",
  ],
  ["Genlex", "The package `camlp-streams` keeps it."],
  ["Sort", "A list is sorted with `List.sort compare`."],
]);

export function* removedName(unbound: Unbound): Iterable<Guess> {
  const { name, path, quoted, sort, token } = unbound;
  const advice = sort === "module" && GONE.get(name);
  if (advice)
    yield { hint: `The module ${quoted} is no longer part of OCaml. ${advice}`, cost: -3, isEvident: true };
  const written = path ? `${path}.${name}` : name;
  const [pattern, template = "", origin] = SUCCESSORS.find(([old]) => old.test(written)) ?? [];
  if (!pattern) return;
  const code = written
    .replace(pattern, template)
    .replace(/^[a-z](?=\w*\.)/, (initial) => initial.toUpperCase());
  const aside = code.startsWith("Bytes.")
    ? " Strings cannot be changed any more: text that changes is `bytes`."
    : "";
  yield {
    hint: `${quoted} ${origin}. Its counterpart here is ${quote(code)}.${aside}`,
    title: `Write ${quote(code)}`,
    edits: /^\w/.test(name) ? unbound.rename(code, true) : [overwrite(token, code)],
    cost: -3,
    isEvident: true,
  };
}
