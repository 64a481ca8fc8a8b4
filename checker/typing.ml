(* Types as data: of the expressions and patterns that were checked, and of the names in scope. *)

open Js_of_ocaml
open Export

(* Types can be exponentially large, so an export stops after this many nodes. *)
let most_nodes = 120

(* What [unify] needs of an exported type. *)
type native = { scope : Scope.t; env : Env.t; ty : Types.type_expr }

let printing scope env print value =
  Scope.within scope (fun () -> Printtyp.wrap_printing_env ~error:false env (fun () -> Format.asprintf "%a" print value))

let export scope env ty =
  let budget = ref most_nodes in
  let rec convert ty =
    decr budget;
    let is_whole = ref false in
    let text = thunk (fun () -> string (if !is_whole then printing scope env Printtyp.type_expr ty else "...")) in
    let native = opaque { scope; env; ty } in
    let converted : t =
      match Types.get_desc ty with
      | Tpoly (body, _) -> convert body
      | (Tvar _ | Tunivar _) when !budget >= 0 ->
          Js.Unsafe.obj [| ("kind", string "variable"); ("text", text); ("native", native); ("id", int (Types.get_id ty)) |]
      | Tarrow (label, parameter, result, _) when !budget >= 0 ->
          let parameter = convert parameter in
          let result = convert result in
          let label = string (Btype.prefixed_label_name label) in
          Js.Unsafe.obj
            [| ("kind", string "function"); ("text", text); ("native", native); ("label", label); ("parameter", parameter); ("result", result) |]
      | Ttuple items when !budget >= 0 ->
          let items = list convert (Compat.tuple_items items) in
          Js.Unsafe.obj [| ("kind", string "tuple"); ("text", text); ("native", native); ("items", items) |]
      | Tconstr (path, arguments, _) when !budget >= 0 ->
          let arguments = list convert arguments in
          let expanded = Ctype.expand_head env ty in
          let meaning = if Types.eq_type expanded ty then nothing else convert expanded in
          let name = string (Path.name path) in
          Js.Unsafe.obj
            [| ("kind", string "named"); ("text", text); ("native", native); ("name", name); ("arguments", arguments); ("meaning", meaning) |]
      | _ -> Js.Unsafe.obj [| ("kind", string "other"); ("text", text); ("native", native) |]
    in
    is_whole := !budget >= 0;
    converted
  in
  Scope.within scope (fun () -> convert ty)

let is_circular (error : Errortrace.unification_error) =
  List.exists (function Errortrace.Rec_occur _ -> true | _ -> false) error.trace

(* Why the two types of each pair cannot all be made equal at once, if they cannot. *)
let conflict = function
  | [] -> nothing
  | (first, _) :: _ as pairs -> (
      (* Backtracking does not undo all of a failed unification, so it gets a copy, variables and all. *)
      let arrow a b = Btype.newgenty (Tarrow (Nolabel, a, b, Types.commu_ok)) in
      let chain side = List.fold_right (fun pair rest -> arrow (side pair).ty rest) pairs Predef.type_unit in
      let copy () = Subst.type_expr (Subst.for_saving Subst.identity) (arrow (chain fst) (chain snd)) in
      let unify_halves both =
        match Types.get_desc both with Tarrow (_, left, right, _) -> Ctype.unify first.env left right | _ -> ()
      in
      match Scope.within first.scope (fun () -> unify_halves (copy ())) with
      | () -> nothing
      | exception Ctype.Unify error -> string (if is_circular error then "circular" else "shape"))

