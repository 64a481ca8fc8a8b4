(* === breadth first distances === *)
let of_edges n edges =
  let adj = Array.make n [] in
  List.iter (fun (u, v) -> adj.(u) <- v :: adj.(u); adj.(v) <- u :: adj.(v)) edges;
  adj

let bfs adj source =
  let dist = Array.make (Array.length adj) (-1) in
  let q = Queue.create () in
  dist.(source) <- 0;
  Queue.push source q;
  while not (Queue.is_empty q) do
    let u = Queue.pop q in
    List.iter (fun v ->
        if dist.(v) < 0 then begin
          dist.(v) <- dist.(u) + 1;
          Queue.push v q
        end) adj.(u)
  done;
  dist

let d = bfs (of_edges 4 [(0, 1); (1, 2); (2, 3)]) 0

(* === connected components === *)
let rec visit graph seen v =
  if not seen.(v) then begin
    seen.(v) <- true;
    List.iter (visit graph seen) graph.(v)
  end

let components graph =
  let seen = Array.map (fun _ -> false) graph in
  let count = ref 0 in
  for v = 0 to Array.length graph - 1 do
    if not seen.(v) then (incr count; visit graph seen v)
  done;
  !count

let connected graph = components graph <= 1

(* === kruskal homework === *)
type uf = { parent : int array; rank : int array }
type road = { src : int; dst : int; km : float }

let make n = { parent = Array.init n (fun i -> i); rank = Array.make n 0 }

let rec find u x =
  if u.parent.(x) = x then x
  else begin
    let root = find u u.parent.(x) in
    u.parent.(x) <- root;
    root
  end

let union u x y =
  let a = find u x and b = find u y in
  if a = b then false
  else begin
    if u.rank.(a) < u.rank.(b) then u.parent.(a) <- b
    else begin
      u.parent.(b) <- a;
      if u.rank.(a) = u.rank.(b) then u.rank.(a) <- u.rank.(a) + 1
    end;
    true
  end

let kruskal towns roads =
  let u = make towns in
  let sorted = List.sort (fun r s -> compare r.km s.km) roads in
  List.fold_left (fun kept r -> if union u r.src r.dst then r :: kept else kept) [] sorted

let length roads = List.fold_left (fun t r -> t +. r.km) 0. roads

let () =
  let net = [{ src = 0; dst = 1; km = 4.5 }; { src = 1; dst = 2; km = 2. }] in
  Printf.printf "%.1f km of cable\n" (length (kruskal 3 net))

(* === floyd warshall === *)
let floyd w =
  let d = Array.map Array.copy w in
  let last = Array.length d - 1 in
  for k = 0 to last do
    for i = 0 to last do
      for j = 0 to last do
        let via = d.(i).(k) +. d.(k).(j) in
        if via < d.(i).(j) then d.(i).(j) <- via
      done
    done
  done;
  d

let diameter w = Array.fold_left (Array.fold_left max) 0. (floyd w)

(* === dijkstra without a heap === *)
let nearest dist finished =
  let pick = ref None in
  Array.iteri (fun v d ->
      if not finished.(v) && d < max_int then
        match !pick with
        | Some b when dist.(b) <= d -> ()
        | _ -> pick := Some v) dist;
  !pick

let dijkstra (g : (int * int) list array) (s : int) : int array =
  let n = Array.length g in
  let dist = Array.make n max_int and finished = Array.make n false in
  dist.(s) <- 0;
  let rec loop () =
    match nearest dist finished with
    | None -> dist
    | Some u ->
      finished.(u) <- true;
      List.iter (fun (v, w) -> dist.(v) <- min dist.(v) (dist.(u) + w)) g.(u);
      loop ()
  in
  loop ()

(* === course order === *)
type mark = Fresh | Open | Closed
exception Cycle of int

let schedule needs =
  let marks = Array.make (Array.length needs) Fresh in
  let order = ref [] in
  let rec take c =
    match marks.(c) with
    | Closed -> ()
    | Open -> raise (Cycle c)
    | Fresh ->
      marks.(c) <- Open;
      List.iter take needs.(c);
      marks.(c) <- Closed;
      order := c :: !order
  in
  Array.iteri (fun c _ -> take c) needs;
  List.rev !order

