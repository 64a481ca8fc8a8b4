(* === height and balance === *)
type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree

let rec height = function
  | Leaf -> 0
  | Node (l, _, r) -> 1 + max (height l) (height r)

let rec balanced = function
  | Leaf -> true
  | Node (l, _, r) -> abs (height l - height r) <= 1 && balanced l && balanced r

let () = assert (balanced (Node (Node (Leaf, 'a', Leaf), 'b', Leaf)))
(* === one fold for everything === *)
type 'a bt = Empty | Br of 'a * 'a bt * 'a bt

let rec fold f e t =
  match t with
  | Empty -> e
  | Br (v, l, r) -> f v (fold f e l) (fold f e r)

let size t = fold (fun _ a b -> a + b + 1) 0 t
let mirror t = fold (fun v l r -> Br (v, r, l)) Empty t
let postorder t = fold (fun v l r -> l @ r @ [v]) [] (mirror t)
(* === level by level === *)
type t = Nil | N of t * int * t;;

let children = function Nil -> [] | N (a, _, b) -> [a; b];;
let label = function Nil -> None | N (_, x, _) -> Some x;;

let rec levels forest =
  match List.filter_map label forest with
  | [] -> []
  | row -> row :: levels (List.concat_map children forest);;

let widest t = List.fold_left (fun w r -> max w (List.length r)) 0 (levels [t]);;
(* === route to a value === *)
type dir = L | R
type 'a tree = Tip of 'a | Fork of 'a tree * 'a tree

let rec route x t =
  match t with
  | Tip y -> if x = y then Some [] else None
  | Fork (a, b) ->
    (match route x a with
     | Some p -> Some (L :: p)
     | None ->
       (match route x b with
        | Some p -> Some (R :: p)
        | None -> None))

let depth_of x t = Option.map List.length (route x t)
(* === numbering the leaves === *)
type 'a shape = Lf of 'a | Nd of 'a shape * 'a shape

