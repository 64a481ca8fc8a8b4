(* From the compiler's intermediate code to the machine's. *)

open Lambda

(* A top-level name is a global of the machine's, where the toplevel keeps it in a table of its own. *)
let global_name name = "." ^ name

let with_globals lambda =
  match lambda with
  | Lapply { ap_func = Lprim (Pfield _, [ Lprim (Pgetglobal table, _, _) ], _); ap_args; _ } when Ident.name table = "Toploop" -> (
      let global name = Ident.create_persistent (global_name name) in
      match ap_args with
      | [ Lconst (Const_base (Const_string (name, _, _))) ] -> Lprim (Pgetglobal (global name), [], Loc_unknown)
      | [ Lconst (Const_base (Const_string (name, _, _))); value ] -> Lprim (Psetglobal (global name), [ value ], Loc_unknown)
      | _ -> lambda)
  | _ -> lambda

let rec constant = function
  | Const_base (Const_int number) -> (
      match Wide.value_of number with Some value -> Code.number "int" (Int64.to_string value) | None -> string_of_int number)
  | Const_base (Const_nativeint number) ->
      let value = Option.value (Wide.value_of (Nativeint.to_int number)) ~default:(Int64.of_nativeint number) in
      Code.number "nativeint" (Int64.to_string value)
  | Const_base (Const_char byte) -> string_of_int (Char.code byte)
  | Const_base (Const_string (bytes, _, _)) | Const_immstring bytes -> Code.string bytes
  | Const_base (Const_float digits) -> Code.number "float" digits
  | Const_base (Const_int32 value) -> Code.number "int32" (Int32.to_string value)
  | Const_base (Const_int64 value) -> Code.number "int64" (Int64.to_string value)
  | Const_block (tag, fields) -> Code.block tag (List.map constant fields)
  | Const_float_array items -> Code.block Obj.double_array_tag (List.map (Code.number "float") items)

(* The emitter turns constants into values, among which JavaScript cannot tell [1.] from [1]. So it is given
   their JSON instead. *)
let as_json : Instruct.instruction -> Instruct.instruction = function
  | Kconst (Const_base (Const_int number)) as small when Instruct.immed_min <= number && number <= Instruct.immed_max -> small
  | Kconst (Const_base (Const_char _)) as small -> small
  | Kconst other -> Kconst (Const_immstring (constant other))
  | other -> other

let bytecode lambda =
  let lambda = Simplif.simplify_lambda (map (fun node -> Shallow.joined (with_globals node)) lambda) in
  let instructions, _ = Bytegen.compile_phrase lambda in
  let code, relocations, _ = Emitcode.to_memory (List.rev (Instruct.Kreturn 1 :: List.rev_map as_json instructions)) in
  let word offset =
    let byte index = Char.code (Bigarray.Array1.get code (offset + index)) lsl (8 * index) in
    Int32.of_int (byte 0 lor byte 1 lor byte 2 lor byte 3)
  in
  Code.to_json ~literal:Obj.obj ~size:(Bigarray.Array1.dim code) ~word relocations