let feasible needs = try ignore (schedule needs); true with Cycle _ -> false

(* === degrees in a boolean matrix === *)
let degree m v =
  let d = ref 0 in
  for w = 0 to Array.length m - 1 do
    if m.(v).(w) then d := !d + 1
  done;
  !d;;

let odd_vertices m =
  List.filter (fun v -> degree m v mod 2 = 1) (List.init (Array.length m) Fun.id);;

let may_have_euler_path m =
  match odd_vertices m with
  | [] | [_; _] -> true
  | _ -> false;;

(* === friend groups === *)
let leader = Array.init 10 (fun p -> p)

let rec boss p = if leader.(p) = p then p else boss leader.(p)

let befriend (a, b) = leader.(boss a) <- boss b

let same_group a b = boss a = boss b

let () =
  List.iter befriend [(1, 2); (2, 7); (4, 5)];
  print_endline (string_of_bool (same_group 1 7))

(* === greedy colouring === *)
let first_free used =
  let c = ref 1 in
  while List.mem !c used do incr c done;
  !c

let colour neighbours =
  let col = Array.make (Array.length neighbours) 0 in
  for v = 0 to Array.length neighbours - 1 do
    col.(v) <- first_free (List.map (fun w -> col.(w)) neighbours.(v))
  done;
  col

let triangle = colour [| [1; 2]; [0; 2]; [0; 1] |]

(* === count islands === *)
let inside sea (r, c) = r >= 0 && c >= 0 && r < Array.length sea && c < Array.length sea.(0)

let rec flood sea (r, c) =
  if inside sea (r, c) && sea.(r).(c) = 'X' then begin
    sea.(r).(c) <- '~';
    1 + flood sea (r + 1, c) + flood sea (r - 1, c) + flood sea (r, c + 1) + flood sea (r, c - 1)
  end else 0

let island_sizes sea =
  let sizes = ref [] in
  Array.iteri (fun r row ->
      for c = 0 to Array.length row - 1 do
        let s = flood sea (r, c) in
        if s > 0 then sizes := s :: !sizes
      done) sea;
  !sizes

(* === bellman ford === *)
let relax dist (u, v, w) =
  if dist.(u) +. w < dist.(v) then dist.(v) <- dist.(u) +. w

let bellman n arcs start =
  let dist = Array.make n infinity in
  dist.(start) <- 0.;
  for _round = 2 to n do
    List.iter (relax dist) arcs
  done;
  dist

let costs = bellman 3 [(0, 1, 4.); (1, 2, -2.5); (0, 2, 3.)] 0

(* === route from predecessors === *)
let route (pred : int option array) (target : int) : int list =
  let rec climb v acc =
    match pred.(v) with
    | None -> v :: acc
    | Some p -> climb p (v :: acc)
  in
  climb target []

let describe names pred target =
  String.concat " -> " (List.map (Array.get names) (route pred target))

let () = print_endline (describe [|"Oslo"; "Kiel"; "Bonn"|] [|None; Some 0; Some 1|] 2)

(* === followers === *)
let reverse follows =
  let r = Array.make (Array.length follows) [] in
  Array.iteri (fun a l -> List.iter (fun b -> r.(b) <- a :: r.(b)) l) follows;
  r

let celebrities follows threshold =
  let fans = reverse follows in
  let res = ref [] in
  for p = Array.length fans - 1 downto 0 do
    if List.length fans.(p) >= threshold then res := p :: !res
  done;
  !res

(* === page rank step === *)
let step damping links score =
  let n = Array.length links in
  let fresh = Array.make n ((1. -. damping) /. float n) in
  for page = 0 to n - 1 do
    let share = score.(page) /. float (List.length links.(page)) in
    List.iter (fun t -> fresh.(t) <- fresh.(t) +. damping *. share) links.(page)
  done;
  fresh

let rec rank links rounds =
  if rounds = 0 then Array.map (fun _ -> 1. /. float (Array.length links)) links
  else step 0.85 links (rank links (rounds - 1))
