(* What differs between OCaml 5.3 and 5.4 for the runner alone. *)

let map_items f : Outcometree.out_value -> Outcometree.out_value = function
#if OCAML_VERSION >= (5, 4, 0)
  | Oval_tuple items -> Oval_tuple (List.map (fun (label, item) -> (label, f item)) items)
  | Oval_array (items, mutability) -> Oval_array (List.map f items, mutability)
#else
  | Oval_tuple items -> Oval_tuple (List.map f items)
  | Oval_array items -> Oval_array (List.map f items)
#endif
  | other -> other

#if OCAML_VERSION >= (5, 4, 0)
let given : Typedtree.apply_arg -> _ = function Arg argument -> Some argument | Omitted _ -> None
#else
let given argument = argument
#endif
