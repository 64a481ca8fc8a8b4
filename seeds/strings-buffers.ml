(* === run length text === *)
let emit buf c n =
  if n > 1 then Buffer.add_string buf (string_of_int n);
  Buffer.add_char buf c

let compress s =
  let buf = Buffer.create 32 in
  let run = ref 1 in
  for i = 1 to String.length s do
    if i < String.length s && s.[i] = s.[i - 1] then incr run
    else begin
      emit buf s.[i - 1] !run;
      run := 1
    end
  done;
  Buffer.contents buf

(* === html escaping === *)
let escape text =
  let b = Buffer.create (String.length text) in
  String.iter (function
      | '<' -> Buffer.add_string b "&lt;"
      | '&' -> Buffer.add_string b "&amp;"
      | c -> Buffer.add_char b c) text;
  Buffer.contents b

let tag name body = "<" ^ name ^ ">" ^ body ^ "</" ^ name ^ ">"

let bullet_list items = tag "ul" (String.concat "" (List.map (fun i -> tag "li" (escape i)) items))

(* === hangman mask === *)
let mask word = Bytes.make (String.length word) '_'

let reveal word shown guess =
  let hit = ref false in
  for i = 0 to String.length word - 1 do
    if word.[i] = guess then begin
      Bytes.set shown i guess;
      hit := true
    end
  done;
  !hit

let () =
  let shown = mask "camel" in
  if reveal "camel" shown 'm' then print_endline (Bytes.to_string shown)

(* === word wrap === *)
let wrap (width : int) (words : string list) : string =
  let out = Buffer.create 80 in
  let col = ref 0 in
  let place w =
    if !col > 0 && !col + String.length w >= width then (Buffer.add_char out '\n'; col := 0)
    else if !col > 0 then (Buffer.add_char out ' '; incr col);
    Buffer.add_string out w;
    col := !col + String.length w
  in
  List.iter place words;
  Buffer.contents out

let paragraph text = wrap 30 (String.split_on_char ' ' text)

(* === tokenizer homework === *)
type token = Num of int | Ident of string | Sym of char

exception Lex_error of int * char

let is_digit = function '0' .. '9' -> true | _ -> false
let is_alpha = function 'a' .. 'z' | 'A' .. 'Z' -> true | _ -> false

let take_while pred src pos =
  let b = Buffer.create 8 in
  while !pos < String.length src && pred src.[!pos] do
    Buffer.add_char b src.[!pos];
    incr pos
  done;
  Buffer.contents b

let tokenize src =
  let pos = ref 0 in
  let tokens = ref [] in
  let push t = tokens := t :: !tokens in
  while !pos < String.length src do
    let c = src.[!pos] in
    if c = ' ' then incr pos
    else if is_digit c then push (Num (int_of_string (take_while is_digit src pos)))
    else if is_alpha c then push (Ident (take_while is_alpha src pos))
    else if String.contains "+-=/" c then begin
      push (Sym c);
      incr pos
    end
    else raise (Lex_error (!pos, c))
  done;
  List.rev !tokens

let count_tokens src =
  try List.length (tokenize src)
  with Lex_error (at, c) ->
    Printf.eprintf "unexpected %c at %d\n" c at;
    -1

let () = assert (count_tokens "x = 12 + y" = 5)

(* === reverse bytes in place === *)
let swap_chars b i j =
  let c = Bytes.get b i in
  Bytes.set b i (Bytes.get b j);
  Bytes.set b j c

let reverse s =
  let b = Bytes.of_string s in
  let last = Bytes.length b - 1 in
  for i = 0 to Bytes.length b / 2 - 1 do swap_chars b i (last - i) done;
  Bytes.to_string b

let mirror_words l = List.map reverse l

(* === snake case === *)
let is_capital c = c >= 'A' && c <= 'Z';;

let snake name =
  let res = Buffer.create 10 in
  String.iteri (fun i c ->
      if is_capital c && i > 0 then Buffer.add_char res '_';
      Buffer.add_char res (Char.lowercase_ascii c)) name;
  Buffer.contents res;;

