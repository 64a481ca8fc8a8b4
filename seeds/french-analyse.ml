(* === dichotomie === *)
let milieu a b = (a +. b) /. 2.;;

let dichotomie f a b eps =
  let g = ref a and d = ref b in
  while !d -. !g > eps do
    let m = milieu !g !d in
    if f !g *. f m <= 0. then d := m else g := m
  done;
  milieu !g !d;;

dichotomie (fun x -> x *. x -. 2.) 0. 2. 1e-6;;

(* === nombres complexes === *)
type complexe = { re : float; im : float };;

let plus z w = { re = z.re +. w.re; im = z.im +. w.im };;
let carre z = { re = z.re *. z.re -. z.im *. z.im; im = 2. *. z.re *. z.im };;

let mandelbrot c nmax =
  let rec itere z n =
    if n = nmax || hypot z.re z.im > 2. then n
    else itere (plus (carre z) c) (n + 1)
  in itere { re = 0.; im = 0. } 0;;

mandelbrot { re = -0.75; im = 0.1 } 100;;

(* === trinome === *)
type racines = Aucune | Double of float | Deux of float * float;;

let discriminant (a, b, c) = b ** 2. -. 4. *. a *. c;;

let resout (a, b, c) =
  let delta = discriminant (a, b, c) in
  if delta < 0. then Aucune
  else if delta = 0. then Double (-. b /. (2. *. a))
  else Deux ((-. b -. sqrt delta) /. (2. *. a), (-. b +. sqrt delta) /. (2. *. a));;

resout (1., -3., 2.);;

(* === devoir sur les rationnels === *)
type fraction = { num : int; den : int };;

let rec pgcd a b = if b = 0 then abs a else pgcd b (a mod b);;

let fraction n d =
  if d = 0 then raise Division_by_zero
  else
    let g = pgcd n d * (if d < 0 then -1 else 1) in
    { num = n / g; den = d / g };;

let somme x y = fraction (x.num * y.den + y.num * x.den) (x.den * y.den);;

let inverse x = fraction x.den x.num;;

let approche x = float_of_int x.num /. float_of_int x.den;;

let harmonique n =
  let h = ref (fraction 0 1) in
  for k = 1 to n do
    h := somme !h (fraction 1 k)
  done;
  !h;;

let rec continue = function
  | [] -> failwith "liste vide"
  | [a] -> fraction a 1
  | a :: q -> somme (fraction a 1) (inverse (continue q));;

let affiche x = Printf.printf "%d/%d soit %f\n" x.num x.den (approche x);;

affiche (harmonique 6);;
affiche (continue [3; 7; 15; 1]);;

(* === serie exponentielle === *)
let rec factorielle n = if n <= 1 then 1 else n * factorielle (n - 1);;

let rec puissance x n =
  if n = 0 then 1.
  else let y = puissance (x *. x) (n / 2) in
    if n mod 2 = 0 then y else x *. y;;

let expo x ordre =
  let s = ref 0. in
  for k = 0 to ordre do
    s := !s +. puissance x k /. float_of_int (factorielle k)
  done;
  !s;;

(* === charge d un condensateur === *)
let euler f y0 pas n =
  let y = Array.make (n + 1) y0 in
  for k = 0 to n - 1 do
    y.(k+1) <- y.(k) +. pas *. f (float k *. pas) y.(k)
  done;
  y;;

let tension e tau = euler (fun _ u -> (e -. u) /. tau) 0. (tau /. 10.) 50;;

print_float (tension 5. 0.01).(50);;

(* === moyenne arithmetico-geometrique === *)
let etape (u, v) = (sqrt (u *. v), (u +. v) /. 2.);;

let rec itere n f x = if n = 0 then x else itere (n - 1) f (f x);;

let mag a b = fst (itere 10 etape (a, b));;

let gauss = 1. /. mag 1. (sqrt 2.);;

(* === Bezout === *)
let rec bezout (a : int) (b : int) : int * int * int =
  if b = 0 then (a, 1, 0)
  else
    let (d, u, v) = bezout b (a mod b) in
    (d, v, u - (a / b) * v);;

let inverse_modulo a n =
  match bezout a n with
  | (1, u, _) -> (u mod n + n) mod n
  | _ -> failwith "non inversible";;

inverse_modulo 7 26;;

(* === prix toutes taxes === *)
let tva = 20.;;

let ttc prix_ht = prix_ht *. (1. +. tva /. 100.);;

let arrondi x = floor (x *. 100. +. 0.5) /. 100.;;

let facture quantite prix =
  let remise = if quantite >= 10 then 0.9 else 1. in
  arrondi (float_of_int quantite *. ttc prix *. remise);;

print_string ("Total : " ^ string_of_float (facture 12 3.5) ^ " euros");;

(* === interpolation de Lagrange === *)
let base xs i x =
  let p = ref 1. in
  for j = 0 to Array.length xs - 1 do
    if j <> i then p := !p *. (x -. xs.(j)) /. (xs.(i) -. xs.(j))
  done;
  !p;;

let lagrange xs ys x =
  let s = ref 0. in
  Array.iteri (fun i y -> s := !s +. y *. base xs i x) ys;
  !s;;

lagrange [| -1.; 0.; 1. |] [| 1.; 0.; 1. |] 0.5;;

(* === barycentre === *)
type point = { abscisse : float; ordonnee : float };;

let decale p k q =
  { abscisse = p.abscisse +. k *. q.abscisse; ordonnee = p.ordonnee +. k *. q.ordonnee };;

let barycentre systeme =
  let total = List.fold_left (fun s (_, m) -> s +. m) 0. systeme in
  let origine = { abscisse = 0.; ordonnee = 0. } in
  List.fold_left (fun g (p, m) -> decale g (m /. total) p) origine systeme;;

(* === rang de depassement === *)
let seuil suivant u0 borne =
  let u = ref u0 and n = ref 0 in
  while !u < borne do
    u := suivant !u;
    n := !n + 1
  done;
  !n;;

let livret taux versement capital = capital *. (1. +. taux) +. versement;;

Printf.printf "il faut %d ans\n" (seuil (livret 0.03 200.) 1000. 5000.);;

(* === durees === *)
let en_secondes (h, m, s) = 3600 * h + 60 * m + s;;

let en_hms t = (t / 3600, t mod 3600 / 60, t mod 60);;

let vitesse km duree = km /. (float_of_int (en_secondes duree) /. 3600.);;

let temps_prevu km v = en_hms (int_of_float (3600. *. km /. v));;

temps_prevu 42.195 (vitesse 10. (0, 52, 30));;

(* === marche de l ivrogne === *)
let pas () = if Random.bool () then 1 else -1;;

let marche n =
  let position = ref 0 in
  for _ = 1 to n do position := !position + pas () done;
  !position;;

let frequence_retour n essais =
  let succes = ref 0 in
  for _ = 1 to essais do
    if marche n = 0 then incr succes
  done;
  float !succes /. float essais;;
