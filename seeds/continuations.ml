(* === binomials with continuations === *)
let rec fact_k n k = if n = 0 then k 1 else fact_k (n - 1) (fun r -> k (n * r))

let choose_k n p k =
  fact_k n (fun a ->
      fact_k p (fun b ->
          fact_k (n - p) (fun c -> k (a / (b * c)))))

let () = choose_k 6 2 print_int
(* === map and append without the stack === *)
let rec map_k f l k =
  match l with
  | [] -> k []
  | h :: t -> map_k f t (fun t' -> k (f h :: t'))

let rec append_k a b k =
  match a with
  | [] -> k b
  | h :: t -> append_k t b (fun r -> k (h :: r))

let with_negatives l = map_k (fun x -> -x) l (fun m -> append_k m l (fun r -> r))
(* === product with early exit === *)
let product (l : float list) (return : float -> 'r) : 'r =
  let rec go l k =
    match l with
    | [] -> k 1.0
    | 0.0 :: _ -> return 0.0
    | x :: xs -> go xs (fun p -> k (x *. p))
  in
  go l return

let geometric_mean l = product l (fun p -> p ** (1.0 /. float (List.length l)))
(* === tree depth in cps === *)
type 'a t = Lf | Nd of 'a t * 'a * 'a t;;

let rec depth t cont = match t with
    Lf -> cont 0
  | Nd (l, _, r) -> depth l (fun dl -> depth r (fun dr -> cont (1 + max dl dr)));;

let rec comb n acc = if n = 0 then acc else comb (n - 1) (Nd (acc, n, Lf));;

depth (comb 1000 Lf) string_of_int;;
(* === success and failure === *)
let rec subset_sum nums target succeed fail =
  if target = 0 then succeed []
  else match nums with
    | [] -> fail ()
    | n :: rest ->
      subset_sum rest (target - n)
        (fun used -> succeed (n :: used))
        (fun () -> subset_sum rest target succeed fail)

let solve nums target = subset_sum nums target (fun s -> Some s) (fun () -> None)

let () = assert (solve [5; 3; 4] 7 = Some [3; 4])
(* === wildcard matching === *)
type pat = Exact of char | Anything | Then of pat * pat | Either of pat * pat

let rec accept p cs k =
  match p, cs with
  | Exact c, d :: rest -> c = d && k rest
  | Exact _, [] -> false
  | Anything, [] -> k []
  | Anything, _ :: rest -> k cs || accept p rest k
  | Then (a, b), _ -> accept a cs (fun rest -> accept b rest k)
  | Either (a, b), _ -> accept a cs k || accept b cs k

let matches p cs = accept p cs (fun rest -> rest = [])
(* === continuations as data === *)
type kont = Stop | Need_second of int * kont | Add_to of int * kont

let rec fib n k = if n < 2 then resume k n else fib (n - 1) (Need_second (n - 2, k))
and resume k v =
  match k with
  | Stop -> v
  | Need_second (m, k') -> fib m (Add_to (v, k'))
  | Add_to (w, k') -> resume k' (v + w)

let first_ten = List.init 10 (fun i -> fib i Stop)
(* === trampoline === *)
type 'a bounce = Land of 'a | Jump of (unit -> 'a bounce)

let rec drive = function Land v -> v | Jump f -> drive (f ())

let rec gcd a b = if b = 0 then Land a else Jump (fun () -> gcd b (a mod b))

let rec race p q =
  match p with
  | Land v -> v
  | Jump f -> race q (f ())

let () = print_int (drive (gcd 84 36) + race (gcd 89 55) (gcd 8 4))
(* === hypotenuse step by step === *)
let mulk a b k = k (a *. b)
let addk a b k = k (a +. b)
let sqrtk a ok err = if a < 0. then err "negative" else ok (sqrt a)

let hypot a b ok err =
  mulk a a @@ fun a2 ->
  mulk b b @@ fun b2 ->
  addk a2 b2 @@ fun s ->
  sqrtk s ok err

let () = hypot 3. 4. print_float print_string
(* === formatting by continuations === *)
let lit s k acc = k (acc ^ s)
let int k acc n = k (acc ^ string_of_int n)
let str k acc s = k (acc ^ s)

let format spec = spec (fun s -> s) ""

let age_line name years = format (fun k -> str (lit " is " (int k))) name years

let () = print_endline (age_line "Lea" 19)
(* === partition with two results === *)
let rec part p l k =
  match l with
  | [] -> k [] []
  | x :: r -> part p r (fun yes no -> if p x then k (x :: yes) no else k yes (x :: no))

let rec qsort l k =
  match l with
  | [] -> k []
  | pivot :: r ->
    part (fun x -> x < pivot) r (fun lo hi ->
        qsort lo (fun a -> qsort hi (fun b -> k (a @ pivot :: b))))

let smallest l = qsort l List.hd
(* === homework: evaluator with handlers === *)
type expr =
  | Num of int
  | Quot of expr * expr
  | Diff of expr * expr
  | Throw of string
  | Catch of expr * string * expr

type 'r handler = string -> 'r

let divide a b k (h : 'r handler) = if b = 0 then h "div" else k (a / b)

let rec eval e k h =
  match e with
  | Num n -> k n
  | Diff (a, b) -> eval2 a b (fun x y -> k (x - y)) h
  | Quot (a, b) -> eval2 a b (fun x y -> divide x y k h) h
  | Throw tag -> h tag
  | Catch (body, tag, rescue) ->
    eval body k (fun t -> if t = tag then eval rescue k h else h t)

and eval2 a b k2 h = eval a (fun x -> eval b (fun y -> k2 x y) h) h

let outcome e = eval e (fun v -> Ok v) (fun t -> Error t)

let report e =
  match outcome e with
  | Ok v -> "value " ^ string_of_int v
  | Error t -> "uncaught " ^ t

let risky = Quot (Num 1, Diff (Num 2, Num 2))

let () =
  print_endline (report risky);
  print_endline (report (Catch (risky, "div", Num 0)))
