(* === projectile range === *)
let g = 9.81
let radians deg = float_of_int deg *. Float.pi /. 180.0

let range speed deg = speed *. speed *. sin (2.0 *. radians deg) /. g

let best_angle speed =
  let best = ref 0 in
  for a = 1 to 90 do
    if range speed a > range speed !best then best := a
  done;
  !best

let () = print_int (best_angle 22.5)

(* === temperature scales === *)
type temp = Celsius of float | Fahrenheit of float | Kelvin of float

let to_celsius = function
  | Celsius c -> c
  | Fahrenheit f -> (f -. 32.) *. 5. /. 9.
  | Kelvin k -> k -. 273.15

let colder a b = if to_celsius a <= to_celsius b then a else b

let coldest = List.fold_left colder (Celsius (-5.)) [Fahrenheit 10.; Kelvin 280.]

(* === heron triangle === *)
let dist (x1, y1) (x2, y2) = sqrt ((x2 -. x1) ** 2. +. (y2 -. y1) ** 2.);;

let heron a b c =
  let s = (a +. b +. c) /. 2. in
  sqrt (s *. (s -. a) *. (s -. b) *. (s -. c));;

let area p q r = heron (dist p q) (dist q r) (dist r p);;

area (0., 0.) (4., 0.) (0., -3.);;

(* === shoelace formula === *)
type pt = { x : float; y : float }

let cross p q = p.x *. q.y -. q.x *. p.y

let polygon_area (poly : pt array) : float =
  let n = Array.length poly in
  let twice = ref 0.0 in
  for i = 0 to n - 1 do
    twice := !twice +. cross poly.(i) poly.((i + 1) mod n)
  done;
  abs_float !twice /. 2.0

let regular n =
  Array.init n (fun k -> let a = 6.2832 *. float k /. float n in { x = cos a; y = sin a })

let almost_pi = polygon_area (regular 96)

(* === planets homework === *)
type vec = { vx : float; vy : float }
type body = { name : string; mass : float; mutable pos : vec; mutable vel : vec }

let zero = { vx = 0.; vy = 0. }
let add a b = { vx = a.vx +. b.vx; vy = a.vy +. b.vy }
let scale k a = { vx = k *. a.vx; vy = k *. a.vy }
let sub a b = add a (scale (-1.) b)
let norm a = sqrt (a.vx *. a.vx +. a.vy *. a.vy)

let pull target source =
  let d = sub source.pos target.pos in
  scale (source.mass /. norm d ** 3.) d

let acceleration bodies b =
  List.fold_left
    (fun acc other -> if other == b then acc else add acc (pull b other))
    zero bodies

let tick dt bodies =
  List.iter (fun b -> b.vel <- add b.vel (scale dt (acceleration bodies b))) bodies;
  List.iter (fun b -> b.pos <- add b.pos (scale dt b.vel)) bodies

let kinetic b = 0.5 *. b.mass *. norm b.vel ** 2.

let sun = { name = "sun"; mass = 1000.; pos = zero; vel = zero }
let rock = { name = "rock"; mass = 1.; pos = { zero with vx = 10. }; vel = { zero with vy = -10. } }

let () =
  for _ = 1 to 100 do
    tick 0.01 [sun; rock]
  done;
  Printf.printf "%s has energy %f\n" rock.name (kinetic rock)

(* === resistor networks === *)
type circuit = R of float | Series of circuit list | Parallel of circuit list

let sum_by f l = List.fold_left (fun s c -> s +. f c) 0. l

let rec ohms = function
  | R r -> r
  | Series l -> sum_by ohms l
  | Parallel l -> 1. /. sum_by (fun c -> 1. /. ohms c) l

let current volts c = volts /. ohms c
let amps = current 9. (Series [R 100.; Parallel [R 220.; R 330.]])

(* === bouncing ball === *)
let rebound elasticity height = height *. elasticity *. elasticity

let bounces start elasticity =
  let h = ref start and n = ref 0 and travelled = ref start in
  while rebound elasticity !h > 0.01 do
    h := rebound elasticity !h;
    travelled := !travelled +. 2. *. !h;
    n := !n + 1
  done;
  (!n, !travelled)