print_endline (snake "totalNumberOfRows");;

(* === thousands separators === *)
let group digits =
  let n = String.length digits in
  let b = Buffer.create (n + n / 3) in
  for i = 0 to n - 1 do
    if i > 0 && (n - i) mod 3 = 0 then Buffer.add_char b ',';
    Buffer.add_char b digits.[i]
  done;
  Buffer.contents b

let pretty n = (if n < 0 then "-" else "") ^ group (string_of_int (abs n))

let () = assert (pretty (-1234567) = "-1,234,567")

(* === json writer === *)
type json = Null | Number of float | Text of string | Items of json list

let rec write buf = function
  | Null -> Buffer.add_string buf "null"
  | Number x -> Printf.bprintf buf "%g" x
  | Text s -> Printf.bprintf buf "%S" s
  | Items l ->
    Buffer.add_char buf '[';
    List.iteri (fun i v -> if i > 0 then Buffer.add_char buf ','; write buf v) l;
    Buffer.add_char buf ']'

let to_string v =
  let buf = Buffer.create 64 in
  write buf v;
  Buffer.contents buf

(* === hide a card number === *)
let censor keep s =
  let b = Bytes.of_string s in
  Bytes.fill b 0 (max 0 (Bytes.length b - keep)) '*';
  Bytes.to_string b

let receipt (holder, card, amount) =
  Printf.sprintf "%s paid %.2f with %s" holder amount (censor 4 card)

let line = receipt ("J. Moss", "1234567812345678", 19.9)

(* === rail fence === *)
let rail_of rails i =
  let period = 2 * rails - 2 in
  let r = i mod period in
  if r < rails then r else period - r

let encode rails msg =
  let lines = Array.init rails (fun _ -> Buffer.create 16) in
  String.iteri (fun i c -> Buffer.add_char lines.(rail_of rails i) c) msg;
  Array.fold_left (fun acc b -> acc ^ Buffer.contents b) "" lines

let () = print_endline (encode 3 "WEAREDISCOVERED")

(* === bit set in bytes === *)
let create n = Bytes.make (n / 8 + 1) '\000'

let byte set i = Char.code (Bytes.get set (i / 8))

let add set i = Bytes.set set (i / 8) (Char.chr (byte set i lor (1 lsl (i mod 8))))

let mem set i = byte set i land (1 lsl (i mod 8)) <> 0

let () =
  let s = create 100 in
  add s 42;
  assert (mem s 42 && not (mem s 41))

(* === fields with quotes === *)
let flush_field buf fields =
  fields := Buffer.contents buf :: !fields;
  Buffer.clear buf

let split_csv line =
  let buf = Buffer.create 16 and fields = ref [] and quoted = ref false in
  String.iter (fun c ->
      if c = '"' then quoted := not !quoted
      else if c = ',' && not !quoted then flush_field buf fields
      else Buffer.add_char buf c) line;
  flush_field buf fields;
  List.rev !fields

(* === text canvas === *)
let canvas w h = Array.init h (fun _ -> Bytes.make w '.')

let plot cv (x, y) ink = Bytes.set cv.(y) x ink

let diagonal cv =
  for k = 0 to Array.length cv - 1 do plot cv (k, k) '#' done

let () =
  let cv = canvas 8 4 in
  diagonal cv;
  Array.iter (fun row -> print_bytes row; print_newline ()) cv

(* === mail merge === *)
let lookup (env : (char * string) list) (key : char) : string =
  match List.assoc_opt key env with Some v -> v | None -> "?"

let fill template env =
  let out = Buffer.create 100 in
  let rec scan i =
    if i >= String.length template then Buffer.contents out
    else if template.[i] = '$' then begin
      Buffer.add_string out (lookup env template.[i + 1]);
      scan (i + 2)
    end else begin
      Buffer.add_char out template.[i];
      scan (i + 1)
    end
  in
  scan 0

let letter = fill "Dear $n, see you $d" [('n', "Sam"); ('d', "Monday")]
