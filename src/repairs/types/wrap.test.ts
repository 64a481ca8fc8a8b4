import { testRules } from "./testing.ts";

testRules([
  ["references", "let f () = let n = ref 1 in «n¦!n» + 1"],
  ["references", "let n = «0¦ref 0»\nlet () = incr n"],
  ["constructors", "let f n = if n < 0 then None else «n + 1¦Some (n + 1)»"],
  [
    "partial-constructor",
    "type t = Tip | Fork of t * int * t\nlet leaf (n : int) : t = «n¦Fork (Tip, n, Tip)»",
  ],
  ["singletons", "let f (l : int list) = l @ «0¦[0]»"],
  ["conversions", 'let f l = "size " ^ «List.length l¦string_of_int (List.length l)»'],
  ["conversions", "let f (n : int) = if «n mod 2¦n mod 2 = 0» then 1 else 2"],
  [
    "conversions",
    "let rec join = function [] -> \"\" | c :: r -> «c¦String.make 1 c» ^ join r\nlet s = join ['a']",
  ],
  ["discarded-result", "let f q c = if c then «Queue.length q¦ignore (Queue.length q)»"],
  ["missing-projection", "type p = { age : int }\nlet f (p : p) = «p¦p.age» + 1"],
  ["missing-projection", "let f (s : string) (i : int) = Char.code «s¦s.[i]»"],
  ["missing-call", "let rec size = function [] -> 0 | _ :: t -> 1 + «t¦size t»"],
  [
    "missing-call",
    "type e = N of int | Neg of e\nlet rec run (base : float) = function N n -> n | Neg e -> - «e¦run base e»",
  ],
  ["missing-call", "type t = T of int\nlet make a b = T (a + b)\nlet l = [T 1; «(1, 2)¦make 1 2»]"],
  [
    "library-call",
    "let f (table : (string, int) Hashtbl.t) (key : string) = Hashtbl.reset table; 1 + «key¦Hashtbl.find table key»",
  ],
  ["shared-comparison", "let f (n : int) = n = 1 || «2¦n = 2»"],
  ["missing-function", "let twice f = f () + f ()\nlet n = twice «3¦(fun () -> 3)»"],
  ["missing-function", "type t = A of int\nlet l = List.map «A¦(fun x -> A x)» [1]"],
  ["missing-traversal", "let () = «print_int¦List.iter print_int» [1; 2]"],
  ["item-conversion", 'let f (l : int list) = String.concat "" «l¦(List.map string_of_int l)»'],
  ["wrong-literal", "let even n = if n mod 2 = 0 then «1¦true» else «0¦false»\nlet b = not (even 3)"],
]);
