(* === times table === *)
let print_row n width =
  for k = 1 to width do
    Printf.printf "%4d" (n * k)
  done;
  print_newline ()

let table size =
  for n = 1 to size do print_row n size done

let () = table 9

(* === fizz buzz === *)
let say n =
  match n mod 3, n mod 5 with
  | 0, 0 -> "FizzBuzz"
  | 0, _ -> "Fizz"
  | _, 0 -> "Buzz"
  | _ -> string_of_int n;;

let rec play from upto =
  if from <= upto then begin
    print_endline (say from);
    play (from + 1) upto
  end;;

play 1 20;;

(* === generic list printer === *)
let print_list print_item l =
  let rec items = function
    | [] -> ()
    | [x] -> print_item x
    | x :: xs -> print_item x; print_string "; "; items xs
  in
  print_char '[';
  items l;
  print_char ']'

let print_pair (name, age) = Printf.printf "(%s, %d)" name age

let () =
  print_list (print_list print_int) [[1; 2]; []];
  print_list print_pair [("Ivy", 20)]

(* === cafe receipt homework === *)
type line = { label : string; qty : int; unit_price : float }
type payment = Cash of float | Card of string

let rule ch = print_endline (String.make 32 ch)

let centred text =
  let pad = (32 - String.length text) / 2 in
  Printf.printf "%s%s\n" (String.make pad ' ') text

let amount l = float_of_int l.qty *. l.unit_price

let print_line l =
  Printf.printf "%2d x %-18s %8.2f\n" l.qty l.label (amount l)

let print_total caption value = Printf.printf "%-23s %8.2f\n" caption value

let print_payment due = function
  | Cash given ->
    print_total "cash" given;
    print_total "change" (given -. due)
  | Card bank -> Printf.printf "paid by card (%s)\n" bank

let receipt lines how =
  let due = List.fold_left (fun t l -> t +. amount l) 0. lines in
  centred "THE BLUE CUP";
  rule '=';
  List.iter print_line lines;
  rule '-';
  print_total "TOTAL" due;
  print_payment due how

let () =
  receipt [{ label = "espresso"; qty = 2; unit_price = 1.8 };
           { label = "scone"; qty = 1; unit_price = 2.35 }] (Cash 10.)

(* === bar chart === *)
let bar value biggest = String.make (value * 40 / biggest) '#'

let chart rows =
  let biggest = List.fold_left (fun m (_, v) -> max m v) 1 rows in
  List.iter (fun (name, v) -> Printf.printf "%8s | %s %d\n" name (bar v biggest) v) rows

let () = chart ["bus", 14; "bike", 22; "foot", 9]

(* === month calendar === *)
let header () = print_endline " Mo Tu We Th Fr Sa Su"

let month (first : int) (days : int) : unit =
  header ();
  for _ = 1 to first do print_string "   " done;
  for d = 1 to days do
    Printf.printf "%3d" d;
    if (first + d) mod 7 = 0 then print_newline ()
  done;
  print_newline ()

let () = month 2 31

(* === tiny test runner === *)
let failed = ref 0

let check name show expected actual =
  if expected = actual then Printf.printf "ok   %s\n" name
  else begin
    incr failed;
    Printf.printf "FAIL %s: wanted %s, got %s\n" name (show expected) (show actual)
  end

let () =
  check "abs" string_of_int 3 (abs (-3));
  check "empty" string_of_bool true ([] = []);
  Printf.printf "%d failure(s)\n" !failed

(* === bottles song === *)
let bottles = function
  | 0 -> "no more bottles"
  | 1 -> "1 bottle"
  | n -> Printf.sprintf "%d bottles" n

let verse n =
  print_string (bottles n);
  print_endline " on the wall,";
  print_endline ("take one down, " ^ bottles (n - 1) ^ " left.")

let sing () = for n = 5 downto 1 do verse n done

let _ = sing ()

(* === colours in hex === *)
let clamp v = if v < 0 then 0 else if v > 255 then 255 else v

let hex (r, g, b) = Printf.sprintf "#%02x%02x%02x" (clamp r) (clamp g) (clamp b)

let fade (r, g, b) steps =
  for s = 0 to steps do
    let dim c = c - c * s / steps in
    Printf.printf "%d: %s\n" s (hex (dim r, dim g, dim b))
  done

let () = fade (255, 128, 0) 4

(* === progress bar === *)
let percent finished total = 100. *. float finished /. float total

let draw finished total =
  let p = percent finished total in
  let full = int_of_float (p /. 5.) in
  Printf.printf "\r[%s%s] %3.0f%%" (String.make full '=') (String.make (20 - full) ' ') p;
  flush stdout

let run jobs =
  List.iteri (fun i job -> job (); draw (i + 1) (List.length jobs)) jobs

(* === truth table === *)
let implies p q = not p || q

let truth_table title op =
  Printf.printf "p     q     %s\n" title;
  List.iter (fun p ->
      List.iter (fun q -> Printf.printf "%-5b %-5b %b\n" p q (op p q)) [true; false])
    [true; false]

let () = truth_table "p => q" implies; truth_table "xor" (<>)

(* === hollow diamond === *)
let draw size inside =
  for y = -size to size do
    for x = -size to size do
      print_string (if inside x y then "*" else " ")
    done;
    print_string "\n"
  done;;

let diamond n = draw n (fun x y -> abs x + abs y = n);;
let disc n = draw n (fun x y -> x * x + y * y <= n * n);;

diamond 4;;

(* === lap times === *)
let format_lap seconds =
  let whole = truncate seconds in
  Printf.sprintf "%d:%06.3f" (whole / 60) (mod_float seconds 60.)

let print_laps driver laps =
  Printf.printf "%s (%d laps)\n" driver (Array.length laps);
  Array.iteri (fun i t -> Printf.printf "  lap %d  %s\n" (i + 1) (format_lap t)) laps

let () = print_laps "Senna" [| 83.412; 81.907 |]

(* === levelled logging === *)
type level = Debug | Info | Warning

let threshold = ref Info

let name = function Debug -> "debug" | Info -> "info" | Warning -> "warning"

let log lvl msg =
  if lvl >= !threshold then Printf.eprintf "[%s] %s\n%!" (name lvl) msg

let safe_div a b =
  log Debug (Printf.sprintf "dividing %d by %d" a b);
  if b = 0 then begin log Warning "zero divisor"; 0 end else a / b

(* === sideways tree === *)
type tree = Empty | Node of tree * char * tree

let indent n = for _ = 1 to n do print_string "    " done

let rec show depth t =
  match t with
  | Empty -> ()
  | Node (l, c, r) ->
    show (depth + 1) r;
    indent depth;
    Printf.printf "%c\n" c;
    show (depth + 1) l

let () = show 0 (Node (Node (Empty, 'a', Empty), 'b', Empty))

(* === file sizes === *)
let units = [| "B"; "kB"; "MB"; "GB" |]

let human (bytes : int) : string =
  let size = ref (float bytes) and u = ref 0 in
  while !size >= 1000. && !u < 3 do
    size := !size /. 1000.;
    incr u
  done;
  Printf.sprintf "%.1f %s" !size units.(!u)

let listing = List.iter (fun (file, n) -> Printf.printf "%-12s%10s\n" file (human n))

let () = listing [("notes.txt", 812); ("film.avi", 734003200)]
