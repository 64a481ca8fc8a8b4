(* === matrix product === *)
let dims m = (Array.length m, Array.length m.(0))

let mult a b =
  let (n, p) = dims a and (p', q) = dims b in
  if p <> p' then invalid_arg "mult";
  let c = Array.make_matrix n q 0 in
  for i = 0 to n - 1 do
    for j = 0 to q - 1 do
      for k = 0 to p - 1 do
        c.(i).(j) <- c.(i).(j) + a.(i).(k) * b.(k).(j)
      done
    done
  done;
  c

let square m = mult m m

(* === symmetric matrices === *)
let column m j = Array.map (fun row -> row.(j)) m
let transpose m = Array.init (Array.length m.(0)) (column m)
let symmetric m = m = transpose m

let () =
  if symmetric [| [|1; 7|]; [|7; 2|] |] then print_endline "symmetric"
  else print_endline "not symmetric"

(* === magic square === *)
let line_sum n cell =
  let s = ref 0 in
  for k = 0 to n - 1 do s := !s + cell k done;
  !s

let is_magic sq =
  let n = Array.length sq in
  let goal = line_sum n (fun k -> sq.(k).(k)) in
  let ok = ref (line_sum n (fun k -> sq.(k).(n - 1 - k)) = goal) in
  for i = 0 to n - 1 do
    if line_sum n (fun k -> sq.(i).(k)) <> goal then ok := false;
    if line_sum n (fun k -> sq.(k).(i)) <> goal then ok := false
  done;
  !ok

(* === determinant by minors === *)
let without k a =
  Array.init (Array.length a - 1) (fun i -> if i < k then a.(i) else a.(i + 1))

let minor m i j = Array.map (without j) (without i m)

let rec det m =
  match Array.length m with
  | 0 -> 1.
  | n ->
    let total = ref 0. and sign = ref 1. in
    for j = 0 to n - 1 do
      total := !total +. !sign *. m.(0).(j) *. det (minor m 0 j);
      sign := -. !sign
    done;
    !total

(* === gaussian elimination homework === *)
exception Singular of int

let find_pivot (a : float array array) (col : int) : int =
  let best = ref col in
  for r = col + 1 to Array.length a - 1 do
    if abs_float a.(r).(col) > abs_float a.(!best).(col) then best := r
  done;
  if abs_float a.(!best).(col) < 1e-12 then raise (Singular col);
  !best

let scale_row row factor =
  Array.iteri (fun j x -> row.(j) <- x *. factor) row

let subtract_row target source factor =
  for j = 0 to Array.length target - 1 do
    target.(j) <- target.(j) -. factor *. source.(j)
  done

let solve a b =
  let n = Array.length b in
  let aug = Array.mapi (fun i row -> Array.append row [| b.(i) |]) a in
  for c = 0 to n - 1 do
    let p = find_pivot aug c in
    let row = aug.(p) in
    aug.(p) <- aug.(c);
    aug.(c) <- row;
    scale_row row (1.0 /. row.(c));
    for r = 0 to n - 1 do
      if r <> c then subtract_row aug.(r) row aug.(r).(c)
    done
  done;
  Array.map (fun row -> row.(n)) aug

let () =
  try
    let x = solve [| [| 2.; 1. |]; [| 1.; -3. |] |] [| 5.; -1. |] in
    Array.iteri (Printf.printf "x%d = %g\n") x
  with Singular c -> Printf.printf "no pivot in column %d\n" c

(* === grey image filters === *)
type image = int array array

let map_pixels (f : int -> int) (img : image) : image = Array.map (Array.map f) img

let negative img = map_pixels (fun p -> 255 - p) img

let brighten ratio img =
  map_pixels (fun p -> min 255 (truncate (float p *. ratio))) img

let result = brighten 1.2 (negative [| [|0; 128|]; [|200; 255|] |])

(* === rotate a grid === *)
let quarter_turn g =
  let h = Array.length g and w = Array.length g.(0) in
  let r = Array.make_matrix w h ' ' in
  for y = 0 to h - 1 do
    for x = 0 to w - 1 do
      r.(x).(h - 1 - y) <- g.(y).(x)
    done
  done;
  r;;

let rec turn n g = if n <= 0 then g else turn (n - 1) (quarter_turn g);;

turn 3 [| [|'#'; '.'|]; [|'#'; '#'|] |];;

(* === markov weather === *)
let dot u v = Array.fold_left (+.) 0.0 (Array.map2 ( *. ) u v)
let apply m v = Array.map (fun row -> dot row v) m

let forecast m today days =
  let state = ref today in
  for _ = 1 to days do
    state := apply m !state
  done;
  !state

let sunny = (forecast [| [|0.9; 0.5|]; [|0.1; 0.5|] |] [|1.0; 0.0|] 7).(0)

(* === saddle points === *)
let is_saddle m (i, j) =
  let v = m.(i).(j) in
  Array.for_all (fun x -> x <= v) m.(i) && Array.for_all (fun row -> row.(j) >= v) m

let saddles m =
  let found = ref [] in
  for i = 0 to Array.length m - 1 do
    for j = 0 to Array.length m.(i) - 1 do
      if is_saddle m (i, j) then found := (i, j) :: !found
    done
  done;
  List.rev !found

(* === sparse to dense === *)
let dense rows cols entries =
  let m = Array.make_matrix rows cols 0.0 in
  List.iter (fun (r, c, v) -> m.(r).(c) <- v) entries;
  m

let trace m =
  let rec go i acc = if i < 0 then acc else go (i - 1) (acc +. m.(i).(i)) in
  go (Array.length m - 1) 0.0

let () = print_float (trace (dense 3 3 [(0, 0, 1.5); (2, 2, -4.0); (1, 2, 8.0)]))

(* === sudoku candidates === *)
let allowed grid r c d =
  let clash = ref false in
  for k = 0 to 8 do
    let br = r / 3 * 3 + k / 3 and bc = c / 3 * 3 + k mod 3 in
    if grid.(r).(k) = d || grid.(k).(c) = d || grid.(br).(bc) = d then clash := true
  done;
  not !clash

let candidates grid r c =
  if grid.(r).(c) <> 0 then []
  else List.filter (allowed grid r c) (List.init 9 succ)

(* === cinema seats === *)
let room = Array.make_matrix 8 12 None

let book name (row, seat) =
  match room.(row).(seat) with
  | Some other -> print_endline ("taken by " ^ other); false
  | None -> room.(row).(seat) <- Some name; true

let book_pair name row seat =
  book name (row, seat) && book name (row, seat + 1)

let () = ignore (book_pair "Okafor" 3 5)

(* === box blur === *)
let get img x y =
  try img.(y).(x) with Invalid_argument _ -> 0

let around img x y =
  let sum = ref 0 in
  for dy = -1 to 1 do
    for dx = -1 to 1 do
      sum := !sum + get img (x + dx) (y + dy)
    done
  done;
  !sum / 9

let blur img = Array.mapi (fun y line -> Array.mapi (fun x _ -> around img x y) line) img

(* === flat matrix === *)
type mat = { width : int; cells : float array }

let create h w = { width = w; cells = Array.make (h * w) 0. }
let set m i j v = m.cells.(i * m.width + j) <- v

let identity n =
  let m = create n n in
  for i = 0 to n - 1 do set m i i 1. done;
  m

(* === pascal triangle === *)
let next_row prev =
  let n = Array.length prev in
  Array.init (n + 1) (fun k -> if k = 0 || k = n then 1 else prev.(k - 1) + prev.(k))

let triangle n =
  let t = Array.make (n + 1) [| 1 |] in
  for i = 1 to n do
    t.(i) <- next_row t.(i - 1)
  done;
  t

let () = assert ((triangle 5).(5).(2) = 10)
