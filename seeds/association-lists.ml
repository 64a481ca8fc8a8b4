(* === phone book === *)
let rec number_of name book =
  match book with
  | [] -> None
  | (n, num) :: rest -> if n = name then Some num else number_of name rest

let register name num book = (name, num) :: List.remove_assoc name book

let call name book =
  match number_of name book with
  | Some num -> "dialling " ^ num
  | None -> name ^ " is unknown"

let () = print_endline (call "Eve" (register "Eve" "0123" []))
(* === word frequencies === *)
let rec bump w = function
  | [] -> [(w, 1)]
  | (k, n) :: t when k = w -> (k, n + 1) :: t
  | p :: t -> p :: bump w t

let frequencies ws = List.fold_left (fun table w -> bump w table) [] ws

let hapaxes ws =
  frequencies ws |> List.filter (fun (_, n) -> n = 1) |> List.map fst
(* === morse code both ways === *)
let table = [('s', "..."); ('o', "---"); ('e', "."); ('t', "-")];;

let invert al = List.map (fun (k, v) -> (v, k)) al;;

let rec translate dict msg = match msg with
  | [] -> []
  | x :: r ->
    if List.mem_assoc x dict then List.assoc x dict :: translate dict r
    else translate dict r;;

translate (invert table) (translate table ['s'; 'o'; 's']);;
(* === can we cook it === *)
type pantry = (string * int) list

let stock (p : pantry) (item : string) : int =
  try List.assoc item p with Not_found -> 0

let rec missing (p : pantry) (recipe : pantry) : pantry =
  match recipe with
  | [] -> []
  | (item, need) :: others ->
    let lack = need - stock p item in
    if lack > 0 then (item, lack) :: missing p others else missing p others

let can_cook p recipe = missing p recipe = []
(* === merge sorted dictionaries === *)
let rec merge_with f d1 d2 =
  match d1, d2 with
  | [], d | d, [] -> d
  | (k1, v1) :: t1, (k2, v2) :: t2 ->
    if k1 = k2 then (k1, f v1 v2) :: merge_with f t1 t2
    else if k1 < k2 then (k1, v1) :: merge_with f t1 d2
    else (k2, v2) :: merge_with f d1 t2

let total_rain years = List.fold_left (merge_with (+.)) [] years

let r = total_rain [[(1, 30.5); (2, 12.)]; [(2, 8.25)]]
(* === group by a key === *)
let add_to key v groups =
  let old = match List.assoc_opt key groups with Some l -> l | None -> [] in
  (key, v :: old) :: List.remove_assoc key groups

let group_by f l = List.fold_right (fun x g -> add_to (f x) x g) l []

let by_initial names = group_by (fun s -> s.[0]) names

let () =
  List.iter (fun (c, l) -> Printf.printf "%c: %d\n" c (List.length l))
    (by_initial ["ada"; "alan"; "grace"])
(* === currency exchange === *)
let rates = ["EUR", 1.0; "USD", 1.1; "JPY", 160.0]

let rec rate cur l = match l with
  | [] -> failwith ("no rate for " ^ cur)
  | (c, r) :: tl -> if c = cur then r else rate cur tl

let convert (amount, cur) target = amount /. rate cur rates *. rate target rates

let rec worth wallet target = match wallet with
  | [] -> 0.
  | money :: tl -> convert money target +. worth tl target
(* === composing relations === *)
let images x rel = List.map snd (List.filter (fun (a, _) -> a = x) rel)

let compose r s =
  List.concat_map (fun (a, b) -> List.map (fun c -> (a, c)) (images b s)) r

let transitive r = List.for_all (fun p -> List.mem p r) (compose r r)

let parent = [("ida", "max"); ("max", "zoe")]
let grandchildren who = images who (compose parent parent)
(* === sparse vectors === *)
let get i v = match List.assoc_opt i v with None -> 0.0 | Some x -> x

let sparse dense =
  let rec go i = function
    | [] -> []
    | x :: xs -> if x = 0.0 then go (i + 1) xs else (i, x) :: go (i + 1) xs
  in go 0 dense

