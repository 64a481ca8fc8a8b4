(* === reachable vertices === *)
let rec successors v = function
  | [] -> []
  | (a, b) :: es -> if a = v then b :: successors v es else successors v es

let reachable edges start =
  let rec visit seen v =
    if List.mem v seen then seen
    else List.fold_left visit (v :: seen) (successors v edges)
  in
  List.rev (visit [] start)

let () = assert (reachable [(1, 2); (2, 3); (4, 1)] 1 = [1; 2; 3])
(* === degrees of separation === *)
type network = (string * string list) list

let friends (net : network) (p : string) : string list =
  match List.assoc_opt p net with Some l -> l | None -> []

let distance net a b =
  let rec bfs queue seen =
    match queue with
    | [] -> None
    | (p, d) :: _ when p = b -> Some d
    | (p, d) :: rest ->
      let fresh = List.filter (fun q -> not (List.mem q seen)) (friends net p) in
      bfs (rest @ List.map (fun q -> (q, d + 1)) fresh) (fresh @ seen)
  in
  bfs [(a, 0)] [a]
(* === ordering courses === *)
exception Cycle

let ready taken (_, prereqs) = List.for_all (fun p -> List.mem p taken) prereqs

let rec plan taken courses =
  if courses = [] then []
  else match List.partition (ready taken) courses with
    | [], _ -> raise Cycle
    | now, later ->
      let names = List.map fst now in
      names :: plan (names @ taken) later

let terms = plan [] ["algo", ["prog"]; "prog", []; "compilers", ["algo"; "prog"]]
(* === euler walk test === *)
let degree g v = List.length (List.filter (fun (a, b) -> a = v || b = v) g);;

let vertices g = let (xs, ys) = List.split g in List.sort_uniq compare (xs @ ys);;

let walkable g =
  let odd = List.filter (fun v -> degree g v mod 2 = 1) (vertices g) in
  match odd with [] | [_; _] -> true | _ -> false;;

walkable [('a', 'b'); ('b', 'c'); ('c', 'a')];;
(* === greedy colouring === *)
let rec least_absent n used = if List.mem n used then least_absent (n + 1) used else n

let colour_one assigned (v, neighbours) =
  let used = List.filter_map (fun w -> List.assoc_opt w assigned) neighbours in
  (v, least_absent 0 used) :: assigned

let colouring g = List.fold_left colour_one [] g

let colours_needed g = 1 + List.fold_left (fun m (_, c) -> max m c) (-1) (colouring g)
(* === all simple paths === *)
type 'a graph = { nodes : 'a list; next : 'a -> 'a list }

let rec paths g visited src dst =
  if src = dst then [[dst]]
  else
    g.next src
    |> List.filter (fun n -> not (List.mem n visited))
    |> List.concat_map (fun n -> paths g (src :: visited) n dst)
    |> List.map (fun p -> src :: p)

let hamiltonian g a b =
  List.exists (fun p -> List.length p = List.length g.nodes) (paths g [] a b)
(* === minimum spanning tree === *)
let rec leader parents v =
  match List.assoc_opt v parents with
  | None -> v
  | Some p -> leader parents p

let kruskal edges =
  let consider (parents, tree) (w, a, b) =
    let ra = leader parents a and rb = leader parents b in
    if ra = rb then (parents, tree) else ((ra, rb) :: parents, (w, a, b) :: tree)
  in
  snd (List.fold_left consider ([], []) (List.sort compare edges))

let cable edges = List.fold_left (fun s (w, _, _) -> s +. w) 0. (kruskal edges)
(* === reversing the arcs === *)
let arcs adj = List.concat_map (fun (v, ws) -> List.map (fun w -> (v, w)) ws) adj

let predecessors adj v =
  List.fold_right (fun (a, b) l -> if b = v then a :: l else l) (arcs adj) []

let reverse adj = List.map (fun (v, _) -> (v, predecessors adj v)) adj

let sources adj = List.map fst (List.filter (fun (_, ps) -> ps = []) (reverse adj))

