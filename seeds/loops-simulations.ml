(* === game of life === *)
let neighbours world x y =
  let n = Array.length world in
  let count = ref 0 in
  for i = -1 to 1 do
    for j = -1 to 1 do
      if (i, j) <> (0, 0) then count := !count + world.((x + i + n) mod n).((y + j + n) mod n)
    done
  done;
  !count

let fate cell around = if around = 3 || (cell = 1 && around = 2) then 1 else 0

let evolve world =
  Array.mapi (fun x row -> Array.mapi (fun y c -> fate c (neighbours world x y)) row) world

(* === elementary automaton === *)
let bit b = if b then 1 else 0

let next rule cells =
  let n = Array.length cells in
  let at i = bit (i >= 0 && i < n && cells.(i)) in
  Array.init n (fun i -> (rule lsr (4 * at (i - 1) + 2 * at i + at (i + 1))) land 1 = 1)

let () =
  let row = ref (Array.init 31 (fun i -> i = 15)) in
  for _ = 1 to 15 do
    Array.iter (fun c -> print_char (if c then '#' else ' ')) !row;
    print_newline ();
    row := next 90 !row
  done

(* === epidemic homework === *)
type health = Healthy | Sick of int | Immune

type params = { contacts : int; risk : float; duration : int }

let is_sick = function Sick _ -> true | _ -> false

let count pred town = Array.fold_left (fun n p -> if pred p then n + 1 else n) 0 town

let exposed params town =
  let caught = ref false in
  for _ = 1 to params.contacts do
    let met = town.(Random.int (Array.length town)) in
    if is_sick met && Random.float 1.0 < params.risk then caught := true
  done;
  !caught

let next_state params town = function
  | Healthy -> if exposed params town then Sick params.duration else Healthy
  | Sick 1 | Immune -> Immune
  | Sick d -> Sick (d - 1)

let outbreak params size =
  let town = ref (Array.make size Healthy) in
  !town.(0) <- Sick params.duration;
  let day = ref 0 and peak = ref 1 in
  while count is_sick !town > 0 do
    town := Array.map (next_state params !town) !town;
    peak := max !peak (count is_sick !town);
    incr day
  done;
  (!day, !peak)

let () =
  let days, peak = outbreak { contacts = 4; risk = 0.1; duration = 6 } 500 in
  Printf.printf "over after %d days, peak %d\n" days peak

(* === three doors === *)
let trial (switch : bool) : bool =
  let prize = Random.int 3 and choice = Random.int 3 in
  if switch then prize <> choice else prize = choice

let frequency (experiment : unit -> bool) (n : int) : float =
  let wins = ref 0 in
  for _ = 1 to n do
    if experiment () then incr wins
  done;
  float_of_int !wins /. float_of_int n

let () = print_float (frequency (fun () -> trial true) 5000)

(* === foxes and rabbits === *)
let season (rabbits, foxes) =
  let meetings = rabbits *. foxes in
  (1.1 *. rabbits -. 0.01 *. meetings, 0.9 *. foxes +. 0.001 *. meetings);;

let history start years =
  let h = Array.make years start in
  for y = 1 to years - 1 do h.(y) <- season h.(y - 1) done;
  h;;

Array.iter (fun (r, f) -> Printf.printf "%.0f %.0f\n" r f) (history (120., 8.) 10);;

(* === sticker album === *)
let packets_needed stickers =
  let owned = Array.make stickers false in
  let missing = ref stickers and bought = ref 0 in
  while !missing > 0 do
    let s = Random.int stickers in
    incr bought;
    if not owned.(s) then begin
      owned.(s) <- true;
      decr missing
    end
  done;
  !bought

let mean_cost runs price =
  let all = List.init runs (fun _ -> packets_needed 50) in
  price *. float (List.fold_left (+) 0 all) /. float runs

(* === langton ant === *)
type ant = { mutable row : int; mutable col : int; mutable dir : int * int }

let rotate clockwise (dr, dc) = if clockwise then (dc, -dr) else (-dc, dr)

