(* === tree sort === *)
type 'a bst = Empty | Node of 'a bst * 'a * 'a bst

let rec insert t x =
  match t with
  | Empty -> Node (Empty, x, Empty)
  | Node (l, v, r) ->
    if x < v then Node (insert l x, v, r) else Node (l, v, insert r x)

let rec inorder t acc =
  match t with
  | Empty -> acc
  | Node (l, v, r) -> inorder l (v :: inorder r acc)

let sort l = inorder (List.fold_left insert Empty l) []
(* === deleting a key === *)
type tree = Lf | Br of int * tree * tree

let rec pop_min = function
  | Lf -> raise Not_found
  | Br (k, Lf, r) -> (k, r)
  | Br (k, l, r) -> let (m, l') = pop_min l in (m, Br (k, l', r))

let rec delete x = function
  | Lf -> Lf
  | Br (k, l, r) when x < k -> Br (k, delete x l, r)
  | Br (k, l, r) when x > k -> Br (k, l, delete x r)
  | Br (_, l, Lf) -> l
  | Br (_, l, r) -> let (m, r') = pop_min r in Br (m, l, r')
(* === tree dictionary === *)
type ('k, 'v) dict = Nil | Entry of 'k * 'v * ('k, 'v) dict * ('k, 'v) dict

let rec put k v d = match d with
  | Nil -> Entry (k, v, Nil, Nil)
  | Entry (k', v', l, r) ->
    if k = k' then Entry (k, v, l, r)
    else if k < k' then Entry (k', v', put k v l, r)
    else Entry (k', v', l, put k v r)

