(* Primitives that the runner puts into a program. src/run/machine/primitives/hooks.ts has their other halves. *)

open Ast_helper

(* No program can spell these names. *)
let name_of primitive = "*" ^ primitive

let added_to env =
  let declare (primitive, ty) =
    let ty = Parse.core_type (Lexing.from_string ty) in
    Str.primitive (Val.mk ~prim:[ primitive ] (Location.mknoloc (name_of primitive)) ty)
  in
  let items = List.map declare [ ("culprit_keep", "int -> 'a -> 'a"); ("culprit_join", "int -> bool") ] in
  let _, _, _, _, env = Typemod.type_toplevel_phrase env items in
  env

let applied primitive number arguments =
  let arguments = List.map (fun argument -> (Asttypes.Nolabel, argument)) (Exp.constant (Const.int number) :: arguments) in
  Exp.apply (Exp.ident (Location.mknoloc (Longident.Lident (name_of primitive)))) arguments

let call name arguments =
  Lambda.Lprim (Pccall (Primitive.simple ~name ~arity:(List.length arguments) ~alloc:true), arguments, Loc_unknown)

let int number = Lambda.Lconst (Lambda.const_int number)
