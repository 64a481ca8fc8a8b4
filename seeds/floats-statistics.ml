(* === standard deviation === *)
let mean xs = List.fold_left (+.) 0.0 xs /. float_of_int (List.length xs)

let variance xs =
  let m = mean xs in
  mean (List.map (fun x -> (x -. m) *. (x -. m)) xs)

let z_score xs x = (x -. mean xs) /. sqrt (variance xs)

let outliers xs = List.filter (fun x -> abs_float (z_score xs x) > 2.0) xs

(* === median of integers === *)
let sorted a = let b = Array.copy a in Array.sort compare b; b

let median (data : int array) : float =
  let s = sorted data in
  let n = Array.length s in
  if n mod 2 = 1 then float_of_int s.(n / 2)
  else float_of_int (s.(n / 2 - 1) + s.(n / 2)) /. 2.0

let () = assert (median [|7; 1; 4; 2|] = 3.0)

(* === regression homework === *)
type fit = { slope : float; intercept : float; r2 : float }

let average v =
  let s = ref 0. in
  for i = 0 to Array.length v - 1 do
    s := !s +. v.(i)
  done;
  !s /. float (Array.length v)

let covariance xs ys =
  if Array.length xs <> Array.length ys then invalid_arg "covariance";
  let mx = average xs in
  let my = average ys in
  average (Array.mapi (fun i x -> (x -. mx) *. (ys.(i) -. my)) xs)

let least_squares xs ys =
  let sxy = covariance xs ys in
  let sxx = covariance xs xs in
  let slope = sxy /. sxx in
  { slope;
    intercept = average ys -. slope *. average xs;
    r2 = sxy *. sxy /. (sxx *. covariance ys ys) }

let predict model x = model.slope *. x +. model.intercept

let residuals model xs ys = Array.map2 (fun x y -> y -. predict model x) xs ys

let hours = Array.map float_of_int [| 1; 2; 4; 7 |]
let marks = [| 41.; 48.5; 60.; 83. |]

let () =
  let m = least_squares hours marks in
  Printf.printf "y = %.2f x + %.2f (r2 %.3f)\n" m.slope m.intercept m.r2;
  Array.iter (Printf.printf "%+.1f ") (residuals m hours marks)

(* === moving average === *)
let window_mean series start size =
  Array.fold_left (+.) 0. (Array.sub series start size) /. float size;;

let smooth size series =
  Array.init (Array.length series - size + 1) (fun i -> window_mean series i size);;

let rising series =
  let s = smooth 3 series in
  s.(Array.length s - 1) > s.(0);;

rising [| -1.; 0.5; 0.; 2.; 3.5 |];;

(* === binomial probabilities === *)
let choose n k =
  let r = ref 1 in
  for i = 1 to k do r := !r * (n - k + i) / i done;
  !r

let exactly n p k = float (choose n k) *. p ** float k *. (1. -. p) ** float (n - k)

let rec at_most n p k = if k < 0 then 0. else exactly n p k +. at_most n p (k - 1)

let () = print_float (at_most 10 0.5 3)

(* === birthday problem === *)
let all_different people =
  let p = ref 1.0 in
  for i = 0 to people - 1 do
    p := !p *. float_of_int (365 - i) /. 365.0
  done;
  !p

let group_size wanted =
  let rec try_size n = if 1.0 -. all_different n >= wanted then n else try_size (n + 1) in
  try_size 1

let () = assert (group_size 0.5 = 23)

(* === online statistics === *)
type stats = { mutable n : int; mutable mu : float; mutable m2 : float }

let observe s x =
  s.n <- s.n + 1;
  let delta = x -. s.mu in
  s.mu <- s.mu +. delta /. float s.n;
  s.m2 <- s.m2 +. delta *. (x -. s.mu)

let spread readings =
  let s = { n = 0; mu = 0.; m2 = 0. } in
  List.iter (observe s) readings;
  if s.n < 2 then None else Some (sqrt (s.m2 /. float (s.n - 1)))

(* === grade point average === *)
let points letter =
  match letter with
  | 'A' -> 4.0
  | 'B' -> 3.0
  | 'C' -> 2.0
  | _ -> 0.0

let gpa courses =
  let credits = ref 0 and earned = ref 0.0 in
  List.iter (fun (grade, c) ->
      credits := !credits + c;
      earned := !earned +. points grade *. float_of_int c) courses;
  !earned /. float_of_int !credits

let honours = gpa [('A', 4); ('C', 3); ('B', 3)] >= 3.5

(* === diving scores === *)
let drop_ends marks =
  match List.sort compare marks with
  | [] | [_] -> []
  | _ :: rest -> List.tl (List.rev rest)

let dive_score (difficulty, marks) =
  difficulty *. List.fold_left ( +. ) 0. (drop_ends marks)

let () = print_float (dive_score (2.8, [7.5; 8.; 6.5; 9.; 8.]))

(* === chi squared die === *)
let expected counts = float (Array.fold_left (+) 0 counts) /. float (Array.length counts)

let chi2 counts =
  let e = expected counts in
  Array.fold_left (fun acc o -> acc +. (float o -. e) ** 2. /. e) 0. counts

let verdict counts = if chi2 counts > 11.07 then "loaded" else "fair"

let () = print_endline (verdict [| 9; 11; 8; 12; 10; 30 |])

(* === rescaling data === *)
let bounds (a : float array) : float * float =
  Array.fold_left (fun (lo, hi) x -> (min lo x, max hi x)) (a.(0), a.(0)) a

let normalise (a : float array) : unit =
  let lo, hi = bounds a in
  for i = 0 to Array.length a - 1 do
    a.(i) <- (a.(i) -. lo) /. (hi -. lo)
  done

let altitudes = [| -28.; 310.; 1045. |]
let () = normalise altitudes

(* === missing measurements === *)
let rec known = function
  | [] -> []
  | None :: t -> known t
  | Some x :: t -> x :: known t

let fill_gaps samples =
  let k = known samples in
  let avg = List.fold_right (+.) k 0. /. float (List.length k) in
  List.map (function Some x -> x | None -> avg) samples

let repaired = fill_gaps [Some 3.2; None; Some (-1.4)]

(* === nearest neighbour label === *)
let gap a b =
  let s = ref 0. in
  Array.iteri (fun i x -> s := !s +. abs_float (x -. b.(i))) a;
  !s

let classify examples query =
  let label = ref "unknown" and closest = ref infinity in
  List.iter (fun (features, l) ->
      let d = gap features query in
      if d < !closest then begin closest := d; label := l end) examples;
  !label

let fruit = classify [([|7.; 150.|], "apple"); ([|2.; 8.|], "cherry")] [|3.; 12.|]

(* === elo ratings === *)
let expectation ra rb = 1. /. (1. +. 10. ** (float (rb - ra) /. 400.))

let update (ra, rb) result =
  let change = truncate (32. *. (result -. expectation ra rb)) in
  (ra + change, rb - change)

let after_match = List.fold_left update (1500, 1620) [1.; 0.5; 0.]

let () = Printf.printf "%d v %d\n" (fst after_match) (snd after_match)
