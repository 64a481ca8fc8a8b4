(* The entry point: compiles a phrase as the toplevel does. src/run/compiler/bundle.ts gives the types of what it exports. *)

open Js_of_ocaml
open Export

type scope = {
  env : Env.t;
  missing : Ident.Set.t;  (** Values that a phrase failed to define. *)
  tracing : Tracing.t;
  size : Show.size;
  has_recursive_types : bool;
}

let initial =
  Lexer.handle_docstrings := false;
  Load_path.init ~auto_include:Load_path.no_auto_include ~visible:[ "/static/cmis" ] ~hidden:[];
  Clflags.color := Some Never;
  Clflags.error_size := 0;
  let env = Typemod.initial_env ~loc:Location.none ~initially_opened_module:(Some "Stdlib") ~open_implicit_modules:[] in
  { env = Hooks.added_to env; missing = Ident.Set.empty; tracing = Tracing.nothing; size = Show.as_toplevel; has_recursive_types = false }

(* Keeps later phrases from taking an older value or module of the same name for the one that was meant. *)
let without scope sort name =
  let id = Ident.create_local name in
  if sort = "module" then { scope with env = Env.add_module (Ident.create_scoped ~scope:0 name) Mp_present (Mty_signature []) scope.env }
  else
    let _, model = Env.find_value_by_name (Lident "max_int") initial.env in
    let env = Env.add_value id { model with val_type = Btype.newgenvar () } scope.env in
    { scope with env; missing = Ident.Set.add id scope.missing }

exception Needs of string

let refuse_missing scope structure =
  let expr iterator (expression : Typedtree.expression) =
    match expression.exp_desc with
    | Texp_ident (Pident id, _, _) when Ident.Set.mem id scope.missing -> raise (Needs (Ident.name id))
    | _ -> Tast_iterator.default_iterator.expr iterator expression
  in
  let iterator = { Tast_iterator.default_iterator with expr } in
  if not (Ident.Set.is_empty scope.missing) then iterator.structure iterator structure

(* A directive changes the scope, or stands for some code. *)
let obey scope ({ pdir_name = name; pdir_arg; pdir_loc = loc } : Parsetree.toplevel_directive) =
  match (name.txt, Option.map (fun argument -> argument.Parsetree.pdira_desc) pdir_arg) with
  | "quit", None -> (scope, Syntax.items_in (Syntax.phrases "Stdlib.exit 0"))
  | "rectypes", None -> ({ scope with has_recursive_types = true }, [])
  | "print_length", Some (Pdir_int (digits, None)) when String.length digits < 6 ->
      ({ scope with size = { scope.size with length = int_of_string digits } }, [])
  | "print_depth", Some (Pdir_int (digits, None)) when String.length digits < 6 ->
      ({ scope with size = { scope.size with depth = int_of_string digits } }, [])
  | "use", Some (Pdir_string "topfind")
  | ("load" | "require" | "directory" | "warnings" | "warn_error" | "principal" | "labels"), Some _ -> (scope, [])
  | other, _ -> Location.raise_errorf ~loc "The directive #%s is not available here." other

let has_weak_types signature = not (List.is_empty (fst (Scope.weak_parts_of signature [])))

let compile scope items wanted =
  Clflags.recursive_types := scope.has_recursive_types;
  Typecore.reset_delayed_checks ();
  Env.reset_cache_toplevel ();
  Cmt_format.clear ();
  let typed, signature, names, _, env = Typemod.type_toplevel_phrase scope.env (Shallow.structure scope.env items) in
  refuse_missing scope typed;
  let translate structure = Translmod.transl_toplevel_definition (Wide.widen_patterns structure) in
  let tracing, lambda =
    match wanted with None -> (scope.tracing, translate typed) | Some wanted -> Tracing.phrase wanted scope.tracing translate typed
  in
  let answer machine result =
    Show.answer machine scope.size ~before:scope.env ~after:env typed (Typemod.Signature_names.simplify env names signature) result
  in
  let kept machine number value =
    let operand = Example.operand typed number in
    Show.value machine operand.exp_env operand.exp_type value
  in
  record
    [
      ("unit", string (Emit.bytecode lambda));
      ("scope", opaque { scope with env; tracing });
      ("hasWeakTypes", bool (has_weak_types signature));
      ("answer", callback (fun machine result -> string (answer machine result)));
      ("report", callback (fun machine exn -> string (Show.raised machine scope.size scope.env exn)));
      ("exception", callback (fun machine exn -> string (Show.value machine scope.env Predef.type_exn exn)));
      ("kept", callback (fun machine number value -> string (kept machine number value)));
      ("arguments", callback (fun machine site values -> list string (Tracing.show_arguments machine tracing site (items_of values))));
      ("result", callback (fun machine site arity value -> string (Tracing.show_result machine tracing site arity value)));
    ]

(* Any other exception, such as a stack overflow, is left to the caller. *)
let rejection error =
  match Location.error_of_exn error with
  | Some (`Ok report) ->
      let message = String.trim (Format.asprintf "%a" Location.print_report report) in
      record [ ("error", record (("message", string message) :: span report.main.loc)) ]
  | _ -> raise error

let phrase scope request =
  let field name = Js.Unsafe.get request (Js.string name) in
  let lexbuf = Lexing.from_string (Js.to_string (field "text")) in
  Lexing.set_position lexbuf { pos_fname = ""; pos_lnum = field "line"; pos_bol = -field "column"; pos_cnum = 0 };
  Lexing.set_filename lexbuf (Js.to_string (field "file"));
  let wanted name = { Tracing.name = Js.to_string name; at = Js.Optdef.to_option (field "tracedAt") } in
  let before = Btype.snapshot () in
  try
    let scope, items =
      match Parse.use_file lexbuf with
      | phrases when Js.to_bool (field "isExample") -> (scope, Example.of_phrases phrases)
      | [ Ptop_dir directive ] -> obey scope directive
      | phrases -> (scope, Syntax.items_in phrases)
    in
    compile scope items (Option.map wanted (Js.Optdef.to_option (field "traced")))
  with error -> (
    Fun.protect ~finally:(fun () -> Btype.backtrack before) @@ fun () ->
    match error with Needs name -> record [ ("needs", string name) ] | _ -> rejection error)

let quietly f = Warnings.without_warnings f

let () =
  let outline text = try record [ ("items", Syntax.outline (Js.to_string text)) ] with error -> rejection error in
  let runner =
    record
      [
        ("initialScope", opaque initial);
        ("tokens", callback (fun text -> Syntax.tokens (Js.to_string text)));
        ("outline", callback (fun text -> quietly (fun () -> outline text)));
        ("freeModules", Imports.export);
        ("standardModules", thunk (fun () -> Imports.standard_modules initial.env));
        ("compile", callback (fun scope request -> quietly (fun () -> phrase scope request)));
        ("without", callback (fun scope sort name -> opaque (without scope (Js.to_string sort) (Js.to_string name))));
      ]
  in
  Js.Unsafe.set Js.Unsafe.global (Js.string "checker") runner
