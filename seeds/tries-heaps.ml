(* === word trie === *)
type trie = Trie of bool * (char * trie) list

let empty = Trie (false, [])

let child c (Trie (_, edges)) = try List.assoc c edges with Not_found -> empty

let rec add word (Trie (final, edges) as t) =
  match word with
  | [] -> Trie (true, edges)
  | c :: cs -> Trie (final, (c, add cs (child c t)) :: List.remove_assoc c edges)

let dictionary = List.fold_right add [['a'; 't']; ['a'; 's']] empty
(* === completion === *)
type trie = Node of bool * (char * trie) list

let rec words prefix (Node (stop, next)) =
  let longer = List.concat_map (fun (c, t) -> words (prefix ^ String.make 1 c) t) next in
  if stop then prefix :: longer else longer

let complete (s : string) (t : trie) : string list =
  let rec descend i (Node (_, next) as here) =
    if i = String.length s then words s here
    else match List.assoc_opt s.[i] next with
      | None -> []
      | Some sub -> descend (i + 1) sub
  in
  descend 0 t
(* === integer set as a bit trie === *)
type bits = Nil | Bit of bool * bits * bits

let rec mem n = function
  | Nil -> false
  | Bit (here, z, o) -> if n = 0 then here else mem (n / 2) (if n mod 2 = 0 then z else o)

let rec add n t =
  let (here, z, o) = match t with Nil -> (false, Nil, Nil) | Bit (h, z, o) -> (h, z, o) in
  if n = 0 then Bit (true, z, o)
  else if n mod 2 = 0 then Bit (here, add (n / 2) z, o)
  else Bit (here, z, add (n / 2) o)

