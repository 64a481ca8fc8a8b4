(* === powers in a monoid === *)
module type MONOID = sig
  type t
  val one : t
  val op : t -> t -> t
end

module Power (M : MONOID) = struct
  let rec pow x n =
    if n = 0 then M.one
    else if n mod 2 = 0 then pow (M.op x x) (n / 2)
    else M.op x (pow x (n - 1))
end

module Text = Power (struct type t = string let one = "" let op = (^) end)

let () = print_endline (Text.pow "-=" 10)
(* === sorted lists over an order === *)
module type ORD = sig type t val leq : t -> t -> bool end

module Sorted (O : ORD) = struct
  let rec add x = function
    | y :: ys when not (O.leq x y) -> y :: add x ys
    | l -> x :: l
  let of_list l = List.fold_right add l []
end

module ByAge = struct
  type t = string * int
  let leq (_, a) (_, b) = a <= b
end

module People = Sorted (ByAge)

let youngest = fst (List.hd (People.of_list [("Ivo", 31); ("Pia", 8)]))
(* === arithmetic modulo n === *)
module Mod (N : sig val n : int end) = struct
  let norm x = ((x mod N.n) + N.n) mod N.n
  let add a b = norm (a + b)
  let mul a b = norm (a * b)
  let inverse a = List.find_opt (fun b -> mul a b = 1) (List.init N.n (fun i -> i))
end

module Z7 = Mod (struct let n = 7 end)

let divide a b = match Z7.inverse b with
  | Some i -> Z7.mul a i
  | None -> raise Division_by_zero
(* === printers from printers === *)
module type SHOW = sig type t val show : t -> string end

module ShowList (S : SHOW) : SHOW with type t = S.t list = struct
  type t = S.t list
  let show l = "[" ^ String.concat "; " (List.map S.show l) ^ "]"
end

module ShowBool = struct
  type t = bool
  let show b = if b then "T" else "F"
end

module Grid = ShowList (ShowList (ShowBool));;

print_string (Grid.show [[true; false]; []]);;
(* === lexicographic pairs === *)
module Pair (A : Set.OrderedType) (B : Set.OrderedType) = struct
  type t = A.t * B.t
  let compare (a1, b1) (a2, b2) =
    match A.compare a1 a2 with
    | 0 -> B.compare b1 b2
    | c -> c
end

module Seat = Pair (Char) (Int)

let front_most (seats : Seat.t list) = List.hd (List.sort Seat.compare seats)

let s = front_most [('C', 4); ('A', 12)]
(* === dot product over a semiring === *)
module type SEMIRING = sig
  type t
  val zero : t
  val plus : t -> t -> t
  val times : t -> t -> t
end

module Linear (R : SEMIRING) = struct
  let dot u v = List.fold_left R.plus R.zero (List.map2 R.times u v)
  let apply m v = List.map (dot v) m
end

module Tropical = Linear (struct
    type t = float
    let zero = infinity
    let plus = min
    let times a b = a +. b
  end)

