(* === queue from two lists === *)
type 'a queue = 'a list * 'a list

let normal (q : 'a queue) : 'a queue =
  match q with
  | ([], back) -> (List.rev back, [])
  | _ -> q

let enqueue x (front, back) = normal (front, x :: back)

let dequeue = function
  | ([], _) -> None
  | (x :: front, back) -> Some (x, normal (front, back))

let first = dequeue (enqueue 2 (enqueue 1 ([], [])))
(* === stack that knows its minimum === *)
let minimum = function
  | [] -> max_int
  | (_, m) :: _ -> m

let push x s = (x, min x (minimum s)) :: s

let pop = function
  | [] -> failwith "empty stack"
  | (x, _) :: s -> x, s

let () =
  let _, s = pop (push 1 (push 5 (push 3 []))) in
  print_int (minimum s)
(* === round-robin scheduling === *)
let rec schedule quantum clock jobs =
  match jobs with
  | [] -> []
  | (name, left) :: waiting ->
    if left <= quantum then (name, clock + left) :: schedule quantum (clock + left) waiting
    else schedule quantum (clock + quantum) (waiting @ [(name, left - quantum)])

let mean_finish jobs =
  let times = List.map snd (schedule 2 0 jobs) in
  float (List.fold_left (+) 0 times) /. float (List.length times)
(* === browser history === *)
type action = Visit of string | Back | Forward

let act (past, page, future) a =
  match a, past, future with
  | Visit p, _, _ -> (page :: past, p, [])
  | Back, p :: ps, _ -> (ps, p, page :: future)
  | Forward, _, f :: fs -> (page :: past, f, fs)
  | _ -> (past, page, future)

let current actions =
  let (_, page, _) = List.fold_left act ([], "home", []) actions in page;;

current [Visit "news"; Visit "mail"; Back];;
(* === double-ended queue === *)
type 'a deque = D of 'a list * 'a list

let reverse (D (f, b)) = D (b, f)

let rec pop_front d =
  match d with
  | D ([], []) -> None
  | D ([], b) -> pop_front (D (List.rev b, []))
  | D (x :: f, b) -> Some (x, D (f, b))

let rec palindrome d =
  match pop_front d with
  | None -> true
  | Some (x, d') ->
    (match pop_front (reverse d') with
     | None -> true
     | Some (y, d'') -> x = y && palindrome d'')
(* === next warmer day === *)
let rec discard (t : float) (stack : (int * float) list) =
  match stack with
  | (_, u) :: rest when u <= t -> discard t rest
  | _ -> stack

let waits temps =
  let step (day, t) (stack, out) =
    let stack = discard t stack in
    let wait = match stack with [] -> 0 | (d, _) :: _ -> d - day in
    ((day, t) :: stack, wait :: out)
  in
  snd (List.fold_right step (List.mapi (fun i t -> (i, t)) temps) ([], []))
(* === normalising a path === *)
let visit stack part =
  match part, stack with
  | ("" | "."), _ -> stack
  | "..", [] -> []
  | "..", _ :: up -> up
  | name, _ -> name :: stack

let normalise path =
  path
  |> String.split_on_char '/'
  |> List.fold_left visit []
  |> List.rev
  |> String.concat "/"

let () = assert (normalise "a/./b/../c" = "a/c")
(* === bounded buffer === *)
exception Full
type 'a buffer = Buf of int * 'a list

let offer (Buf (cap, items)) x =
  if List.length items >= cap then raise Full else Buf (cap, items @ [x])

let rec offer_all b xs =
  match xs with
  | [] -> (b, [])
  | x :: rest -> (try offer_all (offer b x) rest with Full -> (b, xs))

let _, refused = offer_all (Buf (2, [])) ["a"; "b"; "c"]
(* === railway siding === *)
let rec shunt incoming siding wanted =
  match wanted, siding, incoming with
  | [], _, _ -> true
  | w :: ws, s :: ss, _ when s = w -> shunt incoming ss ws
  | _, _, c :: cs -> shunt cs (c :: siding) wanted
  | _ -> false

let possible order = shunt (List.sort compare order) [] order

let () = print_string (if possible [3; 1; 2] then "yes" else "no")
(* === moving average === *)
let slide size window x =
  if List.length window < size then window @ [x] else List.tl window @ [x];;

let mean w = List.fold_left (+.) 0. w /. float_of_int (List.length w);;

let smooth size data =
  let rec aux w = function
      [] -> []
    | x :: xs -> let w' = slide size w x in mean w' :: aux w' xs
  in aux [] data;;

smooth 3 [1.; 4.; 4.; 10.];;
(* === emergency room === *)
type urgency = Minor | Serious | Critical
type patient = string * urgency

let level (u : urgency) : int = match u with Minor -> 1 | Serious -> 2 | Critical -> 3

let rec admit (p : patient) (line : patient list) : patient list =
  match line with
  | q :: rest when level (snd q) >= level (snd p) -> q :: admit p rest
  | _ -> p :: line

let order arrivals = List.map fst (List.fold_left (fun l p -> admit p l) [] arrivals)
(* === binary numerals from a queue === *)
let put (f, b) x = (f, x :: b)

let rec take = function
  | x :: f, b -> x, (f, b)
  | [], [] -> invalid_arg "take"
  | [], b -> take (List.rev b, [])

let binaries n =
  let rec loop n q =
    if n = 0 then []
    else
      let s, q = take q in
      s :: loop (n - 1) (put (put q (s ^ "0")) (s ^ "1"))
  in
  loop n (["1"], [])
(* === homework: supermarket checkouts === *)
type customer = { who : string; items : int }
type till = customer list

let load (t : till) = List.fold_left (fun n c -> n + c.items) 0 t

let lightest tills = List.fold_left (fun m t -> min m (load t)) max_int tills

let join tills c =
  let best = lightest tills in
  let rec place = function
    | [] -> []
    | t :: ts -> if load t = best then (t @ [c]) :: ts else t :: place ts
  in
  place tills

let scan_one (t : till) : till * string list =
  match t with
  | [] -> ([], [])
  | c :: rest when c.items <= 1 -> (rest, [c.who])
  | c :: rest -> ({ c with items = c.items - 1 } :: rest, [])

let tick tills =
  let tills', gone = List.split (List.map scan_one tills) in
  (tills', List.concat gone)

let rec simulate time tills =
  if List.for_all (fun t -> t = []) tills then []
  else
    let tills', gone = tick tills in
    List.map (fun w -> (w, time)) gone @ simulate (time + 1) tills'

let () =
  [{ who = "Uma"; items = 3 }; { who = "Vic"; items = 1 }; { who = "Wes"; items = 2 }]
  |> List.fold_left join [[]; []]
  |> simulate 1
  |> List.iter (fun (w, t) -> Printf.printf "%s leaves at %d\n" w t)
