(* === tokenising characters === *)
type token = NUM of int | PLUS | LPAR | RPAR

let is_digit c = c >= '0' && c <= '9'

let rec number n = function
  | c :: cs when is_digit c -> number (10 * n + Char.code c - 48) cs
  | cs -> (n, cs)

let rec lex input =
  match input with
  | [] -> []
  | '+' :: r -> PLUS :: lex r
  | '(' :: r -> LPAR :: lex r
  | ')' :: r -> RPAR :: lex r
  | c :: _ when is_digit c -> let (n, r) = number 0 input in NUM n :: lex r
  | _ :: r -> lex r
(* === prefix notation === *)
type tree = Atom of int | Apply of string * tree * tree

let rec parse (words : string list) : tree * string list =
  match words with
  | [] -> failwith "unexpected end"
  | ("add" | "mul" as op) :: rest ->
    let left, rest = parse rest in
    let right, rest = parse rest in
    (Apply (op, left, right), rest)
  | w :: rest -> (Atom (int_of_string w), rest)

let read s =
  match parse (String.split_on_char ' ' s) with
  | (t, []) -> t
  | (_, w :: _) -> failwith ("extra " ^ w)
(* === list literals === *)
type tok = Open | Close | Semi | Item of float
exception Syntax of tok list

let rec elements = function
  | Item x :: Semi :: more -> let xs, r = elements more in (x :: xs, r)
  | Item x :: more -> ([x], more)
  | toks -> ([], toks)

let literal = function
  | Open :: toks ->
    (match elements toks with
     | xs, [Close] -> xs
     | _, bad -> raise (Syntax bad))
  | toks -> raise (Syntax toks)

let l = literal [Open; Item 1.; Semi; Item 2.5; Close]
(* === shunting yard === *)
type token = Operand of string | Operator of char

let priority c = if c = '*' || c = '/' then 2 else 1

let rec convert input ops =
  match input, ops with
  | [], _ -> List.map (fun c -> Operator c) ops
  | Operand x :: rest, _ -> Operand x :: convert rest ops
  | Operator c :: _, top :: below when priority top >= priority c ->
    Operator top :: convert input below
  | Operator c :: rest, _ -> convert rest (c :: ops)
;;
convert [Operand "a"; Operator '+'; Operand "b"; Operator '*'; Operand "c"] [];;
(* === reading nested parentheses === *)
type sexp = Sym of string | Group of sexp list

let rec one = function
  | "(" :: ts -> let items, rest = many ts in (Group items, rest)
  | t :: ts -> (Sym t, ts)
  | [] -> failwith "nothing to read"
and many = function
  | ")" :: ts -> ([], ts)
  | ts ->
    let x, ts' = one ts in
    let xs, ts'' = many ts' in
    (x :: xs, ts'')

let parsed = fst (one ["("; "car"; "("; ")"; ")"])
(* === tiny english grammar === *)
let word choices = function
  | w :: rest when List.mem w choices -> Some rest
  | _ -> None

let ( &> ) p q input = match p input with None -> None | Some rest -> q rest

let noun_phrase = word ["the"; "a"] &> word ["dog"; "bone"]
let sentence = noun_phrase &> word ["sees"; "buries"] &> noun_phrase

let () = assert (sentence ["the"; "dog"; "buries"; "a"; "bone"] = Some [])
(* === list of successes === *)
type 'a parser = char list -> ('a * char list) list

let satisfy (p : char -> bool) : char parser = function
  | c :: cs when p c -> [(c, cs)]
  | _ -> []

