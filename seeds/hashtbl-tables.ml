(* === word frequencies === *)
let bump tbl key =
  let n = try Hashtbl.find tbl key with Not_found -> 0 in
  Hashtbl.replace tbl key (n + 1)

let frequencies text =
  let tbl = Hashtbl.create 64 in
  List.iter (bump tbl) (String.split_on_char ' ' text);
  tbl

let commonest text =
  Hashtbl.fold (fun w n (bw, bn) -> if n > bn then (w, n) else (bw, bn)) (frequencies text) ("", 0)

let () = print_endline (fst (commonest "to be or not to be"))

(* === memoised recursion === *)
let memo_rec f =
  let seen = Hashtbl.create 100 in
  let rec self x =
    match Hashtbl.find_opt seen x with
    | Some y -> y
    | None ->
      let y = f self x in
      Hashtbl.add seen x y;
      y
  in
  self

let lattice = memo_rec (fun paths (r, c) ->
    if r = 0 || c = 0 then 1 else paths (r - 1, c) + paths (r, c - 1))

let () = print_int (lattice (16, 16))

(* === two numbers with a given sum === *)
exception Pair of int * int

let scan nums target =
  let where = Hashtbl.create 16 in
  for i = 0 to Array.length nums - 1 do
    let need = target - nums.(i) in
    if Hashtbl.mem where need then raise (Pair (Hashtbl.find where need, i));
    Hashtbl.add where nums.(i) i
  done

let two_sum nums target =
  try scan nums target; None with Pair (i, j) -> Some (i, j)

(* === warehouse homework === *)
type product = { descr : string; price : float; mutable stock : int }

exception Unknown_code of int
exception Out_of_stock of string * int

let catalogue : (int, product) Hashtbl.t = Hashtbl.create 50

let register code descr price =
  Hashtbl.replace catalogue code { descr; price; stock = 0 }

let get code =
  match Hashtbl.find_opt catalogue code with
  | Some p -> p
  | None -> raise (Unknown_code code)

let deliver code quantity =
  let p = get code in
  p.stock <- p.stock + quantity

let sell (code, quantity) =
  let p = get code in
  if p.stock < quantity then raise (Out_of_stock (p.descr, p.stock));
  p.stock <- p.stock - quantity;
  p.price *. float quantity

let rec checkout = function
  | [] -> 0.
  | order :: others ->
    let paid =
      try sell order with
      | Unknown_code c -> Printf.printf "no product %d\n" c; 0.
      | Out_of_stock (d, left) -> Printf.printf "only %d %s\n" left d; 0.
    in
    paid +. checkout others

let () =
  register 101 "hammer" 12.5;
  deliver 101 3;
  print_float (checkout [(101, 2); (101, 2); (7, 1)])

(* === group by key === *)
let group_by key items =
  let groups = Hashtbl.create 10 in
  List.iter (fun x ->
      let k = key x in
      let old = Option.value (Hashtbl.find_opt groups k) ~default:[] in
      Hashtbl.replace groups k (x :: old)) items;
  groups

let show groups =
  Hashtbl.iter (fun c names -> Printf.printf "%c: %s\n" c (String.concat ", " names)) groups

let () = show (group_by (fun s -> s.[0]) ["ant"; "bee"; "asp"])

(* === remove duplicates === *)
let first_time seen x =
  if Hashtbl.mem seen x then false
  else begin
    Hashtbl.add seen x ();
    true
  end;;

let unique l = List.filter (first_time (Hashtbl.create 8)) l;;

let all_distinct l = List.length (unique l) = List.length l;;

all_distinct [3; 1; 4; 1];;

(* === two way dictionary === *)
let of_pairs pairs =
  let h = Hashtbl.create (List.length pairs) in
  List.iter (fun (k, v) -> Hashtbl.add h k v) pairs;
  h

let invert h = of_pairs (Hashtbl.fold (fun k v acc -> (v, k) :: acc) h [])

let translate dict word = try Hashtbl.find dict word with Not_found -> "<" ^ word ^ ">"

let spanish = of_pairs [("dog", "perro"); ("cat", "gato")]
let () = print_string (translate (invert spanish) "gato")

