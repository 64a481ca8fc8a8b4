(* === birthdays === *)
type person = { first : string; last : string; age : int }

let full_name p = p.first ^ " " ^ p.last
let birthday p = { p with age = p.age + 1 }

let greet p =
  let older = birthday p in
  full_name older ^ " turns " ^ string_of_int older.age

let () = print_endline (greet { first = "Nina"; last = "Patel"; age = 19 })

(* === tomorrow === *)
type date = { day : int; month : int; year : int }

let last_day { month; year; _ } =
  if month = 2 then (if year mod 4 = 0 then 29 else 28)
  else if List.mem month [4; 6; 9; 11] then 30
  else 31

let tomorrow d =
  if d.day < last_day d then { d with day = d.day + 1 }
  else if d.month < 12 then { d with day = 1; month = d.month + 1 }
  else { day = 1; month = 1; year = d.year + 1 }

let rec add_days d n = if n = 0 then d else add_days (tomorrow d) (n - 1)

(* === moving house === *)
type address = { street : string; number : int; town : string }
type customer = { name : string; home : address; phone : string option }

let move_to c town = { c with home = { c.home with town } }

let envelope (c : customer) : string list =
  [c.name; string_of_int c.home.number ^ " " ^ c.home.street; c.home.town]

let eve = { name = "Eve"; home = { street = "Mill Lane"; number = 4; town = "Hull" }; phone = None }

let () = List.iter print_endline (envelope (move_to eve "York"))

(* === overlapping rectangles === *)
type point = { x : int; y : int }
type rect = { corner : point; w : int; h : int }

let opposite r = { x = r.corner.x + r.w; y = r.corner.y + r.h }

let intersection a b =
  let x = max a.corner.x b.corner.x and y = max a.corner.y b.corner.y in
  let w = min (opposite a).x (opposite b).x - x in
  let h = min (opposite a).y (opposite b).y - y in
  if w > 0 && h > 0 then Some { corner = { x; y }; w; h } else None

let shared_area a b = match intersection a b with None -> 0 | Some r -> r.w * r.h

(* === league table homework === *)
type team = { club : string; played : int; points : int; diff : int }
type fixture = { host : string; guest : string; score : (int * int) option }

let fresh club = { club; played = 0; points = 0; diff = 0 }

let earned scored conceded =
  if scored > conceded then 3 else if scored = conceded then 1 else 0

let credit t scored conceded =
  { t with
    played = t.played + 1;
    points = t.points + earned scored conceded;
    diff = t.diff + scored - conceded }

let apply table f =
  match f.score with
  | None -> table
  | Some (h, g) ->
    List.map (fun t ->
        if t.club = f.host then credit t h g
        else if t.club = f.guest then credit t g h
        else t) table

let by_rank a b = compare (b.points, b.diff) (a.points, a.diff)

let standings clubs fixtures =
  List.sort by_rank (List.fold_left apply (List.map fresh clubs) fixtures)

let print_team i t = Printf.printf "%d. %-10s %2d %+d\n" (i + 1) t.club t.points t.diff

let () =
  standings ["Ajax"; "Porto"] [{ host = "Ajax"; guest = "Porto"; score = Some (1, 2) }]
  |> List.iteri print_team

(* === payroll === *)
type contract = Hourly of float * int | Salaried of float | Volunteer
type employee = { who : string; contract : contract; bonus : float option }

let base e =
  match e.contract with
  | Hourly (rate, hours) -> rate *. float hours
  | Salaried yearly -> yearly /. 12.
  | Volunteer -> 0.

let pay e = base e +. (match e.bonus with Some b -> b | None -> 0.)

let rec wage_bill = function [] -> 0. | e :: es -> pay e +. wage_bill es

(* === rover === *)
type heading = N | E | S | W
type rover = { pos : int * int; facing : heading }

let right = function N -> E | E -> S | S -> W | W -> N

let obey r command =
  let (x, y) = r.pos in
  match command, r.facing with
  | 'R', h -> { r with facing = right h }
  | _, N -> { r with pos = (x, y + 1) }
  | _, S -> { r with pos = (x, y - 1) }
  | _, E -> { r with pos = (x + 1, y) }
  | _, W -> { r with pos = (x - 1, y) }

