(* === traffic lights === *)
type light = Red | Amber | Green

let next = function Red -> Green | Green -> Amber | Amber -> Red
let duration = function Red -> 30 | Green -> 25 | Amber -> 5

let rec after seconds l =
  if seconds < duration l then l else after (seconds - duration l) (next l)

let () = assert (after 57 Red = Amber)
(* === peano numbers === *)
type nat = Z | S of nat

let rec add m n = match m with Z -> n | S p -> S (add p n)
let rec mul m n = match m with Z -> Z | S p -> add n (mul p n)

let rec fact n = match n with
  | Z -> S Z
  | S p -> mul n (fact p)

let rec int_of_nat = function Z -> 0 | S p -> 1 + int_of_nat p;;

int_of_nat (fact (S (S (S Z))));;
(* === mixed numbers === *)
type number = Int of int | Real of float

let as_float (n : number) : float =
  match n with
  | Int i -> float_of_int i
  | Real r -> r

let plus (a : number) (b : number) : number =
  match (a, b) with
  | (Int x, Int y) -> Int (x + y)
  | _ -> Real (as_float a +. as_float b)

let total = List.fold_left plus (Int 0) [Int 2; Real 0.5]
(* === pizza prices === *)
type size = Small | Large
type topping = Cheese | Ham | Veg of string | Double of topping
type pizza = Pizza of size * topping list

let rec topping_price t =
  match t with
  | Cheese -> 1.0
  | Ham -> 1.8
  | Veg _ -> 0.6
  | Double t -> 2.0 *. topping_price t

let price (Pizza (size, tops)) =
  let base = if size = Small then 6.0 else 9.0 in
  List.fold_left (fun p t -> p +. topping_price t) base tops

let () = print_float (price (Pizza (Large, [Double Cheese; Veg "olive"])))
(* === home-made lists === *)
type 'a mylist = Nil | Cons of 'a * 'a mylist

let rec concat a b =
  match a with
  | Nil -> b
  | Cons (h, t) -> Cons (h, concat t b)

let rec reverse = function
  | Nil -> Nil
  | Cons (h, t) -> concat (reverse t) (Cons (h, Nil))

let mirrored l = concat l (reverse l)
(* === dna strands === *)
type base = A | C | G | T
type strand = base list

let pair b = match b with A -> T | T -> A | C -> G | G -> C

let opposite (s : strand) : strand = List.rev_map pair s

let rec codons (s : strand) = match s with
  | a :: b :: c :: rest -> (a, b, c) :: codons rest
  | _ -> []

let has_start s = List.mem (A, T, G) (codons s @ codons (opposite s))
(* === temperatures in several scales === *)
type temp = Celsius of float | Fahrenheit of float | Kelvin of float;;

let in_celsius = function
    Celsius c -> c
  | Fahrenheit f -> (f -. 32.) /. 1.8
  | Kelvin k -> k -. 273.15;;

let warmer a b = if in_celsius a >= in_celsius b then a else b;;

warmer (Fahrenheit 70.) (warmer (Kelvin 280.) (Celsius 19.));;
(* === vending machine === *)
type state = Idle | Credit of int
type event = Coin of int | Choose of string * int | Cancel

let react state event =
  match state, event with
  | Idle, Coin c -> Credit c, []
  | Credit n, Coin c -> Credit (n + c), []
  | Credit n, Choose (item, cost) when n >= cost -> Idle, [item]
  | Credit n, Cancel -> Idle, ["refund " ^ string_of_int n]
  | s, _ -> s, []

let rec run state = function
  | [] -> []
  | e :: es -> let s, out = react state e in out @ run s es
(* === resistor networks === *)
type circuit =
  | Resistor of float
  | Series of circuit * circuit
  | Parallel of circuit * circuit

let rec resistance c =
  match c with
  | Resistor r -> r
  | Series (a, b) -> resistance a +. resistance b
  | Parallel (a, b) -> 1. /. (1. /. resistance a +. 1. /. resistance b)

let rec ladder n r =
  if n = 0 then Resistor r
  else Series (Resistor r, Parallel (Resistor r, ladder (n - 1) r))

