(* === chaining partial arithmetic === *)
let safe_div a b = if b = 0. then None else Some (a /. b)
let safe_sqrt x = if x < 0. then None else Some (sqrt x)

let ( >>= ) o f = match o with None -> None | Some v -> f v

let larger_root a b c =
  safe_sqrt (b *. b -. 4. *. a *. c) >>= fun d ->
  safe_div (d -. b) (2. *. a)

let () = assert (larger_root 1. 0. 1. = None)
(* === all or nothing === *)
let rec sequence (l : 'a option list) : 'a list option =
  match l with
  | [] -> Some []
  | None :: _ -> None
  | Some x :: rest ->
    (match sequence rest with
     | None -> None
     | Some xs -> Some (x :: xs))

let read_numbers (line : string) : int list option =
  sequence (List.map int_of_string_opt (String.split_on_char ',' line))
(* === index of an element === *)
let rec index_of x = function
  | [] -> None
  | h :: _ when h = x -> Some 0
  | _ :: t ->
    begin match index_of x t with
      | Some i -> Some (i + 1)
      | None -> None
    end

let stops_between a b line =
  match index_of a line, index_of b line with
  | Some i, Some j -> abs (i - j)
  | _ -> failwith "not on this line";;

stops_between "Bank" "Oval" ["Angel"; "Bank"; "Borough"; "Oval"];;
(* === sign-up form === *)
let check_name n = if n = "" then Error "empty name" else Ok n

let check_age s =
  match int_of_string_opt s with
  | None -> Error (s ^ " is not a number")
  | Some a when a < 18 -> Error "too young"
  | Some a -> Ok a

let sign_up name age =
  match check_name name, check_age age with
  | Ok n, Ok a -> Ok (n, a)
  | Error e, Ok _ | Ok _, Error e -> Error [e]
  | Error e1, Error e2 -> Error [e1; e2]
(* === sensor readings with gaps === *)
let rec present = function
  | [] -> []
  | None :: r -> present r
  | Some v :: r -> v :: present r

let average readings =
  match present readings with
  | [] -> None
  | vs -> Some (List.fold_left (+.) 0. vs /. float (List.length vs))

let fill readings =
  let d = Option.value (average readings) ~default:0. in
  List.map (function Some v -> v | None -> d) readings

let fixed = fill [Some 1.5; None; Some 2.5]
(* === runner-up === *)
let max_opt a b =
  match a with
  | None -> Some b
  | Some m -> Some (max m b)

let maximum l = List.fold_left max_opt None l

let runner_up l =
  match maximum l with
  | None -> None
  | Some top -> maximum (List.filter (fun x -> x < top) l)

let () = match runner_up [4; 9; 7] with
  | Some n -> print_int n
  | None -> print_string "none"
(* === withdrawals that may fail === *)
type problem = Negative | Short_by of int

let withdraw (balance : int) (sum : int) : (int, problem) result =
  if sum < 0 then Error Negative
  else if sum > balance then Error (Short_by (sum - balance))
  else Ok (balance - sum)

let rec withdraw_all balance = function
  | [] -> Ok balance
  | s :: more -> Result.bind (withdraw balance s) (fun b -> withdraw_all b more)

let message = match withdraw_all 100 [30; 90] with
  | Ok b -> "left: " ^ string_of_int b
  | Error Negative -> "bad amount"
  | Error (Short_by n) -> "missing " ^ string_of_int n
(* === first rule that applies === *)
let rec first_some rules x =
  match rules with
  | [] -> None
  | r :: rs -> (match r x with None -> first_some rs x | found -> found)

let multiple k word n = if n mod k = 0 then Some word else None

let say n =
  match first_some [multiple 15 "fizzbuzz"; multiple 3 "fizz"; multiple 5 "buzz"] n with
  | Some w -> w
  | None -> string_of_int n
(* === binding operator for options === *)
let ( let* ) = Option.bind

let owners = [("rex", "mia")]
let towns = [("mia", "Leeds")]

let town_of_pet pet =
  let* owner = List.assoc_opt pet owners in
  let* town = List.assoc_opt owner towns in
  Some (owner ^ " of " ^ town)

let () = Option.iter print_endline (town_of_pet "rex")
(* === distances with infinity === *)
type dist = int option

let plus (a : dist) (b : dist) : dist =
  match a, b with
  | Some x, Some y -> Some (x + y)
  | _, _ -> None

let best (a : dist) (b : dist) : dist =
  match a, b with
  | None, d | d, None -> d
  | Some x, Some y -> Some (min x y)

let rec fewest coins n =
  if n = 0 then Some 0
  else if n < 0 then None
  else List.fold_left (fun b c -> best b (plus (Some 1) (fewest coins (n - c)))) None coins
(* === sorting successes from failures === *)
type ('a, 'b) either = Left of 'a | Right of 'b

let rec separate l = match l with
  | [] -> [], []
  | e :: tl ->
    let ls, rs = separate tl in
    match e with
    | Left a -> a :: ls, rs
    | Right b -> ls, b :: rs

let classify w = try Right (float_of_string w) with Failure _ -> Left w

let junk, numbers = separate (List.map classify ["1.5"; "abc"; "2"])
(* === removing the last element === *)
let rec unsnoc = function
  | [] -> None
  | [x] -> Some ([], x)
  | x :: xs -> Option.map (fun (init, last) -> (x :: init, last)) (unsnoc xs)

let enumerate names =
  match unsnoc names with
  | None -> "no one"
  | Some ([], only) -> only
  | Some (init, last) -> String.concat ", " init ^ " and " ^ last
;;
print_endline (enumerate ["Tom"; "Dick"; "Harry"])
(* === homework: reading a configuration === *)
type error =
  | Bad_line of int
  | Missing of string
  | Not_int of string * string

let bind r f = match r with Ok v -> f v | Error e -> Error e

let parse_line number line =
  match String.split_on_char '=' line with
  | [k; v] -> Ok (String.trim k, String.trim v)
  | _ -> Error (Bad_line number)

let rec parse_all number lines =
  match lines with
  | [] -> Ok []
  | "" :: rest -> parse_all (number + 1) rest
  | l :: rest ->
    bind (parse_line number l) (fun entry ->
        bind (parse_all (number + 1) rest) (fun entries -> Ok (entry :: entries)))

let get_int key config =
  match List.assoc_opt key config with
  | None -> Error (Missing key)
  | Some v ->
    (match int_of_string_opt v with
     | Some n -> Ok n
     | None -> Error (Not_int (key, v)))

let window_size lines =
  bind (parse_all 1 lines) (fun c ->
      bind (get_int "width" c) (fun w ->
          bind (get_int "height" c) (fun h -> Ok (w, h))))

let explain = function
  | Bad_line n -> "line " ^ string_of_int n
  | Missing k -> "no " ^ k
  | Not_int (k, v) -> k ^ " cannot be " ^ v

let () =
  match window_size ["width = 80"; "height = 24"] with
  | Ok (w, h) -> print_int (w * h)
  | Error e -> print_endline (explain e)
