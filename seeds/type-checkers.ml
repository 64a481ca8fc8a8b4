(* === arithmetic and conditions === *)
type ty = TInt | TBool
type tm = Zero | True | Succ of tm | IsZero of tm | Cond of tm * tm * tm

let rec type_of = function
  | Zero -> Some TInt
  | True -> Some TBool
  | Succ t -> if type_of t = Some TInt then Some TInt else None
  | IsZero t -> if type_of t = Some TInt then Some TBool else None
  | Cond (c, a, b) ->
    if type_of c = Some TBool && type_of a = type_of b then type_of a else None

let well_typed t = type_of t <> None
(* === simply typed functions === *)
type typ = Base | Arrow of typ * typ
type term = Var of string | Abs of string * typ * term | App of term * term
exception Ill_typed of term

let rec infer ctx t =
  match t with
  | Var x -> (try List.assoc x ctx with Not_found -> raise (Ill_typed t))
  | Abs (x, a, body) -> Arrow (a, infer ((x, a) :: ctx) body)
  | App (f, u) ->
    (match infer ctx f with
     | Arrow (a, b) when a = infer ctx u -> b
     | _ -> raise (Ill_typed t))

let () = assert (infer [] (Abs ("x", Base, Var "x")) = Arrow (Base, Base))
(* === showing types === *)
type t = Tvar of int | Tlist of t | Tfun of t * t | Ttuple of t list

let letter n = "'" ^ String.make 1 (Char.chr (97 + n))

let rec show t =
  let atom u = match u with Tfun _ | Ttuple _ -> "(" ^ show u ^ ")" | _ -> show u in
  match t with
  | Tvar n -> letter n
  | Tlist u -> atom u ^ " list"
  | Tfun (a, b) -> atom a ^ " -> " ^ show b
  | Ttuple ts -> String.concat " * " (List.map atom ts)
;;
print_endline (show (Tfun (Tlist (Tvar 0), Tvar 0)));;
(* === physical dimensions === *)
type dim = int * int
type quantity = Metres of float | Seconds of float | Sum of quantity * quantity | Per of quantity * quantity

let divide ((l1, t1) : dim) ((l2, t2) : dim) : dim = (l1 - l2, t1 - t2)

let rec dimension q =
  match q with
  | Metres _ -> (1, 0)
  | Seconds _ -> (0, 1)
  | Per (a, b) -> divide (dimension a) (dimension b)
  | Sum (a, b) ->
    let d = dimension a in
    if d = dimension b then d else failwith "apples and oranges"

let is_speed q = dimension q = (1, -1)
(* === subtyping === *)
type ty = Top | Nat | Fn of ty * ty | Rcd of (string * ty) list

let rec subtype (s, t) =
  match (s, t) with
  | (_, Top) | (Nat, Nat) -> true
  | (Fn (a, b), Fn (c, d)) -> subtype (c, a) && subtype (b, d)
  | (Rcd have, Rcd want) ->
    List.for_all (fun (l, u) -> List.mem_assoc l have && subtype (List.assoc l have, u)) want
  | _ -> false

let equivalent s t = subtype (s, t) && subtype (t, s)
(* === matrix shapes === *)
type mexp = Mat of int * int | Transpose of mexp | Product of mexp * mexp

