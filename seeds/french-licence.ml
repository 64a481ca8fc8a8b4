(* === fiches etudiants === *)
type etudiant = { nom : string; groupe : int; note : float option };;

let admis e = match e.note with
  | Some n -> n >= 10.
  | None -> false;;

let bonus points e = match e.note with
  | None -> e
  | Some n -> { e with note = Some (min 20. (n +. points)) };;

let rec repeches promo = match promo with
  | [] -> []
  | e :: r when not (admis e) && admis (bonus 0.5 e) -> e.nom :: repeches r
  | _ :: r -> repeches r;;

(* === lecture d un fichier de nombres === *)
let rec lit_entiers canal =
  try
    let n = int_of_string (input_line canal) in
    n :: lit_entiers canal
  with End_of_file -> [];;

let somme_fichier nom =
  let canal = open_in nom in
  let l = lit_entiers canal in
  close_in canal;
  List.fold_left (+) 0 l;;

(* === generateur de symboles === *)
let generateur prefixe =
  let c = ref 0 in
  function () -> incr c; prefixe ^ string_of_int !c;;

let nouvelle_variable = generateur "x";;

let rec renomme = function
  | [] -> []
  | v :: q -> let w = nouvelle_variable () in (v, w) :: renomme q;;

renomme ["a"; "b"];;

(* === projet labyrinthe === *)
type case = Mur | Libre | Visitee | Sortie;;

let case_de_char = function
  | '#' -> Mur
  | 'S' -> Sortie
  | _ -> Libre;;

let charge (lignes : string list) : case array array =
  let convertit s = Array.init (String.length s) (fun j -> case_de_char s.[j]) in
  Array.of_list (List.map convertit lignes);;

let voisines (i, j) = [(i-1, j); (i+1, j); (i, j-1); (i, j+1)];;

let rec cherche laby (i, j) =
  match laby.(i).(j) with
  | Mur | Visitee -> None
  | Sortie -> Some [(i, j)]
  | Libre ->
    laby.(i).(j) <- Visitee;
    match essaie laby (voisines (i, j)) with
    | None -> None
    | Some chemin -> Some ((i, j) :: chemin)
and essaie laby = function
  | [] -> None
  | c :: autres ->
    match cherche laby c with
    | None -> essaie laby autres
    | trouve -> trouve;;

let resout lignes =
  match cherche (charge lignes) (1, 1) with
  | None -> print_endline "pas de sortie"
  | Some chemin -> List.iter (fun (i, j) -> Printf.printf "(%d,%d) " i j) chemin;;

resout ["####"; "#..S"; "####"];;

(* === puissance de matrice === *)
let produit a b =
  let coef i j = a.(i).(0) * b.(0).(j) + a.(i).(1) * b.(1).(j) in
  [| [|coef 0 0; coef 0 1|]; [|coef 1 0; coef 1 1|] |];;

let rec expo_rapide mult neutre x n =
  if n = 0 then neutre
  else if n mod 2 = 0 then expo_rapide mult neutre (mult x x) (n / 2)
  else mult x (expo_rapide mult neutre x (n - 1));;

let fibo n = (expo_rapide produit [| [|1; 0|]; [|0; 1|] |] [| [|1; 1|]; [|1; 0|] |] n).(0).(1);;

(* === partitions memoisees === *)
let memoire = Hashtbl.create 101;;

let rec p n k =
  if n = 0 then 1
  else if n < 0 || k = 0 then 0
  else if Hashtbl.mem memoire (n, k) then Hashtbl.find memoire (n, k)
  else begin
    let r = p (n - k) k + p n (k - 1) in
    Hashtbl.add memoire (n, k) r;
    r
  end;;

let partitions n = p n n;;

(* === tarif du musee === *)
type visiteur = Enfant | Adulte of int | Groupe of visiteur list;;

