(* === blackjack hands === *)
type card = Ace | Face | Pip of int

let low = function Ace -> 1 | Face -> 10 | Pip n -> n

let score hand =
  let hard = List.fold_left (fun s c -> s + low c) 0 hand in
  if List.mem Ace hand && hard <= 11 then hard + 10 else hard

let rec dealer hand deck =
  match deck with
  | c :: rest when score hand < 17 -> dealer (c :: hand) rest
  | _ -> hand

let () = print_int (score (dealer [] [Pip 5; Ace; Face; Pip 4]))
(* === who takes the trick === *)
type suit = Clubs | Diamonds | Hearts | Spades
type card = int * suit

let beats (trump : suit) ((r1, s1) : card) ((r2, s2) : card) : bool =
  if s1 = s2 then r1 > r2 else s1 = trump

let taker trump plays =
  match plays with
  | [] -> failwith "empty trick"
  | lead :: others ->
    fst (List.fold_left (fun (p, c) (q, d) -> if beats trump d c then (q, d) else (p, c)) lead others)

let w = taker Spades [("N", (10, Hearts)); ("E", (2, Spades))]
(* === noughts and crosses === *)
type mark = X | O | Free

let lines = [[0;1;2]; [3;4;5]; [6;7;8]; [0;3;6]; [1;4;7]; [2;5;8]; [0;4;8]; [2;4;6]]

let wins board m = List.exists (List.for_all (fun i -> List.nth board i = m)) lines

let put board i m = List.mapi (fun j old -> if i = j then m else old) board

let winning_moves board m =
  List.filter (fun i -> List.nth board i = Free && wins (put board i m) m) (List.init 9 (fun i -> i))
(* === queens === *)
let safe col placed =
  let rec ok d = function
    | [] -> true
    | c :: cs -> c <> col && abs (c - col) <> d && ok (d + 1) cs
  in ok 1 placed;;

let rec queens n row =
  if row = 0 then [[]]
  else
    List.concat_map
      (fun p -> List.filter_map (fun c -> if safe c p then Some (c :: p) else None) (List.init n succ))
      (queens n (row - 1));;

List.length (queens 6 6);;
(* === rock paper scissors === *)
type throw = Rock | Paper | Scissors

let counter = function Rock -> Paper | Paper -> Scissors | Scissors -> Rock

let round (a, b) = if a = b then (0, 0) else if a = counter b then (1, 0) else (0, 1)

let rec tally = function
  | [] -> (0, 0)
  | r :: rs ->
    let (p, q) = round r and (ps, qs) = tally rs in
    (p + ps, q + qs)

let () = assert (tally [(Rock, Scissors); (Paper, Paper)] = (1, 0))
(* === sliding tiles together === *)
let rec fuse = function
  | a :: b :: rest when a = b -> (a + b) :: fuse rest
  | a :: rest -> a :: fuse rest
  | [] -> []

let slide row =
  let packed = fuse (List.filter (fun t -> t > 0) row) in
  packed @ List.init (List.length row - List.length packed) (fun _ -> 0)

let slide_right board = List.map (fun r -> List.rev (slide (List.rev r))) board
(* === domino chains === *)
type domino = D of int * int

let attach end_ (D (a, b)) = if a = end_ then Some b else if b = end_ then Some a else None

let rec longest end_ hand =
  List.fold_left
    (fun best d ->
       match attach end_ d with
       | None -> best
       | Some e -> max best (1 + longest e (List.filter ((<>) d) hand)))
    0 hand

let n = longest 6 [D (6, 1); D (3, 1); D (2, 2)]
(* === code-breaking feedback === *)
let exact secret guess = List.length (List.filter (fun (a, b) -> a = b) (List.combine secret guess))

let occurrences c l = List.length (List.filter ((=) c) l)

let feedback secret guess =
  let shared =
    List.sort_uniq compare guess
    |> List.map (fun c -> min (occurrences c secret) (occurrences c guess))
    |> List.fold_left (+) 0 in
  (exact secret guess, shared - exact secret guess)

let narrow pool guess answer = List.filter (fun s -> feedback s guess = answer) pool
(* === bowling score === *)
let rec frames (n : int) (rolls : int list) : int list =
  if n = 0 then []
  else match rolls with
    | 10 :: (a :: b :: _ as rest) -> (10 + a + b) :: frames (n - 1) rest
    | a :: b :: (c :: _ as rest) when a + b = 10 -> (10 + c) :: frames (n - 1) rest
    | a :: b :: rest -> (a + b) :: frames (n - 1) rest
    | _ -> []

let total (rolls : int list) : int = List.fold_left (+) 0 (frames 10 rolls)

