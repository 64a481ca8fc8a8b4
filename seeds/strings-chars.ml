(* === caesar cipher === *)
let shift k c =
  if c >= 'a' && c <= 'z' then
    Char.chr ((Char.code c - Char.code 'a' + k) mod 26 + Char.code 'a')
  else c

let encrypt k msg = String.map (shift k) msg
let decrypt k msg = encrypt (26 - k) msg

let () = assert (decrypt 3 (encrypt 3 "attack at dawn") = "attack at dawn")

(* === palindromic sentences === *)
let is_letter ch = Char.lowercase_ascii ch <> Char.uppercase_ascii ch

let clean sentence =
  let out = ref "" in
  for i = 0 to String.length sentence - 1 do
    if is_letter sentence.[i] then out := !out ^ String.sub sentence i 1
  done;
  String.lowercase_ascii !out

let palindrome sentence =
  let s = clean sentence in
  let rec check i j = i >= j || (s.[i] = s.[j] && check (i + 1) (j - 1)) in
  check 0 (String.length s - 1)

(* === initials === *)
let words s = List.filter (fun w -> w <> "") (String.split_on_char ' ' s)

let initial (w : string) : string = String.make 1 (Char.uppercase_ascii w.[0]) ^ "."

let abbreviate name =
  match List.rev (words name) with
  | [] -> ""
  | last :: others ->
    String.concat "" (List.rev_map initial others) ^ " " ^ String.capitalize_ascii last

let () = print_endline (abbreviate "mary ann evans")

(* === letter histogram === *)
let letter_counts text =
  let counts = Array.make 26 0 in
  String.iter (fun c ->
      let k = int_of_char c - 97 in
      if 0 <= k && k < 26 then counts.(k) <- counts.(k) + 1) text;
  counts;;

let anagrams a b = letter_counts a = letter_counts b;;
let pangram s = not (Array.mem 0 (letter_counts s));;

anagrams "listen" "silent" && not (pangram "hello");;

(* === password rules homework === *)
type problem = TooShort of int | Missing of string | Repeated of char

let count_if (test : char -> bool) (s : string) : int =
  let n = ref 0 in
  for i = 0 to String.length s - 1 do
    if test s.[i] then incr n
  done;
  !n

let is_digit c = '0' <= c && c <= '9'
let is_upper c = 'A' <= c && c <= 'Z'

let rec triple s i =
  if i + 2 >= String.length s then None
  else if s.[i] = s.[i + 1] && s.[i] = s.[i + 2] then Some s.[i]
  else triple s (i + 1)

let problems pw =
  let found = ref [] in
  let note p = found := p :: !found in
  if String.length pw < 8 then note (TooShort (8 - String.length pw));
  if count_if is_digit pw = 0 then note (Missing "digit");
  if count_if is_upper pw = 0 then note (Missing "capital");
  (match triple pw 0 with
   | Some c -> note (Repeated c)
   | None -> ());
  List.rev !found

let explain = function
  | TooShort n -> "add " ^ string_of_int n ^ " characters"
  | Missing what -> "add a " ^ what
  | Repeated c -> Printf.sprintf "too many %c" c

let () = List.iter (fun p -> print_endline (explain p)) (problems "zzzap")

(* === luhn checksum === *)
let digit_at s i = Char.code s.[i] - Char.code '0'

let double d = if d > 4 then 2 * d - 9 else 2 * d

let valid_card number =
  let n = String.length number in
  let sum = ref 0 in
  for i = 0 to n - 1 do
    let d = digit_at number (n - 1 - i) in
    sum := !sum + (if i mod 2 = 1 then double d else d)
  done;
  !sum mod 10 = 0

(* === dna strands === *)
exception Bad_base of char

let complement = function
  | 'A' -> 'T' | 'T' -> 'A'
  | 'C' -> 'G' | 'G' -> 'C'
  | other -> raise (Bad_base other)

let reverse_complement dna =
  let n = String.length dna in
  String.init n (fun i -> complement dna.[n - i - 1])

