import { testRules } from "./testing.ts";

testRules([
  ["tupled-parameters", "let add «(a, b)¦a b» = a + b\nlet n = add 1 2"],
  ["tupled-parameters", 'let l = List.map (fun «k v¦(k, v)» -> k ^ v) [("a", "b")] @ ["c"]'],
  ["swapped-parameters", "let f l = List.fold_right (fun «acc x¦x acc» -> x :: acc) l []"],
  ["extra-parameter", "let rec size« l¦» = function [] -> 0 | _ :: t -> 1 + size t"],
  ["missing-parameter", 'let hello«¦ ()» = print_string "hi"\nlet () = hello ()'],
  ["missing-rec", "let «¦rec »down n = if n = 0 then 0 else down (n - 1)"],
  ["wrong-annotation", 'let f (l : «int¦string» list) = String.concat "" l'],
  ["wrong-annotation", "let f x : «bool¦int» = x + 1"],
  ["wrong-annotation", "let same (x : «int¦'a») = x\nlet s = same true"],
  ["missing-mutable", "type c = { «¦mutable »n : int }\nlet bump c = c.n <- c.n + 1"],
]);