let step grid a =
  let black = grid.(a.row).(a.col) in
  grid.(a.row).(a.col) <- not black;
  a.dir <- rotate (not black) a.dir;
  a.row <- a.row + fst a.dir;
  a.col <- a.col + snd a.dir

let () =
  let grid = Array.make_matrix 60 60 false and a = { row = 30; col = 30; dir = (-1, 0) } in
  for _ = 1 to 500 do step grid a done

(* === galton board === *)
let rec fall pegs = if pegs = 0 then 0 else Random.int 2 + fall (pegs - 1)

let bins pegs balls =
  let b = Array.make (pegs + 1) 0 in
  for _ball = 1 to balls do
    let k = fall pegs in
    b.(k) <- succ b.(k)
  done;
  b

let () = Array.iter (fun n -> print_endline (String.make n 'o')) (bins 8 100)

(* === gambler === *)
let bet p stake = if Random.float 1. < p then stake else - stake

let evening (cash, goal, p) =
  let purse = ref cash and low = ref cash in
  while 0 < !purse && !purse < goal do
    purse := !purse + bet p 1;
    if !purse < !low then low := !purse
  done;
  if !purse = 0 then "ruined" else "won, lowest point " ^ string_of_int !low

let () = print_endline (evening (10, 20, 18. /. 37.))

(* === sand pile === *)
let topple heights i =
  heights.(i) <- heights.(i) - 2;
  if i > 0 then heights.(i - 1) <- heights.(i - 1) + 1;
  if i < Array.length heights - 1 then heights.(i + 1) <- heights.(i + 1) + 1

let settle heights =
  let moved = ref true in
  while !moved do
    moved := false;
    for i = 0 to Array.length heights - 1 do
      if heights.(i) >= 2 then begin topple heights i; moved := true end
    done
  done

let () = settle [| 0; 0; 7; 0; 0 |]

(* === supermarket tills === *)
let shortest tills =
  let k = ref 0 in
  Array.iteri (fun i load -> if load < tills.(!k) then k := i) tills;
  !k

let closing_time n customers =
  let tills = Array.make n 0 in
  let rec seat = function
    | [] -> Array.fold_left max 0 tills
    | c :: others ->
      let t = shortest tills in
      tills.(t) <- tills.(t) + c;
      seat others
  in
  seat customers

let () = assert (closing_time 2 [10; 2; 3; 3] = 10)

(* === register machine === *)
type op = Inc of int | Dec of int | Jump_if of int * int

let execute regs pc = function
  | Inc r -> regs.(r) <- regs.(r) + 1; pc + 1
  | Dec r -> regs.(r) <- regs.(r) - 1; pc + 1
  | Jump_if (r, target) -> if regs.(r) <> 0 then target else pc + 1

let run program regs =
  let pc = ref 0 in
  while !pc < Array.length program do
    pc := execute regs !pc program.(!pc)
  done;
  regs.(0)

let seven = run [| Inc 0; Dec 1; Jump_if (1, 0) |] [| 3; 4 |]

(* === weighted choice === *)
let rec select r = function
  | [] -> invalid_arg "select"
  | [(v, _)] -> v
  | (v, w) :: rest -> if r < w then v else select (r -. w) rest

let sample options =
  let total = List.fold_left (fun t (_, w) -> t +. w) 0. options in
  select (Random.float total) options

let week () = Array.init 7 (fun _ -> sample [("sun", 3.); ("rain", 5.); ("snow", 0.5)])

(* === seats by highest average === *)
let quotient votes seats p = float votes.(p) /. float (seats.(p) + 1)

let allocate votes total =
  let seats = Array.map (fun _ -> 0) votes in
  for _ = 1 to total do
    let lead = ref 0 in
    for p = 1 to Array.length votes - 1 do
      if quotient votes seats p > quotient votes seats !lead then lead := p
    done;
    seats.(!lead) <- seats.(!lead) + 1
  done;
  seats

let council = allocate [| 4200; 3100; 900 |] 7
