(* === newton method === *)
let derivative f x =
  let h = 1e-6 in
  (f (x +. h) -. f (x -. h)) /. (2.0 *. h)

let newton f guess =
  let x = ref guess in
  while abs_float (f !x) > 1e-9 do
    x := !x -. f !x /. derivative f !x
  done;
  !x

let cube_root a = newton (fun x -> x ** 3.0 -. a) 1.0

(* === trapezoid rule === *)
let trapezoid (f : float -> float) (a : float) (b : float) (n : int) : float =
  let h = (b -. a) /. float_of_int n in
  let area = ref ((f a +. f b) /. 2.) in
  for i = 1 to n - 1 do
    area := !area +. f (a +. float_of_int i *. h)
  done;
  h *. !area

let bell x = exp (-. x *. x /. 2.) /. sqrt (2. *. Float.pi)

let () = print_float (trapezoid bell (-1.96) 1.96 500)

(* === leibniz series === *)
let term k = (if k mod 2 = 0 then 4.0 else -4.0) /. float (2 * k + 1);;

let terms_needed tolerance =
  let sum = ref 0.0 and k = ref 0 in
  while abs_float (!sum -. Float.pi) > tolerance do
    sum := !sum +. term !k;
    incr k
  done;
  !k;;

terms_needed 0.001;;

(* === fixed points === *)
exception Diverges of float

let close a b = abs_float (a -. b) < 0.00001

let rec fixpoint f x fuel =
  if fuel = 0 then raise (Diverges x)
  else
    let y = f x in
    if close x y then y else fixpoint f y (fuel - 1)

let golden =
  try fixpoint (fun x -> 1. +. 1. /. x) 1. 100
  with Diverges last -> last

(* === comparing ode solvers homework === *)
let euler_step f t y h = y +. h *. f t y

let midpoint_step f t y h =
  let half = euler_step f t y (h /. 2.0) in
  y +. h *. f (t +. h /. 2.0) half

let rk4_step f t y h =
  let k1 = f t y in
  let k2 = f (t +. 0.5 *. h) (y +. 0.5 *. h *. k1) in
  let k3 = f (t +. 0.5 *. h) (y +. 0.5 *. h *. k2) in
  let k4 = f (t +. h) (y +. h *. k3) in
  y +. h /. 6.0 *. (k1 +. 2.0 *. k2 +. 2.0 *. k3 +. k4)

let integrate stepper f y0 t_end steps =
  let h = t_end /. float_of_int steps in
  let y = ref y0 in
  for i = 0 to steps - 1 do
    y := stepper f (float_of_int i *. h) !y h
  done;
  !y

let decay _t y = -2.0 *. y

let error stepper steps =
  abs_float (integrate stepper decay 1.0 1.0 steps -. exp (-2.0))

let () =
  let methods = [("euler", euler_step); ("midpoint", midpoint_step); ("rk4", rk4_step)] in
  List.iter (fun (name, m) ->
      Printf.printf "%-10s %e %e\n" name (error m 10) (error m 100)) methods

(* === sine by taylor === *)
let two_pi = 8. *. atan 1.

let reduce x = x -. two_pi *. floor (x /. two_pi +. 0.5)

let my_sin angle =
  let x = reduce angle in
  let rec sum t n acc =
    if n > 25 then acc
    else sum (-. t *. x *. x /. float ((n + 1) * (n + 2))) (n + 2) (acc +. t)
  in
  sum x 1 0.

let () = assert (abs_float (my_sin 10. -. sin 10.) < 1e-6)

(* === ternary search for a minimum === *)
let thirds (lo, hi) =
  let d = (hi -. lo) /. 3. in
  (lo +. d, hi -. d)

let rec minimise f (lo, hi) =
  if hi -. lo < 1e-7 then lo
  else
    let (a, b) = thirds (lo, hi) in
    if f a < f b then minimise f (lo, b) else minimise f (a, hi)

let best_radius = minimise (fun r -> 6.28 *. r *. r +. 660. /. r) (0.1, 20.)

(* === monte carlo pi === *)
let random_point () = (Random.float 2.0 -. 1.0, Random.float 2.0 -. 1.0)

let in_disc (x, y) = x *. x +. y *. y <= 1.0

let estimate darts =
  let hits = ref 0 in
  for _ = 1 to darts do
    if in_disc (random_point ()) then hits := !hits + 1
  done;
  4.0 *. float_of_int !hits /. float_of_int darts

let () = Random.self_init (); Printf.printf "%.4f\n" (estimate 10000)

(* === rounding to places === *)
let round_to places x =
  let scale = 10. ** float_of_int places in
  Float.round (x *. scale) /. scale

let scientific x =
  let e = int_of_float (floor (log10 (abs_float x))) in
  (round_to 3 (x /. 10. ** float_of_int e), e)

let show x =
  let m, e = scientific x in
  string_of_float m ^ " x 10^" ^ string_of_int e

(* === loan repayments === *)
let monthly_rate apr = apr /. 1200.

let payment principal apr months =
  let r = monthly_rate apr in
  principal *. r /. (1. -. (1. +. r) ** float (-months))

let total_interest principal apr years =
  let n = years * 12 in
  payment principal apr n *. float n -. principal

let () = Printf.printf "interest: %.2f\n" (total_interest 15000. 4.5 5)

(* === gradient descent === *)
let gradient f (x, y) =
  let e = 0.0001 in
  ((f (x +. e, y) -. f (x, y)) /. e, (f (x, y +. e) -. f (x, y)) /. e)

let descend f start rate rounds =
  let p = ref start in
  for _i = 1 to rounds do
    let gx, gy = gradient f !p in
    p := (fst !p -. rate *. gx, snd !p -. rate *. gy)
  done;
  !p

let bottom = descend (fun (x, y) -> (x -. 1.) ** 2. +. y ** 2.) (-3., 4.) 0.1 200

(* === sampling a function === *)
let linspace a b n =
  Array.init n (fun i -> a +. (b -. a) *. float i /. float (n - 1))

let sign_changes f xs =
  let found = ref [] in
  for i = Array.length xs - 1 downto 1 do
    if f xs.(i - 1) *. f xs.(i) < 0. then found := (xs.(i - 1), xs.(i)) :: !found
  done;
  !found

let brackets = sign_changes cos (linspace (-5.) 5. 41)

(* === interval arithmetic === *)
type interval = { lo : float; hi : float }

let around x err = { lo = x -. err; hi = x +. err }

let mul a b =
  let ps = [a.lo *. b.lo; a.lo *. b.hi; a.hi *. b.lo; a.hi *. b.hi] in
  { lo = List.fold_left min infinity ps; hi = List.fold_left max neg_infinity ps }

let width i = i.hi -. i.lo

let uncertainty = width (mul (around 12. 0.1) (around (-3.) 0.05))

(* === income tax bands === *)
let bands = [(50000., 0.4); (12000., 0.2)]

let rec tax income = function
  | [] -> 0.0
  | (limit, rate) :: lower ->
    if income > limit then (income -. limit) *. rate +. tax limit lower
    else tax income lower

let take_home (salary : int) : int =
  let gross = float_of_int salary in
  truncate ((gross -. tax gross bands) /. 12.)

(* === softmax === *)
let total v = Array.fold_left ( +. ) 0. v

let softmax scores =
  let e = Array.map exp scores in
  let z = total e in
  Array.map (fun x -> x /. z) e

let entropy p = -. total (Array.map (fun q -> q *. log q /. log 2.) p)

let bits = entropy (softmax [| 1.5; -0.5; 0. |])
