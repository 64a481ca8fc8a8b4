(* === mean in one pass === *)
let sum_and_count l =
  let rec loop s n = function
    | [] -> (s, n)
    | x :: r -> loop (s +. x) (n + 1) r
  in
  loop 0. 0 l

let mean l =
  let s, n = sum_and_count l in
  if n = 0 then 0. else s /. float_of_int n

let centred l = let m = mean l in List.map (fun x -> x -. m) l
(* === tail-recursive append and flatten === *)
let rec rev_onto l acc =
  match l with
  | [] -> acc
  | h :: t -> rev_onto t (h :: acc)

let append a b = rev_onto (rev_onto a []) b

let flatten ll =
  let rec aux ll acc =
    match ll with
    | [] -> rev_onto acc []
    | l :: more -> aux more (rev_onto l acc)
  in aux ll []

let () = assert (flatten [[1]; [2; 3]] = append [1; 2] [3])
(* === longest hailstone run === *)
let step n = if n mod 2 = 0 then n / 2 else 3 * n + 1;;

let flight n =
  let rec count n acc = if n = 1 then acc else count (step n) (acc + 1) in
  count n 0;;

let champion limit =
  let rec search i best len =
    if i > limit then (best, len)
    else
      let f = flight i in
      if f > len then search (i + 1) i f else search (i + 1) best len
  in search 1 1 0;;

print_int (fst (champion 100));;
(* === modular power === *)
let rec pow_helper (base : int) (e : int) (m : int) (acc : int) : int =
  if e = 0 then acc
  else if e mod 2 = 1 then pow_helper base (e - 1) m (acc * base mod m)
  else pow_helper (base * base mod m) (e / 2) m acc

let pow_mod base e m = pow_helper base e m 1

let probably_prime (n : int) : bool =
  List.for_all (fun a -> a >= n || pow_mod a (n - 1) n = 1) [2; 3; 5; 7]
(* === running balance === *)
let balances start moves =
  let rec go current history = function
    | [] -> List.rev history
    | m :: ms ->
      let next = current + m in
      go next (next :: history) ms
  in
  go start [start] moves

let ever_overdrawn start moves =
  List.exists (fun b -> b < 0) (balances start moves)

let () = if ever_overdrawn 20 [-5; -30; 40] then print_endline "overdrawn"
(* === cut into pages === *)
let paginate size items =
  let rec aux page n pages items =
    match items with
    | [] -> if page = [] then pages else List.rev page :: pages
    | x :: xs ->
      if n = size then aux [x] 1 (List.rev page :: pages) xs
      else aux (x :: page) (n + 1) pages xs
  in
  List.rev (aux [] 0 [] items)

let page size k items = List.nth (paginate size items) (k - 1)

let second = page 2 2 ["a"; "b"; "c"; "d"; "e"]
(* === best segment sum === *)
let rec scan (l, here, best) =
  match l with
  | [] -> best
  | x :: tl ->
    let here' = max 0 (here + x) in
    scan (tl, here', max best here')

let best_segment l = scan (l, 0, 0)

let rec changes = function
  | p :: q :: r -> (q - p) :: changes (q :: r)
  | _ -> []

let best_profit prices = best_segment (changes prices)
(* === prime factors === *)
let factors n =
  let rec try_from d n found =
    if n = 1 then found
    else if n mod d = 0 then try_from d (n / d) (d :: found)
    else try_from (d + 1) n found
  in
  List.rev (try_from 2 n [])

let show n =
  string_of_int n ^ " = " ^ String.concat " * " (List.map string_of_int (factors n))

let () = print_endline (show 360)
(* === square root by iteration === *)
let close_enough a b = abs_float (a -. b) < 1e-9

let fixed_point f start =
  let rec iter guess steps =
    let next = f guess in
    if close_enough guess next then (next, steps)
    else iter next (steps + 1)
  in
  iter start 0

let root x =
  let (r, _) = fixed_point (fun g -> (g +. x /. g) /. 2.) 1. in r
(* === balanced brackets === *)
let closer c = match c with '(' -> ')' | '[' -> ']' | _ -> '}'

let is_opener c = List.mem c ['('; '['; '{']

let balanced (cs : char list) : bool =
  let rec check cs expected =
    match cs, expected with
    | [], [] -> true
    | c :: r, _ when is_opener c -> check r (closer c :: expected)
    | c :: r, e :: es -> c = e && check r es
    | _, _ -> false
  in
  check cs []
(* === longest winning streak === *)
let streak pred l =
  let rec walk l cur best = match l with
    | [] -> max cur best
    | h::t -> if pred h then walk t (cur+1) best else walk t 0 (max cur best)
  in walk l 0 0
;;
let won (scored, conceded) = scored > conceded
;;
let season = [(2,1); (3,0); (0,0); (1,0)]
;;
Printf.printf "%d wins in a row\n" (streak won season)
(* === greedy change === *)
let give_change coins amount =
  let rec pick coins left purse =
    if left = 0 then Some purse
    else begin
      match coins with
      | [] -> None
      | c :: smaller ->
        if c <= left then pick coins (left - c) (c :: purse)
        else pick smaller left purse
    end
  in
  pick coins amount []

let coins_needed amount =
  match give_change [50; 20; 10; 5; 2; 1] amount with
  | Some p -> List.length p
  | None -> -1
(* === years to repay a loan === *)
let after_year (rate : float) (payment : float) (debt : float) : float =
  debt *. (1.0 +. rate) -. payment

let years_to_repay rate payment debt =
  let rec helper debt years =
    if debt <= 0.0 || years >= 100 then years
    else helper (after_year rate payment debt) (years + 1)
  in
  helper debt 0

let answer = years_to_repay 0.04 1200.0 10000.0
(* === homework: word wrapping === *)
let words text =
  List.filter (fun w -> w <> "") (String.split_on_char ' ' text)

let width line =
  let rec aux acc = function
    | [] -> acc
    | [w] -> acc + String.length w
    | w :: ws -> aux (acc + String.length w + 1) ws
  in
  aux 0 line

let fits limit line w = width (w :: line) <= limit

let wrap limit ws =
  let rec fill line lines ws =
    match ws with
    | [] -> List.rev (List.rev line :: lines)
    | w :: rest ->
      if line = [] || fits limit line w then fill (w :: line) lines rest
      else fill [w] (List.rev line :: lines) rest
  in
  fill [] [] ws

let rec spaces n acc = if n <= 0 then acc else spaces (n - 1) (" " ^ acc)

let centre limit line =
  spaces ((limit - width line) / 2) "" ^ String.concat " " line

let typeset limit text =
  words text |> wrap limit |> List.map (centre limit)

let () = List.iter print_endline (typeset 12 "the rain falls softly on the old town")
