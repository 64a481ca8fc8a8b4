import { testRules } from "./testing.ts";

testRules([
  ["references", "let f () = let n = ref 1 in «n¦!n» + 1"],
  ["references", "let n = «0¦ref 0»\nlet () = incr n"],
  ["constructors", "let f n = if n < 0 then None else «n + 1¦Some (n + 1)»"],
  ["singletons", "let f (l : int list) = l @ «0¦[0]»"],
  ["conversions", 'let f l = "size " ^ «List.length l¦string_of_int (List.length l)»'],
  ["discarded-result", "let f q c = if c then «Queue.length q¦ignore (Queue.length q)»"],
  ["missing-projection", "type p = { age : int }\nlet f (p : p) = «p¦p.age» + 1"],
  ["missing-call", "let rec size = function [] -> 0 | _ :: t -> 1 + «t¦size t»"],
]);
