(* === most common word === *)
module SM = Map.Make (String)

let record m w = SM.update w (function None -> Some 1 | Some n -> Some (n + 1)) m

let commonest words =
  let counts = List.fold_left record SM.empty words in
  SM.fold (fun w n (bw, bn) -> if n > bn then (w, n) else (bw, bn)) counts ("", 0)

let () = print_endline (fst (commonest ["la"; "di"; "la"]))
(* === pangrams === *)
module CharSet = Set.Make (Char)

let letters (s : string) : CharSet.t = CharSet.of_seq (String.to_seq s)

let alphabet = letters "abcdefghijklmnopqrstuvwxyz"

let missing (s : string) : char list = CharSet.elements (CharSet.diff alphabet (letters s))

let is_pangram s = missing (String.lowercase_ascii s) = []
(* === happy numbers === *)
module IS = Set.Make (struct type t = int let compare = compare end);;

let rec square_digits n = if n = 0 then 0 else (n mod 10) * (n mod 10) + square_digits (n / 10);;

let happy n =
  let rec go seen n = n = 1 || (not (IS.mem n seen) && go (IS.add n seen) (square_digits n)) in
  go IS.empty n;;

List.filter happy [7; 8; 19];;
(* === memo table passed along === *)
module Memo = Map.Make (Int)

let rec stairs n memo =
  if n < 0 then (0, memo)
  else if n = 0 then (1, memo)
  else match Memo.find_opt n memo with
    | Some v -> (v, memo)
    | None ->
      let a, memo = stairs (n - 1) memo in
      let b, memo = stairs (n - 3) memo in
      (a + b, Memo.add n (a + b) memo)

let ways n = fst (stairs n Memo.empty)
(* === merging stock === *)
module Stock = Map.Make (String)

let of_list l = List.fold_left (fun m (k, v) -> Stock.add k v m) Stock.empty l

let combine a b = Stock.union (fun _ x y -> Some (x + y)) a b

let low limit m = m |> Stock.filter (fun _ q -> q < limit) |> Stock.bindings |> List.map fst

let reorder = low 5 (combine (of_list ["nails", 2; "glue", 1]) (of_list ["nails", 9]))
(* === cells visited by a walk === *)
module Pos = struct
  type t = int * int
  let compare (a : t) (b : t) = compare a b
end
module Visited = Set.Make (Pos)

let step (x, y) = function
  | '^' -> (x, y + 1) | 'v' -> (x, y - 1)
  | '<' -> (x - 1, y) | _ -> (x + 1, y)

let distinct moves =
  let visit (p, seen) c = let q = step p c in (q, Visited.add q seen) in
  Visited.cardinal (snd (List.fold_left visit ((0, 0), Visited.singleton (0, 0)) moves))
(* === similar tastes === *)
module S = Set.Make (String)

let jaccard a b =
  float_of_int (S.cardinal (S.inter a b)) /. float_of_int (S.cardinal (S.union a b))

let recommend mine theirs =
  if jaccard mine theirs > 0.3 then S.diff theirs mine else S.empty

let () = S.iter print_endline (recommend (S.of_list ["jazz"; "soul"]) (S.of_list ["jazz"; "funk"]))
(* === turning a map around === *)
module ByName = Map.Make (String)
module ByGrade = Map.Make (Char)

let names_with g m = try ByGrade.find g m with Not_found -> []

let invert (grades : char ByName.t) : string list ByGrade.t =
  ByName.fold (fun name g m -> ByGrade.add g (name :: names_with g m) m) grades ByGrade.empty

let top = names_with 'A' (invert (ByName.singleton "Omar" 'A'))
(* === reachable totals === *)
module Ints = Set.Make (Int)

let with_weight sums w = Ints.union sums (Ints.map (fun s -> s + w) sums)

let totals weights = List.fold_left with_weight (Ints.singleton 0) weights

let fair_split weights =
  let all = totals weights in
  let whole = Ints.max_elt all in
  whole mod 2 = 0 && Ints.mem (whole / 2) all

let () = assert (fair_split [1; 5; 6])
(* === normalising a distribution === *)
type weather = Sun | Rain | Snow
module W = Map.Make (struct type t = weather let compare = compare end)

let mass d = W.fold (fun _ p s -> p +. s) d 0.

let normalise d = let z = mass d in W.map (fun p -> p /. z) d

let dry = W.(empty |> add Sun 6. |> add Rain 3. |> add Snow 1.) |> normalise |> W.find Sun
(* === two numbers with a given sum === *)
module M = Map.Make (Int)

let rec scan (target, i, seen, l) =
  match l with
  | [] -> None
  | x :: rest ->
    if M.mem (target - x) seen then Some (M.find (target - x) seen, i)
    else scan (target, i + 1, M.add x i seen, rest)

let two_sum target l = scan (target, 0, M.empty, l)
(* === homework: search index === *)
module Words = Map.Make (String)
module Docs = Set.Make (Int)

type index = Docs.t Words.t
type query = Term of string | Both of query * query | Any of query list | Except of query * query

let tokens text =
  String.split_on_char ' ' (String.lowercase_ascii text)
  |> List.filter (fun w -> String.length w > 2)

let postings (w : string) (idx : index) : Docs.t =
  match Words.find_opt w idx with
  | Some s -> s
  | None -> Docs.empty

let add_document (idx : index) (id, text) : index =
  List.fold_left (fun i w -> Words.add w (Docs.add id (postings w i)) i) idx (tokens text)

let build texts = List.fold_left add_document Words.empty (List.mapi (fun i t -> (i, t)) texts)

let rec answer idx q =
  match q with
  | Term w -> postings w idx
  | Both (a, b) -> Docs.inter (answer idx a) (answer idx b)
  | Any qs -> List.fold_left (fun s q -> Docs.union s (answer idx q)) Docs.empty qs
  | Except (a, b) -> Docs.diff (answer idx a) (answer idx b)

let search texts q = List.map (List.nth texts) (Docs.elements (answer (build texts) q))

let () =
  search ["Red fox"; "Red wine"] (Except (Term "red", Term "fox"))
  |> List.iter print_endline
(* === homework: game of life on a set === *)
module Cells = Set.Make (struct
    type t = int * int
    let compare = compare
  end)

let offsets = [(-1, -1); (-1, 0); (-1, 1); (0, -1); (0, 1); (1, -1); (1, 0); (1, 1)]

let around (x, y) = List.map (fun (dx, dy) -> (x + dx, y + dy)) offsets

let crowd world c = List.length (List.filter (fun n -> Cells.mem n world) (around c))

let lives world c =
  match crowd world c with
  | 3 -> true
  | 2 -> Cells.mem c world
  | _ -> false

let candidates world =
  Cells.fold (fun c acc -> Cells.union (Cells.of_list (around c)) acc) world world

let generation world = Cells.filter (lives world) (candidates world)

let period limit world =
  let rec go n w =
    if Cells.equal w world then Some n
    else if n >= limit then None
    else go (n + 1) (generation w)
  in
  go 1 (generation world)

let () = assert (period 5 (Cells.of_list [(0, 0); (0, 1); (0, 2)]) = Some 2)
