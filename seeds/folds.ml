(* === map and filter from a right fold === *)
let rec foldr f l z =
  match l with
  | [] -> z
  | x :: xs -> f x (foldr f xs z)

let map g l = foldr (fun x r -> g x :: r) l []
let keep p l = foldr (fun x r -> if p x then x :: r else r) l []

let odd_cubes l = map (fun n -> n * n * n) (keep (fun n -> n mod 2 <> 0) l)
(* === weighted grade === *)
let total_weight marks = List.fold_left (fun acc (_, w) -> acc + w) 0 marks

let weighted marks =
  let add acc (mark, w) = acc +. mark *. float_of_int w in
  List.fold_left add 0.0 marks /. float_of_int (total_weight marks)

let () = print_float (weighted [(14.5, 3); (9.0, 2); (17.0, 1)])
(* === fold without a seed === *)
let reduce f = function
  | [] -> invalid_arg "reduce"
  | h :: t -> List.fold_left f h t

let largest_by key l = reduce (fun a b -> if key b > key a then b else a) l

let longest_word ws = largest_by String.length ws

let path parts = reduce (fun a b -> a ^ "/" ^ b) parts;;

path ["home"; longest_word ["al"; "beatrice"]];;
(* === bits to number === *)
let value_of (bits : bool list) : int =
  List.fold_left (fun n b -> 2 * n + (if b then 1 else 0)) 0 bits

let parity (bits : bool list) : bool = List.fold_left (<>) false bits

let decode (frame : bool list) : int option =
  if parity frame then None else Some (value_of (List.tl frame))

let _ = decode [true; true; false; false]
(* === group equal neighbours === *)
let push x groups =
  match groups with
  | (y :: ys) :: rest when x = y -> (x :: y :: ys) :: rest
  | _ -> [x] :: groups

let group l = List.fold_right push l []

let run_sizes l = List.map (fun g -> (List.hd g, List.length g)) (group l)
(* === prefix scan === *)
let scan op init l =
  let _, out =
    List.fold_left
      (fun (last, out) x -> let v = op last x in (v, v :: out))
      (init, []) l
  in
  List.rev out

let records_so_far = scan max min_int

let factorials n = scan ( * ) 1 (List.init n succ)

let () = assert (factorials 3 = records_so_far [1; 2; 6])
(* === cartesian product === *)
let pairs_with x ys acc = List.fold_right (fun y a -> (x, y) :: a) ys acc

let product xs ys = List.fold_right (fun x acc -> pairs_with x ys acc) xs []

let dice = [1; 2; 3; 4; 5; 6]

let ways total =
  product dice dice
  |> List.filter (fun (a, b) -> a + b = total)
  |> List.length
(* === count matching elements === *)
let count p l = List.fold_left (fun c x -> if p x then c + 1 else c) 0 l;;

let majority p l = 2 * count p l > List.length l;;

let carried votes = majority (fun v -> v = "aye") votes;;

print_string (string_of_bool (carried ["aye"; "no"; "aye"]));;
(* === three-way split === *)
let split3 pivot l =
  let place (lo, eq, hi) x =
    if x < pivot then (x :: lo, eq, hi)
    else if x > pivot then (lo, eq, x :: hi)
    else (lo, x :: eq, hi)
  in
  List.fold_left place ([], [], []) l

let rec kth k l =
  let lo, eq, hi = split3 (List.hd l) l in
  let a = List.length lo and b = List.length eq in
  if k < a then kth k lo
  else if k < a + b then List.hd eq
  else kth (k - a - b) hi
(* === fold with an index === *)
let foldi f init l =
  snd (List.fold_left (fun (i, acc) x -> (i + 1, f i acc x)) (0, init) l)

let checksum digits = foldi (fun i s d -> s + (10 - i) * d) 0 digits

let valid_isbn digits = List.length digits = 10 && checksum digits mod 11 = 0

let positions x l = foldi (fun i acc y -> if x = y then acc @ [i] else acc) [] l
(* === unfold === *)
let rec unfold (next : 's -> ('a * 's) option) (seed : 's) : 'a list =
  match next seed with
  | None -> []
  | Some (v, seed') -> v :: unfold next seed'

let fibs_below limit =
  unfold (fun (a, b) -> if a >= limit then None else Some (a, (b, a + b))) (0, 1)

let even_total = List.fold_left (+) 0 (List.filter (fun f -> f mod 2 = 0) (fibs_below 4000))
(* === fold over two lists === *)
let rec fold2 f acc l1 l2 =
  match l1, l2 with
  | a :: r1, b :: r2 -> fold2 f (f acc a b) r1 r2
  | _ -> acc

let hamming s t = fold2 (fun d a b -> if a = b then d else d + 1) 0 s t

let euclid p q = sqrt (fold2 (fun s a b -> s +. (a -. b) ** 2.) 0. p q)

let () = Printf.printf "%d %f\n" (hamming [1; 0] [1; 1]) (euclid [0.; 3.] [4.; 0.])
(* === is it increasing === *)
let increasing l =
  let check (ok, prev) x =
    match prev with
    | None -> (true, Some x)
    | Some p -> (ok && p < x, Some x)
  in
  let result, _ = List.fold_left check (true, None) l in
  result

let good_rows table =
  List.fold_right (fun row n -> if increasing row then succ n else n) table 0
(* === homework: shop statistics with folds === *)
type sale = string * int * float

let sales : sale list =
  [("tea", 3, 2.5); ("cake", 1, 4.0); ("tea", 2, 2.5); ("soup", 4, 5.5)]

let amount ((_, qty, price) : sale) = float_of_int qty *. price

let revenue (l : sale list) : float =
  List.fold_left (fun acc s -> acc +. amount s) 0. l

let products l =
  List.fold_left
    (fun seen (name, _, _) -> if List.mem name seen then seen else name :: seen)
    [] l

let only name l =
  List.fold_right
    (fun ((n, _, _) as s) acc -> if n = name then s :: acc else acc)
    l []

let per_product l = List.map (fun p -> (p, revenue (only p l))) (products l)

let best_seller l =
  List.fold_left
    (fun (bn, br) (n, r) -> if r > br then (n, r) else (bn, br))
    ("none", 0.) (per_product l)

let report l =
  let line acc (n, r) = acc ^ n ^ ": " ^ string_of_float r ^ "\n" in
  List.fold_left line "" (per_product l) ^ "best: " ^ fst (best_seller l)

let () = print_endline (report sales)
