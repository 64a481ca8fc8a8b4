(* === parcel postage === *)
type zone = Local | Abroad of string
type parcel = { kg : float; dims : int * int * int; zone : zone }

let volume p = let (a, b, c) = p.dims in a * b * c

let billed_weight p = max p.kg (float (volume p) /. 5000.)

let postage p =
  match p.zone with
  | Local -> 3. +. billed_weight p
  | Abroad "Ireland" -> 6. +. billed_weight p
  | Abroad _ -> 9. +. 2.5 *. billed_weight p

let () = print_float (postage { kg = 1.2; dims = (30, 20, 10); zone = Abroad "Chile" })

(* === text adventure homework === *)
type room = { title : string; exits : (string * int) list; mutable things : string list }
type player = { mutable where : int; mutable bag : string list }
type action = Go of string | Take of string | Look | Unknown

let world = [|
  { title = "hall"; exits = [("north", 1)]; things = ["lamp"] };
  { title = "attic"; exits = [("south", 0)]; things = [] };
|]

let parse line =
  match String.split_on_char ' ' line with
  | ["go"; d] -> Go d
  | ["take"; t] -> Take t
  | ["look"] -> Look
  | _ -> Unknown

let describe r = "You are in the " ^ r.title ^ ". " ^ String.concat ", " r.things

let perform p action =
  let here = world.(p.where) in
  match action with
  | Look -> describe here
  | Go d when List.mem_assoc d here.exits ->
    p.where <- List.assoc d here.exits;
    describe world.(p.where)
  | Take t when List.mem t here.things ->
    here.things <- List.filter (fun x -> x <> t) here.things;
    p.bag <- t :: p.bag;
    "Taken."
  | _ -> "You cannot do that."

let () =
  let me = { where = 0; bag = [] } in
  List.iter (fun l -> print_endline (perform me (parse l))) ["take lamp"; "go north"]

(* === version numbers === *)
type version = { major : int; minor : int; tag : string option }

let to_string { major; minor; tag } =
  Printf.sprintf "%d.%d%s" major minor (match tag with None -> "" | Some t -> "-" ^ t)

let bump breaking v =
  if breaking then { major = v.major + 1; minor = 0; tag = None }
  else { v with minor = v.minor + 1; tag = None }

let () = print_endline (to_string (bump false { major = 2; minor = 7; tag = Some "beta" }))

(* === inbox === *)
type mail = { sender : string; subject : string; mutable unread : bool }

let from who m = m.sender = who

let open_all pred inbox =
  List.iter (fun m -> if pred m && m.unread then begin
      print_endline m.subject;
      m.unread <- false
    end) inbox

let catch_up who inbox =
  open_all (from who) inbox;
  List.length (List.filter (fun m -> m.unread) inbox)

(* === chess knight === *)
type square = { file : char; rank : int }

let valid s = s.file >= 'a' && s.file <= 'h' && s.rank >= 1 && s.rank <= 8

let offset s (df, dr) = { file = Char.chr (Char.code s.file + df); rank = s.rank + dr }

let knight_moves s =
  [(1, 2); (2, 1); (-1, 2); (-2, 1); (1, -2); (2, -1); (-1, -2); (-2, -1)]
  |> List.map (offset s)
  |> List.filter valid

let () = assert (List.length (knight_moves { file = 'a'; rank = 1 }) = 2)

(* === summary in one pass === *)
type summary = { count : int; sum : int; biggest : int option }

let empty = { count = 0; sum = 0; biggest = None }

let include_one (s : summary) (x : int) : summary =
  { count = s.count + 1;
    sum = s.sum + x;
    biggest = (match s.biggest with Some b when b > x -> s.biggest | _ -> Some x) }

let mean a =
  let s = Array.fold_left include_one empty a in
  float s.sum /. float s.count

(* === watering plants === *)
type plant = { species : string; every : int; mutable dry_days : int }

let thirsty p = p.dry_days >= p.every;;

let day garden =
  for i = 0 to Array.length garden - 1 do
    let p = garden.(i) in
    p.dry_days <- p.dry_days + 1;
    if thirsty p then (print_endline ("water the " ^ p.species); p.dry_days <- 0)
  done;;

day [| { species = "fern"; every = 2; dry_days = 1 } |];;

(* === share portfolio === *)
type holding = { ticker : string; shares : int; bought_at : float }

let gain quotes h =
  let now = try List.assoc h.ticker quotes with Not_found -> h.bought_at in
  float_of_int h.shares *. (now -. h.bought_at)

let split ratio h = { h with shares = h.shares * ratio; bought_at = h.bought_at /. float ratio }

let losers quotes = List.filter (fun h -> gain quotes h < 0.)

let bad = losers [("ACME", 8.)] [split 2 { ticker = "ACME"; shares = 10; bought_at = 19. }]

(* === record of operations === *)
type 'a monoid = { unit : 'a; combine : 'a -> 'a -> 'a }

let reduce m arr = Array.fold_left m.combine m.unit arr

let repeat m x n = reduce m (Array.make n x)

let text = { unit = ""; combine = (^) }
let product = { unit = 1.0; combine = (fun a b -> a *. b) }

let () = Printf.printf "%s %f\n" (repeat text "na" 4) (repeat product 1.5 3)

(* === train delays === *)
type status = On_time | Late of int | Cancelled
type train = { towards : string; due : int * int; status : status }

let expected t =
  let (h, m) = t.due in
  match t.status with
  | Cancelled -> None
  | On_time -> Some (h, m)
  | Late d -> Some (h + (m + d) / 60, (m + d) mod 60)

let board_line t =
  match expected t with
  | Some (h, m) -> Printf.sprintf "%02d:%02d %s" h m t.towards
  | None -> "--:-- " ^ t.towards

let board trains = String.concat "\n" (List.map board_line trains)

(* === editor preferences === *)
type font = { family : string; pt : int }
type prefs = { font : font; dark : bool; recent : string list }

let defaults = { font = { family = "mono"; pt = 11 }; dark = false; recent = [] }

let apply p = function
  | "--dark" -> { p with dark = true }
  | "--big" -> { p with font = { p.font with pt = p.font.pt + 4 } }
  | file -> { p with recent = file :: p.recent }

let configure args = List.fold_left apply defaults args

let () = print_int (configure ["--big"; "a.txt"]).font.pt

(* === flash cards === *)
type card = { front : string; back : string; box : int }

let review c answer =
  if answer = c.back then { c with box = min 5 (c.box + 1) } else { c with box = 1 }

let due day c = day mod (1 lsl (c.box - 1)) = 0

let session day pupil deck =
  Array.iteri (fun i c -> if due day c then deck.(i) <- review c (pupil c.front)) deck

let () = session 4 String.uppercase_ascii [| { front = "a"; back = "A"; box = 2 } |]
