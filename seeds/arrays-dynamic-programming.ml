(* === knapsack === *)
type item = { weight : int; worth : int }

let consider best it =
  for cap = Array.length best - 1 downto it.weight do
    best.(cap) <- max best.(cap) (best.(cap - it.weight) + it.worth)
  done

let knapsack items capacity =
  let best = Array.make (capacity + 1) 0 in
  List.iter (consider best) items;
  best.(capacity)

let loot = knapsack [{ weight = 3; worth = 8 }; { weight = 4; worth = 9 }] 6

(* === edit distance homework === *)
let min3 a b c = min a (min b c)

let cost c1 c2 = if Char.lowercase_ascii c1 = Char.lowercase_ascii c2 then 0 else 1

let distance s t =
  let n = String.length s in
  let m = String.length t in
  let d = Array.make_matrix (n + 1) (m + 1) 0 in
  for i = 0 to n do d.(i).(0) <- i done;
  for j = 0 to m do d.(0).(j) <- j done;
  for i = 1 to n do
    for j = 1 to m do
      d.(i).(j) <- min3 (d.(i-1).(j) + 1) (d.(i).(j-1) + 1)
          (d.(i-1).(j-1) + cost s.[i-1] t.[j-1])
    done
  done;
  d.(n).(m)

let rec closest word dictionary =
  match dictionary with
  | [] -> None
  | w :: rest ->
    let d = distance word w in
    (match closest word rest with
     | Some (w', d') when d' < d -> Some (w', d')
     | _ -> Some (w, d))

let suggest dictionary word =
  match closest word dictionary with
  | Some (_, 0) -> word ^ " is correct"
  | Some (w, d) when d <= 2 -> "did you mean " ^ w ^ "?"
  | _ -> "no suggestion"

let () = print_endline (suggest ["apple"; "maple"; "ample"] "appel")

(* === fewest coins === *)
let better current candidate =
  match current, candidate with
  | _, None -> current
  | None, Some k -> Some (k + 1)
  | Some c, Some k -> Some (min c (k + 1))

let fewest coins amount =
  let t = Array.make (amount + 1) None in
  t.(0) <- Some 0;
  for a = 1 to amount do
    List.iter (fun c -> if c <= a then t.(a) <- better t.(a) t.(a - c)) coins
  done;
  t.(amount)

(* === longest increasing subsequence === *)
let lengths (xs : int array) : int array =
  let len = Array.make (Array.length xs) 1 in
  for i = 1 to Array.length xs - 1 do
    for j = 0 to i - 1 do
      if xs.(j) < xs.(i) && len.(j) >= len.(i) then len.(i) <- len.(j) + 1
    done
  done;
  len

let lis (xs : int array) : int = Array.fold_left max 0 (lengths xs)

let () = assert (lis [|3; 1; 4; 1; 5; 9; 2|] = 4)

(* === common subsequence === *)
let table a b =
  let t = Array.make_matrix (String.length a + 1) (String.length b + 1) 0 in
  String.iteri (fun i x ->
      String.iteri (fun j y ->
          t.(i+1).(j+1) <- if x = y then t.(i).(j) + 1 else max t.(i).(j+1) t.(i+1).(j)) b) a;
  t

let lcs a b =
  let t = table a b in
  let rec back i j =
    if i = 0 || j = 0 then ""
    else if a.[i-1] = b.[j-1] then back (i-1) (j-1) ^ String.make 1 a.[i-1]
    else if t.(i-1).(j) >= t.(i).(j-1) then back (i-1) j
    else back i (j-1)
  in
  back (String.length a) (String.length b)

(* === stairs with a cache === *)
let cache = Array.make 80 (-1);;

let rec ways n =
  if n < 0 then 0
  else if n = 0 then 1
  else begin
    if cache.(n) = -1 then cache.(n) <- ways (n-1) + ways (n-2) + ways (n-3);
    cache.(n)
  end;;

print_string ("ways: " ^ string_of_int (ways 20));;

