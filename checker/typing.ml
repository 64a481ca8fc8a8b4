(* Types as data: of the expressions and patterns that were checked, and of the names in scope. *)

open Export

(* Types can be exponentially large, so an export stops after this many nodes. *)
let most_nodes = 120

let export env ty =
  let budget = ref most_nodes in
  let other text = record [ ("kind", string "other"); ("text", string text) ] in
  let rec convert ty =
    decr budget;
    let id, description = Compat.id_and_description ty in
    match description with
    | _ when !budget < 0 -> other "..."
    | Tvar _ | Tunivar _ -> record [ ("kind", string "variable"); ("id", int id) ]
    | Tpoly (body, _) -> convert body
    | Tarrow (label, parameter, result, _) ->
        let parameter = convert parameter in
        record
          [
            ("kind", string "function");
            ("label", string (Btype.prefixed_label_name label));
            ("parameter", parameter);
            ("result", convert result);
          ]
    | Ttuple items -> record [ ("kind", string "tuple"); ("items", list convert items) ]
    | Tconstr (path, arguments, _) ->
        let arguments = list convert arguments in
        let expanded = Ctype.expand_head env ty in
        let is_alias = fst (Compat.id_and_description expanded) <> id in
        record
          [
            ("kind", string "named");
            ("name", string (Path.name path));
            ("arguments", arguments);
            ("meaning", if is_alias then convert expanded else null);
          ]
    | Tvariant _ -> other "[> ... ]"
    | Tobject _ -> other "< ... >"
    | _ -> other "..."
  in
  convert ty

(* Each span's type, in what was checked. After a failure, that is the part before the error. *)
let by_span (parts : Cmt_format.binary_part list) =
  let table = Hashtbl.create 64 in
  let note env ty extras (location : Location.t) =
    let add location = Hashtbl.replace table (offsets location) (env, ty) in
    if not location.loc_ghost then add location;
    List.iter (fun (_, location, _) -> add location) extras
  in
  let default = Tast_iterator.default_iterator in
  let expr iterator (node : Typedtree.expression) =
    default.expr iterator node;
    note node.exp_env node.exp_type node.exp_extra node.exp_loc
  in
  let pat : type k. Tast_iterator.iterator -> k Typedtree.general_pattern -> unit =
   fun iterator node ->
    default.pat iterator node;
    note node.pat_env node.pat_type node.pat_extra node.pat_loc
  in
  let iterator = { default with expr; pat } in
  let visit : Cmt_format.binary_part -> unit = function
    | Partial_structure node -> iterator.structure iterator node
    | Partial_structure_item node -> iterator.structure_item iterator node
    | Partial_expression node -> iterator.expr iterator node
    | Partial_pattern (_, node) -> iterator.pat iterator node
    | _ -> ()
  in
  List.iter visit parts;
  table

let type_at parts =
  let table = lazy (by_span parts) in
  callback (fun from until ->
      option (fun (env, ty) -> export env ty) (Hashtbl.find_opt (Lazy.force table) (from, until)))

let value env name ty = record [ ("name", string name); ("type", thunk (fun () -> export env ty)) ]

(* One tuple, so that the parts share their variables. *)
let export_together env types = export env (Btype.newgenty (Ttuple types))

let names_in env module_path =
  let within = Longident.unflatten (List.filter (( <> ) "") (String.split_on_char '.' module_path)) in
  let collect fold = thunk (fun () -> list Fun.id (try fold within env [] with Not_found -> [])) in
  let add_value name _ (found : Types.value_description) rest = value env name found.val_type :: rest in
  let add_constructor (found : Types.constructor_description) rest =
    record [ ("name", string found.cstr_name); ("types", export_together env (found.cstr_res :: found.cstr_args)) ]
    :: rest
  in
  let add_field (found : Types.label_description) rest =
    record
      [
        ("name", string found.lbl_name);
        ("isMutable", bool (found.lbl_mut = Mutable));
        ("types", export_together env [ found.lbl_res; found.lbl_arg ]);
      ]
    :: rest
  in
  record
    [
      ("values", collect (Env.fold_values add_value));
      ("constructors", collect (Env.fold_constructors add_constructor));
      ("fields", collect (Env.fold_labels add_field));
    ]
