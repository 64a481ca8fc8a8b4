(* === ticket dispenser === *)
let make_counter () =
  let n = ref 0 in
  fun () ->
    n := !n + 1;
    !n

let next_ticket = make_counter ()

let label prefix = prefix ^ string_of_int (next_ticket ())

let () = print_endline (label "A"); print_endline (label "B")

(* === running average === *)
let averager () =
  let sum = ref 0.0 and count = ref 0 in
  let add x = sum := !sum +. x; incr count in
  let mean () = if !count = 0 then 0.0 else !sum /. float_of_int !count in
  (add, mean)

let mean_of values =
  let (add, mean) = averager () in
  List.iter add values;
  mean ()

(* === sort three references === *)
let swap (a : int ref) (b : int ref) : unit =
  let t = !a in
  a := !b;
  b := t

let order a b = if !a > !b then swap a b

let order3 a b c = order a b; order b c; order a b

let () =
  let x = ref 9 and y = ref (-2) and z = ref 4 in
  order3 x y z;
  assert (!x = -2)

(* === compute once === *)
let once f =
  let saved = ref None in
  fun () ->
    match !saved with
    | Some v -> v
    | None ->
      let v = f () in
      saved := Some v;
      v

let secret = once (fun () -> print_endline "drawing"; Random.int 100)
let doubled = secret () + secret ()

(* === count calls === *)
let calls = ref 0;;

let rec fib n =
  incr calls;
  if n < 2 then n else fib (n - 1) + fib (n - 2);;

let measure f x =
  calls := 0;
  let r = f x in
  (r, !calls);;

snd (measure fib 15);;

(* === record of closures === *)
type dimmer = { up : unit -> unit; down : unit -> unit; level : unit -> int }

let new_dimmer top =
  let l = ref 0 in
  { up = (fun () -> if !l < top then incr l);
    down = (fun () -> if !l > 0 then decr l);
    level = (fun () -> !l) }

let lamp = new_dimmer 5

let () =
  lamp.up ();
  lamp.up ();
  lamp.down ();
  print_int (lamp.level ())

(* === generator over a list === *)
let gen_of_list l =
  let rest = ref l in
  fun () ->
    match !rest with
    | [] -> None
    | h :: t -> rest := t; Some h

let rec drain g f =
  match g () with
  | None -> ()
  | Some x -> f x; drain g f

let () = drain (gen_of_list ['o'; 'k']) print_char

(* === password account homework === *)
type request = Deposit of int | Withdraw of int | Balance

exception Locked
exception Overdrawn of int

let open_account (password : string) (initial : int) =
  let balance = ref initial in
  let failures = ref 0 in
  let perform = function
    | Deposit n -> balance := !balance + n
    | Withdraw n ->
      if n > !balance then raise (Overdrawn (n - !balance))
      else balance := !balance - n
    | Balance -> ()
  in
  fun attempt req ->
    if !failures >= 3 then raise Locked
    else if attempt <> password then begin
      incr failures;
      None
    end else begin
      failures := 0;
      perform req;
      Some !balance
    end

let try_request account pw req =
  try
    match account pw req with
    | Some b -> "balance is " ^ string_of_int b
    | None -> "wrong password"
  with
  | Locked -> "account locked"
  | Overdrawn missing -> Printf.sprintf "short by %d" missing

let mine = open_account "tulip" 50
let () = print_endline (try_request mine "tulip" (Withdraw 80))

(* === undo history === *)
let text = ref ""
let history : string list ref = ref []

let type_in s =
  history := !text :: !history;
  text := !text ^ s

let undo () =
  match !history with
  | [] -> print_endline "nothing to undo"
  | old :: older -> text := old; history := older

let () = type_in "Dear"; type_in " Sir"; undo (); print_endline !text

(* === event listeners === *)
let listeners : (int -> unit) list ref = ref []

let subscribe f = listeners := !listeners @ [f]

let fire value = List.iter (fun f -> f value) !listeners

let () =
  let highest = ref min_int in
  subscribe (fun v -> highest := max !highest v);
  subscribe (Printf.printf "got %d\n");
  fire 42

(* === linked cells === *)
type 'a chain = Nil | Link of 'a * 'a chain ref

let rec append cell x =
  match !cell with
  | Nil -> cell := Link (x, ref Nil)
  | Link (_, next) -> append next x

let rec size cell = match !cell with Nil -> 0 | Link (_, next) -> 1 + size next

let () =
  let c = ref Nil in
  append c 2.5;
  append c 0.1;
  assert (size c = 2)

(* === home made loops === *)
let rec repeat_until body stop =
  body ();
  if not (stop ()) then repeat_until body stop

let years_to_double rate =
  let money = ref 1.0 and years = ref 0 in
  repeat_until
    (fun () -> money := !money *. (1.0 +. rate); incr years)
    (fun () -> !money >= 2.0);
  !years

let answer = years_to_double 0.03

(* === number the leaves === *)
type 'a tree = Leaf of 'a | Fork of 'a tree * 'a tree

let fresh r = let v = !r in r := v + 1; v

let number t =
  let r = ref 0 in
  let rec walk = function
    | Leaf x -> Leaf (fresh r, x)
    | Fork (a, b) ->
      let a' = walk a in
      Fork (a', walk b)
  in
  walk t

(* === congruential generator === *)
let seed = ref 2718

let rand () =
  seed := (!seed * 1103 + 12345) mod 65536;
  !seed

let uniform () = float (rand ()) /. 65536.

let between lo hi = lo +. (hi -. lo) *. uniform ()

let samples = List.init 5 (fun _ -> between (-1.) 1.)

(* === indented tracing === *)
let depth = ref 0

let say msg = print_endline (String.make (2 * !depth) ' ' ^ msg)

let nested name action =
  say ("enter " ^ name);
  incr depth;
  let result = action () in
  decr depth;
  result

let rec fact n =
  nested (string_of_int n) (fun () -> if n = 0 then 1 else n * fact (n - 1))

(* === round robin === *)
let cycle (items : 'a array) : unit -> 'a =
  let i = ref (-1) in
  fun () ->
    i := (!i + 1) mod Array.length items;
    items.(!i)

let assign chores people =
  let whose_turn = cycle people in
  List.map (fun chore -> (chore, whose_turn ())) chores

let rota = assign ["dishes"; "bins"; "floor"] [| "Mia"; "Raj" |]
