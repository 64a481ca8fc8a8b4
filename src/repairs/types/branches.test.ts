import { testRules } from "./testing.ts";

testRules([
  ["missing-else", 'let f x = if x > 0 then "plus"«¦ else ⟨string⟩»'],
  ["missing-else", "let f x = if x > 0 then true«¦ else false»"],
  ["last-condition", "let sign x = if x > 0 then 1 else «if x <= 0 then 0¦0»"],
  ["missing-result", 'let f n = if n > 0 then n else «print_string "no"¦(print_string "no"; ⟨int⟩)»'],
  ["surplus-result", "let () = print_int 1«; 1¦»"],
  ["assignment-for-let", "let f (n : int) = «n <- n + 1;¦let n = n + 1 in» n * 2"],
  ["early-return", "let sign n = if n < 0 then -1«;¦ else» if n > 0 then 1«;¦ else» 0"],
]);
