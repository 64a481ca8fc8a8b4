(* Integers have 32 bits here. Each larger value is checked as a stand-in of its own, and messages
   get the value back. *)

let smallest_replaced = 0x4000_0000L
let first_stand_in = 1_987_600_000
let stand_ins : (int64, string) Hashtbl.t = Hashtbl.create 8
let values : (string, string) Hashtbl.t = Hashtbl.create 8

let stand_in value =
  if not (Hashtbl.mem stand_ins value) then begin
    let digits = string_of_int (first_stand_in + Hashtbl.length stand_ins) in
    Hashtbl.add stand_ins value digits;
    Hashtbl.add values digits (Printf.sprintf "%Lu" value)
  end;
  Hashtbl.find stand_ins value

(* A literal that a 64-bit machine refuses is left for the compiler to refuse. *)
let narrow literal suffix =
  let is_decimal = String.for_all (function '0' .. '9' | '_' -> true | _ -> false) literal in
  let largest =
    match (suffix, is_decimal) with
    | None, true -> 0x4000_0000_0000_0000L
    | None, false -> Int64.max_int
    | Some _, true -> Int64.min_int
    | Some _, false -> -1L
  in
  let ( <= ) a b = Int64.unsigned_compare a b <= 0 in
  match Int64.of_string_opt (if is_decimal then "0u" ^ literal else literal) with
  | Some value when smallest_replaced <= value && value <= largest -> stand_in value
  | _ -> literal

let restore message =
  let digits = String.length (string_of_int first_stand_in) in
  let restored = Buffer.create (String.length message) in
  let rec copy at =
    if at + digits > String.length message then Buffer.add_substring restored message at (String.length message - at)
    else
      match Hashtbl.find_opt values (String.sub message at digits) with
      | Some value ->
          Buffer.add_string restored value;
          copy (at + digits)
      | None ->
          Buffer.add_char restored message.[at];
          copy (at + 1)
  in
  if Hashtbl.length values = 0 then message
  else begin
    copy 0;
    Buffer.contents restored
  end
