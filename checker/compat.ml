(* Everything in compiler-libs that differs between OCaml 5.3 and 5.4. *)

#if OCAML_VERSION >= (5, 4, 0)
include Data_types

let tuple_items items = List.map snd items
let has_labels items = List.exists (fun (label, _) -> Option.is_some label) items
let tuple_of items = List.map (fun item -> (None, item)) items
let warning_text text = Format_doc.asprintf "%a" Format_doc.pp_doc text
#else
include Types

let tuple_items items = items
let has_labels _ = false
let tuple_of items = items
let warning_text text = text
#endif
