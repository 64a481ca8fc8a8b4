(* Word frequencies, with strings, Printf, Buffer, Hashtbl and Map. *)

module Counts = Map.Make (String)

let text =
  let buffer = Buffer.create 16 in
  for index = 1 to 150_000 do
    Buffer.add_string buffer (Printf.sprintf "Word%d " (index * index mod 5003))
  done;
  Buffer.contents buffer

let words = List.map String.lowercase_ascii (String.split_on_char ' ' text)

let () =
  let table = Hashtbl.create 16 in
  List.iter (fun word -> Hashtbl.replace table word (1 + Option.value (Hashtbl.find_opt table word) ~default:0)) words;
  let add counts word = Counts.update word (function None -> Some 1 | Some count -> Some (count + 1)) counts in
  let counts = List.fold_left add Counts.empty words in
  let ranked = List.sort (fun (_, a) (_, b) -> compare b a) (Counts.bindings counts) in
  List.iteri (fun rank (word, count) -> if rank < 5 then print_endline (word ^ ": " ^ string_of_int count)) ranked;
  print_int (Hashtbl.length table)