let best = Tropical.apply [[0.; 4.]; [2.; 0.]] [1.; 7.]
(* === utilities from a fold === *)
module type FOLDABLE = sig
  type 'a t
  val fold : ('b -> 'a -> 'b) -> 'b -> 'a t -> 'b
end

module Extras (F : FOLDABLE) = struct
  let to_list c = List.rev (F.fold (fun l x -> x :: l) [] c)
  let size c = F.fold (fun n _ -> n + 1) 0 c
end

module Opt = Extras (struct
    type 'a t = 'a option
    let fold f z = function None -> z | Some x -> f z x
  end)

let () = assert (Opt.size (Some 'x') = List.length (Opt.to_list (Some 3)))
(* === dictionary with custom equality === *)
module type EQ = sig type t val equal : t -> t -> bool end

module Dict (K : EQ) = struct
  type 'v t = (K.t * 'v) list
  let remove k (d : 'v t) : 'v t = List.filter (fun (j, _) -> not (K.equal j k)) d
  let add k v d = (k, v) :: remove k d
  let find k d = snd (List.find (fun (j, _) -> K.equal j k) d)
end

module Headers = Dict (struct
    type t = string
    let equal a b = String.lowercase_ascii a = String.lowercase_ascii b
  end)

let len = Headers.find "LENGTH" (Headers.add "Length" 12 [])
(* === ranges of anything countable === *)
module type ENUM = sig
  type t
  val to_int : t -> int
  val of_int : int -> t
end

module Range (E : ENUM) = struct
  let next x = E.of_int (E.to_int x + 1)
  let rec between a b = if E.to_int a > E.to_int b then [] else a :: between (next a) b
end

module Letters = Range (struct type t = char let to_int = Char.code let of_int = Char.chr end)

let () = List.iter print_char (Letters.between 'a' 'f')
(* === mapping in any monad === *)
module type MONAD = sig
  type 'a t
  val return : 'a -> 'a t
  val bind : 'a t -> ('a -> 'b t) -> 'b t
end

module Traverse (M : MONAD) = struct
  let rec map f = function
    | [] -> M.return []
    | x :: xs -> M.bind (f x) (fun y -> M.bind (map f xs) (fun ys -> M.return (y :: ys)))
end

module Choices = Traverse (struct
    type 'a t = 'a list
    let return x = [x]
    let bind l f = List.concat_map f l
  end)

let signs = Choices.map (fun n -> [n; -n]) [1; 2]
(* === running a simulation === *)
module type SYSTEM = sig
  type state
  val init : state
  val step : state -> state
end

module Run (S : SYSTEM) = struct
  let rec after n = if n = 0 then S.init else S.step (after (n - 1))
  let history n = List.init n after
end

module Rabbits = struct
  type state = int * int
  let init = (1, 0)
  let step (young, adult) = (adult, young + adult)
end

module R = Run (Rabbits)

let totals = List.map (fun (y, a) -> y + a) (R.history 8)
(* === homework: priority queue functor === *)
module type PRIORITY = sig
  type t
  val higher : t -> t -> bool
end

module type PQUEUE = sig
  type priority
  type 'a queue
  exception Empty
  val empty : 'a queue
  val insert : priority -> 'a -> 'a queue -> 'a queue
  val extract : 'a queue -> 'a * 'a queue
end

module Make (P : PRIORITY) : PQUEUE with type priority = P.t = struct
  type priority = P.t
  type 'a queue = Nil | Node of priority * 'a * 'a queue * 'a queue
  exception Empty

  let empty = Nil

  let rec merge a b =
    match a, b with
    | Nil, q | q, Nil -> q
    | Node (p, x, l, r), Node (q, y, l', r') ->
      if P.higher p q then Node (p, x, merge r b, l)
      else Node (q, y, merge r' a, l')

  let insert p x q = merge (Node (p, x, Nil, Nil)) q

  let extract = function
    | Nil -> raise Empty
    | Node (_, x, l, r) -> (x, merge l r)
end

module Agenda = Make (struct type t = float let higher a b = a < b end)

let rec in_order q =
  try
    let (x, rest) = Agenda.extract q in
    x :: in_order rest
  with Agenda.Empty -> []

let day = Agenda.insert 12.5 "lunch" (Agenda.insert 9. "lecture" Agenda.empty)

let () = List.iter print_endline (in_order day)
(* === homework: generic minimax === *)
module type GAME = sig
  type position
  val moves : position -> position list
  val show : position -> string
end

module Solver (G : GAME) = struct
  let rec winning p = List.exists (fun q -> not (winning q)) (G.moves p)

  let best_move p =
    match List.filter (fun q -> not (winning q)) (G.moves p), G.moves p with
    | q :: _, _ -> Some q
    | [], q :: _ -> Some q
    | [], [] -> None

  let rec play p =
    G.show p :: (match best_move p with None -> [] | Some q -> play q)
end

module Matches = struct
  type position = int
  let moves n = List.filter (fun m -> m >= 0) [n - 1; n - 2; n - 3]
  let show n = String.make n '|'
end

module S = Solver (Matches)

let announce n =
  print_endline (if S.winning n then "first player wins" else "second player wins");
  List.iter print_endline (S.play n)

let () = announce 10
