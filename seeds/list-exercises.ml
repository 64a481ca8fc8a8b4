(* === separator between elements === *)
let rec intersperse sep l =
  match l with
  | [] -> []
  | [x] -> [x]
  | x :: xs -> x :: sep :: intersperse sep xs

let rec glue l = match l with [] -> "" | s :: r -> s ^ glue r

let spell word_list = glue (intersperse "-" word_list);;

print_string (spell ["o"; "c"; "a"; "m"; "l"]);;
(* === drop every nth === *)
let drop_every n l =
  let rec aux i = function
    | [] -> []
    | h :: t -> if i = n then aux 1 t else h :: aux (i + 1) t
  in aux 1 l

let rec thin n l = if n > List.length l then l else thin (n + 1) (drop_every n l)

let survivors = thin 2 (List.init 30 (fun i -> i + 1))
(* === prefixes and suffixes === *)
let rec suffixes (l : 'a list) : 'a list list =
  match l with
  | [] -> []
  | _ :: tl -> l :: suffixes tl

let rec prefixes (l : 'a list) : 'a list list =
  match l with
  | [] -> []
  | hd :: tl -> [hd] :: List.map (fun p -> hd :: p) (prefixes tl)

let segments l = List.flatten (List.map prefixes (suffixes l))
(* === consecutive numbers as ranges === *)
let rec ranges l =
  match l with
  | [] -> []
  | n :: rest ->
    begin
      match ranges rest with
      | (a, b) :: more when a = n + 1 -> (n, b) :: more
      | more -> (n, n) :: more
    end

let label (a, b) = if a = b then string_of_int a else string_of_int a ^ "-" ^ string_of_int b

let () = print_endline (String.concat "," (List.map label (ranges [1; 2; 3; 7; 9; 10])))
(* === perfect numbers === *)
let rec divisors_from d n =
  if d >= n then []
  else if n mod d = 0 then d :: divisors_from (d+1) n
  else divisors_from (d+1) n;;

let rec sum l = if l = [] then 0 else List.hd l + sum (List.tl l);;

let aliquot n = sum (divisors_from 1 n);;

let amicable a b = a <> b && aliquot a = b && aliquot b = a;;

amicable 220 284;;
(* === judges drop the extremes === *)
let rec remove_first v scores =
  match scores with
  | [] -> []
  | s :: others -> if s = v then others else s :: remove_first v others

let rec pick better scores =
  match scores with
  | [] -> failwith "no scores"
  | [s] -> s
  | s :: others -> better s (pick better others)

let dive_score difficulty scores =
  let kept = remove_first (pick min scores) (remove_first (pick max scores) scores) in
  difficulty *. pick (+.) kept
(* === spiral reading === *)
let rec columns rows =
  if rows = [] || List.mem [] rows then []
  else List.map List.hd rows :: columns (List.map List.tl rows)

let rec spiral = function
  | [] -> []
  | top :: rest -> top @ spiral (List.rev (columns rest))

let () = assert (spiral [[1; 2]; [4; 3]] = [1; 2; 3; 4])
(* === card number check === *)
let double_digit d = if d < 5 then 2 * d else 2 * d - 9

let rec weigh (ds : int list) (odd : bool) : int =
  match ds with
  | [] -> 0
  | d :: r -> (if odd then d else double_digit d) + weigh r (not odd)

let valid ds = weigh (List.rev ds) true mod 10 = 0

let check_digit ds = List.find (fun c -> valid (ds @ [c])) [0; 1; 2; 3; 4; 5; 6; 7; 8; 9]
(* === histogram of stars === *)
let rec how_many (x, l) = match l with
  | [] -> 0
  | y::ys -> if x = y then 1 + how_many (x, ys) else how_many (x, ys)

let rec stars n = if n = 0 then "" else "*" ^ stars (n-1)

let rec chart (lo, hi, data) =
  if lo <= hi then (
    print_endline (string_of_int lo ^ " " ^ stars (how_many (lo, data)));
    chart (lo+1, hi, data))

let _ = chart (1, 3, [1; 3; 3; 2; 3])
(* === move to front coding === *)
let rec rank x = function
  | [] -> invalid_arg "rank"
  | y :: ys -> if x = y then 0 else 1 + rank x ys

let promote x l = x :: List.filter (fun y -> y <> x) l

let rec encode alphabet = function
  | [] -> []
  | c :: cs -> rank c alphabet :: encode (promote c alphabet) cs

let codes = encode ['a'; 'b'; 'n'] ['b'; 'a'; 'n'; 'a']
(* === dealing into piles === *)
let rec place card piles =
  match piles with
  | [] -> [[card]]
  | (top :: _ as pile) :: others when card <= top -> (card :: pile) :: others
  | pile :: others -> pile :: place card others

let patience cards = List.fold_left (fun piles c -> place c piles) [] cards

let longest_increasing cards = List.length (patience cards)

let () = print_int (longest_increasing [3; 1; 4; 1; 5; 9; 2; 6])
(* === polite padding === *)
let rec copies x n = if n <= 0 then [] else x :: copies x (n - 1)

let rec widest rows =
  match rows with
  | [] -> 0
  | r :: rs -> max (List.length r) (widest rs)

let rectangular filler rows =
  let w = widest rows in
  List.map (fun r -> r @ copies filler (w - List.length r)) rows

let table = rectangular "" [["name"; "age"]; ["Zed"]]
(* === homework: checking a sudoku === *)
type grid = int list list

let rec no_repeat (l : int list) : bool =
  match l with
  | [] -> true
  | 0 :: t -> no_repeat t
  | h :: t -> not (List.mem h t) && no_repeat t

let column (g : grid) (j : int) : int list = List.map (fun row -> List.nth row j) g

let slice from l = List.filteri (fun i _ -> i >= from && i < from + 2) l

let block (g : grid) (k : int) : int list =
  List.concat (List.map (slice (2 * (k mod 2))) (slice (2 * (k / 2)) g))

let consistent (g : grid) : bool =
  List.for_all
    (fun k -> no_repeat (List.nth g k) && no_repeat (column g k) && no_repeat (block g k))
    [0; 1; 2; 3]

let rec fill_row v = function
  | [] -> []
  | 0 :: t -> v :: t
  | h :: t -> h :: fill_row v t

let rec fill v = function
  | [] -> []
  | row :: rows -> if List.mem 0 row then fill_row v row :: rows else row :: fill v rows

let rec solutions g =
  if not (consistent g) then []
  else if List.exists (List.mem 0) g then
    List.concat_map (fun v -> solutions (fill v g)) [1; 2; 3; 4]
  else [g]

let () = print_int (List.length (solutions [[1;0;0;0]; [0;0;2;0]; [0;3;0;0]; [0;0;0;4]]))
(* === homework: tables and queries === *)
type value = Int of int | Text of string
type row = (string * value) list
type table = row list

let make_table (header : string list) (rows : value list list) : table =
  List.map (List.combine header) rows

let get col (r : row) =
  try List.assoc col r with Not_found -> failwith ("no column " ^ col)

let where col test (t : table) : table = List.filter (fun r -> test (get col r)) t

let project cols (t : table) : table =
  List.map (fun r -> List.map (fun c -> (c, get c r)) cols) t

let rec join col (a : table) (b : table) : table =
  match a with
  | [] -> []
  | r :: rest ->
    let partners = where col (fun v -> v = get col r) b in
    List.map (fun s -> r @ List.remove_assoc col s) partners @ join col rest b

let show_value = function Int n -> string_of_int n | Text s -> s

let print_table t =
  List.iter (fun r -> print_endline (String.concat " | " (List.map (fun (_, v) -> show_value v) r))) t

let () =
  let pupils = make_table ["id"; "name"] [[Int 1; Text "Ana"]; [Int 2; Text "Raj"]] in
  let marks = make_table ["id"; "mark"] [[Int 2; Int 15]] in
  join "id" pupils marks |> project ["name"; "mark"] |> print_table
