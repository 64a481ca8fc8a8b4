(* === tri fusion === *)
let rec scinde = function
  | [] -> [], []
  | [x] -> [x], []
  | x :: y :: q -> let l1, l2 = scinde q in x :: l1, y :: l2;;

let rec fusion l1 l2 = match l1, l2 with
  | [], l | l, [] -> l
  | t1 :: q1, t2 :: q2 ->
    if t1 < t2 then t1 :: fusion q1 l2 else t2 :: fusion l1 q2;;

let rec tri l = match l with
  | [] | [_] -> l
  | _ -> let a, b = scinde l in fusion (tri a) (tri b);;

(* === suite de Conway === *)
let rec compte x = function
  | t :: q when t = x -> let (n, reste) = compte x q in (n + 1, reste)
  | l -> (0, l);;

let rec lecture l = match l with
  | [] -> []
  | x :: _ -> let (n, reste) = compte x l in n :: x :: lecture reste;;

let conway n =
  let u = ref [1] in
  for i = 1 to n do u := lecture !u done;
  !u;;

List.iter print_int (conway 5);;

(* === parties de somme donnee === *)
let rec ajoute_partout x ll = match ll with
  | [] -> []
  | l :: suite -> (x :: l) :: ajoute_partout x suite;;

let rec parties = function
  | [] -> [[]]
  | t :: q -> let p = parties q in p @ ajoute_partout t p;;

let rec somme = function [] -> 0 | t :: q -> t + somme q;;

let solutions l but = List.filter (fun p -> somme p = but) (parties l);;

(* === moyenne avec coefficients === *)
let rec totaux (notes : (float * int) list) : float * int =
  match notes with
  | [] -> (0., 0)
  | (note, coef) :: reste ->
    let (s, c) = totaux reste in
    (s +. note *. float_of_int coef, c + coef);;

let mention notes =
  let (s, c) = totaux notes in
  let m = s /. float_of_int c in
  if m >= 14. then "bien" else if m >= 10. then "passable" else "ajourne";;

mention [(12., 3); (16.5, 2)];;

(* === devoir polynomes creux === *)
type monome = { coeff : int; degre : int };;
type polynome = monome list;;

let rec addition (p : polynome) (q : polynome) : polynome =
  match p, q with
  | [], _ -> q
  | _, [] -> p
  | m :: p', n :: q' ->
    if m.degre > n.degre then m :: addition p' q
    else if m.degre < n.degre then n :: addition p q'
    else if m.coeff + n.coeff = 0 then addition p' q'
    else { m with coeff = m.coeff + n.coeff } :: addition p' q';;

let par_monome m p =
  List.map (fun n -> { coeff = m.coeff * n.coeff; degre = m.degre + n.degre }) p;;

let rec multiplication p q = match p with
  | [] -> []
  | m :: reste -> addition (par_monome m q) (multiplication reste q);;

let chaine_monome m = match m.degre with
  | 0 -> string_of_int m.coeff
  | 1 -> string_of_int m.coeff ^ "X"
  | d -> string_of_int m.coeff ^ "X^" ^ string_of_int d;;

let rec chaine = function
  | [] -> "0"
  | [m] -> chaine_monome m
  | m :: q -> chaine_monome m ^ " + " ^ chaine q;;

let p = [{ coeff = 2; degre = 1 }; { coeff = -1; degre = 0 }];;
print_endline (chaine (multiplication p p));;

(* === crible sur une liste === *)
let rec intervalle a b = if a > b then [] else a :: intervalle (a + 1) b;;

let rec retire_multiples p l = match l with
  | [] -> []
  | x :: r -> if x mod p = 0 then retire_multiples p r else x :: retire_multiples p r;;

let premiers n =
  let rec aux = function
    | [] -> []
    | p :: r -> p :: aux (retire_multiples p r)
  in aux (intervalle 2 n);;

(* === annuaire === *)
exception Absent of string;;

