(* === selection sort === *)
let swap a i j =
  let tmp = a.(i) in
  a.(i) <- a.(j);
  a.(j) <- tmp

let index_of_min a from =
  let best = ref from in
  for i = from + 1 to Array.length a - 1 do
    if a.(i) < a.(!best) then best := i
  done;
  !best

let selection_sort a =
  for i = 0 to Array.length a - 2 do
    swap a i (index_of_min a i)
  done

(* === insertion sort with a comparison === *)
let sink cmp arr k =
  let v = arr.(k) in
  let j = ref k in
  while !j > 0 && cmp arr.(!j - 1) v > 0 do
    arr.(!j) <- arr.(!j - 1);
    decr j
  done;
  arr.(!j) <- v

let isort cmp arr =
  for k = 1 to Array.length arr - 1 do sink cmp arr k done

let words = [| "pear"; "fig"; "banana" |]
let () = isort (fun x y -> String.length x - String.length y) words

(* === bubble passes === *)
let one_pass (t : int array) : bool =
  let changed = ref false in
  for i = 1 to Array.length t - 1 do
    if t.(i-1) > t.(i) then begin
      let x = t.(i) in
      t.(i) <- t.(i-1);
      t.(i-1) <- x;
      changed := true
    end
  done;
  !changed

let passes_needed (t : int array) : int =
  let n = ref 0 in
  while one_pass t do incr n done;
  !n

(* === counting sort === *)
let tally top data =
  let c = Array.make (top + 1) 0 in
  Array.iter (fun v -> c.(v) <- c.(v) + 1) data;
  c;;

let counting_sort data =
  let c = tally (Array.fold_left max 0 data) data in
  let pos = ref 0 in
  Array.iteri (fun v k ->
      Array.fill data !pos k v;
      pos := !pos + k) c;;

counting_sort [|3; 0; 2; 3; 1|];;

(* === binary search === *)
let rec search (a, key, lo, hi) =
  if lo > hi then None
  else
    let mid = (lo + hi) / 2 in
    if a.(mid) = key then Some mid
    else if a.(mid) < key then search (a, key, mid + 1, hi)
    else search (a, key, lo, mid - 1)

let contains a key =
  match search (a, key, 0, Array.length a - 1) with
  | Some _ -> true
  | None -> false

let () = assert (contains [|2; 3; 5; 7|] 5)

(* === quicksort homework === *)
let exchange v i j =
  if i <> j then begin
    let old = v.(i) in
    v.(i) <- v.(j);
    v.(j) <- old
  end

let partition v left right =
  let pivot = v.(right) in
  let wall = ref left in
  for k = left to right - 1 do
    if v.(k) <= pivot then begin
      exchange v k !wall;
      incr wall
    end
  done;
  exchange v !wall right;
  !wall

let quicksort v =
  let rec go left right =
    if left < right then begin
      let p = partition v left right in
      go left (p - 1);
      go (p + 1) right
    end
  in
  go 0 (Array.length v - 1)

let is_sorted v =
  let rec from i = i >= Array.length v || (v.(i - 1) <= v.(i) && from (i + 1)) in
  from 1

let trial size =
  let v = Array.init size (fun _ -> Random.int 1000) in
  quicksort v;
  is_sorted v

let () =
  List.iter (fun n -> Printf.printf "size %d: %b\n" n (trial n)) [0; 1; 50]

(* === merge sort on arrays === *)
let merge a b =
  let n = Array.length a and m = Array.length b in
  let res = Array.append a b in
  let i = ref 0 and j = ref 0 in
  for k = 0 to n + m - 1 do
    if !j = m || (!i < n && a.(!i) <= b.(!j)) then (res.(k) <- a.(!i); incr i)
    else (res.(k) <- b.(!j); incr j)
  done;
  res

let rec msort a =
  let n = Array.length a in
  if n < 2 then a
  else merge (msort (Array.sub a 0 (n / 2))) (msort (Array.sub a (n / 2) (n - n / 2)))

(* === pancake sort === *)
let flip stack k =
  for i = 0 to k / 2 do
    let p = stack.(i) in
    stack.(i) <- stack.(k - i);
    stack.(k - i) <- p
  done

let rec widest stack k =
  if k = 0 then 0
  else let w = widest stack (k - 1) in
    if stack.(k) > stack.(w) then k else w

let pancake stack =
  for k = Array.length stack - 1 downto 1 do
    flip stack (widest stack k);
    flip stack k
  done

(* === ranks of runners === *)
let order_by times =
  let idx = Array.init (Array.length times) (fun i -> i) in
  Array.sort (fun i j -> compare times.(i) times.(j)) idx;
  idx

let ranks times =
  let r = Array.make (Array.length times) 0 in
  Array.iteri (fun place who -> r.(who) <- place + 1) (order_by times);
  r

let _ = ranks [| 10.4; 9.9; 11.2 |]

(* === bucket sort of fractions === *)
let bucket_of n x = min (n - 1) (int_of_float (x *. float n))

let scatter n xs =
  let buckets = Array.make n [] in
  List.iter (fun x ->
      let b = bucket_of n x in
      buckets.(b) <- x :: buckets.(b)) xs;
  buckets

let bucket_sort xs =
  Array.fold_right (fun b acc -> List.sort compare b @ acc) (scatter 10 xs) []

(* === count inversions === *)
let smaller_after a i =
  let c = ref 0 in
  for j = i + 1 to Array.length a - 1 do
    if a.(j) < a.(i) then c := !c + 1
  done;
  !c

let inversions a = Array.fold_left (+) 0 (Array.mapi (fun i _ -> smaller_after a i) a)

let parity a = if inversions a mod 2 = 0 then "even" else "odd"

(* === three colours === *)
type colour = Red | White | Blue

let how_many c flag = Array.fold_left (fun n x -> if x = c then n + 1 else n) 0 flag

let arrange flag =
  let r = how_many Red flag and w = how_many White flag in
  for i = 0 to Array.length flag - 1 do
    flag.(i) <- (if i < r then Red else if i < r + w then White else Blue)
  done

let () = arrange [| Blue; Red; White; Red |]

(* === lower bound and occurrences === *)
let lower_bound (sorted : int array) (x : int) : int =
  let lo = ref 0 in
  let hi = ref (Array.length sorted) in
  while !lo < !hi do
    let m = !lo + (!hi - !lo) / 2 in
    if sorted.(m) < x then lo := m + 1 else hi := m
  done;
  !lo

let occurrences sorted x = lower_bound sorted (x + 1) - lower_bound sorted x

let () = print_int (occurrences [|1; 4; 4; 4; 9|] 4)

(* === heap sift down === *)
let left i = 2 * i + 1

let rec sift h size i =
  let l = left i in
  if l < size then begin
    let c = if l + 1 < size && h.(l + 1) > h.(l) then l + 1 else l in
    if h.(c) > h.(i) then begin
      let t = h.(c) in
      h.(c) <- h.(i); h.(i) <- t;
      sift h size c
    end
  end

let heapify h =
  let n = Array.length h in
  for i = n / 2 downto 0 do sift h n i done

(* === podium === *)
let sorted_copy scores =
  let c = Array.copy scores in
  Array.stable_sort (fun (_, a) (_, b) -> b - a) c;
  c

let podium scores =
  if Array.length scores < 3 then failwith "not enough players"
  else Array.map fst (Array.sub (sorted_copy scores) 0 3)

let () =
  podium [| ("Ada", 7); ("Bo", 12); ("Cy", 9); ("Di", 3) |]
  |> Array.iter print_endline
