(* The entry point. src/compiler/bundle.ts gives the types of what it exports. *)

open Js_of_ocaml
open Export

let warnings = ref []

let note_warning location warning =
  (match Warnings.report warning with
  | `Active { id; message; _ } ->
      warnings := record (("id", string id) :: ("message", string message) :: span location) :: !warnings
  | `Inactive -> ());
  None

let configure () =
  Syntax.configure ();
  Compat.set_load_path "/static/cmis";
  Clflags.color := Some Never;
  (* The compiler measures a signature by marshalling it, which fails here and would elide them all. *)
  Clflags.error_size := 0;
  (* Values that are thrown away (5, 10), incomplete matches, unused cases and unused sub-patterns. *)
  ignore (Warnings.parse_options false "-a+5+8+10+11+12");
  Location.warning_reporter := note_warning;
  Location.alert_reporter := fun _ _ -> None

let has_weak_variables env signature =
  match Compat.reject_weak_variables env signature with
  | () -> false
  | exception Typemod.Error _ -> true

let print_signature env signature =
  Printtyp.wrap_printing_env ~error:false env (fun () ->
      Format.asprintf "%a" Printtyp.signature signature)

let accepted env ((typed : Typedtree.structure), signature, after) =
  let values =
    List.filter_map
      (function Types.Sig_value (id, found, _) -> Some (Typing.value after (Ident.name id) found.val_type) | _ -> None)
      signature
  in
  record
    [
      ("env", Js.Unsafe.inject after);
      ("values", list Fun.id values);
      ("isWeak", bool (has_weak_variables after signature));
      ("warnings", list Fun.id (List.rev !warnings));
      ("addTo", callback (fun other -> Env.add_signature signature other));
      ("signature", thunk (fun () -> string (print_signature env signature)));
      ("typeAt", Typing.type_at [ Partial_structure typed ]);
    ]

let check env text =
  warnings := [];
  Typecore.reset_delayed_checks ();
  Env.reset_required_globals ();
  (* Left alone, this keeps every typed tree alive. *)
  Cmt_format.clear ();
  match
    let checked = Compat.type_phrase env (Flatten.structure env (Syntax.structure text)) in
    Typecore.force_delayed_checks ();
    checked
  with
  | checked -> accepted env checked
  | exception error ->
      record [ ("error", Errors.export error); ("typeAt", Typing.type_at (Cmt_format.get_saved_types ())) ]

let parser parse =
  callback (fun text ->
      match parse (Js.to_string text) with
      | items -> record [ ("items", items) ]
      | exception error -> record [ ("error", Errors.export error) ])

let () =
  configure ();
  let checker =
    record
      [
        ("version", string Sys.ocaml_version);
        ("initialEnv", Js.Unsafe.inject (Compat.initial_env ()));
        ("tokens", callback (fun text -> Syntax.tokens (Js.to_string text)));
        ("outline", parser Syntax.outline);
        ("nodes", parser Tree.nodes);
        ("interface", parser Syntax.interface);
        ("check", callback (fun env text -> check env (Js.to_string text)));
        ("namesIn", callback (fun env path -> Typing.names_in env (Js.to_string path)));
      ]
  in
  Js.Unsafe.set Js.Unsafe.global (Js.string "checker") checker
