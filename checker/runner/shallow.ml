(* A browser's stack holds about 70 levels of the type checker. As flatten.ml does, this rewrites long lists,
   sequences and chains into shallow expressions; but these ones also evaluate as the originals do. *)

open Parsetree
open Ast_helper

let is_long items = Array.length items > Flatten.longest_kept

(* The pieces of a list are checked as the branches of an [if], so that each gets the expected type and none is
   kept from being polymorphic. [joined] then makes that [if] append them. *)
let list_in_pieces mapper expression =
  let step cell = match cell.pexp_desc with Pexp_construct _ -> Flatten.tail mapper cell | _ -> None in
  match Flatten.spine step expression with
  | cells, ({ pexp_desc = Pexp_construct ({ txt = Lident "[]"; _ }, None); _ } as empty) when is_long cells ->
      let count = Array.length cells and length = Flatten.piece_length in
      let piece index =
        let first = 1 + (index * length) in
        Array.fold_right ( @@ ) (Array.sub cells first (min length (count - first))) empty
      in
      let join _ left right = Exp.ifthenelse (Hooks.applied "culprit_join" 0 []) left (Some right) in
      Some (cells.(0) (Flatten.balance ~leaf:piece ~join 0 ((count - 2) / length)))
  | _ -> None

let joined : Lambda.lambda -> Lambda.lambda = function
  | Lifthenelse (Lprim (Pccall { prim_name = "culprit_join"; _ }, _, _), left, right) -> Hooks.call "culprit_append" [ left; right ]
  | other -> other

let branches_as_cases (mapper : Ast_mapper.mapper) expression =
  let step = function { pexp_desc = Pexp_ifthenelse (test, yes, Some rest); _ } -> Some (rest, (test, yes)) | _ -> None in
  let branches, last = Flatten.spine step expression in
  let map = mapper.expr mapper in
  let case (test, yes) = Exp.case (Pat.any ()) ~guard:(map test) (map yes) in
  if not (is_long branches) then None
  else Some (Exp.match_ (Exp.constant (Const.int 0)) (List.map case (Array.to_list branches) @ [ Exp.case (Pat.any ()) (map last) ]))

let associative = [ "+"; "*"; "^"; "@"; "&&"; "||" ]

let operands_regrouped ~is_standard (mapper : Ast_mapper.mapper) expression =
  match Flatten.operation expression with
  | Some (name, operator, _, _) when List.mem name associative ->
      let operands, _ = Flatten.operands_and_operators [ name ] expression in
      let join _ left right = Exp.apply operator [ (Nolabel, left); (Nolabel, right) ] in
      let leaf index = mapper.expr mapper operands.(index) in
      if is_long operands && is_standard name then Some (Flatten.balance ~leaf ~join 0 (Array.length operands - 1)) else None
  | _ -> None

(* Also narrows the literals. *)
let structure env items =
  let default = Ast_mapper.default_mapper and may_be_rebound = ref false in
  let is_standard name = (not !may_be_rebound) && Path.name (fst (Env.find_value_by_name (Lident name) env)) = "Stdlib." ^ name in
  let pat mapper pattern =
    (match pattern.ppat_desc with Ppat_var { txt; _ } when List.mem txt associative -> may_be_rebound := true | _ -> ());
    default.pat mapper pattern
  in
  let open_declaration mapper opened = may_be_rebound := true; default.open_declaration mapper opened in
  let expr (mapper : Ast_mapper.mapper) expression =
    let rewrites = [ list_in_pieces; branches_as_cases; Flatten.statements_regrouped; operands_regrouped ~is_standard ] in
    match (List.find_map (fun rewrite -> rewrite mapper expression) rewrites, expression.pexp_desc) with
    | Some shallow, _ -> { shallow with pexp_loc = expression.pexp_loc }
    (* The default maps a body first, before it has seen what is bound for it. *)
    | None, Pexp_let (recursion, bindings, body) ->
        let bindings = List.map (mapper.value_binding mapper) bindings in
        { expression with pexp_desc = Pexp_let (recursion, bindings, mapper.expr mapper body) }
    | None, Pexp_open (opened, body) ->
        let opened = mapper.open_declaration mapper opened in
        { expression with pexp_desc = Pexp_open (opened, mapper.expr mapper body) }
    | None, _ -> default.expr mapper expression
  in
  let mapper = { default with expr; pat; open_declaration; constant = (fun _ -> Wide.narrow) } in
  mapper.structure mapper items
