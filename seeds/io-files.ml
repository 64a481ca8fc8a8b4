(* === read all lines === *)
let read_lines path =
  let ic = open_in path in
  let lines = ref [] in
  (try
     while true do
       lines := input_line ic :: !lines
     done
   with End_of_file -> close_in ic);
  List.rev !lines

let number_file path =
  List.iteri (fun i l -> Printf.printf "%3d %s\n" (i + 1) l) (read_lines path)

(* === word count === *)
let rec fold_lines f acc chan =
  match input_line chan with
  | line -> fold_lines f (f acc line) chan
  | exception End_of_file -> acc

let add_line (l, w, c) line =
  (l + 1, w + List.length (String.split_on_char ' ' line), c + String.length line + 1)

let () =
  let (l, w, c) = fold_lines add_line (0, 0, 0) stdin in
  Printf.printf "%d %d %d\n" l w c

(* === ask until valid === *)
let prompt msg =
  print_string msg;
  flush stdout;
  read_line ()

let rec ask_int msg lo hi =
  match int_of_string_opt (prompt msg) with
  | Some n when lo <= n && n <= hi -> n
  | _ ->
    print_endline "Try again.";
    ask_int msg lo hi

let main () =
  let age = ask_int "Age? " 0 120 in
  print_endline (if age >= 18 then "You may vote" else "Too young")

(* === marks file homework === *)
type student = { surname : string; marks : float list }

exception Bad_line of int * string

let parse_line n line =
  match String.split_on_char ';' line with
  | [] | [_] -> raise (Bad_line (n, "no marks"))
  | surname :: fields ->
    try { surname; marks = List.map float_of_string fields }
    with Failure _ -> raise (Bad_line (n, "not a number"))

let load filename =
  let ic = open_in filename in
  let rec loop n acc =
    match input_line ic with
    | "" -> loop (n + 1) acc
    | line -> loop (n + 1) (parse_line n line :: acc)
    | exception End_of_file -> close_in ic; List.rev acc
  in
  loop 1 []

let average s = List.fold_left (+.) 0. s.marks /. float (List.length s.marks)

let save filename students =
  let oc = open_out filename in
  List.iter (fun s -> Printf.fprintf oc "%s;%.1f\n" s.surname (average s)) students;
  close_out oc

let () =
  try save "averages.csv" (load "marks.csv") with
  | Sys_error msg -> prerr_endline msg
  | Bad_line (n, why) ->
    Printf.eprintf "line %d: %s\n" n why;
    exit 1

(* === copy in capitals === *)
let transfer f ic oc =
  try
    while true do output_char oc (f (input_char ic)) done
  with End_of_file -> ();;

let shout src dst =
  let ic = open_in src and oc = open_out dst in
  transfer Char.uppercase_ascii ic oc;
  close_in ic;
  close_out oc;;

if Array.length Sys.argv = 3 then shout Sys.argv.(1) Sys.argv.(2);;

(* === contest input === *)
let next_int () = Scanf.scanf " %d" (fun x -> x)

let read_array n = Array.init n (fun _ -> next_int ())

let solve a = Array.fold_left max min_int a - Array.fold_left min max_int a

let () =
  let cases = next_int () in
  for c = 1 to cases do
    let n = next_int () in
    Printf.printf "Case #%d: %d\n" c (solve (read_array n))
  done

(* === sum until zero === *)
let read_prices () =
  let total = ref 0.0 and count = ref 0 in
  let x = ref (read_float ()) in
  while !x <> 0.0 do
    total := !total +. !x;
    count := !count + 1;
    x := read_float ()
  done;
  (!count, !total)

let () =
  let (n, t) = read_prices () in
  print_int n;
  print_string " items for ";
  print_float t

(* === write a picture === *)
let write_pgm (name : string) (size : int) (shade : int -> int -> int) : unit =
  let oc = open_out name in
  Printf.fprintf oc "P2\n%d %d\n255\n" size size;
  for y = 0 to size - 1 do
    for x = 0 to size - 1 do
      output_string oc (string_of_int (shade x y) ^ " ")
    done;
    output_char oc '\n'
  done;
  close_out oc

let checker x y = if (x / 8 + y / 8) mod 2 = 0 then 255 else 0

let () = write_pgm "board.pgm" 64 checker

(* === menu loop === *)
let basket = ref []

let show_menu () =
  print_endline "a) add  l) list  q) quit"

let rec loop () =
  show_menu ();
  match read_line () with
  | "a" -> basket := read_line () :: !basket; loop ()
  | "l" -> List.iter print_endline !basket; loop ()
  | "q" -> List.length !basket
  | other -> Printf.printf "unknown choice %s\n" other; loop ()

let () = Printf.printf "%d things\n" (loop ())

(* === closing files safely === *)
let with_file name f =
  let ic = open_in name in
  try
    let result = f ic in
    close_in ic;
    result
  with e -> close_in ic; raise e

let contents name = with_file name (fun ic -> really_input_string ic (in_channel_length ic))

let same_files a b = Sys.file_exists a && Sys.file_exists b && contents a = contents b

(* === settings file === *)
let parse_setting line =
  let i = String.index line '=' in
  (String.trim (String.sub line 0 i), String.sub line (i + 1) (String.length line - i - 1))

let read_settings ic =
  let table = Hashtbl.create 10 in
  try
    while true do
      let line = input_line ic in
      if line <> "" && line.[0] <> '#' then
        let k, v = parse_setting line in
        Hashtbl.replace table k v
    done;
    table
  with End_of_file -> table

let width () = int_of_string (Hashtbl.find (read_settings stdin) "width")

(* === high score === *)
let file = "best.txt"

let load_best () =
  try
    let ic = open_in file in
    let n = int_of_string (input_line ic) in
    close_in ic;
    n
  with Sys_error _ | Failure _ | End_of_file -> 0

let submit score =
  if score > load_best () then begin
    let oc = open_out file in
    output_string oc (string_of_int score);
    close_out oc;
    print_endline "New record!"
  end

(* === command line calculator === *)
let operator = function
  | "add" -> ( +. )
  | "mul" -> ( *. )
  | "pow" -> ( ** )
  | s -> failwith ("unknown operator " ^ s)

let usage () = prerr_endline "usage: calc op a b"; exit 2

let () =
  match Array.to_list Sys.argv with
  | [_; op; a; b] -> print_float (operator op (float_of_string a) (float_of_string b))
  | _ -> usage ()

(* === quiz === *)
let ask (question, answer) =
  Printf.printf "%s %!" question;
  let reply = String.lowercase_ascii (read_line ()) in
  if reply <> answer then print_endline ("No, it was " ^ answer);
  reply = answer

let quiz questions =
  let right = List.filter ask questions in
  100 * List.length right / List.length questions

let _ = quiz [("Capital of Peru?", "lima"); ("Symbol of gold?", "au")]

(* === scanning weather lines === *)
type reading = { station : string; hour : int; degrees : float }

let parse line = Scanf.sscanf line "%s %d %f" (fun station hour degrees -> { station; hour; degrees })

let frosty lines =
  List.filter_map (fun l ->
      let r = parse l in
      if r.degrees < 0. then Some (r.station, r.hour) else None) lines

let alerts = frosty ["Leeds 5 -2.5"; "Bath 6 1.0"]
