import { testRules } from "./testing.ts";

testRules([
  ["moved-parenthesis", "let f l = List.map (fun x -> (x, abs x«)¦», true«¦)») l @ [(1, 2, true)]"],
  ["moved-parenthesis", "let s = «(¦»string_of_int «¦(»3 + 1)"],
]);
