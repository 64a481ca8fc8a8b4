import { testRules } from "./testing.ts";

const POINT = "type point = { x : int; y : int }\n";
const COUNTER = "type counter = { name : string; mutable hits : int }\n";

testRules([
  ["missing-mutable", "type c = { «¦mutable »n : int }\nlet bump c = c.n <- c.n + 1"],
  ["missing-fields", "type p = { x : int; y : int }\nlet right p = { «¦p with »x = p.x + 1 }"],
  ["missing-fields", "type p = { x : int; y : float }\nlet p = { x = 1«¦; y = ⟨float⟩» }"],
  [
    "missing-annotation",
    "type a = { id : int }\ntype b = { id : char }\nlet get «r¦(r : a)» = r.id\nlet n = get ({ id = 1 } : a)",
  ],
  ["record-copy", `${POINT}let right p : point = «p.x <- p.x + 1¦{ p with x = p.x + 1 }»`],
  ["record-copy", `${POINT}let home p : point = «p.x = 0 && p.y = 0¦{ p with x = 0; y = 0 }»`],
  ["wrong-assignment", `${COUNTER}let hit c = «incr c.hits¦c.hits <- c.hits + 1»`],
  ["wrong-assignment", `${COUNTER}let reset c : unit = «{ c with hits = 0 }¦c.hits <- 0»`],
]);
