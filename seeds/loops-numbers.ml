(* === digital root === *)
let digit_sum n =
  let rest = ref n and s = ref 0 in
  while !rest > 0 do
    s := !s + !rest mod 10;
    rest := !rest / 10
  done;
  !s

let digital_root n =
  let x = ref n in
  while !x >= 10 do x := digit_sum !x done;
  !x

let () = print_int (digital_root 98765); print_newline ()

(* === sieve and twin primes === *)
let sieve limit =
  let prime = Array.init (limit + 1) (fun i -> i >= 2) in
  for p = 2 to limit do
    if prime.(p) then begin
      let m = ref (p * p) in
      while !m <= limit do
        prime.(!m) <- false;
        m := !m + p
      done
    end
  done;
  prime

let twins limit =
  let prime = sieve limit in
  let l = ref [] in
  for p = limit - 2 downto 2 do
    if prime.(p) && prime.(p + 2) then l := (p, p + 2) :: !l
  done;
  !l

(* === amicable numbers === *)
let aliquot (n : int) : int =
  let total = ref 0 in
  for d = 1 to n / 2 do
    if n mod d = 0 then total := !total + d
  done;
  !total

let amicable (a : int) (b : int) : bool = a <> b && aliquot a = b && aliquot b = a

let () = assert (amicable 220 284)

(* === smallest common multiple === *)
let gcd (a, b) =
  let x = ref a and y = ref b in
  while !y <> 0 do
    let r = !x mod !y in
    x := !y;
    y := r
  done;
  !x;;

let lcm (a, b) = a / gcd (a, b) * b;;

let divisible_by_all n =
  let m = ref 1 in
  for k = 2 to n do m := lcm (!m, k) done;
  !m;;

divisible_by_all 12;;

(* === fermat test === *)
let pow_mod base e m =
  let r = ref 1 and b = ref (base mod m) and k = ref e in
  while !k > 0 do
    if !k land 1 = 1 then r := !r * !b mod m;
    b := !b * !b mod m;
    k := !k lsr 1
  done;
  !r

let probably_prime n =
  List.for_all (fun a -> a mod n = 0 || pow_mod a (n - 1) n = 1) [2; 3; 5; 7]

(* === longest hailstone === *)
let next n = if n mod 2 = 0 then n / 2 else 3 * n + 1

let flight start =
  let n = ref start in
  let steps = ref 0 in
  while !n <> 1 do
    n := next !n;
    incr steps
  done;
  !steps

let champion bound =
  let who = ref 1 and record = ref 0 in
  for s = 1 to bound do
    let f = flight s in
    if f > !record then begin who := s; record := f end
  done;
  (!who, !record)

let () = let (s, f) = champion 1000 in Printf.printf "%d needs %d steps\n" s f

(* === base conversion === *)
let digit d = "0123456789ABCDEF".[d]

let to_base b n =
  if n = 0 then "0"
  else begin
    let s = ref "" and q = ref n in
    while !q > 0 do
      s := Char.escaped (digit (!q mod b)) ^ !s;
      q := !q / b
    done;
    !s
  end

let forms n = List.map (fun b -> to_base b n) [2; 8; 16]

(* === factorisation homework === *)
let strip n p =
  let n = ref n and e = ref 0 in
  while !n mod p = 0 do
    n := !n / p;
    incr e
  done;
  (!n, !e)

let factorise n =
  let left = ref n in
  let p = ref 2 in
  let factors = ref [] in
  while !left > 1 do
    let (rest, e) = strip !left !p in
    if e > 0 then factors := !factors @ [(!p, e)];
    left := rest;
    incr p
  done;
  !factors

let number_of_divisors n =
  List.fold_left (fun acc (_, e) -> acc * (e + 1)) 1 (factorise n)

let totient n =
  List.fold_left (fun acc (p, _) -> acc / p * (p - 1)) n (factorise n)

let show_factor (p, e) =
  if e = 1 then string_of_int p else string_of_int p ^ "^" ^ string_of_int e

let report n =
  print_string (String.concat " * " (List.map show_factor (factorise n)));
  Printf.printf ", %d divisors, phi = %d\n" (number_of_divisors n) (totient n)

let () = report 360; report 97

(* === days since new year === *)
let leap y = (y mod 4 = 0 && y mod 100 <> 0) || y mod 400 = 0

let month_length y = function
  | 2 -> if leap y then 29 else 28
  | 4 | 6 | 9 | 11 -> 30
  | _ -> 31

let day_number (d, m, y) =
  let days = ref d in
  for k = 1 to m - 1 do
    days := !days + month_length y k
  done;
  !days

let x = day_number (14, 7, 2024)

(* === pythagorean triples === *)
let isqrt n = int_of_float (sqrt (float_of_int n))
let is_square n = isqrt n * isqrt n = n

let print_triples n =
  for a = 1 to n do
    for b = a to n do
      let c2 = a * a + b * b in
      if is_square c2 then Printf.printf "(%d, %d, %d)\n" a b (isqrt c2)
    done
  done

(* === early exit with an exception === *)
exception Found of int

let smallest_divisor n =
  try
    for d = 2 to n - 1 do
      if n mod d = 0 then raise (Found d)
    done;
    n
  with Found d -> d

let next_prime n =
  let k = ref (n + 1) in
  while smallest_divisor !k <> !k do k := !k + 1 done;
  !k

(* === change in a till === *)
let coins = [| 200; 100; 50; 20; 10; 5; 2; 1 |]

let to_cents euros = int_of_float (euros *. 100. +. 0.5)

let give_change price paid =
  let owed = ref (to_cents paid - to_cents price) in
  let given = Array.make (Array.length coins) 0 in
  for i = 0 to Array.length coins - 1 do
    given.(i) <- !owed / coins.(i);
    owed := !owed mod coins.(i)
  done;
  given

let _ = give_change 3.45 10.

(* === big factorial === *)
let times digits k =
  let carry = ref 0 in
  for i = 0 to Array.length digits - 1 do
    let v = digits.(i) * k + !carry in
    digits.(i) <- v mod 10;
    carry := v / 10
  done

let big_fact n =
  let digits = Array.make 200 0 in
  digits.(0) <- 1;
  for k = 2 to n do times digits k done;
  digits

let () = print_int (Array.fold_left (+) 0 (big_fact 50))

(* === gray code bits === *)
let gray n = n lxor (n lsr 1)

let print_bits width n =
  for b = width - 1 downto 0 do
    print_char (if (n lsr b) land 1 = 1 then '1' else '0')
  done;
  print_newline ()

let () =
  for i = 0 to 7 do print_bits 3 (gray i) done

(* === lockers puzzle === *)
let toggle_every doors k =
  let i = ref k in
  while !i < Array.length doors do
    doors.(!i) <- not doors.(!i);
    i := !i + k
  done

let open_doors n =
  let doors = Array.make (n + 1) false in
  for pupil = 1 to n do toggle_every doors pupil done;
  Array.fold_left (fun c o -> if o then succ c else c) 0 doors
