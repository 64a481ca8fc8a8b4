(* === let bindings === *)
type expr = Int of int | Var of string | Plus of expr * expr | Let of string * expr * expr

let rec lookup x = function
  | [] -> failwith ("unbound " ^ x)
  | (y, v) :: env -> if x = y then v else lookup x env

let rec eval env = function
  | Int n -> n
  | Var x -> lookup x env
  | Plus (a, b) -> eval env a + eval env b
  | Let (x, def, body) -> eval ((x, eval env def) :: env) body

let four = eval [] (Let ("t", Int 2, Plus (Var "t", Var "t")))
(* === closures === *)
type term = Id of string | Lam of string * term | App of term * term | Lit of int
type value = Number of int | Closure of string * term * (string * value) list

let rec interp (t : term) (env : (string * value) list) : value =
  match t with
  | Lit n -> Number n
  | Id x -> List.assoc x env
  | Lam (x, b) -> Closure (x, b, env)
  | App (f, a) ->
    (match interp f env with
     | Closure (x, b, saved) -> interp b ((x, interp a env) :: saved)
     | Number _ -> failwith "not a function")

let run t = match interp t [] with Number n -> string_of_int n | Closure _ -> "<fun>"
(* === free variables === *)
type lam = V of string | L of string * lam | A of lam * lam

let rec free = function
  | V x -> [x]
  | L (x, t) -> List.filter ((<>) x) (free t)
  | A (t, u) -> free t @ free u

let rec fresh x avoid = if List.mem x avoid then fresh (x ^ "'") avoid else x

let rec subst x s = function
  | V y -> if y = x then s else V y
  | A (t, u) -> A (subst x s t, subst x s u)
  | L (y, t) when y = x -> L (y, t)
  | L (y, t) ->
    let z = fresh y (x :: free s @ free t) in
    L (z, subst x s (subst y (V z) t))
(* === nameless terms === *)
type named = Var of char | Fun of char * named | Call of named * named
type nameless = Ix of int | Abs of nameless | Ap of nameless * nameless

let rec position c scope =
  match scope with
  | [] -> raise Not_found
  | d :: outer -> if c = d then 0 else 1 + position c outer

let rec erase scope t =
  match t with
  | Var c -> Ix (position c scope)
  | Fun (c, body) -> Abs (erase (c :: scope) body)
  | Call (f, a) -> Ap (erase scope f, erase scope a)

let alpha_equal s t = erase [] s = erase [] t
(* === combinator reduction === *)
type ski = S | K | I | Ap of ski * ski;;

let rec once t = match t with
  | Ap (I, x) -> x
  | Ap (Ap (K, x), _) -> x
  | Ap (Ap (Ap (S, f), g), x) -> Ap (Ap (f, x), Ap (g, x))
  | Ap (f, x) -> Ap (once f, once x)
  | _ -> t;;

let rec normalise t = let u = once t in if u = t then t else normalise u;;

normalise (Ap (Ap (Ap (S, K), K), I));;
(* === integers and booleans === *)
type value = I of int | B of bool
type exp = Val of value | Less of exp * exp | Not of exp | If of exp * exp * exp
exception Wrong of string

let as_int = function I n -> n | B _ -> raise (Wrong "int expected")
let as_bool = function B b -> b | I _ -> raise (Wrong "bool expected")

let rec eval e =
  match e with
  | Val v -> v
  | Less (a, b) -> B (as_int (eval a) < as_int (eval b))
  | Not a -> B (not (as_bool (eval a)))
  | If (c, a, b) -> eval (if as_bool (eval c) then a else b)
(* === store as a function === *)
type store = string -> int
type cmd = Set of string * int | Incr of string | Copy of string * string | Times of int * cmd list

let update (s : store) x v : store = fun y -> if y = x then v else s y

let rec exec (s : store) (c : cmd) : store =
  match c with
  | Set (x, n) -> update s x n
  | Incr x -> update s x (s x + 1)
  | Copy (x, y) -> update s x (s y)
  | Times (0, _) -> s
  | Times (n, body) -> exec (List.fold_left exec s body) (Times (n - 1, body))

let () = print_int (exec (fun _ -> 0) (Times (3, [Incr "i"; Incr "i"])) "i")
(* === first-order functions === *)
type e = Arg of int | Num of int | Sub of e * e | Ifz of e * e * e | Call of string * e list

let rec ev defs args = function
  | Arg i -> List.nth args i
  | Num n -> n
  | Sub (a, b) -> ev defs args a - ev defs args b
  | Ifz (c, a, b) -> if ev defs args c = 0 then ev defs args a else ev defs args b
  | Call (f, es) -> ev defs (List.map (ev defs args) es) (List.assoc f defs)

let program = ["neg", Sub (Num 0, Arg 0)]

let result = ev program [] (Call ("neg", [Num 8]))
(* === nested scopes === *)
type 'v scopes = (string * 'v) list list

let declare name v = function
  | [] -> [[(name, v)]]
  | frame :: outer -> ((name, v) :: frame) :: outer

