import { testRules } from "./testing.ts";

testRules([
  ["hidden-name", "let «min¦my_min» l = List.hd l\nlet a = «min¦my_min» [1]\nlet b = min 1 2"],
  ["hidden-name", "let abs x = x *. x\nlet n = «abs¦Stdlib.abs» 3"],
  ["hidden-local", "let rec sum = function [] -> 0 | h :: t -> let «sum¦sum'» = 2 * h in «sum¦sum'» + sum t"],
  ["hidden-local", `let f n = let «n¦n'» = string_of_int n in if n > 9 then «n¦n'» ^ "!" else «n¦n'»`],
]);
