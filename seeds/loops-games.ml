(* === noughts and crosses homework === *)
type mark = X | O
type result = Win of mark | Draw | Playing

let new_board () : mark option array = Array.make 9 None

let other = function X -> O | O -> X

let lines = [(0,1,2); (3,4,5); (6,7,8); (0,3,6); (1,4,7); (2,5,8); (0,4,8); (2,4,6)]

let wins board m =
  List.exists (fun (a, b, c) ->
      board.(a) = Some m && board.(b) = Some m && board.(c) = Some m) lines

let status board =
  if wins board X then Win X
  else if wins board O then Win O
  else if Array.mem None board then Playing
  else Draw

let symbol = function None -> '.' | Some X -> 'X' | Some O -> 'O'

let display board =
  for i = 0 to 8 do
    print_char (symbol board.(i));
    if i mod 3 = 2 then print_newline ()
  done

let rec random_move board m =
  let i = Random.int 9 in
  if board.(i) = None then board.(i) <- Some m else random_move board m

let play () =
  let board = new_board () in
  let turn = ref X in
  while status board = Playing do
    random_move board !turn;
    turn := other !turn
  done;
  display board;
  status board

(* === shuffle and deal === *)
let shuffle deck =
  for i = Array.length deck - 1 downto 1 do
    let j = Random.int (i + 1) in
    let card = deck.(j) in
    deck.(j) <- deck.(i);
    deck.(i) <- card
  done

let deal players each =
  let deck = Array.init 52 (fun n -> (n mod 13 + 1, "SHDC".[n / 13])) in
  shuffle deck;
  List.init players (fun p -> Array.sub deck (p * each) each)

let hands = deal 4 5

(* === snakes and ladders === *)
let jumps = [(4, 14); (17, 7); (21, 42); (54, 34)]

let land_on square = try List.assoc square jumps with Not_found -> square

let turns_to_finish goal =
  let pos = ref 0 and turns = ref 0 in
  while !pos < goal do
    pos := land_on (!pos + 1 + Random.int 6);
    turns := !turns + 1
  done;
  !turns

let () = Random.init 7; print_int (turns_to_finish 60)

(* === minesweeper hints === *)
let mines_near field r c =
  let n = ref 0 in
  for i = max 0 (r - 1) to min (Array.length field - 1) (r + 1) do
    for j = max 0 (c - 1) to min (Array.length field.(i) - 1) (c + 1) do
      if field.(i).(j) then incr n
    done
  done;
  !n

let hint field r c =
  if field.(r).(c) then "*"
  else match mines_near field r c with 0 -> " " | k -> string_of_int k

let hints field = Array.mapi (fun r -> Array.mapi (fun c _ -> hint field r c)) field

(* === rock paper scissors === *)
type hand = Rock | Paper | Scissors

let pick () = [| Rock; Paper; Scissors |].(Random.int 3)

let beats a b = List.mem (a, b) [(Rock, Scissors); (Paper, Rock); (Scissors, Paper)]

let first_to n player1 player2 =
  let s1 = ref 0 and s2 = ref 0 in
  while !s1 < n && !s2 < n do
    let a = player1 () and b = player2 () in
    if beats a b then incr s1 else if beats b a then incr s2
  done;
  (!s1, !s2)

let score = first_to 3 pick (fun () -> Rock)

(* === nim strategy === *)
let nim_sum heaps = Array.fold_left (lxor) 0 heaps;;

let winning_move heaps =
  let s = nim_sum heaps and move = ref None in
  Array.iteri (fun i h -> if h lxor s < h then move := Some (i, h - (h lxor s))) heaps;
  !move;;

match winning_move [|3; 4; 5|] with
| Some (heap, k) -> Printf.printf "take %d from heap %d\n" k heap
| None -> print_endline "resign";;

(* === bowling score === *)
let frame (rolls : int array) (i : int) : int * int =
  if rolls.(i) = 10 then (10 + rolls.(i + 1) + rolls.(i + 2), 1)
  else if rolls.(i) + rolls.(i + 1) = 10 then (10 + rolls.(i + 2), 2)
  else (rolls.(i) + rolls.(i + 1), 2)

