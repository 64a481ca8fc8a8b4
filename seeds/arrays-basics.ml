(* === own map and fold === *)
let my_map f a = Array.init (Array.length a) (fun i -> f a.(i))

let my_fold f start a =
  let acc = ref start in
  for i = 0 to Array.length a - 1 do
    acc := f !acc a.(i)
  done;
  !acc

let total_length names = my_fold (+) 0 (my_map String.length names)

let () = assert (total_length [| "ab"; "cde" |] = 5)

(* === find an index === *)
let find_index p arr =
  let rec helper i =
    if i = Array.length arr then -1
    else if p arr.(i) then i
    else helper (i + 1)
  in helper 0;;

let replace_first oldv newv arr =
  let i = find_index (fun x -> x = oldv) arr in
  if i >= 0 then arr.(i) <- newv;;

let pets = [|"cat"; "dog"; "cat"|];;
replace_first "dog" "newt" pets;;

(* === move zeros to the end === *)
let compact (a : int array) : int =
  let w = ref 0 in
  for r = 0 to Array.length a - 1 do
    if a.(r) <> 0 then begin
      a.(!w) <- a.(r);
      w := !w + 1
    end
  done;
  !w

let zeros_last (a : int array) : unit =
  for i = compact a to Array.length a - 1 do a.(i) <- 0 done

(* === trapped rain water === *)
let running_max h =
  let m = Array.copy h in
  for i = 1 to Array.length h - 1 do m.(i) <- max m.(i) m.(i - 1) done;
  m

let rev a = Array.of_list (List.rev (Array.to_list a))

let water h =
  let l = running_max h and r = rev (running_max (rev h)) in
  let sum = ref 0 in
  Array.iteri (fun i x -> sum := !sum + min l.(i) r.(i) - x) h;
  !sum

(* === runner up === *)
let keep_two (first, second) x =
  if x > first then (x, first)
  else if x > second then (first, x)
  else (first, second)

let runner_up jumps =
  if Array.length jumps < 2 then None
  else Some (snd (Array.fold_left keep_two (neg_infinity, neg_infinity) jumps))

let () =
  match runner_up [| 7.12; 8.03; 7.85 |] with
  | Some d -> print_float d
  | None -> ()

(* === perfect riffle === *)
let halves a =
  let h = Array.length a / 2 in
  Array.sub a 0 h, Array.sub a h h

let interleave (l, r) =
  Array.init (2 * Array.length l) (fun k -> if k mod 2 = 0 then l.(k / 2) else r.(k / 2))

let shuffles_to_restore n =
  let start = Array.init n (fun c -> c) in
  let rec count deck k = if deck = start then k else count (interleave (halves deck)) (k + 1) in
  count (interleave (halves start)) 1

(* === step counter homework === *)
let day_names = [| "Mon"; "Tue"; "Wed"; "Thu"; "Fri"; "Sat"; "Sun" |]

let weekTotal week = Array.fold_left (fun a b -> a + b) 0 week

let bestDay week =
  let b = ref 0 in
  for d = 1 to 6 do
    if week.(d) > week.(!b) then b := d
  done;
  day_names.(!b)

let longestStreak goal week =
  let current = ref 0 in
  let longest = ref 0 in
  for d = 0 to 6 do
    if week.(d) >= goal then begin
      current := !current + 1;
      if !current > !longest then longest := !current
    end
    else current := 0
  done;
  !longest

let toKm steps stride = float_of_int steps *. stride /. 1000.0

let summary goal week =
  print_endline ("Best day: " ^ bestDay week);
  print_string "Streak: ";
  print_int (longestStreak goal week);
  print_newline ();
  print_string "Distance: ";
  print_float (toKm (weekTotal week) 0.75);
  print_newline ()

let _ = summary 8000 [| 9100; 8400; 3000; 7600; 12000; 15500; 8000 |]

(* === mountain peaks === *)
let is_peak t i = t.(i) > t.(i - 1) && t.(i) > t.(i + 1)

let peaks t =
  let rec scan i =
    if i >= Array.length t - 1 then []
    else if is_peak t i then (i, t.(i)) :: scan (i + 2)
    else scan (i + 1)
  in
  scan 1

let () = List.iter (fun (km, m) -> Printf.printf "%d m at km %d\n" m km) (peaks [|5; 9; 4; 6; 2|])

(* === insert and delete === *)
let insert_at a pos x =
  Array.concat [Array.sub a 0 pos; [| x |]; Array.sub a pos (Array.length a - pos)]

let delete_at a pos =
  Array.append (Array.sub a 0 pos) (Array.sub a (pos + 1) (Array.length a - pos - 1))

let move a ~src ~dst = insert_at (delete_at a src) dst a.(src)

let () = assert (move [| 'a'; 'b'; 'c' |] ~src:0 ~dst:2 = [| 'b'; 'c'; 'a' |])

(* === hotel rooms === *)
let is_free rooms n = match rooms.(n) with None -> true | Some _ -> false

let check_in rooms guest =
  let n = ref 0 in
  while !n < Array.length rooms && not (is_free rooms !n) do incr n done;
  if !n = Array.length rooms then failwith "hotel full";
  rooms.(!n) <- Some guest;
  100 + !n

let keys = List.map (check_in (Array.make 20 None)) ["Holmes"; "Watson"]

(* === two pointers === *)
let closest_pair sorted budget =
  let i = ref 0 and j = ref (Array.length sorted - 1) in
  let best = ref 0 in
  while !i < !j do
    let s = sorted.(!i) + sorted.(!j) in
    if s > budget then decr j
    else (best := max !best s; incr i)
  done;
  !best

let leftover prices budget =
  Array.sort compare prices;
  budget - closest_pair prices budget

(* === chunks === *)
let ceil_div a b = (a + b - 1) / b

let chunks size a =
  let n = Array.length a in
  Array.init (ceil_div n size) (fun c -> Array.sub a (c * size) (min size (n - c * size)))

let weekly daily = Array.map (Array.fold_left (+.) 0.) (chunks 7 daily)

let spent = weekly (Array.make 30 4.2)

(* === table of functions === *)
let ops = [| ("double", fun x -> 2 * x); ("negate", fun x -> -x); ("square", fun x -> x * x) |]

let apply_nth k x = let (_, f) = ops.(k) in f x

let pipeline choices x =
  let v = ref x in
  List.iter (fun k -> v := apply_nth k !v; Printf.printf "%s: %d\n" (fst ops.(k)) !v) choices;
  !v

let _ = pipeline [0; 2; 1] 3

(* === missing raffle number === *)
let seen_table n tickets =
  let seen = Array.make (n + 1) false in
  let rec tick l = match l with
    | [] -> seen
    | hd :: tl -> seen.(hd) <- true; tick tl
  in tick tickets

let missing n tickets =
  let seen = seen_table n tickets in
  let rec collect k = if k > n then [] else if seen.(k) then collect (k + 1) else k :: collect (k + 1) in
  collect 1

(* === audio echo === *)
let tone hz n = Array.init n (fun t -> sin (6.283 *. hz *. float t /. 8000.))

let add_echo signal delay gain =
  for t = Array.length signal - 1 downto delay do
    signal.(t) <- signal.(t) +. gain *. signal.(t - delay)
  done

let quantise = Array.map (fun s -> int_of_float (s *. 80.) + 128)

let samples = let s = tone 440. 800 in add_echo s 200 0.4; quantise s