let () = List.iter print_int (sources [(1, [2]); (2, [3]); (3, [])])
(* === connected components === *)
let absorb groups (a, b) =
  let touched, others = List.partition (fun g -> List.mem a g || List.mem b g) groups in
  List.flatten touched :: others

let components (n : int) (links : (int * int) list) : int list list =
  List.fold_left absorb (List.init n (fun i -> [i])) links

let connected n links = List.length (components n links) = 1
(* === price of an itinerary === *)
let flights = [("OSL", "CPH", 80); ("CPH", "ROM", 120); ("OSL", "ROM", 260)]

let rec leg (a, b) = function
  | [] -> raise Not_found
  | (x, y, p) :: _ when (x, y) = (a, b) || (y, x) = (a, b) -> p
  | _ :: tl -> leg (a, b) tl

let rec price route = match route with
  | a :: (b :: _ as rest) -> leg (a, b) flights + price rest
  | _ -> 0

let () =
  try print_int (price ["OSL"; "CPH"; "ROM"]) with Not_found -> print_string "no flight"
(* === water jugs === *)
let moves (a, b) =
  let ab = min a (5 - b) and ba = min b (3 - a) in
  [(3, b); (a, 5); (0, b); (a, 0); (a - ab, b + ab); (a + ba, b - ba)]

let rec search goal seen = function
  | [] | [] :: _ -> []
  | (s :: _ as path) :: others ->
    if goal s then List.rev path
    else if List.mem s seen then search goal seen others
    else search goal (s :: seen) (others @ List.map (fun t -> t :: path) (moves s))

let solution = search (fun (_, b) -> b = 4) [] [[(0, 0)]]
(* === homework: shortest routes === *)
type town = string
type road = town * town * float

let roads : road list =
  [("Ayr", "Perth", 92.); ("Perth", "Oban", 94.); ("Ayr", "Oban", 125.); ("Oban", "Skye", 130.)]

let exits (map : road list) (t : town) : (town * float) list =
  List.fold_left
    (fun acc (a, b, d) ->
       if a = t then (b, d) :: acc else if b = t then (a, d) :: acc else acc)
    [] map

let rec push (d, path) frontier =
  match frontier with
  | (d', p') :: rest when d' < d -> (d', p') :: push (d, path) rest
  | _ -> (d, path) :: frontier

let expand map (d, path) frontier =
  List.fold_left
    (fun f (t, len) -> push (d +. len, t :: path) f)
    frontier (exits map (List.hd path))

let shortest map origin target =
  let rec loop settled = function
    | [] -> None
    | (d, path) :: rest ->
      let here = List.hd path in
      if here = target then Some (d, List.rev path)
      else if List.mem here settled then loop settled rest
      else loop (here :: settled) (expand map (d, path) rest)
  in
  loop [] [(0., [origin])]

let directions a b =
  match shortest roads a b with
  | None -> "no route"
  | Some (d, towns) -> Printf.sprintf "%s (%.0f)" (String.concat " > " towns) d

let () = print_endline (directions "Ayr" "Skye")
(* === homework: escaping a maze === *)
type cell = int * int

let maze = ["S.#"; "#.."; "#.E"]

let at (grid : string list) ((r, c) : cell) : char =
  if r < 0 || r >= List.length grid then '#'
  else
    let row = List.nth grid r in
    if c < 0 || c >= String.length row then '#' else row.[c]

let locate grid ch =
  let rec scan r = function
    | [] -> raise Not_found
    | row :: rows ->
      (match String.index_opt row ch with
       | Some c -> (r, c)
       | None -> scan (r + 1) rows)
  in
  scan 0 grid

let open_around grid (r, c) =
  List.filter (fun p -> at grid p <> '#') [(r - 1, c); (r + 1, c); (r, c - 1); (r, c + 1)]

let rec explore grid trail here =
  if at grid here = 'E' then Some (List.rev (here :: trail))
  else if List.mem here trail then None
  else try_each grid (here :: trail) (open_around grid here)

and try_each grid trail = function
  | [] -> None
  | p :: ps ->
    (match explore grid trail p with
     | None -> try_each grid trail ps
     | found -> found)

let steps grid = Option.map List.length (explore grid [] (locate grid 'S'))

let () = assert (steps maze <> None)
