(* === iterate a function === *)
let compose f g = fun x -> f (g x)

let rec ntimes n f = if n = 0 then fun x -> x else compose f (ntimes (n - 1) f)

let times a b = ntimes a ((+) b) 0
let power a b = ntimes b (times a) 1

let () = assert (power 2 5 = 32)
(* === numerical derivative === *)
let deriv (f : float -> float) (h : float) : float -> float =
  fun x -> (f (x +. h) -. f (x -. h)) /. (2. *. h)

let rec newton f x steps =
  if steps = 0 then x
  else newton f (x -. f x /. deriv f 0.001 x) (steps - 1)

let cube_root a = newton (fun x -> x *. x *. x -. a) 1.0 30
(* === sets as predicates === *)
type 'a set = 'a -> bool

let empty : 'a set = fun _ -> false
let insert x (s : 'a set) : 'a set = fun y -> y = x || s y
let inter s t = fun x -> s x && t x

let from_list l = List.fold_right insert l empty

let rec list_between s lo hi =
  if lo > hi then []
  else if s lo then lo :: list_between s (lo + 1) hi
  else list_between s (lo + 1) hi

let evens = list_between (inter (from_list [1; 2; 4]) (fun n -> n mod 2 = 0)) 0 9
(* === general summation === *)
let rec accumulate combine neutral term a b =
  if a > b then neutral
  else combine (term a) (accumulate combine neutral term (a + 1) b);;

let fact n = accumulate ( * ) 1 (fun i -> i) 1 n;;

let approx_e n = accumulate (+.) 0.0 (fun i -> 1.0 /. float (fact i)) 0 n;;

approx_e 10;;
(* === curry and uncurry === *)
let uncurry f (a, b) = f a b
let flip f a b = f b a

let rec zip = function
  | (x :: xs, y :: ys) -> (x, y) :: zip (xs, ys)
  | _ -> []

let zip_with f xs ys = List.map (uncurry f) (zip (xs, ys))

let gaps l = zip_with (flip (-)) l (List.tl l)
(* === church numerals === *)
let zero f x = x
let next n f x = f (n f x)
let plus m n f x = m f (n f x)

let to_int n = n (fun k -> k + 1) 0

let () =
  let two = next (next zero) in
  print_int (to_int (plus two (next two)))
(* === password rules === *)
let all_of rules x = List.for_all (fun rule -> rule x) rules

let has test s = List.exists test (List.of_seq (String.to_seq s))

let between lo hi c = lo <= c && c <= hi

let strong =
  all_of [ (fun s -> String.length s >= 8);
           has (between '0' '9');
           has (between 'A' 'Z') ]

let weak_ones = List.filter (fun p -> not (strong p)) ["hello"; "Camel2camel"]
(* === take while and drop while === *)
let rec span p lst =
  match lst with
  | x :: rest when p x ->
    let (yes, no) = span p rest in
    (x :: yes, no)
  | _ -> ([], lst)

let rec split_when sep lst =
  match span (fun x -> not (sep x)) lst with
  | (chunk, []) -> [chunk]
  | (chunk, _ :: rest) -> chunk :: split_when sep rest

let _ = split_when ((=) 0) [1; 2; 0; 3; 0; 4]
(* === area under a curve === *)
let trapezoid f a b = (b -. a) *. (f a +. f b) /. 2.

let integrate f a b n =
  let dx = (b -. a) /. float_of_int n in
  let rec sum i =
    if i = n then 0.
    else
      let x = a +. float_of_int i *. dx in
      trapezoid f x (x +. dx) +. sum (i + 1)
  in
  sum 0

let pi = 4. *. integrate (fun x -> sqrt (1. -. x *. x)) 0. 1. 1000
(* === dictionary as a function === *)
let nothing = fun _ -> None

let bind key value dict = fun k -> if k = key then Some value else dict k

let get_or dict default key =
  match dict key with Some v -> v | None -> default

let legs = nothing |> bind "cat" 4 |> bind "hen" 2

let count_legs animals =
  animals |> List.map (get_or legs 0) |> List.fold_left (+) 0
(* === chained comparators === *)
let by key a b = compare (key a) (key b)
let descending cmp a b = cmp b a

let then_ first second a b =
  let c = first a b in
  if c <> 0 then c else second a b

let ranking scores = List.sort (then_ (descending (by snd)) (by fst)) scores

let podium = ranking [("kim", 7); ("abe", 9); ("joy", 7)]
(* === first integer satisfying a test === *)
let rec first_from (p : int -> bool) (n : int) : int =
  if p n then n else first_from p (n + 1)

let divides d n = n mod d = 0

let smallest_factor n = first_from (fun d -> divides d n) 2

let next_prime n = first_from (fun k -> smallest_factor k = k) (max 2 (n + 1));;

print_int (next_prime 90); print_newline ();;
(* === difference lists === *)
let single x = fun tail -> x :: tail
let ( ++ ) f g = fun tail -> f (g tail)
let to_list d = d []

let rec hanoi n src via dst =
  if n = 0 then fun tail -> tail
  else hanoi (n - 1) src dst via ++ single (src, dst) ++ hanoi (n - 1) via src dst

let moves = to_list (hanoi 3 'A' 'B' 'C')
(* === homework: pictures as functions === *)
type point = float * float
type picture = point -> bool

let disc (r : float) : picture = fun (x, y) -> x *. x +. y *. y <= r *. r

let box w h : picture =
  fun (x, y) -> abs_float x <= w /. 2. && abs_float y <= h /. 2.

let shift (dx, dy) (p : picture) : picture = fun (x, y) -> p (x -. dx, y -. dy)

let combine op (p : picture) (q : picture) : picture = fun pt -> op (p pt) (q pt)

let ring outer inner = combine (fun a b -> a && not b) (disc outer) (disc inner)

let overlay pictures = List.fold_left (combine (||)) (fun _ -> false) pictures

let render_row pic size y =
  String.init (2 * size + 1) (fun i ->
      if pic (float_of_int (i - size), float_of_int y) then '#' else '.')

let render pic size =
  let rec rows y =
    if y < -size then []
    else render_row pic size y :: rows (y - 1)
  in
  String.concat "\n" (rows size)

let () =
  let key = overlay [ring 4. 2.; shift (6., 0.) (box 6. 1.)] in
  print_endline (render key 10)
