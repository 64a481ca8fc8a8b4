(* The entry point. src/compiler/bundle.ts gives the types of what it exports. *)

open Js_of_ocaml
open Export

let initial =
  Syntax.configure ();
  Remarks.configure ();
  Load_path.init ~auto_include:Load_path.no_auto_include ~visible:[ "/static/cmis" ] ~hidden:[];
  Clflags.color := Some Never;
  (* The compiler measures a signature by marshalling it, which fails here and would elide them all. *)
  Clflags.error_size := 0;
  Scope.initial ()

(* The toplevel's directives that bear on checking. *)
let obey (directive : Parsetree.toplevel_directive) =
  let set_warnings as_errors text = try ignore (Warnings.parse_options as_errors text) with Arg.Bad _ -> () in
  match (directive.pdir_name.txt, Option.map (fun argument -> argument.Parsetree.pdira_desc) directive.pdir_arg) with
  | "rectypes", None -> Clflags.recursive_types := true
  | "labels", Some (Pdir_bool labels) -> Clflags.classic := not labels
  | "principal", Some (Pdir_bool principal) -> Clflags.principal := principal
  | "warnings", Some (Pdir_string text) -> set_warnings false text
  | "warn_error", Some (Pdir_string text) -> set_warnings true text
  | _ -> ()

(* Left alone, the compiler's tables keep something of every check alive. *)
let begin_check scope =
  Scope.adopt_settings scope;
  Typecore.reset_delayed_checks ();
  Env.reset_cache_toplevel ();
  Cmt_format.clear ()

let attempt scope f = Scope.settling scope (fun () -> try Ok (f ()) with error -> Error error)

let defines_only_values items =
  (not (List.is_empty items)) && List.for_all (fun item -> List.mem (Syntax.item_kind item) [ "let"; "expression" ]) items

let print_signature scope out signature = Scope.naming_weak scope (fun () -> Printtyp.signature out signature)

let accepted (scope : Scope.t) items ~settled ~remarks ((typed : Typedtree.structure), signature, names, _, env) =
  let only_values = defines_only_values items in
  let addition = Scope.addition ~base:scope ~only_values ~settled typed signature env in
  let shown = lazy (Typemod.Signature_names.simplify env names signature) in
  let values later =
    List.filter_map
      (function Types.Sig_value (name, found, _) -> Some (Typing.value later env (Ident.name name) found) | _ -> None)
      (Lazy.force shown)
  in
  let owner item = string (Ident.unique_name (Types.signature_item_id item)) in
  record
    [
      ("isWeak", bool addition.is_weak);
      ("settles", bool (List.exists (fun (_, ty) -> not (Scope.is_variable ty)) settled));
      ("warnings", Remarks.export remarks);
      ("owners", thunk (fun () -> list owner signature));
      ("addTo", callback addition.add_to);
      ("values", callback (fun later -> list Fun.id (values later)));
      ("signature", callback (fun later -> string (Typing.printing later scope.env (print_signature later) (Lazy.force shown))));
      ("typeAt", Typing.type_at [ Partial_structure typed ]);
    ]

(* What a rejected phrase did to weak variables shows in its error and its types, and nowhere else. *)
let rejected scope settled export_error =
  let scope = Scope.with_settled settled 0 scope in
  record [ ("error", export_error scope); ("scope", opaque scope); ("typeAt", Typing.type_at (Cmt_format.get_saved_types ())) ]

let check ?(directives = []) ?(env = Fun.id) (scope : Scope.t) items =
  begin_check scope;
  List.iter obey directives;
  let (result, settled), remarks =
    Remarks.during (fun () ->
        attempt scope (fun () ->
            let checked = Typemod.type_toplevel_phrase (env scope.env) items in
            Typecore.force_delayed_checks ();
            checked))
  in
  match (result, List.find_opt (fun (remark : Remarks.t) -> remark.is_error) remarks) with
  | Error error, _ -> rejected scope settled (fun scope -> Errors.export scope error)
  | Ok _, Some remark -> rejected scope settled (fun _ -> Errors.of_remark remark)
  | Ok checked, None -> accepted scope items ~settled ~remarks checked

(* Checks with one expression swapped for a hole or a cast, and with no warnings. *)
let probe scope items kind span =
  let replace (expression : Parsetree.expression) =
    if kind = "hole" then Swap.hole expression.pexp_loc
    else Swap.cast ~declares_types:(Swap.declares_types items) expression
  in
  let with_unknown env =
    let _, model = Env.find_value_by_name (Lident "max_int") initial.env in
    Env.add_value (Ident.create_local Swap.unknown) { model with val_type = Ctype.newvar () } env
  in
  option (fun items -> Warnings.without_warnings (fun () -> check ~env:with_unknown scope items)) (Swap.at span replace items)

let prepare (scope : Scope.t) text =
  match Warnings.without_warnings (fun () -> Syntax.phrases text) with
  | exception error -> record [ ("error", Errors.export scope error) ]
  | phrases ->
      let directives = List.filter_map (function Parsetree.Ptop_dir each -> Some each | _ -> None) phrases in
      let items = Syntax.items_in phrases in
      let items = Flatten.structure scope.env (if scope.is_in_project then Extensions.structure text items else items) in
      record
        [
          ("check", callback (fun scope -> check ~directives scope items));
          ("checkQuietly", callback (fun scope -> Warnings.without_warnings (fun () -> check ~directives scope items)));
          ("probe", callback (fun scope kind from until -> probe scope items (Js.to_string kind) (from, until)));
        ]

(* The compiler's own test of a program against its interface, for some items of the interface. *)
let meets (scope : Scope.t) text =
  begin_check scope;
  let is_read = ref false in
  let test () =
    let wanted = (Typemod.type_interface scope.env (Syntax.signature text)).sig_type in
    is_read := true;
    let name item = Ident.name (Types.signature_item_id item) in
    let is_wanted item = List.exists (fun other -> name other = name item) wanted in
    ignore (Includemod.signatures scope.env ~mark:false (List.rev (List.filter is_wanted scope.items)) wanted)
  in
  let result, settled = Warnings.without_warnings (fun () -> attempt scope test) in
  let after = Scope.with_settled settled (Scope.fresh_id ()) scope in
  match result with
  | Ok () -> record [ ("scope", opaque after) ]
  | Error error -> record [ ("error", Errors.export after error); ("isMeaningless", bool (not !is_read)) ]

let verdict scope f =
  begin_check scope;
  match fst (Warnings.without_warnings (fun () -> attempt scope f)) with
  | Ok fields -> record fields
  | Error error -> record [ ("error", Errors.export scope error) ]

let declared (scope : Scope.t) text =
  verdict scope (fun () ->
      let typed = Typemod.type_interface scope.env (Extensions.signature (Syntax.signature text)) in
      [ ("signature", opaque typed.sig_type) ])

(* The same test, for a whole file and its whole interface. *)
let implements since (scope : Scope.t) signature =
  verdict scope (fun () ->
      ignore (Includemod.signatures scope.env ~mark:false (Units.defined ~since scope) signature);
      [])

let parser parse =
  callback (fun text ->
      Scope.adopt_settings initial;
      match Remarks.during (fun () -> parse (Js.to_string text)) with
      | items, remarks -> record [ ("items", items); ("warnings", Remarks.export remarks) ]
      | exception error -> record [ ("error", Errors.export initial error) ])

let () =
  let strings array = List.map Js.to_string (items_of array) in
  let pair natives = match items_of natives with [ a; b ] -> (a, b) | _ -> invalid_arg "conflict" in
  let named convert pairs =
    List.map (fun pair -> Js.Unsafe.(Js.to_string (get pair 0), convert (get pair 1))) (items_of pairs)
  in
  let checker =
    record
      [
        ("version", string Sys.ocaml_version);
        ("initialScope", opaque initial);
        ("tokens", callback (fun text -> Syntax.tokens (Js.to_string text)));
        ("grammar", Grammar.export);
        ("outline", parser Syntax.outline);
        ("nodes", parser Tree.nodes);
        ("interface", parser Syntax.interface);
        ("prepare", callback (fun scope text -> prepare scope (Js.to_string text)));
        ("meets", callback (fun scope text -> meets scope (Js.to_string text)));
        ("freeModules", Imports.export);
        ("standardModules", thunk (fun () -> Imports.standard_modules initial.env));
        ("declared", callback (fun scope text -> declared scope (Js.to_string text)));
        ("defined", callback (fun since scope -> opaque (Units.saved scope (Units.defined ~since scope))));
        ("aliases", callback (fun pairs -> opaque (Units.aliases (named Js.to_string pairs))));
        ("implements", callback implements);
        ("withUnits", callback (fun scope key units -> opaque (Units.added scope (Js.to_string key) (named Fun.id units))));
        ("wholeKey", callback (fun scope -> string (Units.key scope)));
        ("key", callback (fun scope words -> string (Scope.key scope (strings words))));
        ("lastWeak", callback (fun (scope : Scope.t) -> int scope.last_weak));
        ("namesIn", callback (fun scope path -> Typing.names_in scope (Js.to_string path)));
        ("resolve", callback (fun scope sort path -> Typing.resolve scope (Js.to_string sort) (strings path)));
        ("conflict", callback (fun pairs -> Typing.conflict (List.map pair (items_of pairs))));
      ]
  in
  Js.Unsafe.set Js.Unsafe.global (Js.string "checker") checker
