(* === the next day === *)
let leap y = y mod 4 = 0 && (y mod 100 <> 0 || y mod 400 = 0)

let month_length m y =
  match m with
  | 2 -> if leap y then 29 else 28
  | 4 | 6 | 9 | 11 -> 30
  | _ -> 31

let tomorrow (d, m, y) =
  if d < month_length m y then (d + 1, m, y)
  else if m < 12 then (1, m + 1, y)
  else (1, 1, y + 1)

let () = assert (tomorrow (28, 2, 2024) = (29, 2, 2024))
(* === working days === *)
type day = Mon | Tue | Wed | Thu | Fri | Sat | Sun

let after = function
  | Mon -> Tue | Tue -> Wed | Wed -> Thu | Thu -> Fri | Fri -> Sat | Sat -> Sun | Sun -> Mon

let weekend d = d = Sat || d = Sun

let rec delivery d working =
  if working = 0 then d
  else delivery (after d) (if weekend (after d) then working else working - 1);;

delivery Thu 3;;
(* === age in years === *)
type date = int * int * int

let birthday_passed ((_, bm, bd) : date) ((_, m, d) : date) : bool = (m, d) >= (bm, bd)

let year ((y, _, _) : date) : int = y

let age (born : date) (today : date) : int =
  year today - year born - (if birthday_passed born today then 0 else 1)

let voters today people = List.filter (fun (_, born) -> age born today >= 18) people
(* === twelve-hour clock === *)
type half = AM | PM
type time = Time of int * int * half

let minutes (Time (h, m, p)) = (h mod 12 + (if p = PM then 12 else 0)) * 60 + m

let of_minutes n =
  let h = n / 60 mod 24 in
  Time ((if h mod 12 = 0 then 12 else h mod 12), n mod 60, if h < 12 then AM else PM)

let later t delay = of_minutes (minutes t + delay)

let landing = later (Time (11, 40, PM)) 95
(* === day of the week === *)
let names = ["Saturday"; "Sunday"; "Monday"; "Tuesday"; "Wednesday"; "Thursday"; "Friday"]

let zeller d m y =
  let m, y = if m < 3 then m + 12, y - 1 else m, y in
  (d + 13 * (m + 1) / 5 + y + y / 4 - y / 100 + y / 400) mod 7

let weekday d m y = List.nth names (zeller d m y)

let unlucky_months y = List.filter (fun m -> weekday 13 m y = "Friday") (List.init 12 succ)
(* === durations in words === *)
let units = [(86400, "day"); (3600, "hour"); (60, "minute"); (1, "second")]

let plural n word = string_of_int n ^ " " ^ word ^ (if n > 1 then "s" else "")

let rec pieces secs = function
  | [] -> []
  | (size, _) :: us when secs < size -> pieces secs us
  | (size, word) :: us -> plural (secs / size) word :: pieces (secs mod size) us

let () = print_endline (String.concat ", " (pieces 93784 units))
(* === reading iso dates === *)
let plausible (_, m, d) = 1 <= m && m <= 12 && 1 <= d && d <= 31

let parse s =
  match List.map int_of_string_opt (String.split_on_char '-' s) with
  | [Some y; Some m; Some d] when plausible (y, m, d) -> Some (y, m, d)
  | _ -> None

let earliest texts =
  match List.sort compare (List.filter_map parse texts) with
  | [] -> "none"
  | (y, m, d) :: _ -> Printf.sprintf "%02d/%02d/%d" d m y
(* === from day number to month === *)
let months = [("Jan", 31); ("Feb", 28); ("Mar", 31); ("Apr", 30); ("May", 31); ("Jun", 30)];;

let rec locate (n, ms) =
  match ms with
    [] -> failwith "second half of the year"
  | (name, len) :: rest -> if n <= len then (name, n) else locate (n - len, rest);;

let label n = let (m, d) = locate (n, months) in m ^ " " ^ string_of_int d;;

print_endline (label 100);;
(* === next departure === *)
let to_min (h, m) = 60 * h + m

let rec next_bus now timetable =
  match timetable with
  | [] -> None
  | t :: later -> if to_min t >= to_min now then Some t else next_bus now later

let wait now timetable =
  match next_bus now timetable with
  | Some t -> to_min t - to_min now
  | None -> 1440 - to_min now + to_min (List.hd timetable)

let w = wait (22, 50) [(6, 15); (13, 0); (21, 45)]
(* === recurring events === *)
type rule = Once of int | Every of int * int | Unless of rule * rule

let rec happens day = function
  | Once d -> d = day
  | Every (start, gap) -> day >= start && (day - start) mod gap = 0
  | Unless (r, off) -> happens day r && not (happens day off)

let agenda events day = List.map fst (List.filter (fun (_, r) -> happens day r) events)

let () = List.iter print_endline (agenda ["choir", Unless (Every (2, 7), Once 16)] 9)
(* === weekly pay === *)
type shift = { start : int * int; stop : int * int }

let hours (s : shift) : float =
  let decimal (h, m) = float h +. float m /. 60. in
  decimal s.stop -. decimal s.start

let pay (rate : float) (week : shift list) : float =
  let worked = List.fold_left (fun t s -> t +. hours s) 0. week in
  if worked <= 35. then rate *. worked else rate *. (35. +. 1.5 *. (worked -. 35.))

let () = print_float (pay 12. [{ start = (9, 0); stop = (17, 30) }])
(* === homework: hotel bookings === *)
type date = Date of int * int * int
type booking = string * date * date

let is_leap y = (y mod 4 = 0 && y mod 100 <> 0) || y mod 400 = 0

let lengths y = [31; (if is_leap y then 29 else 28); 31; 30; 31; 30; 31; 31; 30; 31; 30; 31]

let rec sum_first n l =
  match l with
  | h :: t when n > 0 -> h + sum_first (n - 1) t
  | _ -> 0

let rec days_before_year y =
  if y <= 2000 then 0 else sum_first 12 (lengths (y - 1)) + days_before_year (y - 1)

let serial (Date (y, m, d)) = days_before_year y + sum_first (m - 1) (lengths y) + d

let nights ((_, arrive, leave) : booking) = serial leave - serial arrive

let clash (_, a1, l1) (_, a2, l2) = serial a1 < serial l2 && serial a2 < serial l1

let reserve (b : booking) (book : booking list) =
  if nights b <= 0 then Error "empty stay"
  else
    match List.find_opt (clash b) book with
    | Some (guest, _, _) -> Error ("taken by " ^ guest)
    | None -> Ok (b :: book)

let () =
  let stay = ("Ito", Date (2023, 12, 29), Date (2024, 1, 3)) in
  match reserve stay [] with
  | Ok _ -> Printf.printf "%.2f\n" (79.5 *. float_of_int (nights stay))
  | Error why -> print_endline why
