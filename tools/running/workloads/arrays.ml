(* A sieve, an edit distance, and a product of matrices of floats. *)

let primes limit =
  let is_prime = Array.make (limit + 1) true and count = ref 0 in
  for candidate = 2 to limit do
    if is_prime.(candidate) then begin
      incr count;
      for factor = 2 to limit / candidate do is_prime.(candidate * factor) <- false done
    end
  done;
  !count

let distance a b =
  let table = Array.make_matrix (String.length a + 1) (String.length b + 1) 0 in
  for i = 0 to String.length a do
    for j = 0 to String.length b do
      table.(i).(j) <-
        (if i = 0 || j = 0 then i + j
         else min (1 + min table.(i - 1).(j) table.(i).(j - 1)) (table.(i - 1).(j - 1) + if a.[i - 1] = b.[j - 1] then 0 else 1))
    done
  done;
  table.(String.length a).(String.length b)

let product a b =
  let size = Array.length a in
  Array.init size (fun i ->
      Array.init size (fun j ->
          let sum = ref 0. in
          for k = 0 to size - 1 do sum := !sum +. (a.(i).(k) *. b.(k).(j)) done;
          !sum))

let () =
  let word step = String.init 1000 (fun index -> Char.chr (97 + (index * index / step mod 26))) in
  let matrix = Array.init 150 (fun i -> Array.init 150 (fun j -> 1. /. float (i + j + 1))) in
  Printf.printf "%d %d %f\n" (primes 1_000_000) (distance (word 3) (word 5)) (product matrix matrix).(7).(7)
