(* === checked ages === *)
exception Negative of int
exception Not_a_number of string

let parse_age s =
  let n = try int_of_string s with Failure _ -> raise (Not_a_number s) in
  if n < 0 then raise (Negative n) else n

let describe s =
  try "age " ^ string_of_int (parse_age s) with
  | Negative n -> Printf.sprintf "%d is below zero" n
  | Not_a_number t -> t ^ " is not a number"

let () = List.iter (fun s -> print_endline (describe s)) ["21"; "-4"; "old"]

(* === product with a shortcut === *)
let product a =
  let p = ref 1 in
  try
    Array.iter (fun x -> if x = 0 then raise Exit else p := !p * x) a;
    !p
  with Exit -> 0

let geometric_mean a = float (product a) ** (1. /. float (Array.length a))

let g = geometric_mean [| 2; 8 |]

(* === position in a grid === *)
exception At of int * int

let locate (grid : char array array) (c : char) : int * int =
  try
    Array.iteri (fun i row -> Array.iteri (fun j x -> if x = c then raise (At (i, j))) row) grid;
    raise Not_found
  with At (i, j) -> (i, j)

let steps_to_exit grid =
  let (a, b) = locate grid 'S' and (c, d) = locate grid 'E' in
  abs (a - c) + abs (b - d)

(* === default on failure === *)
let attempt f x = try Some (f x) with _ -> None;;

let or_else default = function Some v -> v | None -> default;;

let sum_numbers fields =
  List.fold_left (fun s t -> s +. or_else 0. (attempt float_of_string t)) 0. fields;;

sum_numbers ["1.5"; "n/a"; "-3"];;

(* === descent parser homework === *)
exception Syntax of string * int

type input = { text : string; mutable at : int }

let peek inp = if inp.at < String.length inp.text then Some inp.text.[inp.at] else None

let advance inp = inp.at <- inp.at + 1

let expect inp c =
  if peek inp = Some c then advance inp
  else raise (Syntax ("expected " ^ String.make 1 c, inp.at))

let rec sum inp =
  let v = ref (product inp) in
  while peek inp = Some '+' do
    advance inp;
    v := !v + product inp
  done;
  !v

and product inp =
  let left = atom inp in
  match peek inp with
  | Some 'x' -> advance inp; left * product inp
  | _ -> left

and atom inp =
  match peek inp with
  | Some ('0' .. '9' as d) -> advance inp; Char.code d - 48
  | Some '(' ->
    advance inp;
    let v = sum inp in
    expect inp ')';
    v
  | _ -> raise (Syntax ("expected a digit", inp.at))

let calculate text =
  try print_int (sum { text; at = 0 })
  with Syntax (msg, col) -> Printf.printf "column %d: %s" col msg

let () = calculate "2x(3+4)"

(* === domain errors === *)
exception Domain of string * float

let safe_log x = if x <= 0. then raise (Domain ("log", x)) else log x
let safe_sqrt x = if x < 0. then raise (Domain ("sqrt", x)) else sqrt x

let tabulate xs =
  List.iter (fun x ->
      match safe_sqrt (safe_log x) with
      | y -> Printf.printf "%g -> %g\n" x y
      | exception Domain (fn, v) -> Printf.printf "%s undefined at %g\n" fn v) xs

let () = tabulate [-1.; 0.5; 10.]

(* === backtracking stamps === *)
exception Stuck

let rec stamps values postage =
  if postage = 0 then []
  else match values with
    | [] -> raise Stuck
    | v :: smaller when v > postage -> stamps smaller postage
    | v :: smaller -> (try v :: stamps values (postage - v) with Stuck -> stamps smaller postage)

let how_many values postage = try List.length (stamps values postage) with Stuck -> -1

let () = assert (how_many [7; 5] 17 = 3)

(* === rollback === *)
let withdraw accounts (who, sum) =
  if accounts.(who) < sum then failwith "insufficient funds";
  accounts.(who) <- accounts.(who) - sum

let atomically accounts operations =
  let backup = Array.copy accounts in
  try
    List.iter (withdraw accounts) operations;
    true
  with Failure _ | Invalid_argument _ ->
    Array.blit backup 0 accounts 0 (Array.length backup);
    false

let went_through = atomically [| 50; 10 |] [(0, 20); (1, 15)]

(* === expecting an exception === *)
let raises expected thunk =
  try ignore (thunk ()); false
  with e -> e = expected

let ratio (a, b) = a / b

let () =
  assert (raises Division_by_zero (fun () -> ratio (1, 0)));
  assert (raises Not_found (fun () -> List.assoc 'z' [('a', 1)]));
  print_endline "all good"

(* === overflow check === *)
exception Overflow

let times a b = if a <> 0 && b > max_int / a then raise Overflow else a * b

let largest_factorial () =
  let n = ref 1 and f = ref 1 in
  begin
    try
      while true do
        f := times !f (!n + 1);
        incr n
      done
    with Overflow -> ()
  end;
  !n

let () = print_int (largest_factorial ())

(* === form validation === *)
type error = Blank of string | Too_long of string * int
exception Invalid of error list

let check_field (name, value, limit) =
  if value = "" then [Blank name]
  else if String.length value > limit then [Too_long (name, limit)]
  else []

let validate form =
  let errors = List.concat_map check_field form in
  if errors <> [] then raise (Invalid errors)

let () =
  try validate [("town", "", 20); ("zip", "123456", 5)]
  with Invalid es -> Printf.printf "%d errors\n" (List.length es)

(* === zip or complain === *)
exception Lengths of int * int

let zip a b =
  try List.combine a b
  with Invalid_argument _ -> raise (Lengths (List.length a, List.length b))

let mark key answers =
  let score = ref 0 in
  List.iter (fun (k, a) -> if k = a then incr score) (zip key answers);
  !score

let result = try mark ['a'; 'c'; 'b'] ['a'; 'b'] with Lengths (n, m) -> m - n

(* === timing with cleanup === *)
let timed (label : string) (work : unit -> 'a) : 'a =
  let t0 = Sys.time () in
  let report () = Printf.printf "%s took %.3fs\n" label (Sys.time () -. t0) in
  Fun.protect ~finally:report work

let busy n () =
  let s = ref 0 in
  for i = 1 to n do s := !s + i mod 7 done;
  !s

let () = print_int (timed "busy" (busy 100000))