(* === best trading period === *)
let changes prices =
  Array.init (Array.length prices - 1) (fun d -> prices.(d + 1) -. prices.(d))

let kadane a =
  let here = ref 0.0 and best = ref 0.0 in
  Array.iter (fun x ->
      here := max 0.0 (!here +. x);
      if !here > !best then best := !here) a;
  !best

let profit prices shares = kadane (changes prices) *. float_of_int shares

(* === paths avoiding walls === *)
let blocked map r c = map.(r).[c] = '#'

let count_paths map =
  let w = String.length map.(0) in
  let row = Array.make w 0 in
  row.(0) <- 1;
  for r = 0 to Array.length map - 1 do
    for c = 0 to w - 1 do
      if blocked map r c then row.(c) <- 0
      else if c > 0 then row.(c) <- row.(c) + row.(c - 1)
    done
  done;
  row.(w - 1)

let n = count_paths [| "..."; ".#."; "..." |]

(* === equal halves === *)
let reachable nums target =
  let can = Array.make (target + 1) false in
  can.(0) <- true;
  List.iter (fun x ->
      for s = target downto x do
        can.(s) <- can.(s) || can.(s - x)
      done) nums;
  can.(target)

let can_split nums =
  let total = List.fold_left ( + ) 0 nums in
  total mod 2 = 0 && reachable nums (total / 2)

(* === rod cutting === *)
let plan price n =
  let r = Array.make (n + 1) (0, 0) in
  for len = 1 to n do
    for cut = 1 to min len (Array.length price - 1) do
      let gain = price.(cut) + fst r.(len - cut) in
      if gain >= fst r.(len) then r.(len) <- (gain, cut)
    done
  done;
  r

let pieces price n =
  let r = plan price n in
  let rec read k = if k = 0 then [] else let (_, c) = r.(k) in c :: read (k - c) in
  read n

(* === catalan numbers === *)
let convolve c n =
  let acc = ref 0 in
  for i = 0 to n do acc := !acc + c.(i) * c.(n - i) done;
  !acc

let catalan n =
  let c = Array.make (n + 1) 1 in
  for k = 1 to n do c.(k) <- convolve c (k - 1) done;
  c.(n)

let () = for i = 0 to 8 do Printf.printf "%d " (catalan i) done

(* === word break === *)
let ends_at text i w =
  let l = String.length w in
  l <= i && String.sub text (i - l) l = w

let breakable text words =
  let n = String.length text in
  let ok = Array.init (n + 1) (fun i -> i = 0) in
  for i = 1 to n do
    ok.(i) <- List.exists (fun w -> ends_at text i w && ok.(i - String.length w)) words
  done;
  ok.(n)

let test = breakable "sunflower" ["sun"; "flow"; "er"]

(* === prefix sums of rainfall === *)
let cumulate (rain : float array) =
  let p = Array.make (Array.length rain + 1) 0. in
  Array.iteri (fun day mm -> p.(day + 1) <- p.(day) +. mm) rain;
  p

let between p (first, last) = p.(last + 1) -. p.(first)

let answer rain queries = List.map (between (cumulate rain)) queries

let _ = answer [| 0.; 4.5; 12.; 0.5 |] [(0, 1); (1, 3)]

(* === dice sum distribution === *)
let add_die dist =
  let out = Array.make (Array.length dist + 6) 0.0 in
  for s = 0 to Array.length dist - 1 do
    for face = 1 to 6 do
      out.(s + face) <- out.(s + face) +. dist.(s) /. 6.0
    done
  done;
  out

let rec distribution = function
  | 0 -> [| 1.0 |]
  | k -> add_die (distribution (k - 1))

let chance dice total = 100.0 *. (distribution dice).(total)

(* === pyramid maximum === *)
let collapse upper lower =
  Array.mapi (fun i v -> v + max lower.(i) lower.(i + 1)) upper

let best_route pyramid =
  let h = Array.length pyramid in
  let current = ref pyramid.(h - 1) in
  for level = h - 2 downto 0 do
    current := collapse pyramid.(level) !current
  done;
  !current.(0)