let () = let n, d = bounces 2. 0.8 in Printf.printf "%d bounces, %.1f m\n" n d

(* === great circle === *)
type place = { city : string; lat : float; lon : float }

let rad d = d *. 3.14159 /. 180.
let hav a = sin (a /. 2.) ** 2.

let km a b =
  let h = hav (rad (b.lat -. a.lat)) +. cos (rad a.lat) *. cos (rad b.lat) *. hav (rad (b.lon -. a.lon)) in
  int_of_float (12742. *. asin (sqrt h))

let trip = km { city = "Lima"; lat = -12.05; lon = -77.04 } { city = "Rome"; lat = 41.9; lon = 12.5 }

(* === heat along a rod === *)
let diffuse alpha u =
  let v = Array.copy u in
  for i = 1 to Array.length u - 2 do
    v.(i) <- u.(i) +. alpha *. (u.(i - 1) -. 2.0 *. u.(i) +. u.(i + 1))
  done;
  v

let middle_after steps =
  let rod = ref (Array.init 11 (fun i -> if i = 0 then 100.0 else 20.0)) in
  for _ = 1 to steps do rod := diffuse 0.25 !rod done;
  !rod.(5)

(* === crossing lines === *)
let line_through (x1, y1) (x2, y2) =
  let slope = (y2 -. y1) /. (x2 -. x1) in
  (slope, y1 -. slope *. x1)

let meet (m1, c1) (m2, c2) =
  if m1 = m2 then None
  else let x = (c2 -. c1) /. (m1 -. m2) in Some (x, m1 *. x +. c1)

let () =
  match meet (line_through (0., 0.) (1., 1.)) (-1., 4.) with
  | None -> print_string "parallel"
  | Some (x, y) -> Printf.printf "(%f, %f)" x y

(* === body mass index === *)
let metres (feet : int) (inches : int) : float = float_of_int (12 * feet + inches) *. 0.0254

let bmi (kg : float) (height : float) : float = kg /. (height *. height)

let category index =
  if index < 18.5 then "low"
  else if index < 25.0 then "normal"
  else "high"

let () = print_endline (category (bmi 70.0 (metres 5 9)))

(* === paint for a room === *)
let wall_area (l, w, h) = 2. *. h *. (l +. w)

let tins room coats =
  let litres = wall_area room *. float coats /. 11. in
  int_of_float (ceil (litres /. 2.5))

let bill rooms price =
  let n = List.fold_left (fun acc r -> acc + tins r 2) 0 rooms in
  float n *. price

let cost = bill [(4., 3.5, 2.4); (2., 2., 2.4)] 18.99

(* === angle between vectors === *)
let dot (a, b, c) (d, e, f) = a *. d +. b *. e +. c *. f
let length v = sqrt (dot v v)

let angle u v =
  if length u = 0. || length v = 0. then failwith "zero vector"
  else acos (dot u v /. (length u *. length v))

let obtuse u v = angle u v > Float.pi /. 2.
let _ = obtuse (1., 0., 0.) (-1., 2., 0.5)

(* === damped spring === *)
type spring = { k : float; friction : float; mutable stretch : float; mutable speed : float }

let force s = -. s.k *. s.stretch -. s.friction *. s.speed

let advance s dt =
  s.speed <- s.speed +. force s *. dt;
  s.stretch <- s.stretch +. s.speed *. dt

let time_to_centre s =
  let t = ref 0. in
  while s.stretch > 0. do
    advance s 0.001;
    t := !t +. 0.001
  done;
  !t

(* === musical pitch === *)
let names = [| "A"; "A#"; "B"; "C"; "C#"; "D"; "D#"; "E"; "F"; "F#"; "G"; "G#" |]

let frequency semitones = 440. *. 2. ** (float semitones /. 12.)

let nearest hz = int_of_float (Float.round (12. *. log (hz /. 440.) /. log 2.))

let tune hz =
  let n = nearest hz in
  let name = names.((n mod 12 + 12) mod 12) in
  if hz > frequency n then name ^ " sharp" else name ^ " flat"
