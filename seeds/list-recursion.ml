(* === rotate a list to the left === *)
let rec take n l =
  match l with
  | [] -> []
  | x :: xs -> if n <= 0 then [] else x :: take (n - 1) xs

let rec drop n l =
  match l with
  | [] -> []
  | _ :: xs -> if n <= 0 then l else drop (n - 1) xs

let rotate l k =
  let k = k mod List.length l in
  drop k l @ take k l

let () = assert (rotate [1; 2; 3; 4] 1 = [2; 3; 4; 1])
(* === sublist search === *)
let rec starts_with p l = match p, l with
  | [], _ -> true
  | _, [] -> false
  | a :: p', b :: l' -> a = b && starts_with p' l'
;;
let rec occurrences p = function
  | [] -> 0
  | (_ :: t) as l -> (if starts_with p l then 1 else 0) + occurrences p t
;;
occurrences ['a'; 'b'] ['a'; 'b'; 'c'; 'a'; 'b'];;
(* === all permutations === *)
let rec insert_everywhere x lst =
  match lst with
  | [] -> [[x]]
  | h :: t -> (x :: lst) :: List.map (fun r -> h :: r) (insert_everywhere x t)

let rec permutations = function
  | [] -> [[]]
  | h :: t -> List.concat (List.map (insert_everywhere h) (permutations t))

let derangements l =
  List.filter (fun p -> List.for_all2 (<>) p l) (permutations l)
(* === sieve of primes === *)
let rec interval (lo : int) (hi : int) : int list =
  if lo > hi then [] else lo :: interval (lo + 1) hi

let rec cross_out (p : int) (l : int list) : int list =
  match l with
  | [] -> []
  | n :: rest when n mod p = 0 -> cross_out p rest
  | n :: rest -> n :: cross_out p rest

let primes (limit : int) : int list =
  let rec sieve l =
    match l with
    | [] -> []
    | p :: rest -> p :: sieve (cross_out p rest)
  in
  sieve (interval 2 limit)
(* === rows of the binomial triangle === *)
let rec neighbours_sum = function
  | a :: (b :: _ as tl) -> (a + b) :: neighbours_sum tl
  | _ -> [1]

let next_row r = 1 :: neighbours_sum r

let rec row n = if n = 0 then [1] else next_row (row (n - 1))

let () = List.iter (fun x -> print_int x; print_char ' ') (row 6)
(* === perfect shuffle of two halves === *)
let rec weave (xs, ys) =
  match xs with
  | [] -> ys
  | x :: xs' -> x :: weave (ys, xs')

let rec cut (n, l) =
  if n = 0 then ([], l)
  else match l with
    | [] -> ([], [])
    | h :: t -> let (a, b) = cut (n - 1, t) in (h :: a, b)

let shuffle deck = weave (cut (List.length deck / 2, deck))

let period deck =
  let rec go d n = if d = deck then n else go (shuffle d) (n + 1) in
  go (shuffle deck) 1
(* === look and say === *)
let rec leading x l =
  match l with
  | h :: t when h = x ->
      let n, rest = leading x t in
      n + 1, rest
  | _ -> 0, l

let rec say l =
  if l = [] then []
  else
    let d = List.hd l in
    let n, rest = leading d l in
    n :: d :: say rest

let fourth = say (say (say [1]))
(* === sets as lists === *)
let rec belongs e s = match s with
    [] -> false
  | h::t -> h = e || belongs e t;;

let add e s = if belongs e s then s else e::s;;

let rec union a b = match a with
    [] -> b
  | h::t -> add h (union t b);;

let rec minus a b = match a with
    [] -> []
  | h::t -> if belongs h b then minus t b else h :: minus t b;;

let sym_diff a b = union (minus a b) (minus b a);;
(* === subsets with a given sum === *)
let rec prepend_all x = function
  | [] -> []
  | s :: ss -> (x :: s) :: prepend_all x ss

let rec subsets = function
  | [] -> [[]]
  | x :: xs ->
    let without = subsets xs in
    without @ prepend_all x without

let rec total = function [] -> 0 | x :: xs -> x + total xs

let with_sum target l = List.filter (fun s -> total s = target) (subsets l)

let _ = with_sum 10 [2; 3; 5; 7; 8]
(* === local peaks of a trail === *)
let rec peaks heights =
  match heights with
  | before :: here :: after :: rest ->
    let others = peaks (here :: after :: rest) in
    if here > before && here > after then here :: others else others
  | _ -> []

let rec climb heights =
  match heights with
  | [] | [_] -> 0.0
  | a :: b :: rest -> max 0.0 (b -. a) +. climb (b :: rest)

let describe trail =
  string_of_int (List.length (peaks trail)) ^ " peaks, " ^ string_of_float (climb trail) ^ " m up"
(* === replace and delete by position === *)
let rec set_at (l : 'a list) (i : int) (v : 'a) : 'a list =
  match l with
  | [] -> failwith "index too large"
  | hd :: tl -> if i = 0 then v :: tl else hd :: set_at tl (i - 1) v

let swap (l : 'a list) (i : int) (j : int) : 'a list =
  let a = List.nth l i and b = List.nth l j in
  set_at (set_at l i b) j a

let test = swap ["x"; "y"; "z"] 0 2 = ["z"; "y"; "x"]
(* === counting-out game === *)
let pass circle = match circle with
  | [] -> []
  | p :: others -> others @ [p]

let rec pass_times k circle =
  if k = 0 then circle else pass_times (k - 1) (pass circle)

let rec survivor k circle =
  match pass_times (k - 1) circle with
  | [] -> "nobody"
  | [last] -> last
  | _ :: remaining -> survivor k remaining

let () = print_endline (survivor 3 ["Ann"; "Bo"; "Cy"; "Di"])
(* === longest common subsequence === *)
let longer a b = if List.length a >= List.length b then a else b

let rec lcs xs ys =
  match xs with
  | [] -> []
  | x :: xt ->
    (match ys with
     | [] -> []
     | y :: yt ->
       if x = y then x :: lcs xt yt
       else longer (lcs xs yt) (lcs xt ys))

let similarity a b =
  float (List.length (lcs a b)) /. float (List.length (longer a b))
(* === homework: matrices as lists of rows === *)
type vector = int list
type matrix = vector list

let rec dot (u : vector) (v : vector) : int =
  match u, v with
  | [], [] -> 0
  | a :: u', b :: v' -> a * b + dot u' v'
  | _ -> invalid_arg "dot"

let rec transpose (m : matrix) : matrix =
  match m with
  | [] | [] :: _ -> []
  | _ -> List.map List.hd m :: transpose (List.map List.tl m)

let apply m v = List.map (fun row -> dot row v) m

let multiply a b =
  let cols = transpose b in
  List.map (apply cols) a

let identity n =
  List.init n (fun i -> List.init n (fun j -> if i = j then 1 else 0))

let rec power m k =
  if k = 0 then identity (List.length m)
  else multiply m (power m (k - 1))

let rec trace m =
  match m with
  | (x :: _) :: rows -> x + trace (List.map List.tl rows)
  | _ -> 0

let () = print_int (trace (power [[1; 1]; [1; 0]] 10))
