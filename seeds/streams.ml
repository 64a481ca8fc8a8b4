(* === naturals and squares === *)
type 'a stream = Cons of 'a * (unit -> 'a stream)

let rec from n = Cons (n, fun () -> from (n + 1))

let rec smap f (Cons (h, t)) = Cons (f h, fun () -> smap f (t ()))

let rec take n (Cons (h, t)) = if n = 0 then [] else h :: take (n - 1) (t ())

let () = assert (take 3 (smap (fun x -> x * x) (from 1)) = [1; 4; 9])
(* === lazy primes === *)
type 'a inf = More of 'a * 'a inf Lazy.t

let rec count_from n = More (n, lazy (count_from (succ n)))

let rec filter p (More (x, r)) =
  if p x then More (x, lazy (filter p (Lazy.force r))) else filter p (Lazy.force r)

let rec sieve (More (p, r)) =
  More (p, lazy (sieve (filter (fun n -> n mod p <> 0) (Lazy.force r))))

let rec nth (More (x, r)) i = if i = 0 then x else nth (Lazy.force r) (i - 1);;

nth (sieve (count_from 2)) 20;;
(* === converging sequences === *)
type seq = Next of float * (unit -> seq)

let rec iterate (f : float -> float) (x : float) : seq = Next (x, fun () -> iterate f (f x))

let rec within (eps : float) (s : seq) : float =
  let Next (a, rest) = s in
  let (Next (b, _) as s') = rest () in
  if abs_float (a -. b) < eps then b else within eps s'

let golden = within 1e-6 (iterate (fun x -> 1. +. 1. /. x) 1.)
(* === finite lazy lists === *)
type 'a llist = LNil | LCons of 'a * (unit -> 'a llist)

let rec of_list = function
  | [] -> LNil
  | x :: xs -> LCons (x, fun () -> of_list xs)

let rec append a later =
  match a with
  | LNil -> later ()
  | LCons (x, r) -> LCons (x, fun () -> append (r ()) later)

let rec cycle l = if l = [] then LNil else append (of_list l) (fun () -> cycle l)

let shifts = cycle ["early"; "late"; "night"]
(* === hamming numbers === *)
type s = S of int * s Lazy.t

let rec scale k (S (x, t)) = S (k * x, lazy (scale k (Lazy.force t)))

let rec merge (S (x, xs) as a) (S (y, ys) as b) =
  if x < y then S (x, lazy (merge (Lazy.force xs) b))
  else if y < x then S (y, lazy (merge a (Lazy.force ys)))
  else S (x, lazy (merge (Lazy.force xs) (Lazy.force ys)))

let rec hamming = S (1, lazy (merge (scale 2 hamming) (merge (scale 3 hamming) (scale 5 hamming))))
(* === standard sequences === *)
let rec powers b n () = Seq.Cons (n, powers b (n * b))

let rec below limit s =
  match s () with
  | Seq.Cons (x, rest) when x < limit -> x :: below limit rest
  | _ -> []

let () =
  powers 2 1
  |> Seq.map (fun p -> p - 1)
  |> Seq.filter (fun m -> m mod 3 <> 0)
  |> below 1000
  |> List.iter (Printf.printf "%d ")
(* === streams as records === *)
type 'a flow = { head : 'a; tail : unit -> 'a flow }

let rec constant v = { head = v; tail = (fun () -> constant v) }

let rec running total s =
  let t = total + s.head in
  { head = t; tail = (fun () -> running t (s.tail ())) }

let rec first_such p s = if p s.head then s.head else first_such p (s.tail ())

let triangular = running 0 (running 0 (constant 1))

let () = print_int (first_such (fun t -> t > 100) triangular)
(* === same fringe === *)
type 'a tree = Leaf of 'a | Node of 'a tree * 'a tree
type 'a gen = Done | Yield of 'a * (unit -> 'a gen)

let rec fringe t after =
  match t with
  | Leaf x -> Yield (x, after)
  | Node (l, r) -> fringe l (fun () -> fringe r after)

let rec agree g h =
  match g, h with
  | Done, Done -> true
  | Yield (x, g'), Yield (y, h') -> x = y && agree (g' ()) (h' ())
  | _ -> false

let same_fringe s t = let stop () = Done in agree (fringe s stop) (fringe t stop)
(* === infinite tree of fractions === *)
type 'a itree = N of 'a * 'a itree Lazy.t * 'a itree Lazy.t;;

let rec grow (a, b) = N ((a, b), lazy (grow (a, a + b)), lazy (grow (a + b, b)));;

let rec level d t = match t with
  | N (v, _, _) when d = 0 -> [v]
  | N (_, lazy l, lazy r) -> level (d - 1) l @ level (d - 1) r;;

level 3 (grow (1, 1));;
(* === delayed conditions === *)
let rec all_lazy = function
  | [] -> true
  | c :: cs -> Lazy.force c && all_lazy cs

let choose cond if_true if_false = if all_lazy cond then if_true () else if_false ()

let ratio a b =
  choose [lazy (b <> 0); lazy (a mod b = 0)]
    (fun () -> string_of_int (a / b))
    (fun () -> "not exact")

let () = print_endline (ratio 6 0)
(* === enumerating pairs === *)
type 'a str = Str of (unit -> 'a * 'a str)

let rec unfold f s = Str (fun () -> let (v, s') = f s in (v, unfold f s'))

let rec prefix (n, Str g) =
  if n <= 0 then [] else let (v, rest) = g () in v :: prefix (n - 1, rest)

let zigzag (i, j) = ((i, j), if i = 0 then (j + 1, 0) else (i - 1, j + 1))

let ten = prefix (10, unfold zigzag (0, 0))
(* === homework: power series === *)
type series = Term of float * series Lazy.t

let head (Term (a, _)) = a
let tail (Term (_, r)) = Lazy.force r

let rec zeros = Term (0., lazy zeros)

let rec plus s t = Term (head s +. head t, lazy (plus (tail s) (tail t)))

let rec scale k s = Term (k *. head s, lazy (scale k (tail s)))

let rec times s t =
  Term (head s *. head t, lazy (plus (scale (head s) (tail t)) (times (tail s) t)))

let integral c s =
  let rec go n s = Term (head s /. float_of_int n, lazy (go (n + 1) (tail s))) in
  Term (c, lazy (go 1 s))

let exponential =
  let rec from n c = Term (c, lazy (from (n + 1) (c /. float_of_int n))) in
  from 1 1.

let rec value terms s x =
  if terms = 0 then 0.
  else head s +. x *. value (terms - 1) (tail s) x

let () =
  let square = times exponential exponential in
  Printf.printf "%f\n" (value 12 (integral 0.5 square) 1.)
