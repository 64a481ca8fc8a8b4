(* Merge sort and quicksort of lists. *)

let rec split = function
  | first :: second :: rest ->
      let left, right = split rest in
      (first :: left, second :: right)
  | short -> (short, [])

let rec merge left right =
  match (left, right) with
  | [], rest | rest, [] -> rest
  | x :: xs, y :: ys -> if x <= y then x :: merge xs right else y :: merge left ys

let rec merge_sort = function
  | ([] | [ _ ]) as sorted -> sorted
  | items ->
      let left, right = split items in
      merge (merge_sort left) (merge_sort right)

let rec quicksort = function
  | [] -> []
  | pivot :: rest ->
      let smaller, larger = List.partition (fun item -> item < pivot) rest in
      quicksort smaller @ (pivot :: quicksort larger)

let () =
  Random.init 1;
  for _ = 1 to 10 do
    let items = List.init 20_000 (fun _ -> Random.int 1_000_000) in
    Printf.printf "%b\n" (merge_sort items = quicksort items)
  done