let rec star (p : 'a parser) : 'a list parser = fun input ->
  ([], input)
  :: List.concat_map (fun (x, r) -> List.map (fun (xs, r') -> (x :: xs, r')) (star p r)) (p input)

let whole p input = List.filter (fun (_, r) -> r = []) (p input) |> List.map fst

let _ = whole (star (satisfy (fun c -> c <> ' '))) ['o'; 'k']
(* === adventure game commands === *)
type command = Go of string | Take of string list | Use of string * string | Quit

let meaningful w = not (List.mem w ["the"; "to"; "and"; ""])

let understand line =
  match List.filter meaningful (String.split_on_char ' ' line) with
  | ["go"; place] -> Ok (Go place)
  | "take" :: things -> Ok (Take things)
  | ["use"; a; "on"; b] -> Ok (Use (a, b))
  | ["quit"] -> Ok Quit
  | _ -> Error ("I cannot " ^ line)

let () = if understand "quit" = Ok Quit then print_string "bye"
(* === matching tags === *)
type piece = Start of string | End of string | Chars of string

let rec first_error opened pieces =
  match pieces with
  | [] -> (match opened with [] -> None | t :: _ -> Some ("unclosed " ^ t))
  | Chars _ :: ps -> first_error opened ps
  | Start t :: ps -> first_error (t :: opened) ps
  | End t :: ps ->
    begin match opened with
      | u :: outer when u = t -> first_error outer ps
      | _ -> Some ("stray " ^ t)
    end

let valid doc = first_error [] doc = None
(* === left-associative subtraction === *)
type t = Int of int | Dash

let operand toks = match toks with
  | Int n :: r -> n, r
  | Dash :: Int n :: r -> -n, r
  | _ -> invalid_arg "operand"

let difference toks =
  let rec tail acc = function
    | Dash :: r -> let n, r' = operand r in tail (acc - n) r'
    | _ -> acc
  in
  let first, r = operand toks in
  tail first r

let () = print_int (difference [Int 10; Dash; Int 3; Dash; Dash; Int 1])
(* === command line flags === *)
type flag = Verbose | Jobs of int | Output of string

let rec options (args : string list) : flag list * string list =
  let with_flag f rest = let (fs, files) = options rest in (f :: fs, files) in
  match args with
  | [] -> ([], [])
  | "-v" :: rest -> with_flag Verbose rest
  | "-j" :: n :: rest -> with_flag (Jobs (int_of_string n)) rest
  | "-o" :: name :: rest -> with_flag (Output name) rest
  | file :: rest -> let (fs, files) = options rest in (fs, file :: files)

let chatty args = List.mem Verbose (fst (options args))
(* === homework: recursive descent === *)
type token = TNum of int | TId of string | TPlus | TStar | TLp | TRp | TLet | TEq | TIn
type ast = Num of int | Id of string | Sum of ast * ast | Mul of ast * ast | Let of string * ast * ast
exception Parse_error of string

let token_of = function
  | "+" -> TPlus | "*" -> TStar | "(" -> TLp | ")" -> TRp
  | "let" -> TLet | "=" -> TEq | "in" -> TIn
  | w -> (match int_of_string_opt w with Some n -> TNum n | None -> TId w)

let expect tok toks =
  match toks with
  | t :: rest when t = tok -> rest
  | _ -> raise (Parse_error "unexpected token")

let rec parse_expr toks =
  match toks with
  | TLet :: TId x :: rest ->
    let (def, rest) = parse_expr (expect TEq rest) in
    let (body, rest) = parse_expr (expect TIn rest) in
    (Let (x, def, body), rest)
  | _ ->
    let (t, rest) = parse_term toks in
    (match rest with
     | TPlus :: more -> let (e, rest) = parse_expr more in (Sum (t, e), rest)
     | _ -> (t, rest))

and parse_term toks =
  match parse_atom toks with
  | (a, TStar :: more) -> let (t, rest) = parse_term more in (Mul (a, t), rest)
  | result -> result

and parse_atom toks =
  match toks with
  | TNum n :: rest -> (Num n, rest)
  | TId x :: rest -> (Id x, rest)
  | TLp :: rest -> let (e, rest) = parse_expr rest in (e, expect TRp rest)
  | _ -> raise (Parse_error "atom expected")

let parse text =
  let (e, rest) = parse_expr (List.map token_of (String.split_on_char ' ' text)) in
  if rest = [] then e else raise (Parse_error "trailing input")

let tree = parse "let y = 2 in y * ( y + 1 )"
(* === homework: parser combinators === *)
type 'a parser = P of (char list -> ('a * char list) option)

let run (P f) input = f input

let return x = P (fun input -> Some (x, input))

let ( >>= ) p k =
  P (fun input ->
      match run p input with
      | None -> None
      | Some (x, rest) -> run (k x) rest)

let ( <|> ) p q =
  P (fun input -> match run p input with None -> run q input | ok -> ok)

let char_if test =
  P (function c :: cs when test c -> Some (c, cs) | _ -> None)

let rec many1 p =
  p >>= fun x ->
  (many1 p <|> return []) >>= fun xs ->
  return (x :: xs)

let natural =
  many1 (char_if (fun c -> '0' <= c && c <= '9')) >>= fun ds ->
  return (List.fold_left (fun n d -> 10 * n + int_of_char d - 48) 0 ds)

let clock =
  natural >>= fun h ->
  char_if ((=) ':') >>= fun _ ->
  natural >>= fun m ->
  return (60 * h + m)

let () = assert (run clock ['1'; ':'; '3'; '0'] = Some (90, []))
