(* === size and depth of a rose tree === *)
type 'a rose = Rose of 'a * 'a rose list

let rec fold f (Rose (x, kids)) = f x (List.map (fold f) kids)

let size t = fold (fun _ ns -> List.fold_left (+) 1 ns) t
let depth t = fold (fun _ ds -> 1 + List.fold_left max 0 ds) t

let is_chain t = size t = depth t
(* === disk usage === *)
type entry = File of string * int | Dir of string * entry list

let rec usage = function
  | File (_, bytes) -> bytes
  | Dir (_, es) -> List.fold_left (fun n e -> n + usage e) 0 es

let rec big limit prefix e =
  match e with
  | File (name, _) -> if usage e > limit then [prefix ^ name] else []
  | Dir (name, es) -> List.concat_map (big limit (prefix ^ name ^ "/")) es

let () = List.iter print_endline (big 10 "/" (Dir ("docs", [File ("cv", 40)])))
(* === chain of command === *)
type staff = Employee of string * staff list

let rec chain who (Employee (name, team)) =
  if name = who then [name]
  else
    match List.filter (fun p -> p <> []) (List.map (chain who) team) with
    | [] -> []
    | p :: _ -> name :: p

let boss who company =
  match List.rev (chain who company) with
  | _ :: b :: _ -> Some b
  | _ -> None
(* === rendering markup === *)
type node = Text of string | Tag of string * (string * string) list * node list

let attribute (k, v) = " " ^ k ^ "='" ^ v ^ "'"

let rec render (n : node) : string =
  match n with
  | Text s -> s
  | Tag (name, attrs, body) ->
    "<" ^ name ^ String.concat "" (List.map attribute attrs) ^ ">"
    ^ String.concat "" (List.map render body) ^ "</" ^ name ^ ">"

let bullets items = Tag ("ul", [], List.map (fun s -> Tag ("li", [], [Text s])) items)

let () = print_string (render (bullets ["one"; "two"]))
(* === json paths === *)
type json =
  | Null
  | Num of float
  | Str of string
  | Arr of json list
  | Obj of (string * json) list

let field name = function
  | Obj fs when List.mem_assoc name fs -> List.assoc name fs
  | _ -> Null

let rec query path j =
  match path, j with
  | [], _ -> j
  | _, Arr js -> Arr (List.map (query path) js)
  | p :: ps, _ -> query ps (field p j)

let r = query ["pet"; "age"] (Obj ["pet", Obj ["age", Num 3.]])
(* === table of contents === *)
type section = Section of string * section list;;

let rec outline number (Section (title, subs)) =
  (number ^ " " ^ title)
  :: List.flatten (List.mapi (fun i s -> outline (number ^ "." ^ string_of_int (i + 1)) s) subs);;

let print_toc s = List.iter print_endline (outline "1" s);;

print_toc (Section ("Intro", [Section ("Aims", []); Section ("Plan", [])]));;
(* === first child, next sibling === *)
type 'a general = G of 'a * 'a general list
type 'a binary = Nil | B of 'a * 'a binary * 'a binary

let rec encode = function
  | [] -> Nil
  | G (x, kids) :: siblings -> B (x, encode kids, encode siblings)

let rec decode = function
  | Nil -> []
  | B (x, down, right) -> G (x, decode down) :: decode right

let round_trip t = decode (encode [t]) = [t]
(* === bill of materials === *)
type part = Basic of string * float | Assembly of string * (int * part) list

let rec cost (p : part) : float =
  match p with
  | Basic (_, c) -> c
  | Assembly (_, parts) ->
    List.fold_left (fun sum (n, q) -> sum +. float_of_int n *. cost q) 0.0 parts

let wheel = Assembly ("wheel", [(32, Basic ("spoke", 0.2)); (1, Basic ("rim", 15.))])
let bike = Assembly ("bike", [(2, wheel); (1, Basic ("frame", 120.))])

let () = Printf.printf "%.2f\n" (cost bike)
(* === pruning === *)
type tree = T of int * tree list

let root (T (v, _)) = v

let rec prune keep (T (v, ts)) =
  T (v, ts |> List.filter (fun t -> keep (root t)) |> List.map (prune keep))

let rec leaves t = match t with
  | T (v, []) -> [v]
  | T (_, ts) -> List.concat (List.map leaves ts)

let positive_tips t = leaves (prune (fun v -> v > 0) t)
(* === best guest list === *)
type org = Person of int * org list

let rec party (Person (fun_value, reports)) =
  List.fold_left
    (fun (going, staying) r ->
       let (g, s) = party r in
       (going + s, staying + max g s))
    (fun_value, 0) reports

let best_party o = let (a, b) = party o in max a b

let () = assert (best_party (Person (3, [Person (2, []); Person (2, [])])) = 4)
(* === probability trees === *)
type 'a chance = Outcome of 'a | Draw of (float * 'a chance) list

let rec expect f = function
  | Outcome x -> f x
  | Draw bs -> List.fold_right (fun (p, t) e -> p *. expect f t +. e) bs 0.

let probability event t = expect (fun x -> if event x then 1. else 0.) t

let rec tosses n heads =
  if n = 0 then Outcome heads
  else Draw [0.5, tosses (n - 1) (heads + 1); 0.5, tosses (n - 1) heads]

let p = probability (fun h -> h >= 2) (tosses 3 0)
(* === s-expressions === *)
type sexp = Atom of string | Lst of sexp list

let rec show = function
  | Atom a -> a
  | Lst l -> "(" ^ String.concat " " (List.map show l) ^ ")"

let rec replace (old, by) s =
  if s = old then by
  else match s with
    | Atom _ -> s
    | Lst l -> Lst (List.map (replace (old, by)) l)

let () = print_endline (show (replace (Atom "x", Lst []) (Lst [Atom "f"; Atom "x"])))
(* === homework: quadtree images === *)
type colour = Black | White
type quad = Plain of colour | Split of quad * quad * quad * quad

let opposite c = if c = Black then White else Black

let split a b c d =
  match a with
  | Plain _ when a = b && b = c && c = d -> a
  | _ -> Split (a, b, c, d)

let rec negative = function
  | Plain c -> Plain (opposite c)
  | Split (a, b, c, d) -> split (negative a) (negative b) (negative c) (negative d)

let rec turn = function
  | Split (a, b, c, d) -> Split (turn d, turn a, turn b, turn c)
  | q -> q

let rec overlay p q =
  match p, q with
  | Plain Black, _ | _, Plain Black -> Plain Black
  | Plain White, r | r, Plain White -> r
  | Split (a, b, c, d), Split (e, f, g, h) ->
    split (overlay a e) (overlay b f) (overlay c g) (overlay d h)

let rec darkness = function
  | Plain Black -> 1.0
  | Plain White -> 0.0
  | Split (a, b, c, d) -> (darkness a +. darkness b +. darkness c +. darkness d) /. 4.0

let corner = split (Plain Black) (Plain White) (Plain White) (Plain White)

let () = print_float (darkness (negative (overlay corner (turn corner))))