let rec assign name v (env : 'v scopes) : 'v scopes =
  match env with
  | [] -> failwith (name ^ " is not declared")
  | frame :: outer ->
    if List.mem_assoc name frame then declare name v (List.remove_assoc name frame :: outer)
    else frame :: assign name v outer

let env = assign "x" 2.5 ([] :: declare "x" 0. [])
(* === matching patterns against values === *)
type value = Num of int | Pair of value * value
type pattern = Wild | Bind of string | Exactly of int | Both of pattern * pattern

let rec matches p v =
  match p, v with
  | Wild, _ -> Some []
  | Bind x, _ -> Some [(x, v)]
  | Exactly n, Num m when n = m -> Some []
  | Both (p1, p2), Pair (v1, v2) ->
    begin match matches p1 v1, matches p2 v2 with
      | Some e1, Some e2 -> Some (e1 @ e2)
      | _ -> None
    end
  | _ -> None

let first_case cases v = List.find_map (fun p -> matches p v) cases
(* === primitives as host functions === *)
type v = Int of int | Prim of (v -> v)

let apply f x = match f with Prim g -> g x | Int _ -> failwith "cannot apply"

let binary op =
  Prim (fun a -> Prim (fun b ->
      match a, b with
      | Int x, Int y -> Int (op x y)
      | _ -> failwith "numbers expected"))

let globals = [("+", binary (+)); ("max", binary max)]

let call name args = List.fold_left apply (List.assoc name globals) args

let _ = call "max" [Int 3; call "+" [Int 1; Int 4]]
(* === homework: a while language === *)
type aexp = Num of int | Var of string | Add of aexp * aexp | Mul of aexp * aexp
type bexp = Leq of aexp * aexp | Neg of bexp | Conj of bexp * bexp
type stmt =
  | Assign of string * aexp
  | Print of aexp
  | Block of stmt list
  | If of bexp * stmt * stmt
  | While of bexp * stmt

let read x mem = match List.assoc_opt x mem with Some v -> v | None -> 0
let write x v mem = (x, v) :: List.remove_assoc x mem

let rec aeval mem a =
  match a with
  | Num n -> n
  | Var x -> read x mem
  | Add (p, q) -> aeval mem p + aeval mem q
  | Mul (p, q) -> aeval mem p * aeval mem q

let rec beval mem b =
  match b with
  | Leq (p, q) -> aeval mem p <= aeval mem q
  | Neg c -> not (beval mem c)
  | Conj (c, d) -> beval mem c && beval mem d

let rec exec (mem, out) s =
  match s with
  | Assign (x, a) -> (write x (aeval mem a) mem, out)
  | Print a -> (mem, aeval mem a :: out)
  | Block ss -> List.fold_left exec (mem, out) ss
  | If (b, s1, s2) -> exec (mem, out) (if beval mem b then s1 else s2)
  | While (b, body) ->
    if beval mem b then exec (exec (mem, out) body) s else (mem, out)

let for_loop i lo hi body =
  Block [Assign (i, Num lo);
         While (Leq (Var i, Num hi), Block [body; Assign (i, Add (Var i, Num 1))])]

let output prog = List.rev (snd (exec ([], []) prog))

let squares = output (for_loop "k" 1 5 (Print (Mul (Var "k", Var "k"))))
(* === homework: recursive functions and lists === *)
type expr =
  | Cst of int
  | Name of string
  | Nil
  | Cons of expr * expr
  | Plus of expr * expr
  | Case of expr * expr * string * string * expr
  | Fix of string * string * expr
  | Apply of expr * expr

type value = VInt of int | VList of value list | VFix of string * string * expr * env
and env = (string * value) list

exception Runtime of string

let find (x : string) (env : env) : value =
  try List.assoc x env with Not_found -> raise (Runtime x)

let get_list = function VList l -> l | _ -> raise (Runtime "list")
let get_int = function VInt n -> n | _ -> raise (Runtime "int")

let rec eval (env : env) (e : expr) : value =
  match e with
  | Cst n -> VInt n
  | Name x -> find x env
  | Nil -> VList []
  | Cons (h, t) -> VList (eval env h :: get_list (eval env t))
  | Plus (a, b) -> VInt (get_int (eval env a) + get_int (eval env b))
  | Case (l, if_nil, h, t, if_cons) ->
    (match get_list (eval env l) with
     | [] -> eval env if_nil
     | v :: vs -> eval ((h, v) :: (t, VList vs) :: env) if_cons)
  | Fix (f, x, body) -> VFix (f, x, body, env)
  | Apply (f, a) -> call (eval env f) (eval env a)

and call fn arg =
  match fn with
  | VFix (f, x, body, env) -> eval ((x, arg) :: (f, fn) :: env) body
  | _ -> raise (Runtime "function")

let sum = Fix ("s", "l", Case (Name "l", Cst 0, "h", "t", Plus (Name "h", Apply (Name "s", Name "t"))))

let () = print_int (get_int (eval [] (Apply (sum, Cons (Cst 4, Cons (Cst 5, Nil))))))