(* === buckets by hand === *)
let hash (s : string) (size : int) : int =
  let h = ref 7 in
  String.iter (fun c -> h := (!h * 31 + Char.code c) mod size) s;
  !h

let put table key value =
  let i = hash key (Array.length table) in
  table.(i) <- (key, value) :: List.remove_assoc key table.(i)

let get table key = List.assoc_opt key table.(hash key (Array.length table))

let () =
  let t = Array.make 13 [] in
  put t "iron" 26;
  assert (get t "iron" = Some 26)

(* === variables of a small language === *)
type exp = Lit of int | Var of string | Sub of exp * exp
type cmd = Set of string * exp | Print of exp | While of exp * cmd list

let rec eval mem = function
  | Lit n -> n
  | Var v -> Hashtbl.find mem v
  | Sub (a, b) -> eval mem a - eval mem b

let rec exec mem = function
  | Set (v, e) -> Hashtbl.replace mem v (eval mem e)
  | Print e -> print_int (eval mem e)
  | While (c, body) -> while eval mem c <> 0 do List.iter (exec mem) body done

let () = List.iter (exec (Hashtbl.create 4)) [Set ("n", Lit 3); Print (Var "n")]

(* === book index === *)
let build pages =
  let index = Hashtbl.create 97 in
  Array.iteri (fun p words -> List.iter (fun w -> Hashtbl.add index w (p + 1)) words) pages;
  index

let pages_of index word = List.sort_uniq compare (Hashtbl.find_all index word)

let entry index word =
  word ^ ": " ^ String.concat ", " (List.map string_of_int (pages_of index word))

let e = entry (build [| ["atom"; "bond"]; ["atom"] |]) "atom"

(* === houses visited === *)
let move (x, y) = function
  | '^' -> (x, y + 1)
  | 'v' -> (x, y - 1)
  | '<' -> (x - 1, y)
  | _ -> (x + 1, y)

let visited directions =
  let houses = Hashtbl.create 32 in
  let here = ref (0, 0) in
  Hashtbl.add houses !here true;
  String.iter (fun d ->
      here := move !here d;
      Hashtbl.replace houses !here true) directions;
  Hashtbl.length houses

(* === splitting expenses === *)
let adjust ledger who delta =
  if Hashtbl.mem ledger who then Hashtbl.replace ledger who (Hashtbl.find ledger who +. delta)
  else Hashtbl.add ledger who delta

let expense ledger payer cost friends =
  adjust ledger payer cost;
  let share = cost /. float_of_int (List.length friends) in
  List.iter (fun f -> adjust ledger f (-. share)) friends

let () =
  let ledger = Hashtbl.create 5 in
  expense ledger "Jo" 45.0 ["Jo"; "Al"; "Bea"];
  Hashtbl.iter (Printf.printf "%s %+.2f\n") ledger

(* === cycle length === *)
let cycle_length step start =
  let when_seen = Hashtbl.create 20 in
  let x = ref start and time = ref 0 in
  while not (Hashtbl.mem when_seen !x) do
    Hashtbl.add when_seen !x !time;
    x := step !x;
    incr time
  done;
  !time - Hashtbl.find when_seen !x

let decimal_period d = cycle_length (fun r -> r * 10 mod d) 1

let () = assert (decimal_period 7 = 6)

(* === car park === *)
let parked : (string, int) Hashtbl.t = Hashtbl.create 30

let enter plate minute = Hashtbl.add parked plate minute

let fee minutes = if minutes <= 30 then 0.0 else 1.5 *. ceil (float minutes /. 60.0)

let leave plate minute =
  let since = Hashtbl.find parked plate in
  Hashtbl.remove parked plate;
  fee (minute - since)

let () = enter "KX 41" 540; print_float (leave "KX 41" 675)

(* === interning names === *)
type symbols = { ids : (string, int) Hashtbl.t; mutable next : int }

let empty () = { ids = Hashtbl.create 16; next = 0 }

let intern t name =
  try Hashtbl.find t.ids name
  with Not_found ->
    Hashtbl.add t.ids name t.next;
    t.next <- t.next + 1;
    t.next - 1

let pattern words = List.map (intern (empty ())) words
let same_shape a b = pattern a = pattern b
