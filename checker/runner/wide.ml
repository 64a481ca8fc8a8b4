(* Integers have 32 bits in this compiler and 63 in the machine. Each larger literal is compiled as a stand-in,
   which gets its value back in the bytecode. *)

let values : (int, int64) Hashtbl.t = Hashtbl.create 8
let stand_ins : (int64, int) Hashtbl.t = Hashtbl.create 8

let stand_in value =
  if not (Hashtbl.mem stand_ins value) then begin
    let number = 1_987_600_000 + Hashtbl.length stand_ins in
    Hashtbl.add stand_ins value number;
    Hashtbl.add values number value
  end;
  Hashtbl.find stand_ins value

let value_of number = Hashtbl.find_opt values number

(* Nothing for a literal that a 64-bit machine refuses, which is left for the compiler to refuse. *)
let read literal ~is_native =
  match Misc.Int_literal_converter.int64 literal with
  | exception Failure _ -> None
  | value when is_native -> Some value
  | value ->
      let is_decimal = String.for_all (function '0' .. '9' | '_' | '-' -> true | _ -> false) literal in
      let size = if literal.[0] = '-' then Int64.neg value else value in
      if size < 0L || (is_decimal && size > 0x4000_0000_0000_0000L) then None
      else Some (Int64.shift_right (Int64.shift_left value 1) 1)

let narrow (constant : Parsetree.constant) =
  match constant.pconst_desc with
  | Pconst_integer (literal, ((None | Some 'n') as suffix)) when String.length literal > 9 -> (
      match read literal ~is_native:(suffix <> None) with
      | None -> constant
      | Some value ->
          let is_small = -0x4000_0000L < value && value < 0x4000_0000L in
          let number = if is_small then Int64.to_int value else stand_in value in
          { constant with pconst_desc = Pconst_integer (string_of_int number, suffix) })
  | _ -> constant

(* A match tests ranges, in which stand-ins would be out of order. So where a pattern holds one, all integer
   patterns become [int64] ones: those are tested by [compare], which in the machine takes any two integers. *)
let widen_patterns structure =
  let is_needed = ref false in
  let widened number =
    match value_of number with
    | Some value -> is_needed := true; Typedtree.Tpat_constant (Const_int64 value)
    | None -> Tpat_constant (Const_int64 (Int64.of_int number))
  in
  let pat (type kind) mapper (pattern : kind Typedtree.general_pattern) : kind Typedtree.general_pattern =
    match pattern.pat_desc with
    | Tpat_constant (Const_int number) -> { pattern with pat_desc = widened number }
    | Tpat_constant (Const_nativeint number) -> { pattern with pat_desc = widened (Nativeint.to_int number) }
    | _ -> Tast_mapper.default.pat mapper pattern
  in
  let mapper = { Tast_mapper.default with pat } in
  let mapped = mapper.structure mapper structure in
  if !is_needed then mapped else structure
