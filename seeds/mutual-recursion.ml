(* === alternate elements === *)
let rec keep = function [] -> [] | x :: r -> x :: skip r
and skip = function [] -> [] | _ :: r -> keep r

let alternating_sum l =
  let sum = List.fold_left (+) 0 in
  sum (keep l) - sum (skip l)

let () = assert (alternating_sum [5; 2; 1] = 4)
(* === trees and forests === *)
type 'a tree = Tree of 'a * 'a forest
and 'a forest = Nil | Trees of 'a tree * 'a forest

let rec map_tree f (Tree (x, kids)) = Tree (f x, map_forest f kids)
and map_forest f = function
  | Nil -> Nil
  | Trees (t, ts) -> Trees (map_tree f t, map_forest f ts)

let lengths = map_tree String.length (Tree ("oak", Trees (Tree ("ash", Nil), Nil)))
(* === hofstadter sequences === *)
let rec female (n : int) : int = if n = 0 then 1 else n - male (female (n - 1))
and male (n : int) : int = if n = 0 then 0 else n - female (male (n - 1))

let disagreements limit =
  List.filter (fun n -> female n <> male n) (List.init limit (fun i -> i));;

disagreements 20;;
(* === stripping comments === *)
let rec code = function
  | [] -> []
  | '{' :: r -> comment 1 r
  | c :: r -> c :: code r
and comment depth = function
  | [] -> failwith "unterminated"
  | '{' :: r -> comment (depth + 1) r
  | '}' :: r -> if depth = 1 then code r else comment (depth - 1) r
  | _ :: r -> comment depth r

let strip s = String.to_seq s |> List.of_seq |> code |> List.to_seq |> String.of_seq
(* === zigzag lists === *)
let rec rising l = match l with
  | a :: (b :: _ as t) -> a < b && falling t
  | _ -> true
and falling l = match l with
  | a :: (b :: _ as t) -> a > b && rising t
  | _ -> true

let zigzag l = rising l || falling l

let () = print_endline (if zigzag [1.; 3.; 2.; 4.] then "zigzag" else "plain")
(* === predators and prey === *)
let rec hares year =
  if year = 0 then 100.
  else hares (year - 1) *. (1.2 -. 0.01 *. lynxes (year - 1))
and lynxes year =
  if year = 0 then 15.
  else lynxes (year - 1) *. (0.8 +. 0.002 *. hares (year - 1));;

let census y = (y, truncate (hares y), truncate (lynxes y));;

List.map census [0; 1; 2; 3];;
(* === statements inside expressions === *)
type expr = Var of string | Call of expr * expr list | Do of stmt list * expr
and stmt = Assign of string * expr | Return of expr

let rec reads_expr = function
  | Var x -> [x]
  | Call (f, args) -> List.concat_map reads_expr (f :: args)
  | Do (body, e) -> List.concat_map reads_stmt body @ reads_expr e
and reads_stmt = function
  | Assign (_, e) | Return e -> reads_expr e

let unused x block = not (List.exists (fun s -> List.mem x (reads_stmt s)) block)
(* === two-player game values === *)
type game = Score of int | Choice of game list

let rec maximise g =
  match g with
  | Score s -> s
  | Choice gs -> List.fold_left (fun best h -> max best (minimise h)) min_int gs
and minimise g =
  match g with
  | Score s -> s
  | Choice gs -> List.fold_left (fun best h -> min best (maximise h)) max_int gs

let advantage g = maximise g - minimise g
(* === lists of alternating types === *)
type ('a, 'b) ab = EndA | A of 'a * ('a, 'b) ba
and ('a, 'b) ba = EndB | B of 'b * ('a, 'b) ab

let rec split_a = function
  | EndA -> ([], [])
  | A (x, r) -> let (xs, ys) = split_b r in (x :: xs, ys)
and split_b = function
  | EndB -> ([], [])
  | B (y, r) -> let (xs, ys) = split_a r in (xs, y :: ys)

let towns, distances = split_a (A ("Bath", B (13, A ("Bristol", EndB))))
(* === sine and cosine by halving === *)
let tiny x = abs_float x < 1e-4

let rec sine x = if tiny x then x else 2. *. sine (x /. 2.) *. cosine (x /. 2.)
and cosine x =
  if tiny x then 1.
  else let s = sine (x /. 2.) in 1. -. 2. *. s *. s

let tangent x = sine x /. cosine x

let () = Printf.printf "%.3f\n" (tangent 0.785)
(* === counting words === *)
let is_space (c : char) : bool = c = ' ' || c = '\n'

let count_words (s : string) : int =
  let n = String.length s in
  let rec outside i total =
    if i = n then total
    else if is_space s.[i] then outside (i + 1) total
    else inside (i + 1) (total + 1)
  and inside i total =
    if i = n then total
    else if is_space s.[i] then outside (i + 1) total
    else inside (i + 1) total
  in
  outside 0 0
(* === homework: structured documents === *)
type inline = Plain of string | Emph of inline list | Note of block
and block = Para of inline list | Quote of block list | Items of block list

let sum f l = List.fold_left (fun n x -> n + f x) 0 l

let rec notes_inline i =
  match i with
  | Plain _ -> 0
  | Emph is -> sum notes_inline is
  | Note b -> 1 + notes_block b

and notes_block b =
  match b with
  | Para is -> sum notes_inline is
  | Quote bs | Items bs -> sum notes_block bs

let hang first rest lines = List.mapi (fun i l -> (if i = 0 then first else rest) ^ l) lines

let rec text = function
  | Plain s -> s
  | Emph is -> "_" ^ texts is ^ "_"
  | Note b -> "[" ^ String.concat " " (lines b) ^ "]"

and texts is = String.concat "" (List.map text is)

and lines = function
  | Para is -> [texts is]
  | Quote bs -> hang "> " "> " (List.concat_map lines bs)
  | Items bs -> List.concat_map (fun b -> hang "- " "  " (lines b)) bs

let () =
  let doc = Items [Para [Plain "see "; Emph [Note (Para [Plain "p. 4"])]]] in
  List.iter print_endline (lines doc);
  print_int (notes_block doc)
