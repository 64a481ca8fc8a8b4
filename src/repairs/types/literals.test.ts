import { testRules } from "./testing.ts";

testRules([
  ["wrong-literal", "let x = sqrt «2¦2.»"],
  ["wrong-literal", "let f s = String.split_on_char «\",\"¦','» s"],
  ["wrong-separator", "let n = List.fold_left ( + ) 0 [1«,¦;» 2«,¦;» 3]"],
  ["list-or-array", "let n = Array.length «[1; 2]¦[|1; 2|]»"],
  ["wrong-format", 'let () = Printf.printf "%s: «%d¦%f»" "pi" 3.14'],
  ["wrong-literal", "let vowel c = c = «\"a\"¦'a'» || c = «\"e\"¦'e'»\nlet b = vowel 'x'"],
  ["list-for-cons", "let f (x : int) (l : int list) = «[x; l]¦x :: l»"],
  ["tuple-for-record", "type p = { x : int; y : int }\nlet o : p = «(0, 1)¦{ x = 0; y = 1 }»"],
  ["wrong-format", 'let () = Printf.printf "%s«¦ %d»" "n" 3'],
]);