let current = 12. /. resistance (ladder 4 100.)
(* === roman numerals === *)
type numeral = I | V | X | L | C

let worth = function I -> 1 | V -> 5 | X -> 10 | L -> 50 | C -> 100

let rec read digits =
  match digits with
  | [] -> 0
  | a :: b :: rest when worth a < worth b -> worth b - worth a + read rest
  | a :: rest -> worth a + read rest

let () = Printf.printf "%d\n" (read [X; C; I; V])
(* === nested lists === *)
type 'a nested = Item of 'a | Group of 'a nested list

let rec items = function
  | Item x -> [x]
  | Group g -> List.concat (List.map items g)

let rec deep_rev = function
  | Item x -> Item x
  | Group g -> Group (List.rev_map deep_rev g)

let symmetric n = items n = items (deep_rev n)

let yes = symmetric (Group [Item 1; Group [Item 2; Item 1]])
(* === patching a list === *)
type 'a edit = Keep of int | Delete | Insert of 'a

let rec patch edits l =
  match edits, l with
  | [], _ -> l
  | Insert x :: es, _ -> x :: patch es l
  | Keep 0 :: es, _ -> patch es l
  | Keep n :: es, h :: t -> h :: patch (Keep (n - 1) :: es) t
  | Delete :: es, _ :: t -> patch es t
  | _, [] -> failwith "patch does not apply"

let replace i x l = patch [Keep i; Delete; Insert x] l
(* === homework: melodies === *)
type pitch = Do | Re | Mi | Fa | Sol | La | Si
type music =
  | Note of pitch * int * float
  | Rest of float
  | Then of music * music
  | Together of music * music

let semitone p =
  match p with
  | Do -> 0 | Re -> 2 | Mi -> 4 | Fa -> 5 | Sol -> 7 | La -> 9 | Si -> 11

let frequency p octave =
  440. *. 2. ** (float_of_int (semitone p - 9 + 12 * (octave - 4)) /. 12.)

let rec length m =
  match m with
  | Note (_, _, d) | Rest d -> d
  | Then (a, b) -> length a +. length b
  | Together (a, b) -> max (length a) (length b)

let rec octave_up m =
  match m with
  | Note (p, o, d) -> Note (p, o + 1, d)
  | Rest _ -> m
  | Then (a, b) -> Then (octave_up a, octave_up b)
  | Together (a, b) -> Together (octave_up a, octave_up b)

let tune pitches = List.fold_right (fun p m -> Then (Note (p, 4, 1.), m)) pitches (Rest 0.)

let canon delay m = Together (m, Then (Rest delay, octave_up m))

let rec events time m =
  match m with
  | Note (p, o, _) -> [(time, frequency p o)]
  | Rest _ -> []
  | Then (a, b) -> events time a @ events (time +. length a) b
  | Together (a, b) -> List.merge compare (events time a) (events time b)

let score = events 0. (canon 2. (tune [Do; Re; Mi; Do]))
(* === homework: train fares === *)
type passenger = Child | Adult | Senior of int
type travel_class = First | Second
type ticket =
  | Single of int * travel_class
  | Return of int * travel_class
  | Pass of int

let per_km = function First -> 0.25 | Second -> 0.15

let rec full_fare (t : ticket) : float =
  match t with
  | Single (km, c) -> float km *. per_km c
  | Return (km, c) -> 1.8 *. full_fare (Single (km, c))
  | Pass days -> 20. *. float days

let passenger_of_age (age : int) : passenger =
  if age < 12 then Child else if age >= 65 then Senior age else Adult

let discount (p : passenger) : float =
  match p with
  | Child -> 0.5
  | Adult -> 0.
  | Senior age -> if age > 80 then 1. else 0.3

let fare p t = full_fare t *. (1. -. discount p)

let rec family_fare ages t =
  match ages with
  | [] -> 0.
  | a :: rest -> fare (passenger_of_age a) t +. family_fare rest t

let cheaper ages t1 t2 = if family_fare ages t1 <= family_fare ages t2 then t1 else t2

let choice = cheaper [40; 38; 7] (Return (120, Second)) (Pass 2)
