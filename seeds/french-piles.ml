(* === pile avec une reference === *)
let creer () = ref [];;
let empiler x p = p := x :: !p;;

let depiler p = match !p with
  | [] -> failwith "pile vide"
  | x :: reste -> p := reste; x;;

let echanger_sommets p =
  let a = depiler p in
  let b = depiler p in
  empiler a p;
  empiler b p;;

(* === pile bornee === *)
type 'a pile = { contenu : 'a array; mutable hauteur : int };;
exception Pile_pleine;;

let nouvelle capacite defaut = { contenu = Array.make capacite defaut; hauteur = 0 };;

let empile p x =
  if p.hauteur = Array.length p.contenu then raise Pile_pleine
  else begin
    p.contenu.(p.hauteur) <- x;
    p.hauteur <- p.hauteur + 1
  end;;

let p = nouvelle 10 ' ' in String.iter (empile p) "abc"; p.hauteur;;

(* === file a deux listes === *)
type 'a file = { mutable entree : 'a list; mutable sortie : 'a list };;

let enfile f x = f.entree <- x :: f.entree;;

let rec defile f =
  match f.sortie, f.entree with
  | [], [] -> None
  | [], l -> f.sortie <- List.rev l; f.entree <- []; defile f
  | t :: q, _ -> f.sortie <- q; Some t;;

let tourne f = match defile f with None -> () | Some x -> enfile f x;;

(* === devoir notation polonaise === *)
type lexeme = Nombre of int | Plus | Moins | Fois | Divise;;

exception Erreur of string;;

let lexeme_de mot = match mot with
  | "+" -> Plus
  | "-" -> Moins
  | "*" -> Fois
  | "/" -> Divise
  | _ -> (try Nombre (int_of_string mot) with Failure _ -> raise (Erreur mot));;

let binaire pile op =
  if Stack.length pile < 2 then raise (Erreur "operande manquant");
  let b = Stack.pop pile in
  let a = Stack.pop pile in
  Stack.push (op a b) pile;;

let traite pile = function
  | Nombre n -> Stack.push n pile
  | Plus -> binaire pile ( + )
  | Moins -> binaire pile ( - )
  | Fois -> binaire pile ( * )
  | Divise -> binaire pile ( / );;

let evalue texte =
  let pile = Stack.create () in
  List.iter (fun mot -> traite pile (lexeme_de mot)) (String.split_on_char ' ' texte);
  Stack.top pile;;

let essai texte =
  try print_int (evalue texte) with
  | Erreur message -> print_string ("erreur : " ^ message)
  | Division_by_zero -> print_string "division par zero";;

essai "3 4 + 2 *";;

(* === couples de parentheses === *)
let couples s =
  let ouvertes = Stack.create () and res = ref [] in
  for i = 0 to String.length s - 1 do
    if s.[i] = '(' then Stack.push i ouvertes
    else if s.[i] = ')' then res := (Stack.pop ouvertes, i) :: !res
  done;
  if Stack.is_empty ouvertes then !res else raise Stack.Empty;;

let bien_parenthese s =
  try let _ = couples s in true with Stack.Empty -> false;;

bien_parenthese "(a(b))c";;

(* === tours de Hanoi === *)
let tours = [| [1; 2; 3]; []; [] |];;

let deplace depart arrivee =
  let disque = List.hd tours.(depart) in
  tours.(depart) <- List.tl tours.(depart);
  tours.(arrivee) <- disque :: tours.(arrivee);
  Printf.printf "disque %d : %d vers %d\n" disque depart arrivee;;

let rec hanoi n a b c =
  if n > 0 then begin
    hanoi (n-1) a c b;
    deplace a c;
    hanoi (n-1) b a c
  end;;

hanoi 3 0 1 2;;

(* === copie de pile === *)
let transvase source but =
  while not (Stack.is_empty source) do
    Stack.push (Stack.pop source) but
  done;;

let fond (p : int Stack.t) : int =
  let tampon = Stack.create () in
  transvase p tampon;
  let x = Stack.top tampon in
  transvase tampon p;
  x;;

(* === file circulaire === *)
type anneau = { cases : float array; mutable tete : int; mutable nb : int };;

let indice a k = (a.tete + k) mod Array.length a.cases;;

let ajoute a x =
  a.cases.(indice a a.nb) <- x;
  if a.nb < Array.length a.cases then a.nb <- a.nb + 1
  else a.tete <- indice a 1;;

let en_liste a = List.init a.nb (fun k -> a.cases.(indice a k));;

(* === guichet de la poste === *)
let attente : (string * int) Queue.t = Queue.create ();;

let arrive nom duree = Queue.add (nom, duree) attente;;

let servir_tous () =
  let horloge = ref 0 in
  while Queue.length attente > 0 do
    let nom, duree = Queue.take attente in
    horloge := !horloge + duree;
    print_endline (nom ^ " sort a " ^ string_of_int !horloge)
  done;;

arrive "Lucie" 4; arrive "Omar" 7; servir_tous ();;

(* === bataille === *)
let pli j1 j2 =
  let a = Queue.pop j1 and b = Queue.pop j2 in
  let gagnant = if a >= b then j1 else j2 in
  Queue.push (max a b) gagnant;
  Queue.push (min a b) gagnant;;

let partie j1 j2 limite =
  let n = ref 0 in
  while !n < limite && not (Queue.is_empty j1 || Queue.is_empty j2) do
    pli j1 j2;
    incr n
  done;
  if Queue.length j1 > Queue.length j2 then "joueur 1" else "joueur 2";;

(* === liste chainee mutable === *)
type cellule = { valeur : int; mutable suivante : cellule option };;

let insere_apres c v = c.suivante <- Some { valeur = v; suivante = c.suivante };;

let rec insere_trie c v =
  match c.suivante with
  | Some d when d.valeur < v -> insere_trie d v
  | _ -> insere_apres c v;;

let sentinelle = { valeur = min_int; suivante = None };;
List.iter (insere_trie sentinelle) [5; 1; 3];;

(* === tas minimum === *)
type tas = { mutable taille : int; cles : int array };;

let pere i = (i - 1) / 2;;

let rec remonte t i =
  if i > 0 && t.(i) < t.(pere i) then begin
    let x = t.(i) in
    t.(i) <- t.(pere i);
    t.(pere i) <- x;
    remonte t (pere i)
  end;;

let insertion h x =
  h.cles.(h.taille) <- x;
  remonte h.cles h.taille;
  h.taille <- h.taille + 1;;

(* === module de pile === *)
module type PILE = sig
  type t
  val vide : unit -> t
  val pousse : string -> t -> unit
  val sommet : t -> string option
end;;

module Pile : PILE = struct
  type t = { mutable elts : string list }
  let vide () = { elts = [] }
  let pousse x p = p.elts <- x :: p.elts
  let sommet p = match p.elts with [] -> None | x :: _ -> Some x
end;;

let visite historique page =
  if Pile.sommet historique <> Some page then Pile.pousse page historique;;

visite (Pile.vide ()) "accueil";;

(* === tri par deux piles === *)
let rec glisse x p =
  if Stack.is_empty p || Stack.top p >= x then Stack.push x p
  else begin
    let y = Stack.pop p in
    glisse x p;
    Stack.push y p
  end;;

let trie l =
  let p = Stack.create () in
  List.iter (fun x -> glisse x p) l;
  List.rev (Stack.fold (fun acc x -> x :: acc) [] p);;

trie [2.5; -1.; 0.25];;