let game rolls =
  let i = ref 0 and total = ref 0 in
  for _ = 1 to 10 do
    let pts, used = frame rolls !i in
    total := !total + pts;
    i := !i + used
  done;
  !total

let () = assert (game (Array.make 12 10) = 300)

(* === connect four drop === *)
exception Column_full of int

let lowest_free grid col =
  let row = ref (Array.length grid - 1) in
  while !row >= 0 && grid.(!row).(col) <> ' ' do decr row done;
  if !row < 0 then raise (Column_full col) else !row

let drop grid col disc = grid.(lowest_free grid col).(col) <- disc

let replay columns =
  let grid = Array.make_matrix 6 7 ' ' in
  List.iteri (fun n c -> drop grid c (if n mod 2 = 0 then 'R' else 'Y')) columns;
  grid

(* === blackjack dealer === *)
let draw () = min 10 (1 + Random.int 13)

let worth cards =
  let hard = List.fold_left (+) 0 cards in
  if List.mem 1 cards && hard <= 11 then hard + 10 else hard

let dealer () =
  let cards = ref [draw (); draw ()] in
  while worth !cards < 17 do
    cards := draw () :: !cards
  done;
  worth !cards

let () = if dealer () > 21 then print_endline "bust"

(* === snake step === *)
type game = { mutable body : (int * int) list; mutable food : int * int; mutable over : bool }

let rec drop_last = function [] | [_] -> [] | h :: t -> h :: drop_last t

let step g (dx, dy) =
  let (x, y) = List.hd g.body in
  let head = (x + dx, y + dy) in
  if List.mem head g.body then g.over <- true
  else if head = g.food then begin
    g.body <- head :: g.body;
    g.food <- (Random.int 20, Random.int 20)
  end
  else g.body <- head :: drop_last g.body

let () = step { body = [(5, 5)]; food = (4, 5); over = false } (-1, 0)

(* === word guess colours === *)
type tile = Green | Yellow | Grey

let judge secret guess =
  Array.init (String.length guess) (fun i ->
      if guess.[i] = secret.[i] then Green
      else if String.contains secret guess.[i] then Yellow
      else Grey)

let solved tiles = Array.for_all (fun t -> t = Green) tiles

let rec attempts secret = function
  | [] -> 0
  | g :: later -> if solved (judge secret g) then 1 else 1 + attempts secret later

(* === lottery ticket === *)
let draw_balls how_many top =
  let chosen = ref [] in
  while List.length !chosen < how_many do
    let b = Random.int top + 1 in
    if not (List.mem b !chosen) then chosen := b :: !chosen
  done;
  List.sort compare !chosen

let matches ticket balls = List.length (List.filter (fun n -> List.mem n balls) ticket)

let () = Printf.printf "%d right\n" (matches [3; 9; 17; 22; 40; 41] (draw_balls 6 49))

(* === lights out === *)
let flip b (r, c) =
  if r >= 0 && r < 5 && c >= 0 && c < 5 then b.(r).(c) <- not b.(r).(c)

let press b r c = List.iter (flip b) [(r, c); (r - 1, c); (r + 1, c); (r, c - 1); (r, c + 1)]

let chase b =
  for r = 1 to 4 do
    for c = 0 to 4 do
      if b.(r - 1).(c) then press b r c
    done
  done;
  not (Array.mem true b.(4))

(* === sowing seeds === *)
let sow pits start =
  let seeds = pits.(start) in
  pits.(start) <- 0;
  for k = 1 to seeds do
    let p = (start + k) mod Array.length pits in
    pits.(p) <- pits.(p) + 1
  done;
  (start + seeds) mod Array.length pits

let capture pits start =
  let last = sow pits start in
  let n = pits.(last) in
  if n = 2 || n = 3 then (pits.(last) <- 0; n) else 0

let won = capture (Array.make 12 4) 2