let () = assert (total (List.init 12 (fun _ -> 10)) = 300)
(* === chess piece attacks === *)
type piece = King | Rook | Bishop | Queen | Knight

let gap (f1, r1) (f2, r2) = (abs (Char.code f1 - Char.code f2), abs (r1 - r2))

let rec attacks p a b =
  let (dx, dy) = gap a b in
  match p with
  | King -> max dx dy = 1
  | Rook -> dx = 0 || dy = 0
  | Bishop -> dx = dy
  | Queen -> attacks Rook a b || attacks Bishop a b
  | Knight -> dx * dy = 2

let in_check king enemies = List.exists (fun (p, sq) -> attacks p sq king) enemies;;
in_check ('e', 1) [(Knight, ('f', 3))];;
(* === snakes and ladders === *)
let jumps = [(3, 22); (17, 4); (20, 29)]

let land_on sq = match List.assoc_opt sq jumps with Some t -> t | None -> sq

let advance sq die = if sq + die > 30 then sq else land_on (sq + die)

let rec race (name, sq) other dice =
  match dice with
  | [] -> None
  | d :: ds ->
    let sq' = advance sq d in
    if sq' = 30 then Some name else race other (name, sq') ds

let result = race ("red", 0) ("blue", 0) [3; 2; 6; 1; 2]
(* === tennis scoring === *)
type player = Server | Receiver
type game = Points of int * int | Won of player

let point g p =
  match g with
  | Won _ -> g
  | Points (s, r) ->
    let s, r = if p = Server then s + 1, r else s, r + 1 in
    if max s r >= 4 && abs (s - r) >= 2 then Won p else Points (s, r)

let call rallies =
  match List.fold_left point (Points (0, 0)) rallies with
  | Won _ -> "game"
  | Points (s, r) when s = r && s >= 3 -> "deuce"
  | Points (s, r) -> Printf.sprintf "%d-%d" s r
(* === homework: poker hands === *)
type suit = S | H | D | C
type rank = Num of int | Jack | Queen | King | Ace
type card = Card of rank * suit
type category = High | Pair | TwoPairs | Three | Straight | Flush | FullHouse | Four

let strength (Card (r, _)) =
  match r with Num n -> n | Jack -> 11 | Queen -> 12 | King -> 13 | Ace -> 14

let values hand = List.sort compare (List.map strength hand)

let flush = function
  | [] -> false
  | Card (_, s) :: rest -> List.for_all (fun (Card (_, t)) -> s = t) rest

let rec consecutive = function
  | a :: b :: rest -> b = a + 1 && consecutive (b :: rest)
  | _ -> true

let rec multiplicities = function
  | [] -> []
  | v :: _ as l ->
    let same, others = List.partition (fun w -> w = v) l in
    List.length same :: multiplicities others

let classify hand =
  match List.rev (List.sort compare (multiplicities (values hand))) with
  | 4 :: _ -> Four
  | [3; 2] -> FullHouse
  | _ when flush hand -> Flush
  | _ when consecutive (values hand) -> Straight
  | 3 :: _ -> Three
  | 2 :: 2 :: _ -> TwoPairs
  | 2 :: _ -> Pair
  | _ -> High

let showdown a b =
  let key h = (classify h, List.rev (values h)) in
  if key a > key b then "first" else if key a < key b then "second" else "split"
(* === homework: four in a row === *)
type disc = Red | Yellow
type board = disc list list

exception Column_full of int

let new_board : board = List.init 7 (fun _ -> [])

let opponent = function Red -> Yellow | Yellow -> Red

let drop (b : board) (col : int) (d : disc) : board =
  List.mapi
    (fun i pile ->
       if i <> col then pile
       else if List.length pile = 6 then raise (Column_full col)
       else pile @ [d])
    b

let cell (b : board) (c, r) =
  if c < 0 || c > 6 || r < 0 then None else List.nth_opt (List.nth b c) r

let rec stretch b d (c, r) (dc, dr) =
  if cell b (c, r) = Some d then 1 + stretch b d (c + dc, r + dr) (dc, dr) else 0

let connects b d col =
  let p = (col, List.length (List.nth b col) - 1) in
  List.exists
    (fun (dc, dr) -> stretch b d p (dc, dr) + stretch b d p (-dc, -dr) > 4)
    [(1, 0); (0, 1); (1, 1); (1, -1)]

let rec referee b d = function
  | [] -> None
  | col :: later ->
    let b' = drop b col d in
    if connects b' d col then Some d else referee b' (opponent d) later

let () = assert (referee new_board Red [0; 1; 0; 1; 0; 1; 0] = Some Red)
