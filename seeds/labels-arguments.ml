(* === range with a step === *)
let rec range ?(step = 1) first last =
  if first > last then [] else first :: range ~step (first + step) last

let evens n = range ~step:2 0 n

let total l = List.fold_left (+) 0 l

let () = print_int (total (evens 10) + total (range 1 4))

(* === clamp and rescale === *)
let clamp ~low ~high x = if x < low then low else if x > high then high else x

let percent = clamp ~low:0 ~high:100

let volume ~current ~change = percent (current + change)

let () = assert (volume ~change:(-30) ~current:20 = 0)

(* === polite greetings === *)
let address ?title name =
  match title with
  | None -> name
  | Some t -> t ^ " " ^ name

let greet ?title ?(punct = '!') name =
  Printf.printf "Hello, %s%c\n" (address ?title name) punct

let () =
  greet "Tom";
  greet ~title:"Dr" ~punct:'.' "Ito"

(* === padding text === *)
let pad ?(fill = ' ') ?(left = false) ~width s =
  let extra = String.make (max 0 (width - String.length s)) fill in
  if left then extra ^ s else s ^ extra

let toc_line chapter page =
  pad ~fill:'.' ~width:30 chapter ^ pad ~left:true ~width:4 (string_of_int page)

let () = print_endline (toc_line "Recursion" 41)

(* === pizza orders homework === *)
type size = Small | Medium | Large
type pizza = { size : size; toppings : string list; stuffed : bool }

let pizza ?(size = Medium) ?(toppings = []) ?(stuffed = false) () =
  { size; toppings; stuffed }

let base_price = function
  | Small -> 6.0
  | Medium -> 8.5
  | Large -> 11.0

let price ?(per_topping = 0.75) p =
  let extras = per_topping *. float_of_int (List.length p.toppings) in
  base_price p.size +. extras +. (if p.stuffed then 2.0 else 0.0)

let delivery ~km ~subtotal =
  if subtotal > 25.0 then 0.0 else 1.0 +. 0.5 *. float_of_int km

let bill ?coupon ~km order =
  let subtotal = List.fold_left (fun s p -> s +. price p) 0.0 order in
  let reduced =
    match coupon with
    | Some pct -> subtotal *. float_of_int (100 - pct) /. 100.0
    | None -> subtotal
  in
  reduced +. delivery ~km ~subtotal

let () =
  let order = [pizza (); pizza ~size:Large ~toppings:["olive"; "ham"] ()] in
  Printf.printf "%.2f or %.2f\n" (bill ~km:3 order) (bill ~coupon:10 ~km:3 order)

(* === labelled fold === *)
let rec fold ~f ~init = function
  | [] -> init
  | x :: xs -> fold ~f ~init:(f init x) xs

let count ~where l = fold l ~init:0 ~f:(fun n x -> if where x then n + 1 else n)

let negatives = count ~where:(fun t -> t < 0.) [2.5; -1.; -0.5]

(* === savings === *)
let compound ?(per_year = 1) ~rate ~years amount =
  amount *. (1. +. rate /. float per_year) ** float (per_year * years);;

let gain_from_monthly ~rate amount =
  compound ~per_year:12 ~rate ~years:10 amount -. compound ~rate ~years:10 amount;;

gain_from_monthly ~rate:0.04 2500.;;

(* === counter with options === *)
let counter ?(from = 0) ?(by = 1) () =
  let value = ref (from - by) in
  fun () -> value := !value + by; !value

let number_lines lines =
  let next = counter ~from:10 ~by:10 () in
  List.iter (fun l -> Printf.printf "%d %s\n" (next ()) l) lines

let () = number_lines ["PRINT X"; "GOTO 10"]

(* === slices === *)
let slice ?(start = 0) ?stop (s : string) : string =
  let stop = match stop with Some e -> e | None -> String.length s in
  String.sub s start (stop - start)

let starts_with ~prefix s =
  String.length s >= String.length prefix && slice ~stop:(String.length prefix) s = prefix

let chop ~prefix s =
  if starts_with ~prefix s then slice ~start:(String.length prefix) s else s

let rest = chop ~prefix:"un" "unhappy"

(* === sorting by a key === *)
let sort_by ?(descending = false) ~key items =
  let cmp a b = compare (key a) (key b) in
  List.sort (if descending then fun a b -> cmp b a else cmp) items

let longest words = List.hd (sort_by ~descending:true ~key:String.length words)

let by_year = sort_by ~key:snd [("Lisp", 1958); ("Fortran", 1957)]

(* === approximate equality === *)
let near ?(eps = 1e-9) a b = abs_float (a -. b) <= eps

let square_root ?eps x =
  let g = ref 1.0 in
  while not (near ?eps (!g *. !g) x) do
    g := (!g +. x /. !g) /. 2.0
  done;
  !g

let () = assert (near ~eps:0.01 (square_root 2.0) 1.414)

(* === standard labelled modules === *)
let lengths words = ListLabels.map ~f:String.length words

let total words = ListLabels.fold_left ~f:( + ) ~init:0 (lengths words)

let summary line =
  let words = StringLabels.split_on_char ~sep:' ' line in
  StringLabels.sub line ~pos:0 ~len:(min 10 (String.length line))
  ^ "... " ^ string_of_int (total words) ^ " letters"

(* === retrying === *)
let rec retry ?(times = 3) ~on_fail action =
  try action ()
  with Failure why ->
    if times <= 1 then on_fail why
    else retry ~times:(times - 1) ~on_fail action

let flaky () = if Random.int 4 = 0 then 200 else failwith "busy"

let status = retry ~times:5 ~on_fail:(fun msg -> prerr_endline msg; -1) flaky

(* === ideal gas === *)
let pressure ~(moles : float) ~(kelvin : float) ~(litres : float) : float =
  moles *. 8.314 *. kelvin /. litres

let at_room_temperature = pressure ~kelvin:293.

let () =
  for v = 1 to 5 do
    Printf.printf "%d L: %.0f kPa\n" v (at_room_temperature ~moles:0.5 ~litres:(float v))
  done

(* === dice notation === *)
let roll ?(sides = 6) () = 1 + Random.int sides

let roll_many ?sides ?(bonus = 0) n =
  let sum = ref bonus in
  for _ = 1 to n do sum := !sum + roll ?sides () done;
  !sum

let damage ~armour =
  if roll ~sides:20 () >= armour then roll_many ~bonus:3 2 else 0

(* === joining with separators === *)
let join ?(sep = ", ") ?(last = " and ") ~show items =
  let rec go = function
    | [] -> ""
    | [a] -> show a
    | [a; b] -> show a ^ last ^ show b
    | a :: rest -> show a ^ sep ^ go rest
  in
  go items

let question options = "Pick " ^ join ~last:" or " ~show:string_of_int options ^ "?"
