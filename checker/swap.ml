(* Replaces one expression of a parsed phrase, which spares a what-if check the parser. *)

open Parsetree
open Ast_helper

(* The name of a value whose type is not known yet. No program can write it. *)
let unknown = "*unknown*"

(* Where a cast's unknown value stands: before every text, so that its type can be asked for. *)
let unknown_location =
  let at pos_cnum = { Lexing.dummy_pos with pos_cnum } in
  { Location.loc_start = at (-3); loc_end = at (-2); loc_ghost = false }

let hole loc = Exp.assert_ ~loc (Flatten.constructor "false")

let declares_types items =
  let default = Ast_iterator.default_iterator in
  let module_expr iterator each =
    match each.pmod_desc with Pmod_ident _ | Pmod_structure _ -> default.module_expr iterator each | _ -> raise Exit
  in
  let declared _ _ = raise Exit in
  let expr _ _ = () in
  let iterator = { default with module_expr; expr; type_declaration = declared; class_declaration = declared; class_type_declaration = declared } in
  match iterator.structure iterator items with () -> false | exception Exit -> true

(* [let _ = expression in unknown]. Unlike a hole, the unknown value is never generalised, so that
   later uses show in its type. It cannot take a type that is declared within the phrase. *)
let cast ~declares_types expression =
  let loc = unknown_location in
  let value = if declares_types then hole loc else Exp.ident ~loc { txt = Lident unknown; loc } in
  Exp.let_ ~loc:{ expression.pexp_loc with loc_ghost = true } Nonrecursive [ Vb.mk (Pat.any ()) expression ] value

(* Nothing if no expression has exactly that span. *)
let at (from, until) replace items =
  let is_done = ref false in
  let expr iterator expression =
    let own_from, own_until = Export.offsets expression.pexp_loc in
    let is_elsewhere = (not expression.pexp_loc.loc_ghost) && (from < own_from || own_until < until) in
    if !is_done || is_elsewhere then expression
    else if own_from = from && own_until = until && not expression.pexp_loc.loc_ghost then begin
      is_done := true;
      replace expression
    end
    else Ast_mapper.default_mapper.expr iterator expression
  in
  let mapper = { Ast_mapper.default_mapper with expr; pat = (fun _ pattern -> pattern) } in
  let swapped = mapper.structure mapper items in
  if !is_done then Some swapped else None
