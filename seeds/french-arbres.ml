(* === hauteur et equilibre === *)
type 'a arbre = Vide | Noeud of 'a arbre * 'a * 'a arbre;;

let rec hauteur = function
  | Vide -> -1
  | Noeud (g, _, d) -> 1 + max (hauteur g) (hauteur d);;

let rec equilibre a = match a with
  | Vide -> true
  | Noeud (g, _, d) -> abs (hauteur g - hauteur d) <= 1 && equilibre g && equilibre d;;

equilibre (Noeud (Noeud (Vide, 1, Vide), 2, Vide));;

(* === devoir arbres de recherche === *)
type abr = V | N of int * abr * abr;;

let rec insere x a = match a with
  | V -> N (x, V, V)
  | N (r, g, d) when x < r -> N (r, insere x g, d)
  | N (r, g, d) when x > r -> N (r, g, insere x d)
  | _ -> a;;

let rec extrait_min = function
  | V -> failwith "arbre vide"
  | N (r, V, d) -> (r, d)
  | N (r, g, d) ->
    let (m, g2) = extrait_min g in
    (m, N (r, g2, d));;

let rec supprime x = function
  | V -> V
  | N (r, g, d) ->
    if x < r then N (r, supprime x g, d)
    else if x > r then N (r, g, supprime x d)
    else if d = V then g
    else let (m, d2) = extrait_min d in N (m, g, d2);;

let construit t =
  let a = ref V in
  for i = 0 to Array.length t - 1 do
    a := insere t.(i) !a
  done;
  !a;;

let rec imprime = function
  | V -> ()
  | N (r, g, d) -> imprime g; print_int r; print_char ' '; imprime d;;

imprime (supprime 5 (construit [|5; 2; 8; 6; 1|]));;

(* === parcours en largeur === *)
type 'a arbre = { etiquette : 'a; fils : 'a arbre list };;

let feuille x = { etiquette = x; fils = [] };;

let largeur action racine =
  let f = Queue.create () in
  Queue.add racine f;
  while not (Queue.is_empty f) do
    let n = Queue.take f in
    action n.etiquette;
    List.iter (fun e -> Queue.add e f) n.fils
  done;;

largeur print_string { etiquette = "a"; fils = [feuille "b"; feuille "c"] };;

(* === derivation formelle === *)
type expr = X | Cst of float | Somme of expr * expr | Produit of expr * expr;;

let rec derive = function
  | X -> Cst 1.
  | Cst _ -> Cst 0.
  | Somme (u, v) -> Somme (derive u, derive v)
  | Produit (u, v) -> Somme (Produit (derive u, v), Produit (u, derive v));;

let rec valeur e x = match e with
  | X -> x
  | Cst c -> c
  | Somme (u, v) -> valeur u x +. valeur v x
  | Produit (u, v) -> valeur u x *. valeur v x;;

let pente e a = valeur (derive e) a;;

(* === tautologies === *)
type formule = Var of int | Non of formule | Et of formule * formule | Ou of formule * formule;;

let rec evalue v = function
  | Var i -> v.(i)
  | Non f -> not (evalue v f)
  | Et (f, g) -> evalue v f && evalue v g
  | Ou (f, g) -> evalue v f || evalue v g;;

let tautologie f n =
  let v = Array.make n false in
  let rec essaie i =
    if i = n then evalue v f
    else (v.(i) <- false; essaie (i+1)) && (v.(i) <- true; essaie (i+1))
  in essaie 0;;

tautologie (Ou (Var 0, Non (Var 0))) 1;;

(* === codes de Huffman === *)
type huffman = Lettre of char * int | Branche of huffman * huffman;;

let rec poids = function
  | Lettre (_, p) -> p
  | Branche (g, d) -> poids g + poids d;;

let rec fusionne foret =
  match List.sort (fun a b -> poids a - poids b) foret with
  | [] -> invalid_arg "foret vide"
  | [a] -> a
  | a :: b :: q -> fusionne (Branche (a, b) :: q);;

let rec codes prefixe = function
  | Lettre (c, _) -> [(c, prefixe)]
  | Branche (g, d) -> codes (prefixe ^ "0") g @ codes (prefixe ^ "1") d;;