let () = assert (mem 6 (add 6 (add 3 Nil)))
(* === longest prefix routing === *)
type 'a table = Route of 'a option * (int * 'a table) list

let rec lookup best digits (Route (v, subs)) =
  let best = if v = None then best else v in
  match digits with
  | d :: ds when List.mem_assoc d subs -> lookup best ds (List.assoc d subs)
  | _ -> best

let country number t =
  match lookup None number t with Some c -> c | None -> "unknown";;

country [3; 3; 1] (Route (None, [3, Route (None, [3, Route (Some "France", [])])]));;
(* === leftist heap === *)
type 'a heap = E | H of int * 'a * 'a heap * 'a heap

let rank = function E -> 0 | H (r, _, _, _) -> r

let mk x a b =
  if rank a >= rank b then H (rank b + 1, x, a, b) else H (rank a + 1, x, b, a)

let rec merge h1 h2 =
  match h1, h2 with
  | E, h | h, E -> h
  | H (_, x, a, b), H (_, y, c, d) ->
    if x <= y then mk x a (merge b h2) else mk y c (merge h1 d)

let insert x h = merge (mk x E E) h
(* === heap sort with a skew heap === *)
type skew = Leaf | Fork of int * skew * skew

let rec meld (a, b) = match (a, b) with
  | (Leaf, _) -> b
  | (_, Leaf) -> a
  | (Fork (x, l, r), Fork (y, _, _)) ->
    if x <= y then Fork (x, meld (r, b), l) else meld (b, a)

let rec drain = function
  | Leaf -> []
  | Fork (x, l, r) -> x :: drain (meld (l, r))

let heapsort l = drain (List.fold_left (fun h x -> meld (h, Fork (x, Leaf, Leaf))) Leaf l)
(* === pairing heap === *)
type 'a pheap = Empty | Heap of 'a * 'a pheap list

let link p q =
  match p, q with
  | Empty, h | h, Empty -> h
  | Heap (x, xs), Heap (y, ys) -> if x < y then Heap (x, q :: xs) else Heap (y, p :: ys)

let rec link_pairs = function
  | [] -> Empty
  | [h] -> h
  | a :: b :: rest -> link (link a b) (link_pairs rest)

let pop = function
  | Empty -> None
  | Heap (x, hs) -> Some (x, link_pairs hs)
(* === is it a max-heap === *)
type tree = Nil | Node of float * tree * tree

let dominates (x : float) (t : tree) : bool =
  match t with Nil -> true | Node (y, _, _) -> x >= y

let rec is_heap (t : tree) : bool =
  match t with
  | Nil -> true
  | Node (x, l, r) -> dominates x l && dominates x r && is_heap l && is_heap r

let () = Printf.printf "%b\n" (is_heap (Node (3.5, Node (1., Nil, Nil), Nil)))
(* === braun heap insertion === *)
type 'a braun = Tip | Br of 'a * 'a braun * 'a braun;;

let rec push x h = match h with
  | Tip -> Br (x, Tip, Tip)
  | Br (y, l, r) -> Br (min x y, push (max x y) r, l);;

let top h = match h with
  | Tip -> failwith "empty heap"
  | Br (x, _, _) -> x;;

let most_urgent jobs = snd (top (List.fold_right push jobs Tip));;

most_urgent [(2, "wash"); (1, "cook")];;
(* === ternary search tree === *)
type tst = Stop | Letter of char * bool * tst * tst * tst

let rec search cs t =
  match cs, t with
  | [], _ | _, Stop -> false
  | c :: rest, Letter (d, ends, lo, mid, hi) ->
    if c < d then search cs lo
    else if c > d then search cs hi
    else if rest = [] then ends
    else search rest mid

let misspelt t text =
  List.filter (fun w -> not (search (String.to_seq w |> List.of_seq) t)) text
(* === cheapest way to join cables === *)
let rec put x pq = match pq with
  | h :: t when h < x -> h :: put x t
  | _ -> x :: pq

let join_cost lengths =
  let rec go pq cost = match pq with
    | a :: b :: rest -> go (put (a + b) rest) (cost + a + b)
    | _ -> cost
  in
  go (List.fold_right put lengths []) 0

let _ = print_int (join_cost [4; 3; 2; 6])
(* === homework: binomial heaps === *)
type 'a tree = Node of int * 'a * 'a tree list
type 'a heap = 'a tree list

let order (Node (k, _, _)) = k
let root (Node (_, x, _)) = x

let link (Node (k, x, xs) as s) (Node (_, y, ys) as t) =
  if x <= y then Node (k + 1, x, t :: xs) else Node (k + 1, y, s :: ys)

let rec add_tree t (h : 'a heap) : 'a heap =
  match h with
  | [] -> [t]
  | u :: us -> if order t < order u then t :: h else add_tree (link t u) us

let insert x h = add_tree (Node (0, x, [])) h

let rec union h1 h2 =
  match h1, h2 with
  | [], h | h, [] -> h
  | s :: ss, t :: ts ->
    if order s < order t then s :: union ss h2
    else if order t < order s then t :: union h1 ts
    else add_tree (link s t) (union ss ts)

let rec smallest_tree = function
  | [] -> raise Not_found
  | [t] -> (t, [])
  | t :: ts ->
    let (m, others) = smallest_tree ts in
    if root t <= root m then (t, ts) else (m, t :: others)

let extract h =
  let (Node (_, x, kids), others) = smallest_tree h in
  (x, union (List.rev kids) others)

let () = print_int (fst (extract (insert 4 (insert 2 (insert 9 [])))))
(* === homework: predictive text === *)
type t9 = Keys of string list * (int * t9) list

let blank = Keys ([], [])

let keypad = [(2, "abc"); (3, "def"); (4, "ghi"); (5, "jkl");
              (6, "mno"); (7, "pqrs"); (8, "tuv"); (9, "wxyz")]

let key_of c = fst (List.find (fun (_, s) -> String.contains s c) keypad)

let keys_of word = List.init (String.length word) (fun i -> key_of word.[i])

let rec update k f branches =
  match branches with
  | [] -> [(k, f blank)]
  | (j, t) :: rest -> if j = k then (j, f t) :: rest else (j, t) :: update k f rest

let learn dict word =
  let rec go keys (Keys (ws, branches)) =
    match keys with
    | [] -> Keys (word :: ws, branches)
    | k :: ks -> Keys (ws, update k (go ks) branches)
  in
  go (keys_of word) dict

let rec suggest (Keys (ws, branches)) keys =
  match keys with
  | [] -> ws
  | k :: ks ->
    (match List.assoc_opt k branches with
     | None -> []
     | Some t -> suggest t ks)

let () =
  let d = List.fold_left learn blank ["good"; "home"; "cat"] in
  print_endline (String.concat " " (suggest d [4; 6; 6; 3]))