let () =
  try print_endline (reverse_complement "GATXACA")
  with Bad_base b -> print_string "bad base "; print_char b

(* === reading roman numerals === *)
let value c = List.assoc c [('I', 1); ('V', 5); ('X', 10); ('L', 50); ('C', 100); ('M', 1000)]

let of_roman r =
  let total = ref 0 and previous = ref 0 in
  for i = String.length r - 1 downto 0 do
    let v = value r.[i] in
    if v < !previous then total := !total - v else total := !total + v;
    previous := v
  done;
  !total

let () = assert (of_roman "XLIV" + 1 = 45)

(* === file extensions === *)
let split_extension file =
  match String.rindex_opt file '.' with
  | None -> (file, "")
  | Some i -> (String.sub file 0 i, String.sub file (i + 1) (String.length file - i - 1))

let rename ext file =
  let stem, _ = split_extension file in
  stem ^ "." ^ ext

let targets files =
  files |> List.filter (fun f -> snd (split_extension f) = "wav") |> List.map (rename "mp3")

(* === common prefix === *)
let shared (a, b) =
  let limit = min (String.length a) (String.length b) in
  let k = ref 0 in
  while !k < limit && a.[!k] = b.[!k] do incr k done;
  String.sub a 0 !k

let rec complete = function
  | [] -> ""
  | [w] -> w
  | w :: ws -> shared (w, complete ws)

let _ = complete ["interval"; "internet"; "into"]

(* === spreadsheet columns === *)
let rec column_name n =
  if n = 0 then ""
  else column_name ((n - 1) / 26) ^ Char.escaped (char_of_int (65 + (n - 1) mod 26))

let cell_name row col = column_name col ^ string_of_int row

let range (r1, c1) (r2, c2) = cell_name r1 c1 ^ ":" ^ cell_name r2 c2

let () = print_string (range (1, 1) (20, 28))

(* === hamming neighbours === *)
let hamming (s1 : string) (s2 : string) : int =
  if String.length s1 <> String.length s2 then invalid_arg "hamming"
  else begin
    let diff = ref 0 in
    String.iteri (fun i c -> if c <> s2.[i] then incr diff) s1;
    !diff
  end

let rec is_ladder = function
  | a :: (b :: _ as rest) -> hamming a b = 1 && is_ladder rest
  | _ -> true

let ok = is_ladder ["cold"; "cord"; "card"; "ward"]

(* === explode and implode === *)
let explode s =
  let rec go i acc = if i < 0 then acc else go (i - 1) (s.[i] :: acc) in
  go (String.length s - 1) []

let implode cs = String.of_seq (List.to_seq cs)

let without banned s = implode (List.filter (fun c -> not (String.contains banned c)) (explode s))

let texted = without "aeiou" "see you tomorrow"

(* === parse a clock time === *)
let parse_time s =
  match List.map int_of_string_opt (String.split_on_char ':' (String.trim s)) with
  | [Some h; Some m] when h < 24 && m < 60 -> Some (h * 60 + m)
  | _ -> None

let gap t1 t2 =
  match parse_time t1, parse_time t2 with
  | Some a, Some b -> b - a
  | _, _ -> failwith "bad time"

let () = print_int (gap "08:45" "13:10")

(* === pig latin === *)
let rec first_vowel w i =
  if i = String.length w || String.contains "aeiou" (String.get w i) then i
  else first_vowel w (i + 1);;

let pig w =
  let k = first_vowel w 0 in
  if k = 0 then w ^ "way"
  else String.sub w k (String.length w - k) ^ String.sub w 0 k ^ "ay";;

let translate line = String.concat " " (List.map pig (String.split_on_char ' ' line));;

(* === vigenere === *)
let index c = Char.code c - 65
let letter n = Char.chr (65 + (n + 26) mod 26)

let vigenere op key text =
  String.mapi (fun i c -> letter (op (index c) (index key.[i mod String.length key]))) text

let hidden = vigenere ( + ) "LEMON" "MEETMELATER"
let () = print_endline (vigenere ( - ) "LEMON" hidden)
