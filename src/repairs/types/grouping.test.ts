import { testRules } from "./testing.ts";

testRules([
  ["missing-parentheses", "let f n = string_of_int «succ n¦(succ n)»"],
  ["missing-parentheses", 'let rec rep s n = if n = 0 then "" else s ^ rep s «n-1¦(n-1)»'],
  ["missing-parentheses", "let x = abs «-3¦(-3)»"],
  ["missing-parentheses", "let pairs a b rest : (int * int) list = «a, b¦(a, b)» :: rest"],
  ["closed-too-late", "let f (a : int) b = List.init «(a b)¦a b»"],
  ["closed-too-late", "let f g l = List.map (fun x -> x + 1) (List.rev l) @ List.init (abs 3«¦)» g«)¦»"],
  ["closed-too-early", "let f l = List.length (List.map succ«)¦» l«¦)»"],
  ["branch-ends-early", "let f n =\n  if n < 0 then 0\n  else\n    «¦begin »print_int n;\n    n«¦ end»"],
  [
    "swallowed-cases",
    "let f a b =\n  match a with\n  | Some x ->\n    «¦(»match b with\n    | [] -> x\n    | y :: _ -> y«¦)»\n  | None -> 0",
  ],
  [
    "swallowed-statements",
    "let f n =\n  if n > 0 then\n    «¦begin »let m = n * 2 in\n    print_int m«¦ end»;\n  n",
  ],
  ["missing-semicolon", "let n = 1«¦;;»\nprint_int n"],
  ["missing-semicolon", 'let () =\n  print_string "a"«¦;»\n  print_string "b"'],
]);
