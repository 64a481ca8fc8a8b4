(* === tax brackets === *)
let brackets = [(10000., 0.0); (25000., 0.11); (infinity, 0.3)]

let rec tax income floor = function
  | [] -> 0.
  | (ceiling, rate) :: higher ->
    if income <= ceiling then (income -. floor) *. rate
    else (ceiling -. floor) *. rate +. tax income ceiling higher

let net income = income -. tax income 0. brackets

let () = Printf.printf "%.0f\n" (net 32000.)
(* === blood groups === *)
type abo = O | A | B | AB
type blood = abo * bool

let antigens = function O -> [] | A -> ['a'] | B -> ['b'] | AB -> ['a'; 'b']

let can_give ((g, rh) : blood) ((g', rh') : blood) : bool =
  (rh' || not rh) && List.for_all (fun x -> List.mem x (antigens g')) (antigens g)

let donors patient people = List.map fst (List.filter (fun (_, b) -> can_give b patient) people);;

donors (A, false) [("Jo", (O, false)); ("Li", (A, true))];;
(* === duel of monsters === *)
type element = Fire | Water | Grass
type monster = Monster of string * element * int

let damage a d = match a, d with
  | Fire, Grass | Water, Fire | Grass, Water -> 20
  | _ when a = d -> 5
  | _ -> 10

let rec duel (Monster (name, e, _) as attacker) (Monster (n, f, hp)) =
  let left = hp - damage e f in
  if left <= 0 then name else duel (Monster (n, f, left)) attacker

let () = print_endline (duel (Monster ("Ember", Fire, 30)) (Monster ("Moss", Grass, 50)))
(* === access rights === *)
type role = Guest | Member of string | Admin
type action = Read | Edit of string | Ban of role

let allowed role action =
  match role with
  | Admin -> action <> Ban Admin
  | Guest -> action = Read
  | Member me ->
    (match action with
     | Read -> true
     | Edit owner -> owner = me
     | Ban _ -> false)

let violations log = List.filter (fun (r, a) -> not (allowed r a)) log
(* === state passed by functions === *)
type 'a counted = int -> 'a * int

