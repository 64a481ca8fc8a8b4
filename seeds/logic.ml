(* === truth under a valuation === *)
type prop = Atom of string | Not of prop | And of prop * prop | Or of prop * prop

let implies p q = Or (Not p, q)

let rec holds trues = function
  | Atom a -> List.mem a trues
  | Not p -> not (holds trues p)
  | And (p, q) -> holds trues p && holds trues q
  | Or (p, q) -> holds trues p || holds trues q

let () = assert (holds ["wet"] (implies (Atom "rain") (Atom "wet")))
(* === pushing negations inward === *)
type f = P of int | Neg of f | Conj of f * f | Disj of f * f

let rec nnf x =
  match x with
  | P _ -> x
  | Neg y -> negate y
  | Conj (a, b) -> Conj (nnf a, nnf b)
  | Disj (a, b) -> Disj (nnf a, nnf b)
and negate x =
  match x with
  | P _ -> Neg x
  | Neg y -> nnf y
  | Conj (a, b) -> Disj (negate a, negate b)
  | Disj (a, b) -> Conj (negate a, negate b)
(* === clauses by distribution === *)
type literal = bool * char
type form = Lit of literal | All of form * form | Any of form * form

let distribute cs ds = List.concat (List.map (fun c -> List.map (fun d -> c @ d) ds) cs)

let rec clauses (f : form) : literal list list =
  match f with
  | Lit l -> [[l]]
  | All (a, b) -> clauses a @ clauses b
  | Any (a, b) -> distribute (clauses a) (clauses b)

let trivial c = List.exists (fun (s, v) -> List.mem (not s, v) c) c

let valid f = List.for_all trivial (clauses f)
(* === backtracking satisfiability === *)
let assume lit cnf =
  cnf
  |> List.filter (fun clause -> not (List.mem lit clause))
  |> List.map (List.filter (fun l -> l <> -lit))

let rec solve cnf chosen =
  match cnf with
  | [] -> Some chosen
  | [] :: _ -> None
  | (l :: _) :: _ ->
    match solve (assume l cnf) (l :: chosen) with
    | None -> solve (assume (-l) cnf) (-l :: chosen)
    | model -> model

let model = solve [[1; 2]; [-1]; [-2; 3]] []
(* === three-valued logic === *)
type tri = Yes | No | Maybe;;

let non = function Yes -> No | No -> Yes | Maybe -> Maybe;;

let both (a, b) = match (a, b) with
    (No, _) | (_, No) -> No
  | (Yes, Yes) -> Yes
  | _ -> Maybe;;

let either (a, b) = non (both (non a, non b));;

List.map (fun v -> either (v, non v)) [Yes; No; Maybe];;
(* === forward chaining === *)
type rule = string list * string

let fires (facts : string list) ((premises, goal) : rule) : bool =
  not (List.mem goal facts) && List.for_all (fun p -> List.mem p facts) premises

let rec saturate rules facts =
  match List.find_opt (fires facts) rules with
  | None -> facts
  | Some (_, goal) -> saturate rules (goal :: facts)

let known = saturate [(["croaks"], "frog"); (["frog"], "green")] ["croaks"]
(* === ripple-carry adder === *)
let xor a b = (a || b) && not (a && b)

let half a b = (xor a b, a && b)

let full a b cin =
  let s1, c1 = half a b in
  let s2, c2 = half s1 cin in
  (s2, c1 || c2)

let rec adder xs ys carry =
  match xs, ys with
  | x :: xt, y :: yt -> let s, c = full x y carry in s :: adder xt yt c
  | _ -> [carry]
(* === decision diagrams === *)
type bdd = Const of bool | Test of int * bdd * bdd

let test v lo hi = if lo = hi then lo else Test (v, lo, hi)

let rec of_function n f given =
  if n = 0 then Const (f given)
  else test n (of_function (n - 1) f (false :: given)) (of_function (n - 1) f (true :: given))

let rec nodes = function Const _ -> 0 | Test (_, a, b) -> 1 + nodes a + nodes b

let () = print_int (nodes (of_function 3 (List.exists (fun b -> b)) []))
(* === quantifiers over a finite domain === *)
type fo = Lt of string * string | No of fo | Forall of string * fo

