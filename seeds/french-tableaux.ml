(* === miroir en place === *)
let echange t i j =
  let aux = t.(i) in
  t.(i) <- t.(j);
  t.(j) <- aux;;

let renverse t debut fin =
  for k = 0 to (fin - debut + 1) / 2 - 1 do
    echange t (debut + k) (fin - k)
  done;;

let rotation t p =
  let n = Array.length t in
  renverse t 0 (p - 1);
  renverse t p (n - 1);
  renverse t 0 (n - 1);;

rotation [|1;2;3;4;5|] 2;;

(* === notes au-dessus de la moyenne === *)
let moyenne notes =
  let s = ref 0. in
  for i = 0 to Array.length notes - 1 do
    s := !s +. notes.(i)
  done;
  !s /. float_of_int (Array.length notes);;

let nb_au_dessus notes =
  let m = moyenne notes and cpt = ref 0 in
  Array.iter (fun x -> if x > m then incr cpt) notes;
  !cpt;;

print_int (nb_au_dessus [|12.5; 8.; 15.; 9.5|]);;

(* === element majoritaire === *)
let occurrences x t =
  let rec aux i =
    if i = Array.length t then 0
    else if t.(i) = x then 1 + aux (i+1)
    else aux (i+1)
  in aux 0;;

let majoritaire t =
  let n = Array.length t in
  let i = ref 0 in
  while !i < n && 2 * occurrences t.(!i) t <= n do
    i := !i + 1
  done;
  if !i = n then None else Some t.(!i);;

(* === devoir sur les permutations === *)
type permutation = int array;;

let identite n : permutation = Array.init n (fun i -> i);;

let compose (s : permutation) (t : permutation) : permutation =
  Array.map (fun x -> s.(x)) t;;

let inverse s =
  let r = Array.make (Array.length s) 0 in
  for i = 0 to Array.length s - 1 do
    r.(s.(i)) <- i
  done;
  r;;

let ordre s =
  let id = identite (Array.length s) in
  let p = ref s and k = ref 1 in
  while !p <> id do
    p := compose s !p;
    incr k
  done;
  !k;;

let orbite s x =
  let rec suite y = if y = x then [] else y :: suite s.(y) in
  x :: suite s.(x);;

let cycles s =
  let vu = Array.make (Array.length s) false in
  let res = ref [] in
  for x = 0 to Array.length s - 1 do
    if not vu.(x) then begin
      let c = orbite s x in
      List.iter (fun y -> vu.(y) <- true) c;
      res := c :: !res
    end
  done;
  !res;;

let signature s =
  if (Array.length s - List.length (cycles s)) mod 2 = 0 then 1 else -1;;

signature (inverse [|1; 2; 0; 4; 3|]);;

(* === polynomes en tableau === *)
let horner p x =
  let r = ref 0. in
  for i = Array.length p - 1 downto 0 do
    r := !r *. x +. p.(i)
  done;
  !r;;

let derive p = Array.init (Array.length p - 1) (fun i -> float_of_int (i+1) *. p.(i+1));;

let tangente p a = fun x -> horner p a +. horner (derive p) a *. (x -. a);;

tangente [|1.; -2.; 3.|] 1. 0.5;;

(* === plus long plateau === *)
let fin_plateau (t : int array) (i : int) : int =
  let j = ref i in
  while !j < Array.length t && t.(!j) = t.(i) do incr j done;
  !j;;

let plus_long t =
  let rec parcours i record =
    if i >= Array.length t then record
    else let j = fin_plateau t i in parcours j (max record (j - i))
  in
  parcours 0 0;;

(* === amplitude thermique === *)
let extremes releves =
  if Array.length releves = 0 then failwith "tableau vide";
  let mini = ref releves.(0) and maxi = ref releves.(0) in
  for jour = 1 to Array.length releves - 1 do
    if releves.(jour) < !mini then mini := releves.(jour)
    else if releves.(jour) > !maxi then maxi := releves.(jour)
  done;
  !mini, !maxi;;

let amplitude releves = let bas, haut = extremes releves in haut - bas;;

amplitude [| -3; 4; 11; -7; 0 |];;

(* === listes et tableaux === *)
let tableau_de_liste l = match l with
  | [] -> [||]
  | tete :: _ ->
    let t = Array.make (List.length l) tete in
    let rec remplit i = function
      | [] -> ()
      | x :: q -> t.(i) <- x; remplit (i + 1) q
    in
    remplit 0 l;
    t;;

let filtre p t = tableau_de_liste (List.filter p (Array.to_list t));;

filtre (fun x -> x mod 3 = 0) [|3; 4; 9; 10|];;

(* === addition binaire === *)
let incremente bits =
  let i = ref 0 in
  while !i < Array.length bits && bits.(!i) do
    bits.(!i) <- false;
    incr i
  done;
  if !i < Array.length bits then bits.(!i) <- true;;

let ecriture taille n =
  let bits = Array.make taille false in
  for _ = 1 to n do incremente bits done;
  bits;;

(* === depouillement === *)
let depouille nb_candidats bulletins =
  let voix = Array.make nb_candidats 0 in
  List.iter (function
      | Some c -> voix.(c) <- voix.(c) + 1
      | None -> ()) bulletins;
  voix;;

let affiche noms bulletins =
  let voix = depouille (Array.length noms) bulletins in
  for c = 0 to Array.length noms - 1 do
    print_string (noms.(c) ^ " : ");
    print_int voix.(c);
    print_newline ()
  done;;

affiche [|"Durand"; "Petit"|] [Some 0; None; Some 1; Some 1];;

(* === les n reines === *)
let compatible pos ligne col =
  let ok = ref true in
  for l = 0 to ligne - 1 do
    if pos.(l) = col || abs (pos.(l) - col) = ligne - l then ok := false
  done;
  !ok;;

let reines n =
  let pos = Array.make n 0 and total = ref 0 in
  let rec place ligne =
    if ligne = n then incr total
    else
      for col = 0 to n - 1 do
        if compatible pos ligne col then (pos.(ligne) <- col; place (ligne + 1))
      done
  in
  place 0; !total;;

(* === produit de polynomes === *)
let produit (p, q) =
  let r = Array.make (Array.length p + Array.length q - 1) 0 in
  for i = 0 to Array.length p - 1 do
    for j = 0 to Array.length q - 1 do
      r.(i+j) <- r.(i+j) + p.(i) * q.(j)
    done
  done;
  r;;

let rec puissance p = function
  | 0 -> [|1|]
  | n -> produit (p, puissance p (n-1));;

let binome n k = (puissance [|1; 1|] n).(k);;

(* === crible de Josephe === *)
let rec suivant vivant i =
  let j = (i + 1) mod Array.length vivant in
  if vivant.(j) then j else suivant vivant j;;

let survivant n pas =
  let vivant = Array.make n true in
  let courant = ref (n - 1) in
  for _tour = 1 to n - 1 do
    for _ = 1 to pas do courant := suivant vivant !courant done;
    vivant.(!courant) <- false
  done;
  suivant vivant !courant;;

survivant 41 3;;

(* === ensembles en booleens === *)
let ensemble n elements = Array.init n (fun i -> List.mem i elements);;

let inter a b = Array.mapi (fun i present -> present && b.(i)) a;;

let cardinal e = Array.fold_left (fun c x -> if x then c + 1 else c) 0 e;;

let disjoints a b = cardinal (inter a b) = 0;;

assert (disjoints (ensemble 6 [0; 2]) (ensemble 6 [1; 5]));;
