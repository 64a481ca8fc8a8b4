import { testRules } from "./testing.ts";

testRules([
  ["references", "let f (n : int) = «!n¦n» + 1"],
  ["singletons", "let f (l : int list) = 0 :: «[l]¦l»"],
  ["constructors", "let f (n : int) = 1 + «Some n¦n»"],
  ["surplus-call", "let f (n : int) : int = «print_int n¦n»"],
  [
    "missing-match",
    "let f l = «List.assoc_opt 1 l + 1¦match List.assoc_opt 1 l with Some x -> x + 1 | None -> ⟨int⟩»",
  ],
  ["missing-match", "type box = Box of int\nlet f (b : box) = 1 + «b¦(match b with Box x -> x)»"],
  [
    "missing-match",
    "let f l = «let (a, b) = List.nth_opt l 0 in a + b¦match List.nth_opt l 0 with Some (a, b) -> a + b | None -> ⟨int⟩»",
  ],
  [
    "missing-match",
    "let f l = match List.nth_opt l 0 with «0¦Some 0» -> 'z' | «_ as n¦Some (_ as n)» -> Char.chr n«¦ | None -> ⟨char⟩»",
  ],
  [
    "missing-tuple-pattern",
    "let rec split = function [] -> ([], []) | (a, b) :: t -> «(a :: split t, b :: split t)¦let (xs, ys) = split t in a :: xs, b :: ys»",
  ],
  ["missing-tuple-pattern", "let f (t : int * int * int) = let «a = fst t¦(a, _, _) = t» in a + 1"],
  ["missing-tuple-pattern", "let f (p : int * int) = Array.make_matrix «p¦(fst p) (snd p)» 'c'"],
  ["missing-match", "let f o = «if o = None then 0 else o + 1¦match o with None -> 0 | Some x -> x + 1»"],
]);
