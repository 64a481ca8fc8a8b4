(* === matching brackets === *)
let closer = function '(' -> Some ')' | '[' -> Some ']' | '{' -> Some '}' | _ -> None

let balanced text =
  let waiting = Stack.create () in
  let good = ref true in
  String.iter (fun c ->
      match closer c with
      | Some d -> Stack.push d waiting
      | None ->
        if String.contains ")]}" c && Stack.pop_opt waiting <> Some c then good := false) text;
  !good && Stack.is_empty waiting

let () = assert (balanced "{a[i]}")

(* === hot potato === *)
let queue_of l =
  let q = Queue.create () in
  List.iter (fun x -> Queue.add x q) l;
  q

let pass q times = for _ = 1 to times do Queue.add (Queue.take q) q done

let winner children count =
  let q = queue_of children in
  while Queue.length q > 1 do
    pass q count;
    print_endline (Queue.take q ^ " is out")
  done;
  Queue.peek q

(* === cpu scheduler homework === *)
type job = { pid : int; arrival : int; mutable remaining : int }

let clock = ref 0
let ready : job Queue.t = Queue.create ()
let finish_times : (int, int) Hashtbl.t = Hashtbl.create 8

let submit pid burst =
  Queue.push { pid; arrival = !clock; remaining = burst } ready

let run_slice quantum j =
  let used = min quantum j.remaining in
  clock := !clock + used;
  j.remaining <- j.remaining - used;
  if j.remaining > 0 then Queue.push j ready
  else Hashtbl.add finish_times j.pid (!clock - j.arrival)

let run_all quantum =
  while not (Queue.is_empty ready) do
    run_slice quantum (Queue.pop ready)
  done

let mean_turnaround () =
  let sum = Hashtbl.fold (fun _ t acc -> acc + t) finish_times 0 in
  float_of_int sum /. float_of_int (Hashtbl.length finish_times)

let () =
  submit 1 7;
  submit 2 3;
  submit 3 5;
  run_all 2;
  Printf.printf "done at %d, mean %.2f\n" !clock (mean_turnaround ())

(* === browser buttons === *)
type browser = { mutable page : string; back : string Stack.t; forward : string Stack.t }

let go b url =
  Stack.push b.page b.back;
  Stack.clear b.forward;
  b.page <- url

let shift b source dest =
  if not (Stack.is_empty source) then begin
    Stack.push b.page dest;
    b.page <- Stack.pop source
  end

let go_back b = shift b b.back b.forward
let go_forward b = shift b b.forward b.back

(* === next warmer day === *)
let waits temps =
  let answer = Array.make (Array.length temps) 0 in
  let pending = Stack.create () in
  for day = 0 to Array.length temps - 1 do
    while not (Stack.is_empty pending) && temps.(Stack.top pending) < temps.(day) do
      let d = Stack.pop pending in
      answer.(d) <- day - d
    done;
    Stack.push day pending
  done;
  answer

let longest_wait temps = Array.fold_left max 0 (waits temps)
let w = longest_wait [| 3.; -1.; 0.5; 6. |]

(* === page faults === *)
let in_memory page frames = Queue.fold (fun found p -> found || p = page) false frames;;

let faults size requests =
  let frames = Queue.create () and n = ref 0 in
  let access page =
    if not (in_memory page frames) then begin
      incr n;
      if Queue.length frames = size then ignore (Queue.pop frames);
      Queue.push page frames
    end in
  List.iter access requests;
  !n;;

faults 3 [1; 2; 3; 4; 1; 2; 5];;

(* === stack with minimum === *)
let push x s =
  let low = if Stack.is_empty s then x else min x (snd (Stack.top s)) in
  Stack.push (x, low) s

let minimum s = let (_, low) = Stack.top s in low

let () =
  let s = Stack.create () in
  push 4 s; push (-2) s; push 9 s;
  print_int (minimum s)

(* === water jugs === *)
let moves (a, b) =
  let ab = min a (5 - b) and ba = min b (3 - a) in
  [(3, b); (a, 5); (0, b); (a, 0); (a - ab, b + ab); (a + ba, b - ba)]

let solve goal =
  let seen = Hashtbl.create 24 and todo = Queue.create () in
  Queue.add ((0, 0), 0) todo;
  let rec search () =
    match Queue.take_opt todo with
    | None -> None
    | Some ((_, b), n) when b = goal -> Some n
    | Some (state, n) ->
      if not (Hashtbl.mem seen state) then begin
        Hashtbl.add seen state n;
        List.iter (fun s -> Queue.add (s, n + 1) todo) (moves state)
      end;
      search ()
  in
  search ()

(* === simplify a path === *)
let handle (dirs : string Stack.t) (part : string) : unit =
  match part with
  | "" | "." -> ()
  | ".." -> if Stack.length dirs > 0 then ignore (Stack.pop dirs)
  | name -> Stack.push name dirs

let simplify path =
  let dirs = Stack.create () in
  List.iter (handle dirs) (String.split_on_char '/' path);
  Stack.fold (fun acc d -> "/" ^ d ^ acc) "" dirs

let () = assert (simplify "/a/./b/../c" = "/a/c")

(* === emergency room === *)
type urgency = Critical | Serious | Minor

let slot = function Critical -> 0 | Serious -> 1 | Minor -> 2

let admit lines (patient : string) u = Queue.push patient lines.(slot u)

let next_patient lines =
  let rec look i =
    if i = Array.length lines then None
    else try Some (Queue.pop lines.(i)) with Queue.Empty -> look (i + 1)
  in
  look 0

let first =
  let lines = Array.init 3 (fun _ -> Queue.create ()) in
  admit lines "Wu" Minor;
  admit lines "Diaz" Serious;
  next_patient lines

(* === binary numerals from a queue === *)
let expand q =
  let s = Queue.pop q in
  Queue.push (s ^ "0") q;
  Queue.push (s ^ "1") q;
  s

let binaries n =
  let q = Queue.create () in
  Queue.push "1" q;
  Array.init n (fun _ -> expand q)

let () = Array.iter print_endline (binaries 6)

(* === stack machine === *)
type instr = Push of float | Dup | Mul | Neg

let step st = function
  | Push x -> Stack.push x st
  | Dup -> Stack.push (Stack.top st) st
  | Neg -> Stack.push (-. (Stack.pop st)) st
  | Mul -> let a = Stack.pop st in Stack.push (a *. Stack.pop st) st

let run code =
  let st = Stack.create () in
  try
    Array.iter (step st) code;
    Ok (Stack.pop st)
  with Stack.Empty -> Error "underflow"

let r = run [| Push (-1.5); Dup; Mul |]

(* === rate limiter === *)
let forget_before limit q =
  while not (Queue.is_empty q) && Queue.peek q < limit do
    ignore (Queue.take q)
  done

let limiter allowed window =
  let recent = Queue.create () in
  fun now ->
    forget_before (now -. window) recent;
    if Queue.length recent >= allowed then false
    else (Queue.add now recent; true)

let accepted = List.filter (limiter 2 1.0) [0.1; 0.2; 0.3; 1.5]

(* === inorder without recursion === *)
type t = Tip | Bin of t * int * t

let rec push_left s = function
  | Tip -> ()
  | Bin (l, v, r) -> Stack.push (v, r) s; push_left s l

let iter_inorder f tree =
  let s = Stack.create () in
  push_left s tree;
  while not (Stack.is_empty s) do
    let v, right = Stack.pop s in
    f v;
    push_left s right
  done

let sum tree = let acc = ref 0 in iter_inorder (fun v -> acc := !acc + v) tree; !acc