let rec cherche nom = function
  | [] -> raise (Absent nom)
  | (n, numero) :: _ when n = nom -> numero
  | _ :: suite -> cherche nom suite;;

let appelle annuaire nom =
  try "appel du " ^ cherche nom annuaire
  with Absent qui -> qui ^ " est inconnu";;

appelle [("Zoe", "0612"); ("Paul", "0745")] "Marc";;

(* === dominos === *)
let retourne (a, b) = (b, a);;

let pose domino chaine = match chaine with
  | [] -> Some [domino]
  | (g, _) :: _ ->
    if snd domino = g then Some (domino :: chaine)
    else if fst domino = g then Some (retourne domino :: chaine)
    else None;;

let rec joue main chaine = match main with
  | [] -> chaine
  | d :: autres ->
    match pose d chaine with
    | Some c -> joue autres c
    | None -> joue autres chaine;;

(* === rendu glouton === *)
let rec rendu somme pieces = match pieces with
  | _ when somme = 0 -> []
  | [] -> failwith "impossible"
  | p :: q -> if p <= somme then p :: rendu (somme - p) pieces else rendu somme q;;

let rec affiche_liste = function
  | [] -> print_newline ()
  | t :: q -> print_int t; print_string " "; affiche_liste q;;

affiche_liste (rendu 48 [20; 10; 5; 2; 1]);;

(* === anagrammes === *)
let rec insertions x l = match l with
  | [] -> [[x]]
  | t :: q -> (x :: l) :: List.map (fun r -> t :: r) (insertions x q);;

let rec permutations = function
  | [] -> [[]]
  | t :: q -> List.flatten (List.map (insertions t) (permutations q));;

let mot_de lettres = List.fold_left (fun s c -> s ^ String.make 1 c) "" lettres;;

List.map mot_de (permutations ['m'; 'e'; 'r']);;

(* === miroir terminal === *)
let miroir l =
  let rec aux acc = function
    | [] -> acc
    | t :: q -> aux (t :: acc) q
  in aux [] l;;

let rec chiffres (n, base) =
  if n < base then [n] else (n mod base) :: chiffres (n / base, base);;

let palindrome n = let c = chiffres (n, 10) in c = miroir c;;

if palindrome 1221 then print_string "oui" else print_string "non";;

(* === tri rapide === *)
let rec separe inf pivot = function
  | [] -> ([], [])
  | x :: q ->
    let (petits, grands) = separe inf pivot q in
    if inf x pivot then (x :: petits, grands) else (petits, x :: grands);;

let rec tri_rapide inf = function
  | [] -> []
  | p :: q ->
    let (a, b) = separe inf p q in
    tri_rapide inf a @ [p] @ tri_rapide inf b;;

tri_rapide (fun (_, a) (_, b) -> a < b) [("Lea", 19); ("Tom", 17)];;

(* === belote === *)
type couleur = Pique | Coeur | Carreau | Trefle;;
type carte = As of couleur | Valet of couleur | Petite of int * couleur;;

let points atout = function
  | As _ -> 11
  | Valet c -> if c = atout then 20 else 2
  | Petite (9, c) when c = atout -> 14
  | Petite (10, _) -> 10
  | Petite _ -> 0;;

let rec score atout plis = match plis with
  | [] -> 0
  | c :: reste -> points atout c + score atout reste;;

score Coeur [Valet Coeur; Petite (9, Pique); As Trefle];;

(* === parcours de liste par boucle === *)
let derniers_ecarts l =
  let reste = ref l and ecarts = ref [] in
  while List.length !reste >= 2 do
    let a = List.hd !reste in
    reste := List.tl !reste;
    ecarts := (List.hd !reste - a) :: !ecarts
  done;
  !ecarts;;

let arithmetique l = match derniers_ecarts l with
  | [] -> true
  | r :: q -> List.for_all (fun e -> e = r) q;;
