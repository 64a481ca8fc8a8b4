(* === abstract stack === *)
module type STACK = sig
  type 'a t
  val empty : 'a t
  val push : 'a -> 'a t -> 'a t
  val pop : 'a t -> ('a * 'a t) option
end

module ListStack : STACK = struct
  type 'a t = 'a list
  let empty = []
  let push x s = x :: s
  let pop = function [] -> None | x :: s -> Some (x, s)
end

let rec drain s = match ListStack.pop s with None -> [] | Some (x, r) -> x :: drain r

let reverse l = drain (List.fold_left (fun s x -> ListStack.push x s) ListStack.empty l)
(* === money in cents === *)
module Money : sig
  type t
  val of_float : float -> t
  val add : t -> t -> t
  val percent : int -> t -> t
  val to_string : t -> string
end = struct
  type t = int
  let of_float f = int_of_float (f *. 100. +. 0.5)
  let add a b = a + b
  let percent p m = m * p / 100
  let to_string m = Printf.sprintf "%d.%02d" (m / 100) (m mod 100)
end

let with_tip bill = Money.add bill (Money.percent 15 bill)

let () = print_endline (Money.to_string (with_tip (Money.of_float 42.5)))
(* === plane vectors === *)
module Vec = struct
  type t = float * float
  let zero = (0., 0.)
  let add (a, b) (c, d) = (a +. c, b +. d)
  let scale k (a, b) = (k *. a, k *. b)
end

let centroid (pts : Vec.t list) : Vec.t =
  let open Vec in
  scale (1. /. float (List.length pts)) (List.fold_left add zero pts)

let midpoint p q = centroid [p; q]
(* === extending the list module === *)
module MyList = struct
  include List
  let sum l = fold_left (+) 0 l
  let rec last = function
    | [] -> failwith "last"
    | [x] -> x
    | _ :: t -> last t
end;;

let check_digit_ok l = (MyList.sum l - MyList.last l) mod 10 = MyList.last l;;

check_digit_ok (MyList.rev [6; 3; 2; 1]);;
(* === non-empty lists === *)
module NonEmpty = struct
  type 'a t = One of 'a | More of 'a * 'a t
  let rec of_list x = function [] -> One x | y :: ys -> More (x, of_list y ys)
  let rec reduce f = function One x -> x | More (x, r) -> f x (reduce f r)
end

let spread first others =
  let l = NonEmpty.of_list first others in
  NonEmpty.reduce max l - NonEmpty.reduce min l

let () = assert (spread 4 [9; 1] = 8)
(* === persistent counter === *)
module type COUNTER = sig
  type t
  val start : t
  val tick : t -> t
  val read : t -> int
end

module Tally : COUNTER = struct
  type t = unit list
  let start = []
  let tick c = () :: c
  let read c = List.length c
end

let count_if p l =
  Tally.read (List.fold_left (fun c x -> if p x then Tally.tick c else c) Tally.start l)
(* === nested unit conversions === *)
module Units = struct
  module Length = struct
    let km_of_miles m = m *. 1.609
  end
  module Time = struct
    let hours (h, m) = float_of_int h +. float_of_int m /. 60.
  end
  let speed miles t = Length.km_of_miles miles /. Time.hours t
end

open Units

let () = Printf.printf "%.1f km/h over %.1f h\n" (speed 26.2 (3, 30)) (Time.hours (3, 30))
(* === interval arithmetic === *)
module Interval = struct
  type t = Empty | Range of int * int
  let make lo hi = if lo > hi then Empty else Range (lo, hi)
  let meet a b =
    match a, b with
    | Range (l1, h1), Range (l2, h2) -> make (max l1 l2) (min h1 h2)
    | _ -> Empty
end

let common_slot people =
  match List.fold_left Interval.meet (Interval.make 0 24) people with
  | Interval.Empty -> None
  | Interval.Range (from, _) -> Some from

let slot = common_slot Interval.[make 9 12; make 11 17]
(* === checked percentages === *)
module Percent : sig
  type t
  exception Invalid of int
  val make : int -> t
  val apply : t -> float -> float
end = struct
  type t = float
  exception Invalid of int
  let make n = if n < 0 || n > 100 then raise (Invalid n) else float n /. 100.
  let apply p x = p *. x
end

let sale n price =
  try price -. Percent.apply (Percent.make n) price with Percent.Invalid _ -> price
(* === ciphers as first-class modules === *)
module type CIPHER = sig
  val encode : char -> char
  val decode : char -> char
end

module Shift = struct
  let by k c = Char.chr ((Char.code c + k) mod 256)
  let encode = by 3
  let decode = by 253
end

let round_trip (module C : CIPHER) text = String.map C.decode (String.map C.encode text) = text

let () = assert (round_trip (module Shift) "attack")
(* === a logging monad === *)
module Writer = struct
  type 'a t = 'a * string list
  let return x : 'a t = (x, [])
  let say msg : unit t = ((), [msg])
  let ( >>= ) (x, log) f = let (y, more) = f x in (y, log @ more)
end

let rec halve n =
  let open Writer in
  if n mod 2 = 1 then return n
  else say ("halving " ^ string_of_int n) >>= fun () -> halve (n / 2)

let () = List.iter print_endline (snd (halve 40))
(* === homework: multisets behind a signature === *)
module type BAG = sig
  type 'a t
  val empty : 'a t
  val add : 'a -> 'a t -> 'a t
  val remove : 'a -> 'a t -> 'a t
  val count : 'a -> 'a t -> int
  val fold : ('a -> int -> 'b -> 'b) -> 'a t -> 'b -> 'b
end

module Bag : BAG = struct
  type 'a t = ('a * int) list

  let empty = []

  let count x b = try List.assoc x b with Not_found -> 0

  let set x n b =
    let others = List.remove_assoc x b in
    if n <= 0 then others else (x, n) :: others

  let add x b = set x (count x b + 1) b
  let remove x b = set x (count x b - 1) b

  let rec fold f b acc =
    match b with
    | [] -> acc
    | (x, n) :: rest -> fold f rest (f x n acc)
end

let letters s = Seq.fold_left (fun b c -> Bag.add c b) Bag.empty (String.to_seq s)

let included a b = Bag.fold (fun x n ok -> ok && n <= Bag.count x b) a true

let playable rack words = List.filter (fun w -> included (letters w) (letters rack)) words

let () = List.iter print_endline (playable "aelpps" ["apple"; "sleep"])
(* === homework: rational numbers === *)
module type RATIONAL = sig
  type t
  val make : int -> int -> t
  val plus : t -> t -> t
  val times : t -> t -> t
  val inverse : t -> t
  val show : t -> string
end

module Q : RATIONAL = struct
  type t = { num : int; den : int }

  let rec gcd a b = if b = 0 then a else gcd b (a mod b)

  let make n d =
    if d = 0 then raise Division_by_zero
    else
      let g = gcd (abs n) (abs d) * (if d < 0 then -1 else 1) in
      { num = n / g; den = d / g }

  let plus p q = make (p.num * q.den + q.num * p.den) (p.den * q.den)
  let times p q = make (p.num * q.num) (p.den * q.den)
  let inverse p = make p.den p.num

  let show p =
    if p.den = 1 then string_of_int p.num
    else string_of_int p.num ^ "/" ^ string_of_int p.den
end

let heron x = Q.times (Q.make 1 2) (Q.plus x (Q.times (Q.make 2 1) (Q.inverse x)))

let rec root_two n = if n = 0 then Q.make 1 1 else heron (root_two (n - 1))

let () = print_endline (Q.show (root_two 3))
