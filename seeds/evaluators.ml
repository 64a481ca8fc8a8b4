(* === four operations === *)
type op = Add | Sub | Mul | Div
type expr = Num of int | Bin of op * expr * expr

let meaning = function Add -> (+) | Sub -> (-) | Mul -> ( * ) | Div -> (/)

let rec eval = function
  | Num n -> n
  | Bin (o, a, b) -> meaning o (eval a) (eval b)

let () = print_int (eval (Bin (Mul, Num 6, Bin (Sub, Num 9, Num 2))))
(* === printing with few parentheses === *)
type e = Lit of int | Plus of e * e | Times of e * e | Neg of e

let paren needed s = if needed then "(" ^ s ^ ")" else s

let rec show level e =
  match e with
  | Lit n -> string_of_int n
  | Plus (a, b) -> paren (level > 0) (show 0 a ^ " + " ^ show 0 b)
  | Times (a, b) -> paren (level > 1) (show 1 a ^ " * " ^ show 1 b)
  | Neg a -> "-" ^ show 2 a

let to_string = show 0;;
to_string (Times (Plus (Lit 1, Lit 2), Neg (Lit 3)));;
(* === constant folding === *)
type term = K of int | V of string | Sum of term * term | Prod of term * term

let sum a b = match a, b with
  | K 0, t | t, K 0 -> t
  | K x, K y -> K (x + y)
  | _ -> Sum (a, b)

let prod a b = match a, b with
  | K 0, _ | _, K 0 -> K 0
  | K 1, t | t, K 1 -> t
  | _ -> Prod (a, b)

let rec simplify t = match t with
  | Sum (a, b) -> sum (simplify a) (simplify b)
  | Prod (a, b) -> prod (simplify a) (simplify b)
  | _ -> t
(* === division that can fail === *)
type exp = Const of float | Minus of exp * exp | Over of exp * exp | Log of exp

let both f a b =
  match (a, b) with
  | (Some x, Some y) -> f x y
  | _ -> None

let rec value (e : exp) : float option =
  match e with
  | Const c -> Some c
  | Minus (a, b) -> both (fun x y -> Some (x -. y)) (value a) (value b)
  | Over (a, b) -> both (fun x y -> if y = 0.0 then None else Some (x /. y)) (value a) (value b)
  | Log a -> (match value a with Some x when x > 0.0 -> Some (log x) | _ -> None)
(* === spreadsheet cells === *)
type cell = Value of float | Ref of char * int | Total of cell list | Scale of float * cell

let content sheet pos = try List.assoc pos sheet with Not_found -> Value 0.

let rec compute sheet c =
  match c with
  | Value v -> v
  | Ref (col, row) -> compute sheet (content sheet (col, row))
  | Total cs -> List.fold_left (fun s c -> s +. compute sheet c) 0. cs
  | Scale (k, c) -> k *. compute sheet c

let sheet = [(('A', 1), Value 4.); (('A', 2), Scale (1.2, Ref ('A', 1)))]
let () = print_float (compute sheet (Total [Ref ('A', 1); Ref ('A', 2)]))
(* === bounds of a dice expression === *)
type roll = Flat of int | Dice of int * int | And of roll * roll | Less of roll * roll

let rec bounds r =
  match r with
  | Flat n -> (n, n)
  | Dice (count, faces) -> (count, count * faces)
  | And (a, b) ->
    let (l1, h1) = bounds a and (l2, h2) = bounds b in (l1 + l2, h1 + h2)
  | Less (a, b) ->
    let (l1, h1) = bounds a and (l2, h2) = bounds b in (l1 - h2, h1 - l2)

let can_hit armour r = snd (bounds r) >= armour
(* === step by step reduction === *)
type expr = N of int | Add of expr * expr | IfZero of expr * expr * expr;;

let rec step = function
  | N _ -> failwith "already a value"
  | Add (N a, N b) -> N (a + b)
  | Add (N a, e) -> Add (N a, step e)
  | Add (e, f) -> Add (step e, f)
  | IfZero (N c, t, e) -> if c = 0 then t else e
  | IfZero (c, t, e) -> IfZero (step c, t, e);;

let rec trace e = match e with N _ -> [e] | _ -> e :: trace (step e);;

List.length (trace (IfZero (Add (N 1, N (-1)), N 5, N 6)));;
(* === sigma notation === *)
type formula =
  | Index
  | Int of int
  | Mult of formula * formula
  | Sigma of int * int * formula

