(* A search tree, and an evaluator of expressions. *)

type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree

let rec insert item = function
  | Leaf -> Node (Leaf, item, Leaf)
  | Node (left, here, right) as tree ->
      if item < here then Node (insert item left, here, right)
      else if item > here then Node (left, here, insert item right)
      else tree

let rec fold f start = function Leaf -> start | Node (left, here, right) -> fold f (f (fold f start left) here) right

type expression = Number of int | Name of string | Sum of expression * expression | Let of string * expression * expression

let rec evaluate names = function
  | Number value -> value
  | Name name -> List.assoc name names
  | Sum (left, right) -> (evaluate names left + evaluate names right) mod 1000
  | Let (name, value, body) -> evaluate ((name, evaluate names value) :: names) body

let rec build depth =
  if depth = 0 then Sum (Name "x", Name "y") else Let ((if depth mod 2 = 0 then "x" else "y"), build (depth - 1), Sum (Number depth, build (depth - 1)))

let () =
  for round = 1 to 10 do
    let tree = List.fold_left (Fun.flip insert) Leaf (List.init 20_000 (fun index -> index * index * round mod 100_003)) in
    Printf.printf "%d %d\n" (fold ( + ) 0 tree) (evaluate [ ("x", 1); ("y", round) ] (build 15))
  done
