(* Stands in for a project's preprocessors: what they would define has every type, and so has what they would compute. *)

open Parsetree
open Ast_helper

let derivers_of (attributes : attributes) =
  let rec names expression =
    match expression.pexp_desc with
    | Pexp_ident { txt; _ } -> [ Longident.last txt ]
    | Pexp_apply (deriver, _) -> names deriver
    | Pexp_tuple items -> List.concat_map names (Compat.tuple_items items)
    | _ -> []
  in
  let named = function
    | { attr_name = { txt = "deriving"; _ }; attr_payload = PStr [ { pstr_desc = Pstr_eval (list, _); _ } ]; _ } -> names list
    | _ -> []
  in
  List.concat_map named attributes

(* Most derivers leave out the name of a type [t]. *)
let derived_by (declared : type_declaration) deriver =
  let name = declared.ptype_name.txt in
  let before word = if name = "t" then word else word ^ "_" ^ name in
  let after word = if name = "t" then word else name ^ "_" ^ word in
  let converters format = [ format ^ "_of_" ^ name; name ^ "_of_" ^ format ] in
  match (deriver, declared.ptype_kind) with
  | "show", _ -> [ before "show"; before "pp" ]
  | "eq", _ -> [ before "equal" ]
  | "ord", _ -> [ before "compare" ]
  | "enum", _ -> [ after "to_enum"; after "of_enum"; before "min"; before "max" ]
  | "enumerate", _ -> [ (if name = "t" then "all" else "all_of_" ^ name) ]
  | "hash", _ -> [ before "hash"; "hash_fold_" ^ name ]
  | ("sexp" | "sexp_of" | "of_sexp"), _ -> converters "sexp"
  | ("yojson" | "to_yojson" | "of_yojson" | "yojson_of"), _ -> after "to_yojson" :: after "of_yojson" :: converters "yojson"
  | ("qcheck" | "qcheck2"), _ -> List.map before [ "gen"; "arb" ]
  | "fields", Ptype_record fields -> List.map (fun field -> field.pld_name.txt) fields
  | "variants", Ptype_variant cases -> List.map (fun case -> String.lowercase_ascii case.pcd_name.txt) cases
  | _ -> [ before deriver ]

(* An attribute on one type of a recursive group holds for all. *)
let derived_from types =
  let derivers = List.concat_map (fun declared -> derivers_of declared.ptype_attributes) types in
  List.concat_map (fun declared -> List.concat_map (derived_by declared) derivers) types

let of_any_type name = Val.mk (Location.mknoloc name) (Typ.var "a")
let stub name = Str.value Nonrecursive [ Vb.mk (Pat.var (Location.mknoloc name)) (Flatten.hole ()) ]

let is_test item =
  match item.pstr_desc with
  | Pstr_extension (({ txt; _ }, _), _) -> List.mem txt [ "test"; "test_unit"; "test_module"; "expect_test"; "bench" ]
  | _ -> false

(* The body of an inline test is ordinary code, and is checked. *)
let expanded item =
  match item.pstr_desc with
  | Pstr_type (_, types) -> item :: List.map stub (derived_from types)
  | Pstr_extension (({ txt = "test_module"; _ }, _), _) -> []
  | Pstr_extension (({ txt; _ }, PStr [ { pstr_desc = Pstr_value (_, [ { pvb_expr = body; _ } ]); _ } ]), _) when is_test item ->
      let result = Typ.constr (Location.mknoloc (Longident.Lident (if txt = "test" then "bool" else "unit"))) [] in
      let constraint_ = Pvc_constraint { locally_abstract_univars = []; typ = result } in
      [ Str.value Nonrecursive [ Vb.mk ?value_constraint:(if txt = "bench" then None else Some constraint_) (Pat.any ()) body ] ]
  | Pstr_extension ((_, PStr ([ { pstr_desc = Pstr_value _; _ } ] as items)), _) -> items
  | Pstr_extension _ -> []
  | _ -> [ item ]

let specified item =
  match item.psig_desc with
  | Psig_type (_, types) -> item :: List.map (fun name -> Sig.value (of_any_type name)) (derived_from types)
  | Psig_extension _ -> []
  | _ -> [ item ]

let mapper =
  let default = Ast_mapper.default_mapper in
  {
    default with
    structure = (fun mapper items -> default.structure mapper (List.concat_map expanded items));
    signature = (fun mapper items -> default.signature mapper (List.concat_map specified items));
    expr =
      (fun mapper expression ->
        match expression.pexp_desc with
        | Pexp_extension _ -> Exp.assert_ ~loc:expression.pexp_loc (Flatten.constructor "false")
        | _ -> default.expr mapper expression);
  }

(* Few phrases have any, and a walk costs time and stack. *)
let may_be_in text =
  let follows_mark index = index > 0 && (match text.[index - 1] with 'a' .. 'z' | '[' -> true | _ -> false) in
  Seq.exists (fun (index, char) -> (char = '%' || char = '@') && follows_mark index) (String.to_seqi text)

let structure text items = if may_be_in text then mapper.structure mapper items else items
let signature items = mapper.signature mapper items
