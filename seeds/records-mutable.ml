(* === fuel tank === *)
type car = { per_100km : float; mutable fuel : float; mutable odometer : int }

let needed car km = car.per_100km *. float_of_int km /. 100.

let drive car km =
  if needed car km > car.fuel then print_endline "not enough fuel"
  else begin
    car.fuel <- car.fuel -. needed car km;
    car.odometer <- car.odometer + km
  end

let () = List.iter (drive { per_100km = 6.2; fuel = 30.; odometer = 0 }) [120; 400]

(* === growing vector === *)
type 'a vector = { mutable data : 'a array; mutable size : int }

let grow v filler =
  let bigger = Array.make (2 * v.size + 1) filler in
  Array.blit v.data 0 bigger 0 v.size;
  v.data <- bigger

let push v x =
  if v.size = Array.length v.data then grow v x;
  v.data.(v.size) <- x;
  v.size <- v.size + 1

let squares n =
  let v = { data = [||]; size = 0 } in
  for i = 1 to n do push v (i * i) done;
  v

(* === doubly linked list homework === *)
type 'a node = { item : 'a; mutable prev : 'a node option; mutable next : 'a node option }
type 'a deque = { mutable front : 'a node option; mutable rear : 'a node option }

exception Empty_deque

let create () = { front = None; rear = None }

let push_back d x =
  let n = { item = x; prev = d.rear; next = None } in
  begin match d.rear with
    | None -> d.front <- Some n
    | Some last -> last.next <- Some n
  end;
  d.rear <- Some n

let unlink d n =
  (match n.prev with None -> d.front <- n.next | Some p -> p.next <- n.next);
  (match n.next with None -> d.rear <- n.prev | Some s -> s.prev <- n.prev)

let pop_front d =
  match d.front with
  | None -> raise Empty_deque
  | Some n -> unlink d n; n.item

let to_list d =
  let rec collect acc = function
    | None -> acc
    | Some n -> collect (n.item :: acc) n.prev
  in
  collect [] d.rear

let () =
  let d = create () in
  for i = 1 to 4 do push_back d i done;
  push_back d (pop_front d);
  assert (to_list d = [2; 3; 4; 1])

(* === duel === *)
type fighter = { name : string; attack : int; mutable hp : int }

let alive f = f.hp > 0

let strike a b =
  b.hp <- max 0 (b.hp - a.attack);
  Printf.printf "%s hits %s (%d left)\n" a.name b.name b.hp

let rec duel a b =
  strike a b;
  if alive b then duel b a else a.name

let victor = duel { name = "knight"; attack = 7; hp = 30 } { name = "troll"; attack = 9; hp = 25 }

(* === traffic light === *)
type colour = Green | Amber | Red
type light = { mutable shows : colour; mutable timer : int }

let following = function Green -> (Amber, 3) | Amber -> (Red, 20) | Red -> (Green, 25)

let tick l =
  l.timer <- l.timer - 1;
  if l.timer = 0 then begin
    let c, t = following l.shows in
    l.shows <- c;
    l.timer <- t
  end

let colour_after secs =
  let l = { shows = Red; timer = 20 } in
  for _ = 1 to secs do tick l done;
  l.shows

(* === to do list === *)
type task = { text : string; mutable finished : bool }
type agenda = { owner : string; mutable tasks : task list }

let add ag text = ag.tasks <- ag.tasks @ [{ text; finished = false }]
let tick_off ag n = (List.nth ag.tasks n).finished <- true
let tidy ag = ag.tasks <- List.filter (fun t -> not t.finished) ag.tasks

let () =
  let ag = { owner = "me"; tasks = [] } in
  add ag "laundry";
  add ag "essay";
  tick_off ag 0;
  tidy ag

(* === vending machine === *)
type slot = { snack : string; cost : int; mutable left : int }
type machine = { slots : slot array; mutable credit : int }
type outcome = Sold of string * int | Sold_out | Need of int

let insert m coin = m.credit <- m.credit + coin

let choose m k =
  let s = m.slots.(k) in
  if s.left = 0 then Sold_out
  else if m.credit < s.cost then Need (s.cost - m.credit)
  else begin
    let change = m.credit - s.cost in
    s.left <- s.left - 1;
    m.credit <- 0;
    Sold (s.snack, change)
  end

let buy m coins k = List.iter (insert m) coins; choose m k

