import { testRules } from "./testing.ts";

testRules([
  ["tupled-parameters", "let add «(a, b)¦a b» = a + b\nlet n = add 1 2"],
  ["tupled-parameters", 'let l = List.map (fun «k v¦(k, v)» -> k ^ v) [("a", "b")] @ ["c"]'],
  ["swapped-parameters", "let f l = List.fold_right (fun «acc x¦x acc» -> x :: acc) l []"],
  ["extra-parameter", "let rec size« l¦» = function [] -> 0 | _ :: t -> 1 + size t"],
  ["missing-parameter", 'let hello«¦ ()» = print_string "hi"\nlet () = hello ()'],
  ["missing-rec", "let «¦rec »down n = if n = 0 then 0 else down (n - 1)"],
  [
    "swapped-parameters",
    "let f t = Hashtbl.fold (fun «n k v¦k v n» -> n + String.length k + List.length v) t 0",
  ],
  [
    "weak-function",
    "let flip«¦ x» = List.fold_left (fun a b -> b :: a) []«¦ x»\nlet a = flip [1]\nlet b = flip ['a']",
  ],
  [
    "tupled-parameters",
    "let rec gcd «(a, b)¦a b» = if b = 0 then a else gcd «(b, a mod b)¦b (a mod b)»\nlet n = gcd 4 6",
  ],
]);
