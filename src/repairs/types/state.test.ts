import { testRules } from "./testing.ts";

testRules([
  ["missing-assignment", "let f n = let s = ref 0 in if n > 0 then «!s + n¦s := !s + n»; !s"],
  ["missing-assignment", "type c = { mutable n : int }\nlet bump c : unit = «c.n + 1¦c.n <- c.n + 1»"],
  ["reference-throughout", "let f n = let s = «0¦ref 0» in for i = 1 to n do s := «s¦!s» + i done; «s¦!s»"],
  ["reference-throughout", "let c = ref 0\nlet next () = c «=¦:=» «c¦!c» + 1; !c"],
  ["reference-throughout", "let down n = «¦let n = ref n in »while «n¦!n» > 0 do n := «n¦!n» - 1 done"],
  [
    "loop-result",
    "let f a = «¦let result = ref ⟨int⟩ in »for i = 0 to 9 do if a.(i) then «i¦result := i» done«¦; !result»",
  ],
]);
