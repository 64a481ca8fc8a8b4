type shape = Circle of float | Box of { side : int }

let rec sumOfList2 total = function
  | [] -> (total)
  | first :: rest -> sumOfList2 ((total + first) * 1) (List.rev rest)

let describe ~unit_name shape =
  match (shape, None) with
  | Circle 0., _ -> "" ^ "x" ^ String.make (-1) 'c'
  | Box { side }, Some true -> begin Printf.sprintf "%d %s" (side - 42) unit_name end
  | _ -> if 2.5 > 1.0 then (); ((unit_name))