let exists x f = No (Forall (x, No f))

let rec sat domain env f =
  match f with
  | Lt (x, y) -> List.assoc x env < List.assoc y env
  | No g -> not (sat domain env g)
  | Forall (x, g) -> List.for_all (fun d -> sat domain ((x, d) :: env) g) domain

let unbounded = sat [1; 2; 3] [] (Forall ("x", exists "y" (Lt ("x", "y"))))
(* === temporal formulas on a trace === *)
type 'a ltl = Now of ('a -> bool) | Next of 'a ltl | Until of 'a ltl * 'a ltl

let rec check f trace =
  match f, trace with
  | _, [] -> false
  | Now p, s :: _ -> p s
  | Next g, _ :: later -> check g later
  | Until (g, h), _ :: later -> check h trace || (check g trace && check f later)

let eventually f = Until (Now (fun _ -> true), f)

let boils = check (eventually (Now (fun t -> t >= 100.))) [20.; 65.; 100.]
(* === only nand gates === *)
type gate = In of string | Nand of gate * gate
type bexp = V of string | Inv of bexp | Et of bexp * bexp | Ou of bexp * bexp

let inv g = Nand (g, g)

let rec wire = function
  | V s -> In s
  | Inv e -> inv (wire e)
  | Et (a, b) -> inv (Nand (wire a, wire b))
  | Ou (a, b) -> Nand (inv (wire a), inv (wire b))

let rec delay = function In _ -> 0 | Nand (a, b) -> 1 + max (delay a) (delay b)

let d = delay (wire (Ou (V "p", Et (V "q", V "r"))))
(* === homework: truth tables === *)
type formula =
  | Bot
  | Var of char
  | Imp of formula * formula
  | Iff of formula * formula

type valuation = (char * bool) list

let neg f = Imp (f, Bot)

let variables (f : formula) : char list =
  let rec collect acc = function
    | Bot -> acc
    | Var v -> if List.mem v acc then acc else v :: acc
    | Imp (a, b) | Iff (a, b) -> collect (collect acc a) b
  in
  List.sort compare (collect [] f)

let rec valuations (vars : char list) : valuation list =
  match vars with
  | [] -> [[]]
  | v :: vs ->
    let rest = valuations vs in
    List.map (fun r -> (v, true) :: r) rest @ List.map (fun r -> (v, false) :: r) rest

let rec truth (rho : valuation) (f : formula) : bool =
  match f with
  | Bot -> false
  | Var v -> List.assoc v rho
  | Imp (a, b) -> not (truth rho a) || truth rho b
  | Iff (a, b) -> truth rho a = truth rho b

let table f = List.map (fun rho -> (rho, truth rho f)) (valuations (variables f))

let tautology f = List.for_all snd (table f)

let print_row (rho, result) =
  List.iter (fun (_, b) -> print_string (if b then "1 " else "0 ")) rho;
  print_endline ("| " ^ string_of_bool result)

let () =
  let f = Iff (neg (neg (Var 'p')), Var 'p') in
  if tautology f then List.iter print_row (table f)
(* === homework: resolution === *)
type lit = Pos of string | Neg of string
type clause = lit list

let complement = function Pos a -> Neg a | Neg a -> Pos a

let tidy (c : clause) : clause = List.sort_uniq compare c

let without l c = List.filter (fun m -> m <> l) c

let resolvents (c : clause) (d : clause) : clause list =
  List.fold_left
    (fun acc l ->
       if List.mem (complement l) d then tidy (without l c @ without (complement l) d) :: acc
       else acc)
    [] c

let rec all_resolvents = function
  | [] -> []
  | c :: cs -> List.concat_map (resolvents c) cs @ all_resolvents cs

let rec refutable cs =
  if List.mem [] cs then true
  else begin
    let fresh = List.filter (fun c -> not (List.mem c cs)) (all_resolvents cs) in
    fresh <> [] && refutable (List.sort_uniq compare fresh @ cs)
  end

let entails base goal = refutable ([complement goal] :: List.map tidy base)

let () = assert (entails [[Neg "man"; Pos "mortal"]; [Pos "man"]] (Pos "mortal"))
