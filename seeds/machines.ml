(* === postfix calculator === *)
let binop f = function
  | b :: a :: rest -> f a b :: rest
  | _ -> failwith "too few operands"

let press stack key =
  match key with
  | "+" -> binop (+.) stack
  | "*" -> binop ( *. ) stack
  | "^" -> binop ( ** ) stack
  | n -> float_of_string n :: stack

let calc line = List.hd (List.fold_left press [] (String.split_on_char ' ' line))

let () = print_float (calc "2 3 ^ 1 +")
(* === compiling sums to stack code === *)
type expr = Lit of int | Minus of expr * expr
type instr = PUSH of int | SUB

let rec compile (e : expr) : instr list =
  match e with
  | Lit n -> [PUSH n]
  | Minus (a, b) -> compile a @ compile b @ [SUB]

let rec run (code : instr list) (stack : int list) : int =
  match code, stack with
  | [], [v] -> v
  | PUSH n :: k, _ -> run k (n :: stack)
  | SUB :: k, y :: x :: s -> run k (x - y :: s)
  | _ -> failwith "bad code"

let () = assert (run (compile (Minus (Lit 7, Lit 2))) [] = 5)
(* === stack depth needed === *)
type op = Load of int | Dup | Drop | Arith of char

let needs_gives = function
  | Load _ -> (0, 1)
  | Dup -> (1, 2)
  | Drop -> (1, 0)
  | Arith _ -> (2, 1)

let max_depth ops =
  let rec go depth peak = function
    | [] -> Some peak
    | o :: os ->
      let (n, g) = needs_gives o in
      if depth < n then None else go (depth - n + g) (max peak (depth - n + g)) os
  in go 0 0 ops
(* === peephole optimiser === *)
type code = Push of int | Pop | Swap | Add;;

let rec pass = function
  | Push _ :: Pop :: r | Swap :: Swap :: r | Push 0 :: Add :: r -> pass r
  | Push a :: Push b :: Add :: r -> pass (Push (a + b) :: r)
  | i :: r -> i :: pass r
  | [] -> [];;

let rec optimise p = let q = pass p in if q = p then p else optimise q;;

let saving p = List.length p - List.length (optimise p);;

saving [Push 1; Swap; Swap; Push 2; Add];;
(* === accumulator machine with jumps === *)
type instr = Set of int | Dec | Out | Jnz of int | Halt

let step instr (pc, acc, out) =
  match instr with
  | Set n -> (pc + 1, n, out)
  | Dec -> (pc + 1, acc - 1, out)
  | Out -> (pc + 1, acc, acc :: out)
  | Jnz t -> ((if acc <> 0 then t else pc + 1), acc, out)
  | Halt -> (-1, acc, out)

let rec run prog ((pc, _, out) as state) =
  if pc < 0 then List.rev out else run prog (step (List.nth prog pc) state)

let countdown = run [Set 3; Out; Dec; Jnz 1; Halt] (0, 0, [])
(* === resolving jump labels === *)
type line = Label of string | Goto of string | Plain of string

let rec addresses pc = function
  | [] -> []
  | Label l :: rest -> (l, pc) :: addresses pc rest
  | _ :: rest -> addresses (pc + 1) rest

let assemble source =
  let table = addresses 0 source in
  List.filter_map
    (function
      | Label _ -> None
      | Goto l -> Some ("jmp " ^ string_of_int (List.assoc l table))
      | Plain s -> Some s)
    source
(* === words defined by the user === *)
type word = N of int | W of string

let rec exec dict stack w =
  match w, stack with
  | N n, s -> n :: s
  | W "dup", x :: s -> x :: x :: s
  | W "*", x :: y :: s -> (x * y) :: s
  | W name, s -> List.fold_left (exec dict) s (List.assoc name dict)

let dict = [("square", [W "dup"; W "*"]); ("cube", [W "dup"; W "square"; W "*"])]

let () = List.iter print_int (exec dict [3] (W "cube"))
(* === deterministic automaton === *)
type 's dfa = { start : 's; delta : 's -> char -> 's; accepting : 's list }

let accepts m input = List.mem (List.fold_left m.delta m.start input) m.accepting

let multiple_of k =
  { start = 0;
    delta = (fun r c -> (2 * r + if c = '1' then 1 else 0) mod k);
    accepting = [0] }

let () = assert (accepts (multiple_of 3) ['1'; '1'; '0'])
(* === nondeterministic automaton === *)
type transition = int * char * int

