(* Long lists, sequences, [else if] chains and operator chains nest one level an item, and the
   type checker's frames are so large that a browser's stack holds about 70 of them. This
   rewrites them into shallow expressions whose items are checked in the same order against the
   same types. Nothing is ever run, so the result need only have the same type. *)

open Parsetree
open Ast_helper

let piece_length = 12
let longest_kept = 24
let constructor name = Exp.construct (Location.mknoloc (Longident.Lident name)) None
let hole () = Exp.assert_ (constructor "false")

(* An expression whose last part has the type of the whole: that part, and how to put it back. *)
let tail (iterator : Ast_mapper.mapper) expression =
  let map = iterator.expr iterator in
  let rebuild description = { expression with pexp_desc = description } in
  match expression.pexp_desc with
  | Pexp_construct (({ txt = Lident "::"; _ } as cons), Some ({ pexp_desc = Pexp_tuple parts; _ } as pair)) -> (
      match Compat.tuple_items parts with
      | [ head; rest ] ->
          let cell rest = { pair with pexp_desc = Pexp_tuple (Compat.tuple_of [ map head; rest ]) } in
          Some (rest, fun rest -> rebuild (Pexp_construct (cons, Some (cell rest))))
      | _ -> None)
  | Pexp_ifthenelse (condition, yes, Some rest) ->
      Some (rest, fun rest -> rebuild (Pexp_ifthenelse (map condition, map yes, Some rest)))
  | _ -> None

let spine step expression =
  let rec follow links expression =
    match step expression with
    | Some (rest, link) -> follow (link :: links) rest
    | None -> (Array.of_list (List.rev links), expression)
  in
  follow [] expression

(* Joins leaves [first] to [last]; [join middle] combines the halves that meet after [middle]. *)
let rec balance ~leaf ~join first last =
  if first = last then leaf first
  else
    let middle = (first + last) / 2 in
    join middle (balance ~leaf ~join first middle) (balance ~leaf ~join (middle + 1) last)

(* Both branches of an [if] get the expected type, and neither is kept from being polymorphic.
   The first link stays outside, since [let rec] allows a list where it does not allow an [if]. *)
let in_pieces links last =
  let count = Array.length links in
  let piece index =
    let first = 1 + (index * piece_length) in
    let length = min piece_length (count - first) in
    Array.fold_right ( @@ ) (Array.sub links first length) (if first + length = count then last else hole ())
  in
  let join _ left right = Exp.ifthenelse (constructor "true") left (Some right) in
  links.(0) (balance ~leaf:piece ~join 0 ((count - 2) / piece_length))

(* Any grouping of statements has the same type, and the same warnings. *)
let statements_regrouped (iterator : Ast_mapper.mapper) expression =
  let step = function { pexp_desc = Pexp_sequence (first, rest); _ } -> Some (rest, first) | _ -> None in
  let statements, last = spine step expression in
  let count = Array.length statements in
  let leaf index = iterator.expr iterator (if index = count then last else statements.(index)) in
  if count > longest_kept then Some (balance ~leaf ~join:(fun _ left right -> Exp.sequence left right) 0 count) else None

(* The standard operators that take and give one type, so that any grouping checks alike. *)
let families =
  [ [ "+"; "-"; "*"; "/" ]; [ "+."; "-."; "*."; "/." ]; [ "^" ]; [ "@" ]; [ "&&"; "||" ] ]

let operation expression =
  match expression.pexp_desc with
  | Pexp_apply (({ pexp_desc = Pexp_ident { txt = Lident name; _ }; _ } as operator), [ (Nolabel, left); (Nolabel, right) ]) ->
      Some (name, operator, left, right)
  | _ -> None

let operands_and_operators family expression =
  let rec walk operands operators = function
    | [] -> (Array.of_list (List.rev operands), Array.of_list (List.rev operators))
    | `Operator operator :: rest -> walk operands (operator :: operators) rest
    | `Operand operand :: rest -> (
        match operation operand with
        | Some (name, operator, left, right) when List.mem name family ->
            walk operands operators (`Operand left :: `Operator operator :: `Operand right :: rest)
        | _ -> walk (operand :: operands) operators rest)
  in
  walk [] [] [ `Operand expression ]

let operands_regrouped ~is_standard (iterator : Ast_mapper.mapper) expression =
  let ( let* ) = Option.bind in
  let* name, _, _, _ = operation expression in
  let* family = List.find_opt (List.mem name) families in
  let operands, operators = operands_and_operators family expression in
  if Array.length operators <= longest_kept || not (List.for_all is_standard family) then None
  else
    let join middle left right =
      Exp.apply ~loc:(Tree.between left.pexp_loc right.pexp_loc) operators.(middle) [ (Nolabel, left); (Nolabel, right) ]
    in
    Some (balance ~leaf:(fun index -> iterator.expr iterator operands.(index)) ~join 0 (Array.length operators))

let structure env items =
  (* A pattern is mapped before the code in its scope, so this knows every local name in time. *)
  let rebound = Hashtbl.create 1 in
  let is_standard name =
    (not (Hashtbl.mem rebound name))
    && Path.name (fst (Env.find_value_by_name (Lident name) env)) = "Stdlib." ^ name
  in
  let default = Ast_mapper.default_mapper in
  let pat iterator pattern =
    (match pattern.ppat_desc with Ppat_var { txt; _ } -> Hashtbl.replace rebound txt () | _ -> ());
    default.pat iterator pattern
  in
  let expr (iterator : Ast_mapper.mapper) expression =
    let links, last = spine (tail iterator) expression in
    let flat =
      match expression.pexp_desc with
      | _ when Array.length links > longest_kept -> Some (in_pieces links (iterator.expr iterator last))
      | Pexp_sequence _ -> statements_regrouped iterator expression
      | _ -> operands_regrouped ~is_standard iterator expression
    in
    match (flat, expression.pexp_desc) with
    | Some flat, _ -> { flat with pexp_loc = expression.pexp_loc }
    | None, Pexp_let (recursion, bindings, body) ->
        let bindings = List.map (iterator.value_binding iterator) bindings in
        { expression with pexp_desc = Pexp_let (recursion, bindings, iterator.expr iterator body) }
    | None, _ -> default.expr iterator expression
  in
  let mapper = { default with expr; pat } in
  mapper.structure mapper items
