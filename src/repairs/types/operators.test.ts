import { testRules } from "./testing.ts";

testRules([
  ["wrong-operator", "let half x = sqrt x «/¦/.» 2."],
  ["wrong-operator", "let f (x : int) (l : int list) = x «@¦::» l"],
  ["wrong-operator", "let f (r : int ref) = r «=¦:=» 1; r"],
  ["wrong-arithmetic", "let f r = sqrt r «* 2 + 1¦*. 2. +. 1.»"],
  ["cons-backwards", "let f (l : int list) (x : int) = «l :: x¦l @ [x]»"],
  ["wrong-assignment", "let f (a : int array) = a.(0) «:=¦<-» 1"],
  ["wrong-assignment", "let f () = let n = ref 0 in n «<-¦:=» 1"],
  ["wrong-negation", "let f (b : bool) = if «!b¦not b» then 1 else 0"],
  ["chained-comparison", "let f x = «0 < x < 9¦0 < x && x < 9»"],
  ["wrong-operator", "let f l = List.sort (fun a b -> «snd a > snd b¦compare (snd b) (snd a)») l"],
  ["wrong-indexing", "let f m i = m.(«i, i + 1¦i).(i + 1») <- 0"],
  ["wrong-indexing", "let f (s : string) = s.«(0)¦[0]»"],
  ["wrong-indexing", "let f (a : int array) i = a«[i]¦.(i)» + 1"],
  ["wrong-indexing", "let f s = «s[0]¦s.[0]» = 'a' && String.length s > 0"],
  ["missing-operator", "let f (x : int) = 2«¦ *» x + 1"],
  ["wrong-operator", "let f (l : float list) = List.fold_left «(+)¦( +. )» 0. l"],
  ["wrong-arithmetic", 'let f a b = a «+¦^» " = " «+¦^» b'],
  ["cons-backwards", "let f (l : int list) (x : int) = «l @ x¦x :: l»"],
]);