let final = List.fold_left obey { pos = (0, 0); facing = N } ['F'; 'R'; 'F']

(* === scaling recipes === *)
type ingredient = { food : string; grams : float }
type recipe = { title : string; serves : int; needs : ingredient list }

let scale k i = { i with grams = i.grams *. k };;

let for_guests n r =
  let k = float_of_int n /. float_of_int r.serves in
  { r with serves = n; needs = List.map (scale k) r.needs };;

for_guests 6 { title = "crepes"; serves = 4; needs = [{ food = "flour"; grams = 250. }] };;

(* === timetable clashes === *)
type weekday = Mon | Tue | Wed | Thu | Fri
type lecture = { course : string; on : weekday; starts : int; length : int }

let ends l = l.starts + l.length

let clash a b = a.on = b.on && a.starts < ends b && b.starts < ends a

let rec clashes (week : lecture list) : (string * string) list =
  match week with
  | [] -> []
  | l :: rest ->
    List.map (fun m -> (l.course, m.course)) (List.filter (clash l) rest) @ clashes rest

(* === playlist cursor === *)
type 'a cursor = { before : 'a list; current : 'a; after : 'a list }

let start = function
  | [] -> invalid_arg "start"
  | h :: t -> { before = []; current = h; after = t }

let skip c =
  match c.after with
  | [] -> c
  | h :: t -> { before = c.current :: c.before; current = h; after = t }

let () = print_string (skip (start ["intro"; "theme"])).current

(* === cheapest flight === *)
type flight = { origin : string; dest : string; fare : int; stops : string list }

let direct f = f.stops = []

let cheaper best f =
  match best with
  | Some b when b.fare <= f.fare -> best
  | _ -> Some f

let search flights (a, b) =
  flights
  |> List.filter (fun f -> f.origin = a && f.dest = b && direct f)
  |> List.fold_left cheaper None

(* === org chart === *)
type staff = { id : string; salary : int; reports : staff list }

let rec budget s = List.fold_left (fun t r -> t + budget r) s.salary s.reports

let rec give_rise pct s =
  { s with salary = s.salary + s.salary * pct / 100;
           reports = List.map (give_rise pct) s.reports }

let cost_of_rise pct boss = budget (give_rise pct boss) - budget boss

(* === molar mass === *)
type element = { symbol : string; weight : float }
type part = { atom : element; count : int }

let hydrogen = { symbol = "H"; weight = 1.008 }

let formula parts =
  let one { atom; count } = if count = 1 then atom.symbol else atom.symbol ^ string_of_int count in
  String.concat "" (List.map one parts)

let mass parts = List.fold_left (fun m p -> m +. p.atom.weight *. float p.count) 0. parts

let () =
  let gas = [{ atom = hydrogen; count = 2 }] in
  Printf.printf "%s %.3f\n" (formula gas) (mass gas)

(* === shapes with inline records === *)
type shape =
  | Circle of { radius : float }
  | Box of { width : float; height : float }

let area = function
  | Circle { radius } -> 3.14 *. radius *. radius
  | Box b -> b.width *. b.height

let larger s t = if area s > area t then s else t

let big = larger (Circle { radius = 1. }) (Box { width = 2.; height = 1.5 })

(* === old money === *)
type money = { pounds : int; shillings : int; pence : int }

let to_pence (m : money) : int = (m.pounds * 20 + m.shillings) * 12 + m.pence

let of_pence (p : int) : money = { pounds = p / 240; shillings = p / 12 mod 20; pence = p mod 12 }

let add a b = of_pence (to_pence a + to_pence b)

let () = assert ((add (of_pence 230) (of_pence 15)).pounds = 1)

(* === film ratings === *)
type genre = Comedy | Drama | Other of string
type film = { name : string; genre : genre; stars : int list }

let rating f =
  match f.stars with
  | [] -> None
  | l -> Some (float (List.fold_left (+) 0 l) /. float (List.length l))

let rec recommend g = function
  | [] -> []
  | f :: more ->
    match rating f with
    | Some r when r >= 4. && f.genre = g -> f.name :: recommend g more
    | _ -> recommend g more