let inner u v = List.fold_left (fun s (i, x) -> s +. x *. get i v) 0.0 u

let norm dense = let v = sparse dense in sqrt (inner v v)
(* === least recently used cache === *)
let rec truncate_to n l =
  match l with
  | h :: t when n > 0 -> h :: truncate_to (n - 1) t
  | _ -> []

let fetch compute capacity cache key =
  match List.assoc_opt key cache with
  | Some v -> (v, (key, v) :: List.remove_assoc key cache)
  | None ->
    let v = compute key in
    (v, truncate_to capacity ((key, v) :: cache))

let warm keys = List.fold_left (fun c k -> snd (fetch String.length 3 c k)) [] keys
(* === following redirections === *)
let rec resolve (links, page, fuel) =
  if fuel = 0 then None
  else if List.mem_assoc page links then
    resolve (links, List.assoc page links, fuel - 1)
  else Some page

let loops links =
  List.filter (fun p -> resolve (links, p, List.length links + 1) = None)
    (List.map fst links)

let () = assert (loops [("a", "b"); ("b", "c")] = [])
(* === molecular mass === *)
let masses = [("H", 1.008); ("C", 12.011); ("O", 15.999)]

let mass_of (symbol, count) = List.assoc symbol masses *. float count

let molecule_mass atoms = List.fold_left (+.) 0. (List.map mass_of atoms)

let share symbol atoms =
  100. *. mass_of (symbol, List.assoc symbol atoms) /. molecule_mass atoms

let oxygen_in_water = share "O" [("H", 2); ("O", 1)]
(* === homework: instant run-off election === *)
type ballot = string list

let rec add_vote (name : string) (tally : (string * int) list) =
  match tally with
  | [] -> [(name, 1)]
  | (n, v) :: rest ->
    if n = name then (n, v + 1) :: rest else (n, v) :: add_vote name rest

let rec first_choices (ballots : ballot list) =
  match ballots with
  | [] -> []
  | [] :: others -> first_choices others
  | (top :: _) :: others -> add_vote top (first_choices others)

let votes_cast tally = List.fold_left (fun s (_, v) -> s + v) 0 tally

let outright tally =
  List.find_opt (fun (_, v) -> 2 * v > votes_cast tally) tally

let rec weakest = function
  | [] -> failwith "no candidates"
  | [c] -> c
  | (n, v) :: rest ->
    let (m, w) = weakest rest in
    if v < w then (n, v) else (m, w)

let eliminate name ballots = List.map (List.filter (fun c -> c <> name)) ballots

let rec winner ballots =
  let tally = first_choices ballots in
  match outright tally with
  | Some (name, _) -> name
  | None -> winner (eliminate (fst (weakest tally)) ballots)

let () = print_string (winner [["a"; "b"]; ["b"]; ["c"; "b"]; ["a"]; ["b"]])
(* === homework: library loans === *)
let catalogue = [(1, "Emma"); (2, "Dune"); (3, "Ulysses")]

let title id =
  try List.assoc id catalogue with Not_found -> "?"

let is_out id loans = List.mem_assoc id loans

let borrowed_by who loans =
  List.map fst (List.filter (fun (_, (reader, _)) -> reader = who) loans)

let lend id who today loans =
  if is_out id loans then failwith (title id ^ " is already out")
  else if List.length (borrowed_by who loans) >= 3 then failwith "too many books"
  else (id, (who, today + 21)) :: loans

let fine due today =
  if today <= due then 0.0 else 0.2 *. float_of_int (today - due)

let give_back id today loans =
  let (_, due) = List.assoc id loans in
  (fine due today, List.remove_assoc id loans)

let rec reminders today loans =
  match loans with
  | [] -> []
  | (id, (who, due)) :: rest ->
    if fine due today > 0.0 then (who ^ " must return " ^ title id) :: reminders today rest
    else reminders today rest

let () =
  let loans = lend 2 "Noor" 5 (lend 1 "Sam" 0 []) in
  let _, loans = give_back 1 10 loans in
  List.iter print_endline (reminders 40 loans)
