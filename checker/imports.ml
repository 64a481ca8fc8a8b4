(* What a text needs from outside itself: the modules that it names, and libraries' interfaces. *)

open Js_of_ocaml

(* As ocamldep finds them. Nothing if the text does not parse. *)
let free_modules ~is_interface text =
  Depend.free_structure_names := Depend.String.Set.empty;
  let note () =
    if is_interface then Depend.add_signature Depend.String.Map.empty (Syntax.signature text)
    else Depend.add_implementation Depend.String.Map.empty (Extensions.structure text (Syntax.items_in (Syntax.phrases text)))
  in
  match Warnings.without_warnings note with
  | () -> Export.(list string) (Depend.String.Set.elements !Depend.free_structure_names)
  | exception error when Option.is_some (Location.error_of_exn error) -> Export.nothing

let export = Export.callback (fun text is_interface -> free_modules ~is_interface:(Js.to_bool is_interface) (Js.to_string text))

let standard_modules env =
  Export.(list string) (Env.fold_modules (fun name _ _ names -> name :: names) (Some (Lident "Stdlib")) env [ "Stdlib"; "Str"; "Unix" ])

(* An interface that is not embedded is asked of the host, which gives a compiled one as a string of bytes. *)
let () =
  let embedded = !Persistent_env.Persistent_signature.load in
  let from_host name =
    let read bytes =
      let filename = "/static/" ^ name ^ ".cmi" in
      if not (Sys.file_exists filename) then Sys_js.create_file ~name:filename ~content:(Js.to_bytestring bytes);
      { Persistent_env.Persistent_signature.filename; cmi = Cmi_format.read_cmi filename; visibility = Visible }
    in
    Option.map read (Js.Optdef.to_option Js.Unsafe.(meth_call global "interfaceOf" [| Export.string name |]))
  in
  Persistent_env.Persistent_signature.load :=
    fun ~allow_hidden ~unit_name -> match embedded ~allow_hidden ~unit_name with None -> from_host unit_name | found -> found
