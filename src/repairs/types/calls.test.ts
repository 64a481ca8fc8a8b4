import { expect, test } from "vitest";
import { repairedBy, testRules } from "./testing.ts";

testRules([
  ["conversions", 'let f l = "size " ^ «List.length l¦string_of_int (List.length l)»'],
  ["conversions", "let f (n : int) = if «n mod 2¦n mod 2 = 0» then 1 else 2"],
  [
    "conversions",
    "let rec join = function [] -> \"\" | c :: r -> «c¦String.make 1 c» ^ join r\nlet s = join ['a']",
  ],
  ["discarded-result", "let f q c = if c then «Queue.length q¦ignore (Queue.length q)»"],
  ["missing-call", "let rec size = function [] -> 0 | _ :: t -> 1 + «t¦size t»"],
  [
    "missing-call",
    "type e = N of int | Neg of e\nlet rec run (base : float) = function N n -> n | Neg e -> - «e¦run base e»",
  ],
  ["missing-call", "type t = T of int\nlet make a b = T (a + b)\nlet l = [T 1; «(1, 2)¦make 1 2»]"],
  ["missing-traversal", "let () = «print_int¦List.iter print_int» [1; 2]"],
  ["item-conversion", 'let f (l : int list) = String.concat "" «l¦(List.map string_of_int l)»'],
  [
    "missing-traversal",
    "let even n = n mod 2 = 0\nlet f (l : int list) = if «even l¦List.for_all even l» then 1 else 0",
  ],
  ["missing-callee", "let rec total n acc = if n = 0 then acc else «¦total »(n - 1) (acc + n)"],
  ["emptiness-test", "let size (q : int Queue.t) = if «q = []¦Queue.is_empty q» then 0 else 1"],
]);

test.each([
  ["missing-projection", "let f a b = (a, b) + 1"],
  ["missing-projection", "let f (a : int) = [a; a] + 1"],
  ["library-call", "let f (a : int) c = if c then (a, a)"],
])("%s does not throw away what %j writes out", async (rule, source) => {
  expect((await repairedBy(rule, source)).join()).not.toMatch(/(fst|snd|ignore) \(a|List\.hd \[/);
});
