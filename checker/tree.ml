(* The syntax tree as a flat list of kinds and spans. Nesting follows from the spans. *)

open Parsetree

let constructor_kind ~prefix (name : Longident.t Location.loc) =
  match name with
  | { txt = Lident "::"; loc = { loc_ghost = true; _ } } -> prefix ^ "list"
  | { txt = Lident "::"; _ } -> prefix ^ "cons"
  | _ -> prefix ^ "constructor"

let expression_kind expression =
  match expression.pexp_desc with
  | Pexp_ident _ -> "variable"
  | Pexp_constant _ -> "literal"
  | Pexp_let _ -> "let"
  | Pexp_apply ({ pexp_loc = { loc_ghost = true; _ }; _ }, _) -> "index"
  | Pexp_apply _ -> "apply"
  | Pexp_match _ -> "match"
  | Pexp_try _ -> "try"
  | Pexp_tuple _ -> "tuple"
  | Pexp_construct (name, _) -> constructor_kind ~prefix:"" name
  | Pexp_variant _ -> "constructor"
  | Pexp_record _ -> "record"
  | Pexp_field _ -> "field"
  | Pexp_setfield _ -> "set-field"
  | Pexp_setinstvar _ -> "set-variable"
  | Pexp_array _ -> "array"
  | Pexp_ifthenelse _ -> "if"
  | Pexp_sequence _ -> "sequence"
  | Pexp_while _ -> "while"
  | Pexp_for _ -> "for"
  | Pexp_constraint _ | Pexp_coerce _ -> "constraint"
  | Pexp_assert _ -> "assert"
  | Pexp_open _ -> "local-open"
  | Pexp_function ([], _, _) -> "function"
  | Pexp_function _ -> "fun"
  | _ -> "other-expression"

let pattern_kind pattern =
  match pattern.ppat_desc with
  | Ppat_var _ -> "binder"
  | Ppat_any -> "pattern-any"
  | Ppat_constant _ | Ppat_interval _ -> "pattern-literal"
  | Ppat_tuple _ -> "pattern-tuple"
  | Ppat_construct (name, _) -> constructor_kind ~prefix:"pattern-" name
  | Ppat_variant _ -> "pattern-constructor"
  | Ppat_record _ -> "pattern-record"
  | Ppat_array _ -> "pattern-array"
  | Ppat_or _ -> "pattern-or"
  | Ppat_alias _ -> "pattern-alias"
  | Ppat_constraint _ -> "pattern-constraint"
  | _ -> "pattern-other"

let between (first : Location.t) (last : Location.t) =
  { first with loc_end = last.loc_end; loc_ghost = false }

let nodes text =
  let found = ref [] in
  let emit kind (location : Location.t) =
    if not location.loc_ghost then found := Export.piece kind location :: !found
  in
  (* Children wait in a queue: recursion would overflow a worker's stack on long lists. *)
  let pending = Queue.create () in
  let default = Ast_iterator.default_iterator in
  let visit describe descend iterator node =
    describe node;
    Queue.add (fun () -> descend iterator node) pending
  in
  (* The parser marks the [x] of [{ x }], and some [(x : t)], as if they did not stand in the source. *)
  let is_written expression =
    match expression.pexp_desc with
    | Pexp_ident { txt = Lident name; _ } -> name.[0] <> '.'
    | Pexp_constraint _ | Pexp_coerce _ -> text.[expression.pexp_loc.loc_start.pos_cnum] = '('
    | _ -> false
  in
  let describe_expression expression =
    let location = expression.pexp_loc in
    emit (expression_kind expression) (if is_written expression then between location location else location);
    (* The [function] in [fun x -> function ...] is no expression of its own. *)
    match expression.pexp_desc with
    | Pexp_function (_ :: _, _, Pfunction_cases (_, location, _)) -> emit "function" location
    | _ -> ()
  in
  let describe_pattern pattern =
    emit (pattern_kind pattern) pattern.ppat_loc;
    match pattern.ppat_desc with Ppat_alias (_, name) -> emit "binder" name.loc | _ -> ()
  in
  let iterator =
    {
      default with
      expr = visit describe_expression default.expr;
      pat = visit describe_pattern default.pat;
      typ = visit (fun written -> emit "type" written.ptyp_loc) default.typ;
      case = visit (fun case -> emit "case" (between case.pc_lhs.ppat_loc case.pc_rhs.pexp_loc)) default.case;
      value_binding =
        visit (fun binding -> emit "binding" (between binding.pvb_pat.ppat_loc binding.pvb_loc)) default.value_binding;
      structure_item =
        visit (fun item -> emit (Syntax.item_kind item ^ "-item") item.pstr_loc) default.structure_item;
      signature_item = visit (fun item -> emit "specification" item.psig_loc) default.signature_item;
      constructor_declaration =
        visit (fun declared -> emit "constructor-declaration" (between declared.pcd_name.loc declared.pcd_loc))
          default.constructor_declaration;
      label_declaration =
        visit (fun field -> emit "field-declaration" (between field.pld_loc field.pld_type.ptyp_loc))
          default.label_declaration;
      module_expr = visit (fun body -> emit "module" body.pmod_loc) default.module_expr;
      module_type = visit (fun body -> emit "signature" body.pmty_loc) default.module_type;
      attribute = (fun _ _ -> ());
    }
  in
  iterator.structure iterator (Syntax.items_in (Syntax.phrases text));
  while not (Queue.is_empty pending) do
    Queue.pop pending ()
  done;
  Export.list Fun.id (List.rev !found)
