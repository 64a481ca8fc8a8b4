(* === factorial two ways === *)
let rec fact_rec n = if n = 0 then 1 else n * fact_rec (n - 1);;

let fact_loop n =
  let result = ref 1 in
  for i = 1 to n do
    result := !result * i
  done;
  !result;;

for n = 0 to 10 do assert (fact_rec n = fact_loop n) done;;

(* === even fibonacci numbers === *)
let shift a b =
  let sum = !a + !b in
  a := !b;
  b := sum

let even_sum limit =
  let a = ref 1 and b = ref 2 and total = ref 0 in
  while !a <= limit do
    if !a mod 2 = 0 then total := !total + !a;
    shift a b
  done;
  !total

let () = print_endline (string_of_int (even_sum 4000))

(* === imperative list functions === *)
let reverse (lst : 'a list) : 'a list =
  let todo = ref lst in
  let out = ref [] in
  while !todo <> [] do
    out := List.hd !todo :: !out;
    todo := List.tl !todo
  done;
  !out

let filter keep lst =
  let out = ref [] in
  List.iter (fun x -> if keep x then out := x :: !out) lst;
  reverse !out

let short = filter (fun w -> String.length w < 4) ["one"; "three"; "six"]

(* === countdown === *)
let announce n =
  if n > 0 then begin
    print_int n;
    print_string "... "
  end else
    print_endline "lift off!"

let countdown start =
  for t = start downto 0 do
    announce t
  done

let main () = countdown 10

let () = main ()

(* === for as a function === *)
let rec for_each (lo, hi) body =
  if lo > hi then ()
  else (body lo; for_each (lo + 1, hi) body)

let sum_of f n =
  let s = ref 0 in
  for_each (1, n) (fun i -> s := !s + f i);
  !s

let difference n =
  let plain = sum_of (fun i -> i) n in
  plain * plain - sum_of (fun i -> i * i) n

(* === armstrong numbers === *)
let power b e =
  let p = ref 1 in
  for _ = 1 to e do p := !p * b done;
  !p

let armstrong n =
  let s = string_of_int n in
  let t = ref 0 in
  String.iter (fun c -> t := !t + power (int_of_char c - 48) (String.length s)) s;
  !t = n

let () = for n = 100 to 999 do if armstrong n then Printf.printf "%d\n" n done

(* === snail in a well === *)
let one_day height up down depth =
  height := !height +. up;
  if !height < depth then height := !height -. down

let days_to_escape depth =
  let height = ref 0. and days = ref 0 in
  while !height < depth do
    one_day height 3. 1.75 depth;
    incr days
  done;
  !days

let answer = days_to_escape 10.

(* === tally of answers === *)
let yes = ref 0
let no = ref 0

let vote v = incr (if v then yes else no)

let clear () = yes := 0; no := 0

let result () =
  if !yes > !no then "passed" else if !yes < !no then "rejected" else "tied"

let poll votes =
  clear ();
  List.iter vote votes;
  result ()

(* === aliases === *)
let add_to r n = r := !r + n;;

let double_all refs = List.iter (fun r -> add_to r !r) refs;;

let values refs = List.map (fun r -> !r) refs;;

let a = ref 1;;
let cells = [a; ref 5; a];;
double_all cells;;
values cells = [4; 10; 4];;

(* === russian multiplication === *)
let odd n = n mod 2 <> 0

let multiply (x : int) (y : int) : int =
  let a = ref x and b = ref y and acc = ref 0 in
  while !a > 0 do
    if odd !a then acc := !acc + !b;
    a := !a / 2;
    b := !b * 2
  done;
  !acc

let cube n = multiply n (multiply n n)

(* === heads and legs === *)
let legs hens cows = 2 * hens + 4 * cows

let solve heads wanted =
  let answer = ref None in
  for cows = 0 to heads do
    if legs (heads - cows) cows = wanted then answer := Some (heads - cows, cows)
  done;
  !answer

let () =
  match solve 35 94 with
  | Some (h, c) -> Printf.printf "%d hens and %d cows\n" h c
  | None -> print_endline "impossible"

(* === paying off a card === *)
let month debt rate payment = debt *. (1.0 +. rate /. 12.0) -. payment

let schedule debt rate payment =
  if month debt rate payment >= debt then print_endline "never paid off"
  else begin
    let left = ref debt and m = ref 0 in
    while !left > 0.0 do
      incr m;
      left := month !left rate payment;
      Printf.printf "%2d %8.2f\n" !m (max 0.0 !left)
    done
  end

let () = schedule 900.0 0.19 120.0

(* === reverse and add === *)
let flip n =
  let m = ref n and r = ref 0 in
  while !m <> 0 do
    r := 10 * !r + !m mod 10;
    m := !m / 10
  done;
  !r

let rec to_palindrome n steps =
  if flip n = n then (n, steps) else to_palindrome (n + flip n) (steps + 1)

let p, k = to_palindrome 87 0

(* === floyd triangle === *)
let next = ref 1

let emit () =
  print_int !next;
  print_char ' ';
  next := !next + 1

let floyd rows =
  next := 1;
  for r = 1 to rows do
    for _ = 1 to r do emit () done;
    print_newline ()
  done
;;
floyd 4

(* === ordinal dates === *)
let suffix n =
  if n / 10 mod 10 = 1 then "th"
  else match n mod 10 with 1 -> "st" | 2 -> "nd" | 3 -> "rd" | _ -> "th"

let meetings first gap =
  let day = ref first and text = ref "" in
  while !day <= 31 do
    text := !text ^ string_of_int !day ^ suffix !day ^ " ";
    day := !day + gap
  done;
  String.trim !text

let () = print_endline (meetings 2 7)
