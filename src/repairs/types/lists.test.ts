import { testRules } from "./testing.ts";

const CHAIN = "type chain = End | Link of int * chain\n";

testRules([
  ["own-list", `${CHAIN}let c : chain = «[1; 2]¦Link (1, Link (2, End))»`],
  ["own-list", `${CHAIN}let f (c : chain) = match c with «[]¦End» -> 0 | «h :: _¦Link (h, _)» -> h`],
  ["list-for-cons", "let f (a : int list) (b : int list) = «[a; b; 0; 1]¦a @ b @ [0; 1]»"],
]);
