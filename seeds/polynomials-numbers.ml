(* === horner and derivative === *)
let horner coeffs x = List.fold_right (fun c acc -> c +. x *. acc) coeffs 0.

let derivative = function
  | [] -> []
  | _ :: cs -> List.mapi (fun i c -> float (i + 1) *. c) cs

let tangent p a =
  let slope = horner (derivative p) a in
  [horner p a -. slope *. a; slope]

let line = tangent [1.; 0.; 2.] 3.
(* === dense multiplication === *)
type poly = int list

let rec add (p : poly) (q : poly) : poly =
  match p, q with
  | [], r | r, [] -> r
  | a :: p', b :: q' -> (a + b) :: add p' q'

let rec mul (p : poly) (q : poly) : poly =
  match p with
  | [] -> []
  | a :: p' -> add (List.map (( * ) a) q) (0 :: mul p' q)

let from_roots roots = List.fold_left (fun p r -> mul p [-r; 1]) [1] roots
(* === printing monomials === *)
let monomial (c, d) =
  match c, d with
  | _, 0 -> string_of_int c
  | 1, 1 -> "x"
  | _, 1 -> string_of_int c ^ "x"
  | _ -> Printf.sprintf "%dx^%d" c d;;

let show p =
  match List.filter (fun (c, _) -> c <> 0) p with
  | [] -> "0"
  | ms -> String.concat " + " (List.map monomial ms);;

print_endline (show [(3, 2); (0, 1); (7, 0)]);;
(* === synthetic division === *)
let divide coeffs r =
  let rec go carry = function
    | [] -> ([], carry)
    | c :: cs ->
      let (q, rem) = go (carry * r + c) cs in
      (carry :: q, rem)
  in
  go (List.hd coeffs) (List.tl coeffs)

let rec multiplicity p r =
  match divide p r with
  | (q, 0) when q <> [] -> 1 + multiplicity q r
  | _ -> 0

let () = assert (multiplicity [1; -2; 1] 1 = 2)
(* === interpolation === *)
let basis xs xi x =
  List.fold_left (fun p xj -> if xj = xi then p else p *. (x -. xj) /. (xi -. xj)) 1.0 xs

let lagrange points =
  let xs = List.map fst points in
  fun x -> List.fold_left (fun s (xi, yi) -> s +. yi *. basis xs xi x) 0.0 points

let () = print_float (lagrange [(0., 1.); (1., 3.); (2., 7.)] 3.)
(* === extrapolating by differences === *)
let rec differences = function
  | a :: b :: t -> (b - a) :: differences (b :: t)
  | _ -> []

let rec predict seq =
  if List.for_all (fun v -> v = 0) seq then 0
  else List.hd (List.rev seq) + predict (differences seq)

let rec extend n seq = if n = 0 then seq else extend (n - 1) (seq @ [predict seq])
(* === factorial in base 10000 === *)
let base = 10000

let rec times_small big k carry =
  match big with
  | [] -> if carry = 0 then [] else (carry mod base) :: times_small [] k (carry / base)
  | d :: ds -> let t = d * k + carry in (t mod base) :: times_small ds k (t / base)

let rec factorial n = if n <= 1 then [1] else times_small (factorial (n - 1)) n 0

let print_big b =
  match List.rev b with
  | [] -> print_int 0
  | top :: rest -> print_int top; List.iter (Printf.printf "%04d") rest

let () = print_big (factorial 30)
(* === binary naturals === *)
type pos = One | Twice of pos | Twice_plus of pos

let rec incr = function
  | One -> Twice One
  | Twice p -> Twice_plus p
  | Twice_plus p -> Twice (incr p)

let rec plus a b =
  match a, b with
  | One, p | p, One -> incr p
  | Twice p, Twice q -> Twice (plus p q)
  | Twice p, Twice_plus q | Twice_plus p, Twice q -> Twice_plus (plus p q)
  | Twice_plus p, Twice_plus q -> Twice (incr (plus p q))

let triple p = plus p (Twice p)
(* === changing base === *)
let rec to_base (b : int) (n : int) : int list =
  if n < b then [n] else to_base b (n / b) @ [n mod b]

