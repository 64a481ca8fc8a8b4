(* === fractions as pairs === *)
let rec gcd a b = if b = 0 then abs a else gcd b (a mod b)

let lowest (n, d) = let g = gcd n d in (n / g, d / g)

let add (a, b) (c, d) = lowest (a * d + c * b, b * d)

let rec harmonic n = if n = 0 then (0, 1) else add (1, n) (harmonic (n - 1))

let () = let (n, d) = harmonic 5 in Printf.printf "%d/%d\n" n d
(* === escape time of a complex point === *)
type complex = float * float

let cadd ((a, b) : complex) ((c, d) : complex) : complex = (a +. c, b +. d)
let cmul ((a, b) : complex) ((c, d) : complex) : complex =
  (a *. c -. b *. d, a *. d +. b *. c)
let modulus (z : complex) : float = sqrt (fst z ** 2. +. snd z ** 2.)

let escape c =
  let rec go z n =
    if n = 50 || modulus z > 2. then n else go (cadd (mul_self z) c) (n + 1)
  and mul_self z = cmul z z in
  go (0., 0.) 0
(* === extended euclid === *)
let rec egcd (a, b) =
  if b = 0 then (a, 1, 0)
  else
    let (g, u, v) = egcd (b, a mod b) in
    (g, v, u - (a / b) * v);;

let inverse x m =
  match egcd (x, m) with
  | (1, u, _) -> (u + m) mod m
  | _ -> failwith "not invertible";;

inverse 7 26;;
(* === merging intervals === *)
let overlap (_, e1) (s2, _) = s2 <= e1

let rec coalesce = function
  | i :: j :: rest when overlap i j -> coalesce ((fst i, max (snd i) (snd j)) :: rest)
  | i :: rest -> i :: coalesce rest
  | [] -> []

let covered intervals =
  List.sort compare intervals
  |> coalesce
  |> List.fold_left (fun len (s, e) -> len + e - s) 0
(* === unzip triples === *)
let rec unzip3 l =
  match l with
  | [] -> ([], [], [])
  | (a, b, c) :: t ->
    let (xs, ys, zs) = unzip3 t in
    (a :: xs, b :: ys, c :: zs)

let avg l = List.fold_left (+) 0 l / List.length l

let blend colours =
  let reds, greens, blues = unzip3 colours in
  (avg reds, avg greens, avg blues)

let purple = blend [(255, 0, 0); (0, 0, 255)]
(* === smallest and largest together === *)
let rec extremes l = match l with
  | [] -> raise (Invalid_argument "extremes")
  | [x] -> x, x
  | x :: r -> let lo, hi = extremes r in min x lo, max x hi

let rescale l =
  let lo, hi = extremes l in
  List.map (fun x -> (x -. lo) /. (hi -. lo)) l
(* === cross product === *)
let sub (x1, y1, z1) (x2, y2, z2) = (x1 -. x2, y1 -. y2, z1 -. z2)

let cross (a, b, c) (d, e, f) =
  (b *. f -. c *. e, c *. d -. a *. f, a *. e -. b *. d)

let length (x, y, z) = sqrt (x *. x +. y *. y +. z *. z)

let triangle_area p q r = length (cross (sub q p) (sub r p)) /. 2.0

let a = triangle_area (0., 0., 0.) (1., 0., 0.) (0., 2., 0.)
(* === old british money === *)
let to_pence (pounds, shillings, pence) = (pounds * 20 + shillings) * 12 + pence

let of_pence p = (p / 240, p mod 240 / 12, p mod 12)

let share_bill bill people =
  let p = to_pence bill in
  (of_pence (p / people), p mod people)

let (each, left_over) = share_bill (3, 10, 6) 4
(* === fibonacci by 2x2 matrices === *)
type mat = (int * int) * (int * int)

let mul (m : mat) (n : mat) : mat =
  let ((a, b), (c, d)) = m and ((e, f), (g, h)) = n in
  ((a*e + b*g, a*f + b*h), (c*e + d*g, c*f + d*h))

let rec pow m k =
  if k = 0 then ((1, 0), (0, 1))
  else
    let half = pow m (k / 2) in
    if k mod 2 = 0 then mul half half else mul m (mul half half)

let fib n = snd (fst (pow ((1, 1), (1, 0)) n))
(* === right triangles === *)
let rec upto a b = if a > b then [] else a :: upto (a + 1) b

let is_right (a, b, c) = a * a + b * b = c * c

let with_perimeter p =
  upto 1 p
  |> List.concat_map (fun a -> List.map (fun b -> (a, b, p - a - b)) (upto a (p - a)))
  |> List.filter is_right

let () = List.iter (fun (a, b, c) -> Printf.printf "%d %d %d\n" a b c) (with_perimeter 60)
(* === list zipper === *)
let start l = ([], l)

let forward = function
  | (before, x :: after) -> (x :: before, after)
  | z -> z

let type_in c (before, after) = (c :: before, after)

let contents (before, after) = List.rev_append before after

let edited = contents (type_in 'a' (forward (start ['c'; 't'])))
(* === pseudo-random numbers with a threaded seed === *)
let next seed = (seed * 1103 + 12345) mod 65536

let roll sides seed =
  let s = next seed in
  (s mod sides + 1, s)

let rec roll_many n sides seed =
  if n = 0 then ([], seed)
  else
    let v, s1 = roll sides seed in
    let vs, s2 = roll_many (n - 1) sides s1 in
    (v :: vs, s2)

let throws, _ = roll_many 5 6 42
(* === homework: football league table === *)
type game = string * int * string * int

let results : game list =
  [("Ajax", 2, "Roma", 1); ("Roma", 0, "Lyon", 0); ("Lyon", 3, "Ajax", 1)]

let teams games =
  List.sort_uniq compare (List.concat_map (fun (h, _, a, _) -> [h; a]) games)

let score_for team (home, hg, away, ag) =
  if team = home then Some (hg, ag)
  else if team = away then Some (ag, hg)
  else None

let points (us, them) = if us > them then 3 else if us = them then 1 else 0

let rec line team games =
  match games with
  | [] -> (0, 0)
  | g :: gs ->
    let (pts, diff) = line team gs in
    (match score_for team g with
     | None -> (pts, diff)
     | Some (us, them) -> (pts + points (us, them), diff + us - them))

let table games =
  let rows = List.map (fun t -> (t, line t games)) (teams games) in
  List.sort (fun (_, a) (_, b) -> compare b a) rows

let print_row rank (team, (pts, diff)) =
  Printf.printf "%d. %s %d (%d)\n" (rank + 1) team pts diff

let () = List.iteri print_row (table results)