(* === search tree in place === *)
type node = { key : string; mutable hits : int; mutable lo : node option; mutable hi : node option }

let leaf key = Some { key; hits = 1; lo = None; hi = None }

let rec record n word =
  if word = n.key then n.hits <- n.hits + 1
  else if word < n.key then
    (match n.lo with None -> n.lo <- leaf word | Some child -> record child word)
  else
    (match n.hi with None -> n.hi <- leaf word | Some child -> record child word)

(* === turtle === *)
type turtle = { mutable x : float; mutable y : float; mutable angle : int; mutable trail : (float * float) list }

let turn t deg = t.angle <- (t.angle + deg) mod 360;;

let forward t d =
  let a = float t.angle *. atan 1. /. 45. in
  t.trail <- (t.x, t.y) :: t.trail;
  t.x <- t.x +. d *. cos a;
  t.y <- t.y +. d *. sin a;;

let polygon t sides len =
  for _ = 1 to sides do
    forward t len;
    turn t (360 / sides)
  done;;

polygon { x = 0.; y = 0.; angle = 0; trail = [] } 6 10.;;

(* === enrolment === *)
type course = { seats : int; mutable enrolled : string list; mutable waiting : string list }

let full (c : course) : bool = List.length c.enrolled >= c.seats

let join (c : course) (student : string) : unit =
  if full c then c.waiting <- c.waiting @ [student]
  else c.enrolled <- student :: c.enrolled

let drop c student =
  c.enrolled <- List.filter ((<>) student) c.enrolled;
  match c.waiting with
  | [] -> ()
  | next :: rest -> c.waiting <- rest; join c next

(* === thermostat === *)
type heater = { mutable on : bool; power : float }
type room = { mutable temp : float; target : float; heater : heater }

let regulate r =
  if r.temp < r.target -. 0.5 then r.heater.on <- true
  else if r.temp > r.target +. 0.5 then r.heater.on <- false

let minute outside r =
  regulate r;
  let gain = if r.heater.on then r.heater.power else 0. in
  r.temp <- r.temp +. gain -. 0.01 *. (r.temp -. outside)

let lounge = { temp = 15.; target = 20.; heater = { on = false; power = 0.4 } }
let () = for _ = 1 to 60 do minute (-4.) lounge done

(* === auction === *)
type lot = { what : string; reserve : int; mutable top : (string * int) option }
exception Too_low of int

let minimum lot = match lot.top with None -> lot.reserve | Some (_, p) -> p + 5

let bid lot who price =
  if price < minimum lot then raise (Too_low (minimum lot))
  else lot.top <- Some (who, price)

let run lot offers =
  List.iter (fun (who, p) ->
      try bid lot who p with Too_low m -> Printf.printf "%s must offer %d\n" who m) offers;
  lot.top

(* === alarm clock === *)
type clock = { mutable h : int; mutable m : int }

let advance c =
  c.m <- (c.m + 1) mod 60;
  if c.m = 0 then c.h <- (c.h + 1) mod 24

let minutes_until c alarm =
  let copy = { h = c.h; m = c.m } and n = ref 0 in
  while (copy.h, copy.m) <> alarm do
    advance copy;
    incr n
  done;
  !n

let sleep = minutes_until { h = 23; m = 10 } (6, 45)

(* === reverse links === *)
type cells = Nil | Cons of cell
and cell = { head : int; mutable tail : cells }

let rec of_list = function [] -> Nil | x :: r -> Cons { head = x; tail = of_list r }

let reverse l =
  let rec flip behind = function
    | Nil -> behind
    | Cons c as here ->
      let ahead = c.tail in
      c.tail <- behind;
      flip here ahead
  in
  flip Nil l

let backwards = reverse (of_list [1; 2; 3])

(* === lift === *)
type lift = { mutable floor : int; mutable calls : int list; mutable travelled : int }

let call l f = if not (List.mem f l.calls) then l.calls <- f :: l.calls

let go_to l f =
  l.travelled <- l.travelled + abs (f - l.floor);
  l.floor <- f

let serve l =
  let up, down = List.partition (fun f -> f >= l.floor) (List.sort compare l.calls) in
  List.iter (go_to l) (up @ List.rev down);
  l.calls <- []

let () = let l = { floor = 2; calls = []; travelled = 0 } in call l 5; call l (-1); serve l