let from_base (b : int) (ds : int list) : int = List.fold_left (fun n d -> n * b + d) 0 ds

let symbol (d : int) : char = "0123456789ABCDEF".[d]

let () = from_base 2 [1; 1; 1; 1; 0; 1] |> to_base 16 |> List.map symbol |> List.iter print_char
(* === repeating decimals === *)
let rec expand (r, d, seen) =
  if r = 0 || List.mem r seen then []
  else (10 * r / d) :: expand (10 * r mod d, d, r :: seen)

let decimal (n, d) =
  let digits = expand (n mod d, d, []) in
  string_of_int (n / d) ^ "." ^ String.concat "" (List.map string_of_int digits)

let s = decimal (22, 7)
(* === continued fractions === *)
let rec terms p q = if q = 0 then [] else p / q :: terms q (p mod q)

let rec collapse = function
  | [] -> (1, 0)
  | a :: rest -> let (p, q) = collapse rest in (a * p + q, p)

let approximate k p q = collapse (List.filteri (fun i _ -> i < k) (terms p q))

let () = assert (approximate 2 314159 100000 = (22, 7))
(* === homework: sparse polynomials === *)
type monomial = { coef : float; deg : int }
type polynomial = monomial list

let rec add_mono m (p : polynomial) : polynomial =
  match p with
  | [] -> [m]
  | h :: t ->
    if m.deg > h.deg then m :: p
    else if m.deg < h.deg then h :: add_mono m t
    else if m.coef +. h.coef = 0. then t
    else { h with coef = m.coef +. h.coef } :: t

let sum p q = List.fold_right add_mono p q

let scale m p = List.map (fun n -> { coef = m.coef *. n.coef; deg = m.deg + n.deg }) p

let product p q = List.fold_left (fun acc m -> sum (scale m q) acc) [] p

let degree = function [] -> -1 | m :: _ -> m.deg

let rec divmod p q =
  if degree p < degree q then ([], p)
  else
    let a = List.hd p and b = List.hd q in
    let m = { coef = a.coef /. b.coef; deg = a.deg - b.deg } in
    let rest = sum (List.tl p) (scale { m with coef = -. m.coef } (List.tl q)) in
    let (quot, rem) = divmod rest q in
    (m :: quot, rem)

let rec gcd p q = if q = [] then p else gcd q (snd (divmod p q))

let x_plus c = [{ coef = 1.; deg = 1 }; { coef = c; deg = 0 }]

let () = print_int (degree (gcd (product (x_plus 1.) (x_plus 2.)) (x_plus 1.)))
(* === homework: signed big integers === *)
type sign = Plus | Minus
type bigint = sign * int list

let rec digits n = if n = 0 then [] else n mod 10 :: digits (n / 10)

let of_int n : bigint = ((if n < 0 then Minus else Plus), digits (abs n))

let cons d ds = if d = 0 && ds = [] then [] else d :: ds

let rec cmp a b =
  match a, b with
  | [], [] -> 0
  | [], _ -> -1
  | _, [] -> 1
  | x :: xs, y :: ys -> let c = cmp xs ys in if c <> 0 then c else compare x y

let rec add_mag a b carry =
  match a, b with
  | [], [] -> digits carry
  | [], r | r, [] -> add_mag r [0] carry
  | x :: xs, y :: ys -> let s = x + y + carry in s mod 10 :: add_mag xs ys (s / 10)

let rec sub_mag a b borrow =
  match a, b with
  | [], _ -> []
  | _, [] -> sub_mag a [0] borrow
  | x :: xs, y :: ys ->
    let d = x - y - borrow in
    if d < 0 then cons (d + 10) (sub_mag xs ys 1) else cons d (sub_mag xs ys 0)

let add ((s, a) : bigint) ((t, b) : bigint) : bigint =
  if s = t then (s, add_mag a b 0)
  else if cmp a b >= 0 then (s, sub_mag a b 0)
  else (t, sub_mag b a 0)

let to_string (s, ds) =
  if ds = [] then "0"
  else (if s = Minus then "-" else "") ^ String.concat "" (List.rev_map string_of_int ds)

let () = print_endline (to_string (add (of_int 95) (of_int (-1003))))
