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
  ["missing-projection", "type p = { age : int }\nlet f (p : p) = «p¦p.age» + 1"],
  ["missing-projection", "let f (s : string) (i : int) = Char.code «s¦s.[i]»"],
  [
    "library-call",
    "let f (table : (string, int) Hashtbl.t) (key : string) = Hashtbl.reset table; 1 + «key¦Hashtbl.find table key»",
  ],
  ["shared-comparison", "let f (n : int) = n = 1 || «2¦n = 2»"],
  ["missing-function", "let twice f = f () + f ()\nlet n = twice «3¦(fun () -> 3)»"],
  ["missing-function", "type t = A of int\nlet l = List.map «A¦(fun x -> A x)» [1]"],
  ["wrong-literal", "let even n = if n mod 2 = 0 then «1¦true» else «0¦false»\nlet b = not (even 3)"],
  ["missing-rest", "let add (x : int) (s : int list) = if List.mem x s then s else «x¦x :: s»"],
  ["missing-function", "let f (l : (string * int) list) = List.map «succ¦(fun (_, x) -> succ x)» l"],
  ["missing-function", "let f (l : (string * int) list) = List.map «succ¦(fun (y, x) -> (y, succ x))» l"],
  ["missing-function", "let l = List.init 3 «Sys.time¦(fun _ -> Sys.time ())»"],
  ["missing-function", "let f l = List.filter («String.length > 0¦fun x -> String.length x > 0») l"],
  [
    "missing-function",
    "let odd n = n mod 2 = 1\nlet big n = n > 9\nlet l = List.filter («odd && big¦fun x -> odd x && big x») [1]",
  ],
  ["missing-function", "let odd n = n mod 2 = 1\nlet l = List.filter («not odd¦fun x -> not (odd x)») [1]"],
]);