let rec number_from n t =
  match t with
  | Lf x -> (Lf (n, x), n + 1)
  | Nd (l, r) ->
    let (l', n1) = number_from n l in
    let (r', n2) = number_from n1 r in
    (Nd (l', r'), n2)

let number t = fst (number_from 0 t)

let example = number (Nd (Lf "x", Nd (Lf "y", Lf "z")))
(* === hanging mobiles === *)
type mobile = Weight of int | Bar of (int * mobile) * (int * mobile)

let rec mass (m : mobile) : int =
  match m with
  | Weight w -> w
  | Bar ((_, a), (_, b)) -> mass a + mass b

let torque (arm, m) = arm * mass m

let rec steady (m : mobile) : bool =
  match m with
  | Weight _ -> true
  | Bar (left, right) ->
    torque left = torque right && steady (snd left) && steady (snd right)
(* === root-to-leaf sums === *)
type inttree = E | T of int * inttree * inttree

let rec branches = function
  | E -> []
  | T (v, E, E) -> [[v]]
  | T (v, l, r) -> List.map (fun p -> v :: p) (branches l @ branches r)

let has_sum s t = List.exists (fun p -> List.fold_left (+) 0 p = s) (branches t)

let _ = has_sum 7 (T (3, T (4, E, E), T (1, E, E)))
(* === ancestors === *)
type person = Unknown | Person of string * person * person

let rec generation n p =
  match p with
  | Unknown -> []
  | Person (name, mother, father) ->
    if n = 0 then [name] else generation (n - 1) mother @ generation (n - 1) father

let cousins a b =
  List.exists (fun g -> List.mem g (generation 2 b)) (generation 2 a)
(* === guessing animals === *)
type quiz = Animal of string | Question of string * quiz * quiz

let rec guess quiz answers =
  match (quiz, answers) with
  | (Animal a, _) -> "It is a " ^ a
  | (Question (q, _, _), []) -> q ^ "?"
  | (Question (_, y, n), ans :: rest) -> guess (if ans then y else n) rest

let zoo = Question ("Flies", Animal "bat", Question ("Swims", Animal "seal", Animal "fox"))

let () = print_endline (guess zoo [false; true])
(* === rebuilding from traversals === *)
type 'a btree = Void | Bin of 'a btree * 'a * 'a btree

let rec split_at x = function
  | [] -> failwith "absent"
  | h :: t when h = x -> [], t
  | h :: t -> let a, b = split_at x t in h :: a, b

let rec rebuild pre ino =
  match pre with
  | [] -> Void
  | root :: rest ->
    let il, ir = split_at root ino in
    let pl, pr = List.partition (fun v -> List.mem v il) rest in
    Bin (rebuild pl il, root, rebuild pr ir)
(* === printing sideways === *)
type tree = Leaf | Node of tree * string * tree

let rec draw indent t =
  match t with
  | Leaf -> ()
  | Node (l, s, r) ->
    draw (indent + 2) r;
    print_endline (String.make indent ' ' ^ s);
    draw (indent + 2) l

let rec full d =
  if d = 0 then Leaf else Node (full (d - 1), string_of_int d, full (d - 1))

let () = draw 0 (full 3)
(* === knockout tournament === *)
type draw = Team of string * int | Match of draw * draw

let rec pair_up = function
  | a :: b :: rest -> Match (a, b) :: pair_up rest
  | l -> l

let rec bracket = function
  | [] -> invalid_arg "bracket"
  | [d] -> d
  | ds -> bracket (pair_up ds)

let rec play = function
  | Team (n, s) -> (n, s)
  | Match (a, b) ->
    let x = play a and y = play b in
    if snd x >= snd y then x else y

let champion l = fst (play (bracket (List.map (fun (n, s) -> Team (n, s)) l)))
(* === homework: huffman coding === *)
type code_tree = Sym of char * int | Join of code_tree * code_tree * int

let weight = function Sym (_, w) -> w | Join (_, _, w) -> w

let rec enqueue t = function
  | [] -> [t]
  | u :: us when weight u < weight t -> u :: enqueue t us
  | us -> t :: us

let build freqs =
  let rec combine = function
    | [] -> failwith "empty alphabet"
    | [t] -> t
    | a :: b :: rest -> combine (enqueue (Join (a, b, weight a + weight b)) rest)
  in
  combine (List.fold_left (fun q (c, w) -> enqueue (Sym (c, w)) q) [] freqs)

let rec codes prefix = function
  | Sym (c, _) -> [(c, List.rev prefix)]
  | Join (l, r, _) -> codes (0 :: prefix) l @ codes (1 :: prefix) r

let encode tree message =
  let table = codes [] tree in
  List.concat_map (fun c -> List.assoc c table) message

let decode tree bits =
  let rec walk node bits =
    match node, bits with
    | Sym (c, _), [] -> [c]
    | Sym (c, _), _ -> c :: walk tree bits
    | Join (l, r, _), b :: bs -> walk (if b = 0 then l else r) bs
    | Join _, [] -> []
  in
  walk tree bits

let () =
  let t = build [('a', 5); ('b', 2); ('n', 3)] in
  assert (decode t (encode t ['b'; 'a'; 'n']) = ['b'; 'a'; 'n'])
(* === homework: ropes === *)
type rope = Text of string | Cat of int * rope * rope

let length (r : rope) : int =
  match r with
  | Text s -> String.length s
  | Cat (n, _, _) -> n

let join (a : rope) (b : rope) : rope =
  if length a = 0 then b
  else if length b = 0 then a
  else Cat (length a + length b, a, b)

let rec char_at r i =
  match r with
  | Text s -> s.[i]
  | Cat (_, a, b) -> if i < length a then char_at a i else char_at b (i - length a)

let rec split r i =
  match r with
  | Text s -> (Text (String.sub s 0 i), Text (String.sub s i (length r - i)))
  | Cat (_, a, b) ->
    if i <= length a then
      let (x, y) = split a i in (x, join y b)
    else
      let (x, y) = split b (i - length a) in (join a x, y)

let insert r i s =
  let (front, back) = split r i in
  join front (join (Text s) back)

let rec flatten = function
  | Text s -> s
  | Cat (_, a, b) -> flatten a ^ flatten b

let () = print_endline (flatten (insert (Text "good day") 5 "sunny "))