let rec shape (m : mexp) : (int * int, string) result =
  match m with
  | Mat (r, c) -> Ok (r, c)
  | Transpose a -> Result.map (fun (r, c) -> (c, r)) (shape a)
  | Product (a, b) ->
    match shape a, shape b with
    | Ok (r, k), Ok (k', c) -> if k = k' then Ok (r, c) else Error "inner sizes differ"
    | Error e, _ | _, Error e -> Error e

let report m = match shape m with
  | Ok (r, c) -> Printf.sprintf "%dx%d" r c
  | Error e -> e
(* === use before definition === *)
type instr = Def of string * string list | Branch of instr list * instr list

let common a b = List.filter (fun x -> List.mem x b) a

let rec check known = function
  | [] -> known
  | Def (x, uses) :: rest ->
    List.iter (fun u -> if not (List.mem u known) then failwith (u ^ " undefined")) uses;
    check (x :: known) rest
  | Branch (p, q) :: rest -> check (common (check known p) (check known q)) rest

let safe prog = try ignore (check [] prog); true with Failure _ -> false
(* === arity of calls === *)
type call = Call of string * call list

let arities = [("pi", 0); ("sin", 1); ("pow", 2)]

let complaint name n =
  match List.assoc_opt name arities with
  | None -> ["unknown function " ^ name]
  | Some k when k <> n -> [name ^ " wants " ^ string_of_int k]
  | Some _ -> []

let rec errors (Call (f, args)) =
  complaint f (List.length args) @ List.concat_map errors args

let () = errors (Call ("pow", [Call ("e", [])])) |> List.iter prerr_endline
(* === checking rows against a schema === *)
type kind = Integer | Text | Nullable of kind
type datum = I of int | T of string | Null

let rec fits k d = match k, d with
  | Integer, I _ | Text, T _ | Nullable _, Null -> true
  | Nullable k', _ -> fits k' d
  | _ -> false

let row_ok schema row =
  List.length schema = List.length row && List.for_all2 fits schema row

let rejected = List.filter (fun r -> not (row_ok [Integer; Nullable Text] r)) [[I 1; Null]; [T "x"]]
(* === inserting numeric casts === *)
type ty = Int | Float
type e = ILit of int | FLit of float | Add of e * e | Cast of e

let widen (e, t) = if t = Int then Cast e else e

let rec elaborate e =
  match e with
  | ILit _ -> (e, Int)
  | FLit _ | Cast _ -> (e, Float)
  | Add (a, b) ->
    let ra = elaborate a in
    let rb = elaborate b in
    if snd ra = Int && snd rb = Int then (Add (fst ra, fst rb), Int)
    else (Add (widen ra, widen rb), Float)
(* === counting inhabitants === *)
type ty = Void | Unit | Sum of ty * ty | Prod of ty * ty | Func of ty * ty;;

let rec pow b e = if e = 0 then 1 else b * pow b (e - 1);;

let rec card = function
    Void -> 0
  | Unit -> 1
  | Sum (a, b) -> card a + card b
  | Prod (a, b) -> card a * card b
  | Func (a, b) -> pow (card b) (card a);;

let boolean = Sum (Unit, Unit) in card (Func (Prod (boolean, boolean), boolean));;
(* === homework: inference by unification === *)
type ty = TNum | TVar of int | TArr of ty * ty
type exp = Num of int | Id of string | Fn of string * exp | Ap of exp * exp
exception Clash of ty * ty

let rec occurs v = function
  | TNum -> false
  | TVar w -> v = w
  | TArr (a, b) -> occurs v a || occurs v b

let rec replace (v, by) t =
  match t with
  | TVar w when w = v -> by
  | TArr (a, b) -> TArr (replace (v, by) a, replace (v, by) b)
  | _ -> t

let apply subst t = List.fold_left (fun t s -> replace s t) t subst

let rec unify = function
  | [] -> []
  | (a, b) :: rest when a = b -> unify rest
  | (TVar v, t) :: rest | (t, TVar v) :: rest ->
    if occurs v t then raise (Clash (TVar v, t))
    else (v, t) :: unify (List.map (fun (a, b) -> (replace (v, t) a, replace (v, t) b)) rest)
  | (TArr (a, b), TArr (c, d)) :: rest -> unify ((a, c) :: (b, d) :: rest)
  | (a, b) :: _ -> raise (Clash (a, b))

let rec collect env next e =
  match e with
  | Num _ -> (TNum, [], next)
  | Id x -> (List.assoc x env, [], next)
  | Fn (x, body) ->
    let (t, cs, n) = collect ((x, TVar next) :: env) (next + 1) body in
    (TArr (TVar next, t), cs, n)
  | Ap (f, a) ->
    let (tf, c1, n1) = collect env next f in
    let (ta, c2, n2) = collect env n1 a in
    (TVar n2, (tf, TArr (ta, TVar n2)) :: c1 @ c2, n2 + 1)

let infer e =
  let (t, cs, _) = collect [] 0 e in
  apply (unify cs) t

let () = assert (infer (Ap (Fn ("x", Id "x"), Num 1)) = TNum)