let rec calc (f, i) =
  match f with
  | Index -> (match i with Some n -> n | None -> failwith "index outside a sum")
  | Int n -> n
  | Mult (a, b) -> calc (a, i) * calc (b, i)
  | Sigma (lo, hi, body) ->
    if lo > hi then 0 else calc (body, Some lo) + calc (Sigma (lo + 1, hi, body), i)

let squares n = calc (Sigma (1, n, Mult (Index, Index)), None)
(* === generic fold over expressions === *)
type ast = Leaf of int | Name of string | Op of char * ast * ast

let rec cata leaf name op = function
  | Leaf n -> leaf n
  | Name x -> name x
  | Op (c, a, b) -> op c (cata leaf name op a) (cata leaf name op b)

let names e = cata (fun _ -> []) (fun x -> [x]) (fun _ a b -> a @ b) e

let postfix e = cata string_of_int (fun x -> x) (fun c a b -> Printf.sprintf "%s %s %c" a b c) e

let describe e = if names e = [] then "closed: " ^ postfix e else postfix e
(* === a language of strings === *)
type sx = Word of string | Glue of sx * sx | Repeat of int * sx | Shout of sx

let rec copies n s = if n <= 0 then "" else s ^ copies (n - 1) s

let rec run (e : sx) : string =
  match e with
  | Word w -> w
  | Glue (a, b) -> run a ^ run b
  | Repeat (n, a) -> copies n (run a)
  | Shout a -> String.uppercase_ascii (run a)

let () = print_endline (run (Glue (Repeat (2, Word "hip "), Shout (Word "hooray"))))
(* === rule of signs === *)
type sign = Pos | Neg | Zero | Any
type expr = Cst of int | Opp of expr | Mul of expr * expr

let flip = function Pos -> Neg | Neg -> Pos | s -> s

let times a b =
  match a, b with
  | Zero, _ | _, Zero -> Zero
  | Pos, s -> s
  | Neg, s -> flip s
  | Any, _ -> Any

let rec sign_of = function
  | Cst n -> if n > 0 then Pos else if n < 0 then Neg else Zero
  | Opp e -> flip (sign_of e)
  | Mul (e, f) -> times (sign_of e) (sign_of f)
(* === compiling to closures === *)
type fn = X | C of float | Avg of fn * fn | Cos of fn | After of fn * fn

let rec compile (f : fn) : float -> float =
  match f with
  | X -> fun x -> x
  | C c -> fun _ -> c
  | Avg (g, h) ->
    let g = compile g and h = compile h in
    fun x -> (g x +. h x) /. 2.
  | Cos g -> let g = compile g in fun x -> cos (g x)
  | After (g, h) -> fun x -> compile g (compile h x)

let samples f = List.map (compile f) [0.; 0.5; 1.]
(* === homework: symbolic differentiation === *)
type expr =
  | Const of float
  | Var of string
  | Add of expr * expr
  | Mul of expr * expr
  | Pow of expr * int
  | Exp of expr

let add a b = if a = Const 0. then b else if b = Const 0. then a else Add (a, b)

let mul a b =
  match a, b with
  | Const 0., _ | _, Const 0. -> Const 0.
  | Const x, Const y -> Const (x *. y)
  | _ -> Mul (a, b)

let rec diff x e =
  match e with
  | Const _ -> Const 0.
  | Var y -> Const (if x = y then 1. else 0.)
  | Add (u, v) -> add (diff x u) (diff x v)
  | Mul (u, v) -> add (mul (diff x u) v) (mul u (diff x v))
  | Pow (u, n) -> mul (mul (Const (float n)) (Pow (u, n - 1))) (diff x u)
  | Exp u -> mul e (diff x u)

let rec eval point e =
  match e with
  | Const c -> c
  | Var y -> List.assoc y point
  | Add (u, v) -> eval point u +. eval point v
  | Mul (u, v) -> eval point u *. eval point v
  | Pow (u, n) -> eval point u ** float n
  | Exp u -> exp (eval point u)

let gradient e point = List.map (fun (x, _) -> eval point (diff x e)) point

let descend rate e point =
  List.map2 (fun (x, v) g -> (x, v -. rate *. g)) point (gradient e point)

let next = descend 0.1 (Add (Pow (Var "a", 2), Exp (Var "b"))) [("a", 1.); ("b", 0.)]