codes "" (fusionne [Lettre ('e', 9); Lettre ('s', 4); Lettre ('z', 1)]);;

(* === genealogie === *)
type personne = Inconnu | Individu of fiche
and fiche = { prenom : string; pere : personne; mere : personne };;

let rec generation n p = match p with
  | Inconnu -> []
  | Individu f ->
    if n = 0 then [f.prenom]
    else generation (n-1) f.pere @ generation (n-1) f.mere;;

let cousins a b =
  List.exists (fun nom -> List.mem nom (generation 2 b)) (generation 2 a);;

(* === mobile de Calder === *)
type mobile = Objet of float | Barre of (float * mobile) * (float * mobile);;

let rec masse (m : mobile) : float = match m with
  | Objet p -> p
  | Barre ((_, g), (_, d)) -> masse g +. masse d;;

let moment (bras, m) = bras *. masse m;;

let rec stable = function
  | Objet _ -> true
  | Barre (g, d) -> moment g = moment d && stable (snd g) && stable (snd d);;

(* === arbre des peres === *)
let rec profondeur pere i =
  if pere.(i) = -1 then 0 else 1 + profondeur pere pere.(i);;

let rec ancetre_commun pere i j =
  if i = j then i
  else if profondeur pere i > profondeur pere j then ancetre_commun pere pere.(i) j
  else ancetre_commun pere i pere.(j);;

let exemple = [| -1; 0; 0; 1; 1 |];;
ancetre_commun exemple 3 2;;

(* === lexique en arbre === *)
type lexique = { mutable fin : bool; mutable suites : (char * lexique) list };;

let neuf () = { fin = false; suites = [] };;

let descend n c =
  try List.assoc c n.suites
  with Not_found ->
    let f = neuf () in
    n.suites <- (c, f) :: n.suites;
    f;;

let ajoute racine mot =
  let n = ref racine in
  String.iter (fun c -> n := descend !n c) mot;
  !n.fin <- true;;

(* === images en quadrants === *)
type quad = Blanc | Noir | Quatre of quad * quad * quad * quad;;

let regroupe = function
  | (Blanc, Blanc, Blanc, Blanc) -> Blanc
  | (Noir, Noir, Noir, Noir) -> Noir
  | (a, b, c, d) -> Quatre (a, b, c, d);;

let rec compresse img x y cote =
  if cote = 1 then (if img.(x).(y) then Noir else Blanc)
  else
    let k = cote / 2 in
    let bloc i j = compresse img (x + i * k) (y + j * k) k in
    regroupe (bloc 0 0, bloc 0 1, bloc 1 0, bloc 1 1);;

(* === chemin vers une feuille === *)
type arbre = F of string | B of arbre * arbre;;
type direction = Gauche | Droite;;

let rec chemin cible = function
  | F s -> if s = cible then [] else raise Not_found
  | B (g, d) ->
    try Gauche :: chemin cible g
    with Not_found -> Droite :: chemin cible d;;

let niveau cible a = List.length (chemin cible a);;

niveau "chat" (B (F "rat", B (F "chat", F "loup")));;

(* === effectif par niveau === *)
type 'a ab = Nil | Nd of 'a * 'a ab * 'a ab;;

let rec complet h = if h = 0 then Nil else Nd (h, complet (h - 1), complet (h - 1));;

let effectifs a hmax =
  let t = Array.make hmax 0 in
  let rec explore p = function
    | Nil -> ()
    | Nd (_, g, d) ->
      t.(p) <- t.(p) + 1;
      explore (p + 1) g;
      explore (p + 1) d
  in
  explore 0 a;
  t;;

effectifs (complet 4) 4;;

(* === taille d un repertoire === *)
type entree = Fichier of string * int | Dossier of string * entree list;;

let rec taille = function
  | Fichier (_, octets) -> octets
  | Dossier (_, contenu) -> taille_liste contenu
and taille_liste = function
  | [] -> 0
  | e :: suite -> taille e + taille_liste suite;;

let rec affiche marge e = match e with
  | Fichier (nom, _) -> print_endline (marge ^ nom)
  | Dossier (nom, l) ->
    Printf.printf "%s%s (%d)\n" marge nom (taille e);
    List.iter (affiche (marge ^ "  ")) l;;