let rec get k d = match d with
  | Nil -> None
  | Entry (k', v, l, r) -> if k = k' then Some v else get k (if k < k' then l else r)

let capital = get "Peru" (put "Peru" "Lima" (put "Mali" "Bamako" Nil))
(* === checking the order invariant === *)
type t = E | N of t * int * t

let above bound x = match bound with None -> true | Some b -> x > b
let below bound x = match bound with None -> true | Some b -> x < b

let is_search_tree (tree : t) : bool =
  let rec ok lo hi = function
    | E -> true
    | N (l, x, r) -> above lo x && below hi x && ok lo (Some x) l && ok (Some x) hi r
  in
  ok None None tree
(* === red-black insertion === *)
type colour = R | B
type 'a rb = E | T of colour * 'a rb * 'a * 'a rb

let balance = function
  | B, T (R, T (R, a, x, b), y, c), z, d
  | B, T (R, a, x, T (R, b, y, c)), z, d
  | B, a, x, T (R, T (R, b, y, c), z, d)
  | B, a, x, T (R, b, y, T (R, c, z, d)) -> T (R, T (B, a, x, b), y, T (B, c, z, d))
  | c, l, v, r -> T (c, l, v, r)

let add x s =
  let rec ins = function
    | E -> T (R, E, x, E)
    | T (c, l, v, r) as t ->
      if x < v then balance (c, ins l, v, r)
      else if x > v then balance (c, l, v, ins r)
      else t
  in
  match ins s with
  | T (_, l, v, r) -> T (B, l, v, r)
  | E -> assert false
(* === prices within a budget === *)
type shelf = Bare | Shelf of shelf * (float * string) * shelf;;

let rec range lo hi s = match s with
    Bare -> []
  | Shelf (l, (p, name), r) ->
    if p < lo then range lo hi r
    else if p > hi then range lo hi l
    else range lo hi l @ [name] @ range lo hi r;;

let affordable budget s = String.concat ", " (range 0. budget s);;

affordable 5. (Shelf (Bare, (2.5, "pen"), Shelf (Bare, (9., "ink"), Bare)));;
(* === selecting by rank === *)
type 'a sized = Tip | Bin of int * 'a sized * 'a * 'a sized

let size = function Tip -> 0 | Bin (n, _, _, _) -> n

let node l x r = Bin (size l + size r + 1, l, x, r)

let rec select i = function
  | Tip -> None
  | Bin (_, l, x, r) ->
    let k = size l in
    if i < k then select i l else if i = k then Some x else select (i - k - 1) r

let middle = select 1 (node (node Tip 'a' Tip) 'm' Tip)
(* === balanced tree from a sorted list === *)
type 'a tree = Leaf | Node of 'a * 'a tree * 'a tree

let rec build n l =
  if n = 0 then (Leaf, l)
  else
    let left, rest = build (n / 2) l in
    match rest with
    | [] -> failwith "list too short"
    | x :: rest ->
      let right, rest = build (n - n / 2 - 1) rest in
      (Node (x, left, right), rest)

let of_list l = fst (build (List.length l) (List.sort_uniq compare l))
(* === nearest key === *)
type tree = Null | Key of int * tree * tree

let rec floor_key (x : int) (t : tree) : int option =
  match t with
  | Null -> None
  | Key (k, l, _) when k > x -> floor_key x l
  | Key (k, _, r) ->
    begin
      match floor_key x r with
      | None -> Some k
      | better -> better
    end

let contains x t = floor_key x t = Some x
(* === union by splitting === *)
type 'a set = Emp | Set of 'a set * 'a * 'a set

let rec split x = function
  | Emp -> Emp, Emp
  | Set (l, v, r) ->
    if x = v then l, r
    else if x < v then (let a, b = split x l in a, Set (b, v, r))
    else (let a, b = split x r in Set (l, v, a), b)

let rec union s t = match s with
  | Emp -> t
  | Set (l, v, r) -> let a, b = split v t in Set (union l a, v, union r b)

let of_list xs = List.fold_left (fun s x -> union s (Set (Emp, x, Emp))) Emp xs
(* === multiset in a tree === *)
type bag = Nothing | Some_of of string * int * bag * bag

let rec add (w, b) =
  match b with
  | Nothing -> Some_of (w, 1, Nothing, Nothing)
  | Some_of (k, n, l, r) ->
    match compare w k with
    | 0 -> Some_of (k, n + 1, l, r)
    | c when c < 0 -> Some_of (k, n, add (w, l), r)
    | _ -> Some_of (k, n, l, add (w, r))

let rec dump = function
  | Nothing -> ()
  | Some_of (k, n, l, r) -> dump l; Printf.printf "%s x%d\n" k n; dump r

let () = dump (add ("to", add ("be", add ("to", Nothing))))
(* === segment tree of sums === *)
type seg = One of int | Two of int * int * seg * seg

let total = function One v -> v | Two (s, _, _, _) -> s

let rec make f lo hi =
  if lo = hi then One (f lo)
  else
    let mid = (lo + hi) / 2 in
    let a = make f lo mid and b = make f (mid + 1) hi in
    Two (total a + total b, mid, a, b)

let rec prefix i = function
  | One v -> v
  | Two (_, mid, a, b) -> if i <= mid then prefix i a else total a + prefix i b

let () = print_int (prefix 3 (make (fun i -> i * i) 0 7))
(* === homework: avl trees === *)
type 'a avl = Empty | Node of 'a avl * 'a * 'a avl * int

let height t = match t with Empty -> 0 | Node (_, _, _, h) -> h

let make l v r = Node (l, v, r, 1 + max (height l) (height r))

let tilt t = match t with Empty -> 0 | Node (l, _, r, _) -> height l - height r

let rotate_right t =
  match t with
  | Node (Node (a, x, b, _), y, c, _) -> make a x (make b y c)
  | _ -> t

let rotate_left t =
  match t with
  | Node (a, x, Node (b, y, c, _), _) -> make (make a x b) y c
  | _ -> t

let rebalance l v r =
  let d = height l - height r in
  if d > 1 then
    rotate_right (make (if tilt l < 0 then rotate_left l else l) v r)
  else if d < -1 then
    rotate_left (make l v (if tilt r > 0 then rotate_right r else r))
  else make l v r

let rec insert x t =
  match t with
  | Empty -> make Empty x Empty
  | Node (l, v, r, _) ->
    if x < v then rebalance (insert x l) v r
    else if x > v then rebalance l v (insert x r)
    else t

let () =
  let t = List.fold_right insert [1; 2; 3; 4; 5; 6; 7] Empty in
  assert (height t = 3)
