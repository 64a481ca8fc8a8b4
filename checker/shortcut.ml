(* The compiler learns that a type is no abbreviation by raising and catching up to five exceptions. That is next to
   free in native code, and a fifth of a check in JavaScript. So build.sh has it ask this first. *)

let[@inline never] has_final_head ty =
  match Types.get_desc ty with
  | Tconstr (Pident name, _, _) -> Ident.is_predef name
  | Tconstr _ -> false
  | _ -> true

(* No OCaml code calls it, so it would be dropped. *)
let () = Js_of_ocaml.Js.Unsafe.(set global "hasFinalHead" (inject has_final_head))
