(* === zipping unequal lists === *)
exception Unequal of int

let rec zip a b =
  match a, b with
  | [], [] -> []
  | x :: xs, y :: ys -> (x, y) :: zip xs ys
  | _ -> raise (Unequal (List.length a - List.length b))

let seat guests chairs =
  try string_of_int (List.length (zip guests chairs)) ^ " seated"
  with Unequal n -> if n > 0 then "too few chairs" else "spare chairs"
(* === stamps by backtracking === *)
exception Stuck

let rec stamps values amount =
  if amount = 0 then []
  else match values with
    | [] -> raise Stuck
    | v :: vs when v > amount -> stamps vs amount
    | v :: vs -> (try v :: stamps values (amount - v) with Stuck -> stamps vs amount)

let () =
  match stamps [7; 5] 24 with
  | l -> List.iter (Printf.printf "%d ") l
  | exception Stuck -> print_string "impossible"
(* === leaving an iteration early === *)
exception Found of string

let first_long (n : int) (words : string list) : string option =
  try
    List.iter (fun w -> if String.length w > n then raise (Found w)) words;
    None
  with Found w -> Some w

let all_short n words = first_long n words = None;;

all_short 4 ["tiny"; "enormous"];;
(* === validating marks === *)
exception Out_of_range of float
exception No_marks

let checked m = if m < 0. || m > 20. then raise (Out_of_range m) else m

let average ms =
  if ms = [] then raise No_marks;
  List.fold_left (fun s m -> s +. checked m) 0. ms /. float (List.length ms)

let summary ms =
  try Printf.sprintf "%.1f" (average ms) with
  | No_marks -> "absent"
  | Out_of_range m -> "bad mark " ^ string_of_float m
(* === catching into a result === *)
let attempt f x = try Ok (f x) with e -> Error (Printexc.to_string e)

let rec first_working fs x =
  match fs with
  | [] -> failwith "all failed"
  | f :: rest -> (match attempt f x with Ok v -> v | Error _ -> first_working rest x)

let number = first_working [int_of_string; (fun s -> truncate (float_of_string s)); String.length]

let () = print_int (number "3.7")
(* === insertion without copying === *)
type tree = E | T of tree * int * tree
exception Present

let rec ins x = function
  | E -> T (E, x, E)
  | T (l, y, r) ->
    if x = y then raise Present
    else if x < y then T (ins x l, y, r)
    else T (l, y, ins x r)

let has_duplicates l =
  try let _ = List.fold_right ins l E in false with Present -> true
(* === quadratic equation === *)
exception Complex_roots;;
exception Not_quadratic of string;;

let discriminant (a, b, c) = b *. b -. 4. *. a *. c;;

let roots (a, b, c) =
  if a = 0. then raise (Not_quadratic "a is zero")
  else
    let d = discriminant (a, b, c) in
    if d < 0. then raise Complex_roots
    else ((-. b -. sqrt d) /. (2. *. a), (-. b +. sqrt d) /. (2. *. a));;

try fst (roots (1., 2., 5.)) with Complex_roots -> nan;;
(* === overflow check === *)
exception Overflow of int * int

let mul_exact a b = if a <> 0 && b > max_int / a then raise (Overflow (a, b)) else a * b

let largest_factorial () =
  let rec go n f =
    match mul_exact f (n + 1) with
    | f' -> go (n + 1) f'
    | exception Overflow _ -> (n, f)
  in
  go 1 1

let () = let n, f = largest_factorial () in Printf.printf "%d! = %d\n" n f
(* === cleaning up afterwards === *)
let protect action cleanup =
  let result = try action () with e -> cleanup (); raise e in
  cleanup ();
  result

let traced name f x =
  print_endline ("enter " ^ name);
  protect (fun () -> f x) (fun () -> print_endline ("leave " ^ name))

let n = try traced "hd" List.hd [] with Failure _ -> 0
(* === lift controller === *)
exception No_such_floor of int
type request = Up of int | Down of int

let move top floor r =
  let target = match r with Up n -> floor + n | Down n -> floor - n in
  if target < 0 || target > top then raise (No_such_floor target) else target

let rec serve top floor = function
  | [] -> floor
  | r :: rs ->
    let next =
      try move top floor r
      with No_such_floor f -> Printf.printf "ignored %d\n" f; floor in
    serve top next rs
(* === looking in several tables === *)
let rec search key tables =
  match tables with
  | [] -> raise Not_found
  | t :: ts -> try List.assoc key t with Not_found -> search key ts

let setting key user = try search key [user; [("tabs", 8); ("width", 80)]] with Not_found -> 0

let () = assert (setting "tabs" [("tabs", 2)] + setting "width" [] = 82)
(* === homework: bank transfers === *)
type account = string * int
type order = Deposit of string * int | Transfer of string * string * int

exception Unknown_account of string
exception Insufficient of string * int

let rec balance (name : string) (bank : account list) : int =
  match bank with
  | [] -> raise (Unknown_account name)
  | (n, b) :: rest -> if n = name then b else balance name rest

let adjust name delta bank =
  let b = balance name bank + delta in
  if b < 0 then raise (Insufficient (name, -b))
  else List.map (fun (n, old) -> if n = name then (n, b) else (n, old)) bank

let perform bank = function
  | Deposit (a, sum) -> adjust a sum bank
  | Transfer (a, b, sum) -> adjust b sum (adjust a (-sum) bank)

let reason = function
  | Unknown_account a -> "who is " ^ a
  | Insufficient (a, n) -> a ^ " lacks " ^ string_of_int n
  | e -> raise e

let rec process bank orders log =
  match orders with
  | [] -> (bank, List.rev log)
  | o :: os ->
    (match perform bank o with
     | bank' -> process bank' os log
     | exception e -> process bank os (reason e :: log))

let () =
  let _, log = process [("ann", 50); ("bob", 0)] [Transfer ("ann", "bob", 70); Deposit ("cy", 5)] [] in
  List.iter print_endline log
