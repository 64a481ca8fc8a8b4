(* === unique identifiers === *)
module Id : sig
  val fresh : unit -> int
  val reset : unit -> unit
end = struct
  let last = ref 0
  let fresh () = incr last; !last
  let reset () = last := 0
end

let tag_all names =
  Id.reset ();
  List.map (fun n -> (Id.fresh (), n)) names

(* === abstract wallet === *)
module type WALLET = sig
  type t
  val make : int -> t
  val spend : t -> int -> bool
  val left : t -> int
end

module Wallet : WALLET = struct
  type t = int ref
  let make n = ref n
  let spend w n = if n <= !w then (w := !w - n; true) else false
  let left w = !w
end

let shop budget prices =
  let w = Wallet.make budget in
  let bought = List.filter (Wallet.spend w) prices in
  (bought, Wallet.left w)

(* === priority queue homework === *)
module type PQUEUE = sig
  type 'a t
  exception Empty
  val create : unit -> 'a t
  val is_empty : 'a t -> bool
  val insert : 'a t -> float -> 'a -> unit
  val extract : 'a t -> float * 'a
end

module Sorted : PQUEUE = struct
  type 'a t = { mutable entries : (float * 'a) list }
  exception Empty

  let create () = { entries = [] }
  let is_empty q = match q.entries with [] -> true | _ -> false

  let insert q prio x =
    let rec place = function
      | (p, y) :: rest when p <= prio -> (p, y) :: place rest
      | later -> (prio, x) :: later
    in
    q.entries <- place q.entries

  let extract q =
    match q.entries with
    | [] -> raise Empty
    | e :: rest -> q.entries <- rest; e
end

let simulate events horizon =
  let q = Sorted.create () in
  List.iter (fun (name, period) -> Sorted.insert q period (name, period)) events;
  while not (Sorted.is_empty q) do
    let time, (name, period) = Sorted.extract q in
    Printf.printf "%5.1f %s\n" time name;
    if time +. period < horizon then Sorted.insert q (time +. period) (name, period)
  done

let () = simulate [("bus", 7.5); ("tram", 4.)] 30.

(* === pocket calculator memory === *)
module Calc = struct
  let display = ref 0.0
  let enter x = display := x
  let apply op x = display := op !display x
  let read () = !display
end

let with_tip bill people =
  Calc.enter bill;
  Calc.apply ( *. ) 1.15;
  Calc.apply ( /. ) (float people);
  Calc.read ()

let () = print_float (with_tip 84.0 4)

(* === tracker functor === *)
module type ORDERED = sig
  type t
  val better : t -> t -> bool
end

module Best (O : ORDERED) = struct
  let record : O.t option ref = ref None
  let offer x =
    match !record with
    | Some r when not (O.better x r) -> ()
    | _ -> record := Some x
end

module Fastest = Best (struct type t = float let better a b = a < b end)

let () = List.iter Fastest.offer [10.2; 9.8; 10.0]

(* === map in a reference === *)
module Names = Map.Make (String)

let goals = ref Names.empty

let scored player =
  let before = try Names.find player !goals with Not_found -> 0 in
  goals := Names.add player (before + 1) !goals

let () =
  List.iter scored ["Kerr"; "Marta"; "Kerr"];
  Names.iter (fun p n -> Printf.printf "%s %d\n" p n) !goals

(* === recaman with a set === *)
module IS = Set.Make (Int)

let successor seen x n = if x - n > 0 && not (IS.mem (x - n) seen) then x - n else x + n

let recaman count =
  let seen = ref IS.empty and x = ref 0 in
  for n = 1 to count do
    seen := IS.add !x !seen;
    x := successor !seen !x n
  done;
  !x

let () = print_int (recaman 10)

(* === bag === *)
module Bag : sig
  type 'a t
  val empty : unit -> 'a t
  val put : 'a -> 'a t -> unit
  val count : 'a -> 'a t -> int
end = struct
  type 'a t = ('a, int) Hashtbl.t
  let empty () = Hashtbl.create 7
  let count x b = match Hashtbl.find_opt b x with Some n -> n | None -> 0
  let put x b = Hashtbl.replace b x (count x b + 1)
end

let doubles word c =
  let b = Bag.empty () in
  String.iter (fun l -> Bag.put l b) word;
  Bag.count c b / 2

(* === turnstile === *)
module Turnstile = struct
  type event = Coin | Push
  let locked = ref true
  let passed = ref 0
  let handle = function
    | Coin -> locked := false
    | Push -> if not !locked then begin incr passed; locked := true end
end

open Turnstile

let visitors events = List.iter handle events; !passed

let () = assert (visitors [Push; Coin; Push; Push] = 1)

(* === grid module === *)
module Grid = struct
  type 'a t = { cols : int; store : 'a array }
  let make rows cols v = { cols; store = Array.make (rows * cols) v }
  let get g (r, c) = g.store.(r * g.cols + c)
  let set g (r, c) v = g.store.(r * g.cols + c) <- v
end

let fire sea target =
  match Grid.get sea target with
  | 'S' -> Grid.set sea target 'X'; "hit"
  | 'X' -> "already hit"
  | _ -> "miss"

let () = print_endline (fire (Grid.make 10 10 '~') (2, 7))

(* === stopwatch === *)
module type TIMER = sig
  val start : float -> unit
  val stop : float -> unit
  val total : unit -> float
end;;

module Watch : TIMER = struct
  let since = ref None
  let sum = ref 0.
  let start now = since := Some now
  let stop now =
    match !since with
    | None -> failwith "not running"
    | Some t -> sum := !sum +. now -. t; since := None
  let total () = !sum
end;;

Watch.start 9.; Watch.stop 12.5; Watch.total ();;

(* === hand made lazy values === *)
module Delay = struct
  type 'a state = Todo of (unit -> 'a) | Done of 'a
  let make f = ref (Todo f)
  let force cell =
    match !cell with
    | Done v -> v
    | Todo f -> let v = f () in cell := Done v; v
end

let choose cond a b = if cond then Delay.force a else Delay.force b

let safe n = choose (n = 0) (Delay.make (fun () -> 0)) (Delay.make (fun () -> 100 / n))

(* === fenwick sums === *)
module Fenwick = struct
  let create n = Array.make (n + 1) 0
  let rec add t i v =
    if i < Array.length t then begin
      t.(i) <- t.(i) + v;
      add t (i + (i land (-i))) v
    end
  let rec prefix t i = if i = 0 then 0 else t.(i) + prefix t (i - (i land (-i)))
end

let sales = Fenwick.create 12
let quarter q = Fenwick.prefix sales (3 * q) - Fenwick.prefix sales (3 * q - 3)

let () = Fenwick.add sales 5 120; print_int (quarter 2)