let targets (ts : transition list) (c : char) (q : int) : int list =
  List.filter_map (fun (p, a, r) -> if p = q && a = c then Some r else None) ts

let advance ts states c = List.sort_uniq compare (List.concat_map (targets ts c) states)

let recognises ts finals word =
  let reached = List.fold_left (advance ts) [0] word in
  List.exists (fun q -> List.mem q finals) reached
(* === regular expressions by derivatives === *)
type re = Fail | Eps | Ch of char | Alt of re * re | Seq of re * re | Star of re

let rec nullable = function
  | Eps | Star _ -> true
  | Fail | Ch _ -> false
  | Alt (a, b) -> nullable a || nullable b
  | Seq (a, b) -> nullable a && nullable b

let rec derive r c = match r with
  | Fail | Eps -> Fail
  | Ch d -> if c = d then Eps else Fail
  | Alt (a, b) -> Alt (derive a c, derive b c)
  | Seq (a, b) -> Alt (Seq (derive a c, b), if nullable a then derive b c else Fail)
  | Star a -> Seq (derive a c, r)

let matches r cs = nullable (List.fold_left derive r cs)
(* === three-address code === *)
type tree = Input of string | Gate of string * tree * tree

let reg n = "r" ^ string_of_int n

let rec emit target t =
  match t with
  | Input x -> ["load " ^ reg target ^ ", " ^ x]
  | Gate (op, a, b) ->
    emit target a @ emit (target + 1) b @ [op ^ " " ^ reg target ^ ", " ^ reg (target + 1)]

let _ = List.iter print_endline (emit 0 (Gate ("xor", Input "a", Input "b")))
(* === homework: turing machine === *)
type move = Left | Right | Stay
type tape = char list * char * char list
type rule = (string * char) * (string * char * move)

let blank = '_'

let uncons = function [] -> (blank, []) | c :: cs -> (c, cs)

let tape_of (input : char list) : tape =
  let (c, rest) = uncons input in ([], c, rest)

let shift (m : move) ((l, c, r) : tape) : tape =
  match m with
  | Stay -> (l, c, r)
  | Left -> let (d, l') = uncons l in (l', d, c :: r)
  | Right -> let (d, r') = uncons r in (c :: l, d, r')

let rec run (rules : rule list) (state : string) (t : tape) : tape =
  let (l, c, r) = t in
  match List.assoc_opt (state, c) rules with
  | None -> t
  | Some (next, written, m) -> run rules next (shift m (l, written, r))

let contents (l, c, r) = List.filter (fun x -> x <> blank) (List.rev l @ c :: r)

let increment =
  [ (("seek", '0'), ("seek", '0', Right));
    (("seek", '1'), ("seek", '1', Right));
    (("seek", blank), ("carry", blank, Left));
    (("carry", '1'), ("carry", '0', Left));
    (("carry", '0'), ("done", '1', Stay));
    (("carry", blank), ("done", '1', Stay)) ]

let () = List.iter print_char (contents (run increment "seek" (tape_of ['1'; '1'])))
(* === homework: a machine with an environment === *)
type source = Const of int | Use of string | Bind of string * source * source
            | Times of source * source | Test of source * source * source
type instr = Quote of int | Access of int | Enter | Leave | Mult | Select of instr list * instr list

exception Crash of instr

let rec slot x = function
  | [] -> failwith ("free variable " ^ x)
  | y :: ys -> if x = y then 0 else succ (slot x ys)

let rec translate names = function
  | Const n -> [Quote n]
  | Use x -> [Access (slot x names)]
  | Bind (x, d, b) -> translate names d @ Enter :: translate (x :: names) b @ [Leave]
  | Times (a, b) -> translate names a @ translate names b @ [Mult]
  | Test (c, a, b) -> translate names c @ [Select (translate names a, translate names b)]

let transition i (code, env, stack) =
  match i, stack with
  | Quote n, _ -> (code, env, n :: stack)
  | Access k, _ -> (code, env, List.nth env k :: stack)
  | Enter, v :: s -> (code, v :: env, s)
  | Leave, _ -> (code, List.tl env, stack)
  | Mult, a :: b :: s -> (code, env, a * b :: s)
  | Select (yes, no), v :: s -> ((if v <> 0 then yes else no) @ code, env, s)
  | _ -> raise (Crash i)

let rec loop = function
  | ([], _, stack) -> stack
  | (i :: code, env, stack) -> loop (transition i (code, env, stack))

let execute p = List.hd (loop (translate [] p, [], []))

let () = print_int (execute (Bind ("n", Const 7, Times (Use "n", Use "n"))))
