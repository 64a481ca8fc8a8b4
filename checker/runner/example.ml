(* An example is a condition. Each comparison in it keeps the value that came, for when it turns out false. *)

open Parsetree
open Ast_helper

let rec is_literal expression =
  match expression.pexp_desc with
  | Pexp_constant _ | Pexp_construct (_, None) | Pexp_variant (_, None) -> true
  | Pexp_construct (_, Some inner) | Pexp_variant (_, Some inner) | Pexp_constraint (inner, _) -> is_literal inner
  | Pexp_tuple items -> List.for_all is_literal (Compat.tuple_items items)
  | Pexp_array items -> List.for_all is_literal items
  | Pexp_record (fields, None) -> List.for_all (fun (_, field) -> is_literal field) fields
  | _ -> false

(* Where an example is false, the last of these to be evaluated says why. [kept] counts them. *)
let rec keeping kept condition =
  let rebuilt pexp_desc = { condition with pexp_desc } in
  let keep operand =
    incr kept;
    { (Hooks.applied "culprit_keep" !kept [ operand ]) with pexp_loc = operand.pexp_loc }
  in
  let apply operator left right = rebuilt (Pexp_apply (operator, [ (Nolabel, left); (Nolabel, right) ])) in
  match (Flatten.operation condition, condition.pexp_desc) with
  | Some (("=" | "==" | "<>" | "!=" | "<" | "<=" | ">" | ">="), operator, left, right), _ ->
      if is_literal left && not (is_literal right) then apply operator left (keep right) else apply operator (keep left) right
  | Some ("&&", operator, left, right), _ -> apply operator (keeping kept left) (keeping kept right)
  | _, Pexp_let (recursion, bindings, body) -> rebuilt (Pexp_let (recursion, bindings, keeping kept body))
  | _, Pexp_sequence (first, rest) -> rebuilt (Pexp_sequence (first, keeping kept rest))
  | _ -> Exp.sequence ~loc:condition.pexp_loc (Hooks.applied "culprit_keep" 0 [ Flatten.constructor "()" ]) condition

let of_phrases phrases =
  match Syntax.items_in phrases with
  | [ { pstr_desc = Pstr_eval (condition, _); pstr_loc = loc } ] ->
      let bool = Typ.constr (Location.mknoloc (Longident.Lident "bool")) [] in
      [ Str.eval ~loc (Exp.constraint_ ~loc (keeping (ref 0) condition) bool) ]
  | _ -> Location.raise_errorf "An example is one condition, such as rev [1; 2] = [2; 1]."

(* The operand that was kept under a number. *)
let operand structure number =
  let found = ref None in
  let expr iterator (expression : Typedtree.expression) =
    let is_number (_, argument) =
      match Versions.given argument with
      | Some { Typedtree.exp_desc = Texp_constant (Const_int own); _ } -> own = number
      | _ -> false
    in
    (match expression.exp_desc with
    | Texp_apply ({ exp_desc = Texp_ident (path, _, _); _ }, first :: _) when Path.name path = Hooks.name_of "culprit_keep" ->
        if is_number first then found := Some expression
    | _ -> ());
    Tast_iterator.default_iterator.expr iterator expression
  in
  let iterator = { Tast_iterator.default_iterator with expr } in
  iterator.structure iterator structure;
  Option.get !found