let rec tarif v = match v with
  | Enfant -> 0.
  | Adulte age -> if age < 26 then 6.5 else 12.
  | Groupe l -> 0.8 *. List.fold_left (fun s x -> s +. tarif x) 0. l;;

let caisse = ref 0.;;

let encaisse v = caisse := !caisse +. tarif v;;

encaisse (Groupe [Enfant; Adulte 40]); print_float !caisse;;

(* === reservation de salle === *)
type creneau = { debut : int; fin : int };;

let par_fin t = Array.sort (fun a b -> a.fin - b.fin) t;;

let selection demandes =
  par_fin demandes;
  let libre = ref 0 and choix = ref [] in
  for i = 0 to Array.length demandes - 1 do
    if demandes.(i).debut >= !libre then begin
      choix := demandes.(i) :: !choix;
      libre := demandes.(i).fin
    end
  done;
  List.rev !choix;;

(* === cle de securite sociale === *)
let chiffre (c : char) : int = int_of_char c - int_of_char '0';;

let reste (numero : string) (m : int) : int =
  let r = ref 0 in
  for i = 0 to String.length numero - 1 do
    r := (10 * !r + chiffre numero.[i]) mod m
  done;
  !r;;

let verifie (numero, cle) = 97 - reste numero 97 = cle;;

verifie ("1234567890123", 11);;

(* === classes d equivalence === *)
let rec representant lien x =
  if lien.(x) < 0 then x
  else (lien.(x) <- representant lien lien.(x); lien.(x));;

let reunit lien x y =
  let rx = representant lien x and ry = representant lien y in
  if rx <> ry then begin
    lien.(rx) <- lien.(rx) + lien.(ry);
    lien.(ry) <- rx
  end;;

let taille_classe lien x = - lien.(representant lien x);;

(* === jeu des allumettes === *)
let gagnantes n =
  let g = Array.make (n + 1) false in
  for i = 1 to n do
    g.(i) <- List.exists (fun k -> k <= i && not g.(i - k)) [1; 2; 3]
  done;
  g;;

let conseil n =
  let g = gagnantes n in
  try List.find (fun k -> k <= n && not g.(n - k)) [1; 2; 3] with Not_found -> 1;;

print_string "prenez "; print_int (conseil 21);;

(* === flocon de Koch === *)
let entre (x1, y1) (x2, y2) t = (x1 +. t *. (x2 -. x1), y1 +. t *. (y2 -. y1));;

let pointe (x1, y1) (x2, y2) =
  let (mx, my) = entre (x1, y1) (x2, y2) 0.5 and h = sqrt 3. /. 2. in
  (mx -. h *. (y2 -. y1), my +. h *. (x2 -. x1));;

let rec koch n a b =
  if n = 0 then [a]
  else
    let p = entre a b (1. /. 3.) and q = entre a b (2. /. 3.) in
    let s = pointe p q in
    koch (n-1) a p @ koch (n-1) p s @ koch (n-1) s q @ koch (n-1) q b;;

(* === encadrer un texte === *)
let ligne ?(motif = '-') largeur = "+" ^ String.make largeur motif ^ "+";;

let encadre ?motif texte =
  let bord = ligne ?motif (String.length texte) in
  List.iter print_endline [bord; "|" ^ texte ^ "|"; bord];;

encadre "bonjour";;
encadre ~motif:'=' "au revoir";;

(* === machine de Turing === *)
type sens = G | D;;
type machine = { ruban : bytes; mutable tete : int; mutable etat : string };;

let transition m regles =
  let (ecrit, sens, etat) = List.assoc (m.etat, Bytes.get m.ruban m.tete) regles in
  Bytes.set m.ruban m.tete ecrit;
  m.tete <- (match sens with G -> m.tete - 1 | D -> m.tete + 1);
  m.etat <- etat;;

let execute regles mot =
  let m = { ruban = Bytes.of_string mot; tete = 0; etat = "debut" } in
  while m.etat <> "fin" do transition m regles done;
  Bytes.to_string m.ruban;;
