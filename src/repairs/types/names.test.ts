import { testRules } from "./testing.ts";

testRules([
  ["wrong-variable", "let rec last = function [] -> 0 | [x] -> x | h :: t -> last «h¦t»"],
  ["wrong-library-function", "let f (s : string) = «List.length¦String.length» s"],
  ["wrong-library-function", "let () = «print_string¦print_int» 3"],
  ["wrong-member", "type p = { name : string; age : int }\nlet f p = p.«name¦age» + 1"],
]);
