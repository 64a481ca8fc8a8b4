(* === colours as tags === *)
let rgb = function
  | `Black -> (0, 0, 0)
  | `Grey g -> (g, g, g)
  | `Rgb (r, g, b) -> (r, g, b)

let brightness c = let (r, g, b) = rgb c in (r + g + b) / 3

let text_on c = if brightness c > 128 then `Black else `Grey 255

let () = print_int (brightness (text_on (`Rgb (20, 40, 90))))
(* === extending a set of tags === *)
type basic = [ `Walk of float | `Cycle of float ]
type any = [ basic | `Train of float * int ]

let basic_time : basic -> float = function
  | `Walk km -> km /. 5.
  | `Cycle km -> km /. 16.

let time : any -> float = function
  | #basic as b -> basic_time b
  | `Train (km, changes) -> km /. 90. +. 0.2 *. float changes

let commute = List.fold_left (fun t leg -> t +. time leg) 0. [`Walk 1.; `Train (45., 1)]
(* === guessing by halves === *)
let judge secret n = if n < secret then `Higher else if n > secret then `Lower else `Right

let rec guesses oracle lo hi =
  let mid = (lo + hi) / 2 in
  match oracle mid with
  | `Right -> [mid]
  | `Higher -> mid :: guesses oracle (mid + 1) hi
  | `Lower -> mid :: guesses oracle lo (mid - 1);;

guesses (judge 37) 1 100;;
(* === fold that can stop === *)
let rec fold_until f acc = function
  | [] -> acc
  | x :: xs ->
    (match f acc x with
     | `Stop r -> r
     | `Continue a -> fold_until f a xs)

let load limit parcels =
  fold_until (fun w p -> if w + p > limit then `Stop w else `Continue (w + p)) 0 parcels

let () = assert (load 10 [4; 5; 3] = 9)
(* === css lengths === *)
let pixels font parent len =
  match len with
  | `Px n -> n
  | `Em k -> int_of_float (k *. float_of_int font)
  | `Percent p -> parent * p / 100

let fits parent columns =
  List.fold_left (+) 0 (List.map (pixels 16 parent) columns) <= parent

let ok = fits 800 [`Px 200; `Em 2.5; `Percent 50]
(* === knapsack === *)
let better (v1, l1) (v2, l2) = if v1 >= v2 then (v1, l1) else (v2, l2)

let rec pack room items =
  match items with
  | [] -> (0, [])
  | (_, w, _) :: rest when w > room -> pack room rest
  | (name, w, v) :: rest ->
    let (v', chosen) = pack (room - w) rest in
    better (v + v', name :: chosen) (pack room rest)

let _, bag = pack 5 [("tent", 4, 7); ("stove", 2, 4); ("food", 3, 5)]
(* === edit distance === *)
let min3 (a : int) b c = min a (min b c)

let rec distance s t =
  match s, t with
  | [], r | r, [] -> List.length r
  | a :: s', b :: t' ->
    if a = b then distance s' t'
    else 1 + min3 (distance s' t) (distance s t') (distance s' t')

let close_to word candidates = List.filter (fun c -> distance word c <= 1) candidates
(* === integer partitions === *)
let rec partitions n largest =
  if n = 0 then [[]]
  else if n < 0 || largest = 0 then []
  else
    List.map (fun p -> largest :: p) (partitions (n - largest) largest)
    @ partitions n (largest - 1)

let show p = String.concat "+" (List.map string_of_int p)

let () = List.iter (fun p -> print_endline (show p)) (partitions 5 5)
(* === gray codes === *)
let prefix bit codes = List.map (fun c -> bit ^ c) codes;;

let rec gray n =
  if n = 0 then [""]
  else let g = gray (n - 1) in prefix "0" g @ prefix "1" (List.rev g);;

let encode bits k = List.nth (gray bits) k;;

print_string (encode 3 5);;
(* === best path down a triangle === *)
let rec step below row =
  match row, below with
  | x :: xs, a :: (b :: _ as rest) -> (x + max a b) :: step rest xs
  | _ -> []

let best triangle =
  match List.rev triangle with
  | [] -> 0
  | bottom :: upper -> List.hd (List.fold_left step bottom upper)

let () = assert (best [[3]; [7; 4]; [2; 4; 6]] = 14)
(* === one-dimensional automaton === *)
let rule (number : int) ((l, c, r) : int * int * int) : int =
  (number lsr (4 * l + 2 * c + r)) land 1

let rec triples = function
  | a :: (b :: c :: _ as t) -> (a, b, c) :: triples t
  | _ -> []

let evolve number row = List.map (rule number) (triples ([0; 0] @ row @ [0; 0]))

let rec display n row =
  if n > 0 then begin
    List.iter (fun c -> print_char (if c = 1 then '*' else ' ')) row;
    print_newline ();
    display (n - 1) (evolve 90 row)
  end
(* === choosing a committee === *)
let rec choose (k, l) =
  match (k, l) with
  | (0, _) -> [[]]
  | (_, []) -> []
  | (_, h :: t) -> List.map (fun c -> h :: c) (choose (k - 1, t)) @ choose (k, t)

let peaceful feuds group =
  not (List.exists (fun (a, b) -> List.mem a group && List.mem b group) feuds)

let options = List.filter (peaceful [("Al", "Bea")]) (choose (2, ["Al"; "Bea"; "Cal"]))
(* === homework: crossing the river === *)
type bank = [ `Near | `Far ]
type state = bank * bank * bank * bank

let across : bank -> bank = function `Near -> `Far | `Far -> `Near

let safe ((man, wolf, goat, cabbage) : state) =
  man = goat || (goat <> wolf && goat <> cabbage)

let ferry (m, w, g, c) cargo =
  match cargo with
  | `Alone -> Some (across m, w, g, c)
  | `Wolf when w = m -> Some (across m, across w, g, c)
  | `Goat when g = m -> Some (across m, w, across g, c)
  | `Cabbage when c = m -> Some (across m, w, g, across c)
  | _ -> None

let options s =
  List.filter_map
    (fun cargo ->
       match ferry s cargo with
       | Some t when safe t -> Some (cargo, t)
       | _ -> None)
    [`Alone; `Wolf; `Goat; `Cabbage]

let rec solve seen s =
  if s = (`Far, `Far, `Far, `Far) then Some []
  else if List.mem s seen then None
  else
    List.find_map
      (fun (cargo, t) -> Option.map (fun plan -> cargo :: plan) (solve (s :: seen) t))
      (options s)

let () =
  match solve [] (`Near, `Near, `Near, `Near) with
  | Some plan -> Printf.printf "%d crossings\n" (List.length plan)
  | None -> print_endline "no way"
