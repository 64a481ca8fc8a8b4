import { testRules } from "./testing.ts";

testRules([
  ["wrong-variable", "let rec last = function [] -> 0 | [x] -> x | h :: t -> last «h¦t»"],
  ["wrong-term", "let f (l : string list) (s : float) = s +. 1., 1 + «s¦List.length l»"],
  ["wrong-library-function", "let f (s : string) = «List.length¦String.length» s"],
  ["wrong-library-function", "let () = «print_string¦print_int» 3"],
  [
    "other-library-function",
    "let f (c : char) = Char.code («String.uppercase_ascii¦Char.lowercase_ascii» c)",
  ],
  ["wrong-member", "type p = { name : string; age : int }\nlet f p = p.«name¦age» + 1"],
  ["wrong-base-case", "let rec product = function [] -> «[]¦1» | h :: t -> h * product t"],
  ["wrong-base-case", "type constructor = A | B\nlet f n = if n > 0 then B else «0¦A»"],
  ["wrong-base-case", "let b = Buffer.create «()¦⟨int⟩»"],
  ["wrong-member", "type a = { one : int }\ntype b = { two : int }\nlet f (r : b) = r.«one¦two»"],
  ["wrong-library-function", "let f n = if n < 0 then «failwith¦raise» Exit else n"],
  ["wrong-base-case", "module S = Set.Make (Int)\nlet s = S.add 1 «[]¦S.empty»"],
]);