let return (x : 'a) : 'a counted = fun n -> (x, n)
let bind (m : 'a counted) (f : 'a -> 'b counted) : 'b counted =
  fun n -> let (x, n') = m n in f x n'
let fresh : int counted = fun n -> (n, n + 1)

let rec tickets = function
  | [] -> return []
  | p :: ps -> bind fresh (fun k -> bind (tickets ps) (fun r -> return ((p, k) :: r)))

let issued, _ = tickets ["Mo"; "Flo"] 100
(* === pocket calculator keys === *)
type key = Digit of int | Op of (int -> int -> int) | Clear

let press (pending, shown) = function
  | Digit d -> (pending, 10 * shown + d)
  | Op f -> (f (pending shown), 0)
  | Clear -> ((fun x -> x), 0)

let equals keys =
  let (pending, shown) = List.fold_left press ((fun x -> x), 0) keys in
  pending shown

let () = print_int (equals [Digit 1; Digit 2; Op ( * ); Digit 3])
(* === seats by highest average === *)
let quotient (_, votes, seats) = float votes /. float (seats + 1)

let award parties =
  let top = List.fold_left (fun b p -> if quotient p > quotient b then p else b) (List.hd parties) parties in
  List.map (fun ((n, v, s) as p) -> if p = top then (n, v, s + 1) else p) parties

let rec allocate k parties = if k = 0 then parties else allocate (k - 1) (award parties)

let council = allocate 7 [("left", 340, 0); ("right", 280, 0); ("green", 160, 0)]
(* === packing boxes first fit === *)
let weight box = List.fold_left (+.) 0.0 box;;

let rec stow limit item boxes = match boxes with
  | [] -> [[item]]
  | b :: bs ->
    if weight b +. item <= limit then (item :: b) :: bs else b :: stow limit item bs;;

let boxes_needed limit items = List.length (List.fold_right (stow limit) items []);;

boxes_needed 10. [4.5; 7.; 2.; 5.];;
(* === discount codes === *)
type offer = Off of int | Half | Over of int * offer | Best of offer * offer

let rec reduced (price : int) (o : offer) : int =
  match o with
  | Off n -> max 0 (price - n)
  | Half -> price / 2
  | Over (threshold, inner) -> if price >= threshold then reduced price inner else price
  | Best (a, b) -> min (reduced price a) (reduced price b)

let checkout basket offers =
  List.fold_left reduced (List.fold_left (fun t (q, p) -> t + q * p) 0 basket) offers

let due = checkout [(2, 30); (1, 15)] [Over (50, Best (Off 10, Half))]
(* === walking through a tree === *)
type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree
type 'a crumb = WentLeft of 'a * 'a tree | WentRight of 'a tree * 'a

let left = function
  | (Node (l, v, r), trail) -> (l, WentLeft (v, r) :: trail)
  | _ -> failwith "left of a leaf"

let rec rebuild (t, trail) =
  match trail with
  | [] -> t
  | WentLeft (v, r) :: up -> rebuild (Node (t, v, r), up)
  | WentRight (l, v) :: up -> rebuild (Node (l, v, t), up)

let cut_left t = let (_, trail) = left (t, []) in rebuild (Leaf, trail)
(* === nearest neighbour vote === *)
let squared_gap a b = List.fold_left2 (fun s x y -> s +. (x -. y) *. (x -. y)) 0. a b

let closest k sample data =
  data
  |> List.map (fun (features, tag) -> (squared_gap sample features, tag))
  |> List.sort compare
  |> List.filteri (fun i _ -> i < k)
  |> List.map snd

let is_ripe sample data =
  let yes, no = List.partition (fun t -> t) (closest 3 sample data) in
  List.length yes > List.length no
(* === homework: line editor with undo === *)
type command = Append of string | Change of int * string | Kill of int | Undo | Macro of command list
type editor = string list * string list list

exception No_line of int

let rec edit_line (n : int) (f : string -> string list) (text : string list) : string list =
  match text with
  | [] -> raise (No_line n)
  | l :: ls -> if n = 1 then f l @ ls else l :: edit_line (n - 1) f ls

let commit (text, history) text' : editor = (text', text :: history)

let rec execute (ed : editor) (c : command) : editor =
  let (text, history) = ed in
  match c with
  | Append s -> commit ed (text @ [s])
  | Change (n, s) -> commit ed (edit_line n (fun _ -> [s]) text)
  | Kill n -> commit ed (edit_line n (fun _ -> []) text)
  | Macro cs -> commit ed (fst (List.fold_left execute ed cs))
  | Undo ->
    begin match history with
      | [] -> ed
      | previous :: older -> (previous, older)
    end

let forgiving ed c = try execute ed c with No_line _ -> ed

let session commands = fst (List.fold_left forgiving ([], []) commands)

let listing text = List.iteri (fun i l -> Printf.printf "%3d %s\n" (i + 1) l) text

let () = listing (session [Append "roses"; Append "violets"; Kill 1; Undo; Change (9, "x")])
(* === homework: stable marriages === *)
type prefs = (string * string list) list

let rec prefers ranking a b =
  match ranking with
  | [] -> false
  | x :: rest -> x = a || (x <> b && prefers rest a b)

let pop_choice student (wishes : prefs) =
  match List.assoc student wishes with
  | [] -> failwith (student ^ " has no choice left")
  | lab :: others -> (lab, (student, others) :: List.remove_assoc student wishes)

let propose (labs : prefs) pairs student lab =
  match List.assoc_opt lab pairs with
  | None -> ((lab, student) :: pairs, [])
  | Some rival ->
    if prefers (List.assoc lab labs) student rival
    then ((lab, student) :: List.remove_assoc lab pairs, [rival])
    else (pairs, [student])

let matching students labs =
  let rec loop free wishes pairs =
    match free with
    | [] -> pairs
    | s :: rest ->
      let (lab, wishes') = pop_choice s wishes in
      let (pairs', rejected) = propose labs pairs s lab in
      loop (rejected @ rest) wishes' pairs'
  in
  loop (List.map fst students) students []

let students = [("ed", ["ai"; "os"]); ("fay", ["ai"; "os"])]
let labs = [("ai", ["fay"; "ed"]); ("os", ["ed"; "fay"])]

let () = List.iter (fun (l, s) -> print_endline (s ^ " joins " ^ l)) (matching students labs)
