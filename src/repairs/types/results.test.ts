import { testRules } from "./testing.ts";

testRules([
  ["wrong-base-case", "let rec product = function [] -> «[]¦1» | h :: t -> h * product t"],
  ["wrong-base-case", "type constructor = A | B\nlet f n = if n > 0 then B else «0¦A»"],
  ["missing-else", 'let f x = if x > 0 then "plus"«¦ else ""»'],
  ["missing-result", 'let f n = if n > 0 then n else «print_string "no"¦(print_string "no"; 0)»'],
  ["missing-assignment", "let f n = let s = ref 0 in if n > 0 then «!s + n¦s := !s + n»; !s"],
]);
