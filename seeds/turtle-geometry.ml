(* === robot on a grid === *)
type heading = North | East | South | West
type order = Advance of int | TurnRight

let right = function North -> East | East -> South | South -> West | West -> North

let obey (x, y, h) o =
  match o, h with
  | TurnRight, _ -> (x, y, right h)
  | Advance n, North -> (x, y + n, h)
  | Advance n, South -> (x, y - n, h)
  | Advance n, East -> (x + n, y, h)
  | Advance n, West -> (x - n, y, h)

let comes_home orders =
  let (x, y, _) = List.fold_left obey (0, 0, North) orders in x = 0 && y = 0
(* === snowflake curve === *)
type cmd = Fd of float | Lt of float

let rec koch n len =
  if n = 0 then [Fd len]
  else
    let side = koch (n - 1) (len /. 3.) in
    side @ [Lt 60.] @ side @ [Lt (-120.)] @ side @ [Lt 60.] @ side

let rec ink = function
  | [] -> 0.
  | Fd d :: r -> d +. ink r
  | Lt _ :: r -> ink r

let () = print_float (ink (koch 3 81.))
(* === areas of shapes === *)
type shape = Circle of float | Rect of float * float | Holed of shape * shape

let pi = 4.0 *. atan 1.0

let rec area (s : shape) : float =
  match s with
  | Circle r -> pi *. r *. r
  | Rect (w, h) -> w *. h
  | Holed (outer, hole) -> area outer -. area hole

let tins_of_paint (walls : shape list) : int =
  int_of_float (ceil (List.fold_left (fun a s -> a +. area s) 0.0 walls /. 12.0))
(* === shoelace formula === *)
let sides poly = List.combine poly (List.tl poly @ [List.hd poly]);;

let cross ((x1, y1), (x2, y2)) = x1 *. y2 -. x2 *. y1;;

let area poly = abs_float (List.fold_left (+.) 0. (List.map cross (sides poly))) /. 2.;;

area [(0., 0.); (4., 0.); (4., 3.)];;
(* === convex hull === *)
let turn (ax, ay) (bx, by) (cx, cy) = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

let rec extend chain p =
  match chain with
  | b :: (a :: _ as rest) when turn a b p <= 0 -> extend rest p
  | _ -> p :: chain

let hull points =
  let sorted = List.sort compare points in
  let half pts = List.tl (List.fold_left extend [] pts) in
  half sorted @ half (List.rev sorted)
(* === transformations === *)
type point = float * float
type transform = Move of point | Zoom of float | Spin of float | Chain of transform list

let rec apply ((x, y) : point) (t : transform) : point =
  match t with
  | Move (dx, dy) -> (x +. dx, y +. dy)
  | Zoom k -> (k *. x, k *. y)
  | Spin a -> (x *. cos a -. y *. sin a, x *. sin a +. y *. cos a)
  | Chain ts -> List.fold_left apply (x, y) ts

let about (cx, cy) t = Chain [Move (-. cx, -. cy); t; Move (cx, cy)]

let p = apply (2., 1.) (about (1., 1.) (Spin 1.57))
(* === rewriting plants === *)
type symbol = Stem | Bud | Branch of symbol list

let rec grow s =
  match s with
  | Stem -> [Stem; Stem]
  | Bud -> [Stem; Branch [Bud]; Bud]
  | Branch b -> [Branch (List.concat_map grow b)]

let rec seasons n plant = if n = 0 then plant else seasons (n - 1) (List.concat_map grow plant)

let rec buds plant =
  List.fold_left (fun n s -> n + match s with Bud -> 1 | Stem -> 0 | Branch b -> buds b) 0 plant

let () = print_int (buds (seasons 4 [Bud]))
(* === box layout === *)
type layout = Box of int * int | Beside of layout * layout | Above of layout * layout

let rec size = function
  | Box (w, h) -> w, h
  | Beside (a, b) -> let (wa, ha), (wb, hb) = size a, size b in wa + wb, max ha hb
  | Above (a, b) -> let (wa, ha), (wb, hb) = size a, size b in max wa wb, ha + hb

let rec corners (x, y) = function
  | Box _ -> [(x, y)]
  | Beside (a, b) -> corners (x, y) a @ corners (x + fst (size a), y) b
  | Above (a, b) -> corners (x, y) a @ corners (x, y + snd (size a)) b
(* === nearest point === *)
type pt = { x : float; y : float }

let dist p q = hypot (p.x -. q.x) (p.y -. q.y)

let nearest p = function
  | [] -> None
  | q :: qs -> Some (List.fold_left (fun b r -> if dist p r < dist p b then r else b) q qs)

let rec tour here rest =
  match nearest here rest with
  | None -> [here]
  | Some q -> here :: tour q (List.filter (fun r -> r <> q) rest)
(* === bezier curves === *)
let lerp t (x0, y0) (x1, y1) = (x0 +. t *. (x1 -. x0), y0 +. t *. (y1 -. y0))

let rec shrink t = function
  | p :: q :: rest -> lerp t p q :: shrink t (q :: rest)
  | _ -> []

let rec bezier controls t =
  match controls with
  | [] -> invalid_arg "bezier"
  | [p] -> p
  | _ -> bezier (shrink t controls) t

let curve = List.map (bezier [(0., 0.); (1., 2.); (2., 0.)]) [0.; 0.25; 0.5]
(* === paper folding === *)
type fold = L | R

let other f = if f = L then R else L

let rec dragon n =
  if n = 0 then [] else let d = dragon (n - 1) in d @ R :: List.rev_map other d

let walk ((x, y), (dx, dy)) f =
  let d = match f with L -> (-dy, dx) | R -> (dy, -dx) in
  ((x + fst d, y + snd d), d)

let (last, _) = List.fold_left walk ((1, 0), (1, 0)) (dragon 5)
(* === homework: turtle drawings === *)
type command =
  | Forward of float
  | Turn of float
  | Pen of bool
  | Repeat of int * command list

type turtle = { pos : float * float; angle : float; down : bool }
type segment = (float * float) * (float * float)

let home = { pos = (0., 0.); angle = 0.; down = true }

let radians deg = deg *. Float.pi /. 180.

let ahead t d =
  let (x, y) = t.pos in
  (x +. d *. cos (radians t.angle), y +. d *. sin (radians t.angle))

let rec run (t : turtle) (prog : command list) : segment list =
  match prog with
  | [] -> []
  | Forward d :: rest ->
    let p = ahead t d in
    let later = run { t with pos = p } rest in
    if t.down then (t.pos, p) :: later else later
  | Turn a :: rest -> run { t with angle = t.angle +. a } rest
  | Pen b :: rest -> run { t with down = b } rest
  | Repeat (n, body) :: rest ->
    if n <= 0 then run t rest else run t (body @ Repeat (n - 1, body) :: rest)

let polygon n side = Repeat (n, [Forward side; Turn (360. /. float_of_int n)])

let rosette petals = Repeat (petals, [polygon 6 20.; Turn (360. /. float_of_int petals)])

let svg_line ((x1, y1), (x2, y2)) =
  Printf.sprintf "<line x1='%g' y1='%g' x2='%g' y2='%g'/>" x1 y1 x2 y2

let () = run home [rosette 8] |> List.map svg_line |> List.iter print_endline
