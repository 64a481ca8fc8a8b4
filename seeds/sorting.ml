(* === insertion sort with a comparison === *)
let rec insert before x l =
  match l with
  | [] -> [x]
  | y :: ys -> if before x y then x :: l else y :: insert before x ys

let rec isort before l =
  match l with
  | [] -> []
  | x :: xs -> insert before x (isort before xs)

let by_length = isort (fun a b -> String.length a < String.length b) ["pear"; "fig"]
(* === top-down merge sort === *)
let rec deal = function
  | a :: b :: r -> let (l1, l2) = deal r in (a :: l1, b :: l2)
  | l -> (l, []);;

let rec merge = function
  | ([], l) | (l, []) -> l
  | (a :: r, b :: s) ->
    if a <= b then a :: merge (r, b :: s) else b :: merge (a :: r, s);;

let rec msort = function
  | [] -> []
  | [x] -> [x]
  | l -> let (l1, l2) = deal l in merge (msort l1, msort l2);;
(* === quicksort and median === *)
let rec quick (l : float list) : float list =
  match l with
  | [] -> []
  | pivot :: rest ->
    let small, big = List.partition (fun x -> x < pivot) rest in
    quick small @ (pivot :: quick big)

let median (l : float list) : float =
  let s = quick l and n = List.length l in
  if n mod 2 = 1 then List.nth s (n / 2)
  else (List.nth s (n / 2 - 1) +. List.nth s (n / 2)) /. 2.
(* === selection sort === *)
let rec extract_min best seen = function
  | [] -> (best, seen)
  | h :: t ->
    if h < best then extract_min h (best :: seen) t
    else extract_min best (h :: seen) t

let rec selection = function
  | [] -> []
  | h :: t ->
    let m, others = extract_min h [] t in
    m :: selection others

let () = assert (selection [3; 1; 2] = [1; 2; 3])
(* === bubble sort with a flag === *)
let rec bubble l =
  match l with
  | x :: y :: rest ->
    if x > y then (y :: fst (bubble (x :: rest)), true)
    else
      let (l', changed) = bubble (y :: rest) in
      (x :: l', changed)
  | _ -> (l, false)

let rec bubble_sort l =
  let (l', changed) = bubble l in
  if changed then bubble_sort l' else l'
(* === radix sort === *)
let digit place n = n / place mod 10

let pass place l =
  List.concat (List.init 10 (fun d -> List.filter (fun n -> digit place n = d) l))

let radix l =
  let top = List.fold_left max 0 l in
  let rec go place l = if place > top then l else go (place * 10) (pass place l) in
  go 1 l
;;
radix [170; 45; 802; 2];;
(* === counting inversions === *)
let rec smaller_than x = function
  | [] -> 0
  | y :: t -> if y < x then 1 + smaller_than x t else smaller_than x t

let rec inversions = function
  | [] -> 0
  | x :: t -> smaller_than x t + inversions t

let sign perm = if inversions perm mod 2 = 0 then "even" else "odd"

let () = print_endline ("the permutation is " ^ sign [2; 0; 1])
(* === natural merge sort === *)
let rec runs l =
  match l with
  | [] -> []
  | x :: xs ->
    match runs xs with
    | (y :: ys) :: more when x <= y -> (x :: y :: ys) :: more
    | more -> [x] :: more

let rec pairwise = function
  | a :: b :: rest -> List.merge compare a b :: pairwise rest
  | short -> short

let sort l =
  let rec finish = function [] -> [] | [r] -> r | rs -> finish (pairwise rs) in
  finish (runs l)
(* === anagrams === *)
let letters word = List.init (String.length word) (String.get word)

let signature word = List.sort Char.compare (letters (String.lowercase_ascii word))

let anagrams_of word candidates =
  List.filter (fun c -> c <> word && signature c = signature word) candidates

let found = anagrams_of "listen" ["silent"; "lentil"; "enlist"]
(* === pancake sort === *)
let flip k l =
  let rec aux k top l =
    if k = 0 then top @ l else aux (k - 1) (List.hd l :: top) (List.tl l) in
  aux k [] l

let rec position x l = if List.hd l = x then 1 else 1 + position x (List.tl l)

let rec pancake l =
  if l = [] then []
  else
    let biggest = List.fold_left max (List.hd l) l in
    pancake (List.tl (flip (position biggest l) l)) @ [biggest]
(* === version ordering === *)
type order = Less | Same | Greater

let rec cmp_version a b =
  match a, b with
  | [], [] -> Same
  | [], _ -> Less
  | _, [] -> Greater
  | x :: a', y :: b' -> if x < y then Less else if x > y then Greater else cmp_version a' b'

let to_int = function Less -> -1 | Same -> 0 | Greater -> 1

let newest vs = List.hd (List.sort (fun a b -> to_int (cmp_version b a)) vs)

let v = newest [[4; 13]; [5; 0; 1]; [4; 2]]
(* === choosing compatible talks === *)
let by_finish talks = List.sort (fun (_, _, f1) (_, _, f2) -> f1 - f2) talks

let schedule talks =
  let rec choose free = function
    | [] -> []
    | (name, s, f) :: rest ->
      if s >= free then name :: choose f rest else choose free rest
  in
  choose 0 (by_finish talks)

let () = schedule [("ml", 9, 11); ("db", 10, 12); ("os", 11, 13)] |> List.iter print_endline
(* === homework: testing a sorting function === *)
let rec is_sorted (l : int list) : bool =
  match l with
  | [] | [_] -> true
  | a :: b :: t -> a <= b && is_sorted (b :: t)

let rec remove_one (x : int) (l : int list) : int list option =
  match l with
  | [] -> None
  | h :: t ->
    if h = x then Some t
    else match remove_one x t with
      | None -> None
      | Some t' -> Some (h :: t')

let rec same_elements (a : int list) (b : int list) : bool =
  match a with
  | [] -> b = []
  | h :: t ->
    (match remove_one h b with
     | None -> false
     | Some b' -> same_elements t b')

let correct_on sort input =
  let output = sort input in
  is_sorted output && same_elements input output

let rec random_list n = if n = 0 then [] else Random.int 50 :: random_list (n - 1)

let rec counterexample sort tries =
  if tries = 0 then None
  else
    let l = random_list tries in
    if correct_on sort l then counterexample sort (tries - 1) else Some l

let verdict name sort =
  match counterexample sort 20 with
  | None -> name ^ " passes"
  | Some l -> name ^ " fails on " ^ String.concat ";" (List.map string_of_int l)

let () = print_endline (verdict "sort_uniq" (List.sort_uniq compare))
