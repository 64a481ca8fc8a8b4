(* === recherche de motif === *)
let coincide motif texte i =
  let j = ref 0 in
  while !j < String.length motif && motif.[!j] = texte.[i + !j] do
    incr j
  done;
  !j = String.length motif;;

let positions motif texte =
  let l = ref [] in
  for i = String.length texte - String.length motif downto 0 do
    if coincide motif texte i then l := i :: !l
  done;
  !l;;

positions "bra" "abracadabra";;

(* === automate deterministe === *)
type automate = { initial : int; finaux : int list; delta : int -> char -> int };;

let lit a mot =
  let q = ref a.initial in
  for i = 0 to String.length mot - 1 do q := a.delta !q mot.[i] done;
  !q;;

let reconnait a mot = List.mem (lit a mot) a.finaux;;

let pair = { initial = 0; finaux = [0]; delta = (fun q c -> if c = 'a' then 1 - q else q) };;
reconnait pair "abba";;

(* === conjugaison === *)
let pronoms = [|"je"; "tu"; "elle"; "nous"; "vous"; "elles"|];;
let terminaisons = [|"e"; "es"; "e"; "ons"; "ez"; "ent"|];;

let radical verbe = String.sub verbe 0 (String.length verbe - 2);;

let conjugue verbe =
  for p = 0 to 5 do
    print_endline (pronoms.(p) ^ " " ^ radical verbe ^ terminaisons.(p))
  done;;

conjugue "chanter";;

(* === javanais === *)
let voyelle = function
  | 'a' | 'e' | 'i' | 'o' | 'u' | 'y' -> true
  | _ -> false;;

let javanais (mot : string) : string =
  let res = ref "" in
  for i = 0 to String.length mot - 1 do
    if voyelle mot.[i] && (i = 0 || not (voyelle mot.[i-1])) then res := !res ^ "av";
    res := !res ^ String.make 1 mot.[i]
  done;
  !res;;

(* === devoir graphes orientes === *)
type graphe = { ordre : int; voisins : int list array };;

let graphe_vide n = { ordre = n; voisins = Array.make n [] };;

let ajoute_arc g s t =
  if not (List.mem t g.voisins.(s)) then g.voisins.(s) <- t :: g.voisins.(s);;

let transpose g =
  let h = graphe_vide g.ordre in
  for s = 0 to g.ordre - 1 do
    List.iter (fun t -> ajoute_arc h t s) g.voisins.(s)
  done;
  h;;

let accessibles g depart =
  let marque = Array.make g.ordre false in
  let rec explore = function
    | [] -> ()
    | s :: suite when marque.(s) -> explore suite
    | s :: suite ->
      marque.(s) <- true;
      explore (g.voisins.(s) @ suite)
  in
  explore [depart];
  marque;;

let tous_vrais t = Array.fold_left (&&) true t;;

let fortement_connexe g =
  tous_vrais (accessibles g 0) && tous_vrais (accessibles (transpose g) 0);;

let g = graphe_vide 3;;
ajoute_arc g 0 1; ajoute_arc g 1 2; ajoute_arc g 2 0;;
fortement_connexe g;;

(* === graphe biparti === *)
exception Conflit;;

let rec colorie adj teinte c s =
  if teinte.(s) = 0 then begin
    teinte.(s) <- c;
    List.iter (colorie adj teinte (-c)) adj.(s)
  end
  else if teinte.(s) <> c then raise Conflit;;

let biparti adj =
  let teinte = Array.make (Array.length adj) 0 in
  try
    for s = 0 to Array.length adj - 1 do
      if teinte.(s) = 0 then colorie adj teinte 1 s
    done;
    true
  with Conflit -> false;;

(* === poids d un chemin === *)
type distance = Infini | Fini of int;;

let ajoute a b = match a, b with
  | Fini x, Fini y -> Fini (x + y)
  | _ -> Infini;;

let rec longueur m = function
  | [] | [_] -> Fini 0
  | s :: t :: q -> ajoute m.(s).(t) (longueur m (t :: q));;

longueur [| [|Fini 0; Fini 4|]; [|Infini; Fini 0|] |] [0; 1];;

(* === score au scrabble === *)
let bareme = Hashtbl.create 26;;

let declare lettres valeur = String.iter (fun c -> Hashtbl.add bareme c valeur) lettres;;

let score mot =
  let total = ref 0 in
  String.iter (fun c ->
      total := !total + (try Hashtbl.find bareme c with Not_found -> 1)) mot;
  if String.length mot = 7 then !total + 50 else !total;;

declare "kwxyz" 10; declare "jq" 8; score "kayak";;

(* === mots de Fibonacci === *)
let image c = if c = 'a' then "ab" else "a";;

let substitue mot =
  let tampon = Buffer.create 16 in
  String.iter (fun c -> Buffer.add_string tampon (image c)) mot;
  Buffer.contents tampon;;

let rec mot_fibo n = if n = 0 then "a" else substitue (mot_fibo (n - 1));;

String.length (mot_fibo 8);;

(* === bibliotheque === *)
type livre = { titre : string; annee : int; mutable emprunteur : string option };;

let disponible l = l.emprunteur = None;;

let rec emprunte qui titre = function
  | [] -> false
  | l :: _ when l.titre = titre && disponible l -> l.emprunteur <- Some qui; true
  | _ :: rayon -> emprunte qui titre rayon;;

let fonds = [{ titre = "Candide"; annee = 1759; emprunteur = None }];;
if emprunte "Ines" "Candide" fonds then print_string "bonne lecture";;

(* === plus ou moins === *)
let demande () =
  print_string "Votre nombre ? ";
  read_int ();;

let jeu maximum =
  let secret = 1 + Random.int maximum in
  let coups = ref 1 and essai = ref (demande ()) in
  while !essai <> secret do
    print_endline (if !essai < secret then "plus" else "moins");
    essai := demande ();
    incr coups
  done;
  Printf.printf "gagne en %d coups\n" !coups;;

(* === compte en banque === *)
type compte = { titulaire : string; mutable solde : float; decouvert : float };;
exception Refus of float;;

let credite c montant = c.solde <- c.solde +. montant;;

let debite c montant =
  if c.solde -. montant < -. c.decouvert then raise (Refus c.solde);
  credite c (-. montant);;

let virement source but montant =
  try debite source montant; credite but montant
  with Refus s -> Printf.printf "%s n'a que %.2f\n" source.titulaire s;;

(* === sapin === *)
let repete n c = for _ = 1 to n do print_char c done;;

let etage hauteur i =
  repete (hauteur - i) ' ';
  repete (2 * i - 1) '*';
  print_newline ();;

let sapin hauteur =
  for i = 1 to hauteur do etage hauteur i done;
  etage hauteur 1;;

sapin 5;;

(* === plus long bord === *)
let prefixe mot k = String.sub mot 0 k;;
let suffixe mot k = String.sub mot (String.length mot - k) k;;

let bord mot =
  let rec cherche k =
    if k <= 0 then ""
    else if prefixe mot k = suffixe mot k then prefixe mot k
    else cherche (k - 1)
  in
  cherche (String.length mot - 1);;

let periode mot = String.length mot - String.length (bord mot);;