(* Each span's type, in what was checked. After a failure, that is the part before the error. *)
let by_span (parts : Cmt_format.binary_part list) =
  let own = Hashtbl.create 64 and annotated = Hashtbl.create 8 in
  let note env ty extras (location : Location.t) =
    let add table (location : Location.t) = Hashtbl.add table location.loc_start.pos_cnum (location.loc_end.pos_cnum, env, ty) in
    if not location.loc_ghost then add own location;
    List.iter (fun (_, location, _) -> add annotated location) extras
  in
  let default = Tast_iterator.default_iterator in
  let expr iterator (node : Typedtree.expression) =
    default.expr iterator node;
    (match node.exp_desc with
    (* The compiler's own [Some] around an optional argument. *)
    | Texp_construct (_, _, [ argument ]) when offsets argument.exp_loc = offsets node.exp_loc -> ()
    | _ -> note node.exp_env node.exp_type node.exp_extra node.exp_loc);
    (* The typed tree has no expression for the [function] in [fun x -> function ...]. *)
    match node.exp_desc with
    | Texp_function ((_ :: _ as parameters), Tfunction_cases { loc; _ }) ->
        let after_one ty _ =
          match Types.get_desc (Ctype.expand_head node.exp_env ty) with Tarrow (_, _, result, _) -> result | _ -> ty
        in
        note node.exp_env (List.fold_left after_one node.exp_type parameters) [] loc
    | _ -> ()
  in
  let pat : type k. Tast_iterator.iterator -> k Typedtree.general_pattern -> unit =
   fun iterator node ->
    default.pat iterator node;
    note node.pat_env node.pat_type node.pat_extra node.pat_loc
  in
  (* The defaults walk every environment and location for nothing. *)
  let iterator = { default with expr; pat; env = (fun _ _ -> ()); attributes = (fun _ _ -> ()) } in
  let visit : Cmt_format.binary_part -> unit = function
    | Partial_structure node -> iterator.structure iterator node
    | Partial_structure_item node -> iterator.structure_item iterator node
    | Partial_expression node -> iterator.expr iterator node
    | Partial_pattern (_, node) -> iterator.pat iterator node
    | _ -> ()
  in
  List.iter visit parts;
  fun from -> Hashtbl.find_all own from @ Hashtbl.find_all annotated from

(* [scope] may be a later one than the check's own, and then tells what has become of weak variables. *)
let type_at parts =
  let table = lazy (by_span parts) in
  callback (fun scope (from : int) (until : int) ->
      let candidates = Lazy.force table from in
      option (fun (_, env, ty) -> export scope env ty) (List.find_opt (fun (own, _, _) -> own = until) candidates))

let value scope env name (found : Types.value_description) =
  record [ ("name", string name); ("type", thunk (fun () -> export scope env found.val_type)) ]

let path_of written = Longident.unflatten (List.filter (( <> ) "") (String.split_on_char '.' written))

let names_in (scope : Scope.t) module_path =
  let env = scope.env in
  let export = export scope env in
  let collect fold = thunk (fun () -> list Fun.id (try fold (path_of module_path) env [] with Not_found -> [])) in
  let add_value name _ found rest = value scope env name found :: rest in
  let add_constructor (found : Compat.constructor_description) rest =
    let inline_fields =
      match (found.cstr_inlined : Types.type_declaration option) with
      | Some { type_kind = Type_record (fields, _); _ } -> List.map (fun field -> Ident.name field.Types.ld_id) fields
      | _ -> []
    in
    record
      [
        ("name", string found.cstr_name);
        ("result", export found.cstr_res);
        ("parameters", list export found.cstr_args);
        ("inlineFields", list string inline_fields);
      ]
    :: rest
  in
  let add_field (found : Compat.label_description) rest =
    record
      [
        ("name", string found.lbl_name);
        ("isMutable", bool (found.lbl_mut = Mutable));
        ("position", int found.lbl_pos);
        ("record", export found.lbl_res);
        ("type", export found.lbl_arg);
      ]
    :: rest
  in
  record
    [
      ("values", collect (Env.fold_values add_value));
      ("constructors", collect (Env.fold_constructors add_constructor));
      ("fields", collect (Env.fold_labels add_field));
    ]

(* What a name means in a scope: the top-level name that it lives under and, for a value, its type. *)
let resolve (scope : Scope.t) sort name =
  let env = scope.env in
  let declaring ty = match Types.get_desc ty with Tconstr (path, _, _) -> path | _ -> raise Not_found in
  let find name =
    match sort with
    | "value" ->
        let path, found = Env.find_value_by_name name env in
        (path, Some found.val_type)
    | "constructor" -> (
        match Env.find_constructor_by_name name env with
        | { cstr_tag = Cstr_extension (path, _); _ } -> (path, None)
        | { cstr_res; _ } -> (declaring cstr_res, None))
    | "field" -> (declaring (Env.find_label_by_name name env).lbl_res, None)
    | "module" -> (fst (Env.find_module_by_name name env), None)
    | _ -> (fst (Env.find_modtype_by_name name env), None)
  in
  match Option.map find (Longident.unflatten name) with
  | Some (path, ty) ->
      let owner = String.concat "" (List.map Ident.unique_name (Path.heads path)) in
      let normalise = if sort = "module" then Env.normalize_module_path else Env.normalize_value_path in
      let full_name = thunk (fun () -> string (Path.name (normalise None env path))) in
      record [ ("owner", string owner); ("fullName", full_name); ("type", thunk (fun () -> option (export scope env) ty)) ]
  | None | (exception Not_found) -> nothing
