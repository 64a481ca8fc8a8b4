import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { nativeProgram } from "../../scripts/native.ts";
import { loadCompiler } from "../compiler/load.ts";
import { positionOf } from "../syntax/span.ts";
import { Checker } from "./checker.ts";
import { checkFile } from "./snapshot.ts";
import { summarise } from "./summary.ts";

const checker = new Checker(loadCompiler());

function checked(text, expected) {
  const file = checkFile(checker, { text, expected });
  const { unwritten, expectationProblems, warnings } = summarise(file);
  return {
    unmet: file.failures.map(({ expectation }) => expectation),
    unwritten: unwritten.map(({ name }) => name),
    unapplied: expectationProblems.map(({ from }) => positionOf(expected, from).line),
    warnings,
  };
}

describe("expected types", () => {
  const LAST = "let rec last l = match l with [] -> [] | [x] -> x | _ :: t -> last t";
  const LINE = "val last : 'a list -> 'a";

  test.each([
    [LINE, []],
    ["val last : ’a list → ’a", []],
    ["\uFEFFval\u00A0last : ‘a list −> ‘a\r\n", []],
    [`${LINE} = <fun>`, []],
    [`${LINE} = <fun>\nval last : 'a list list -> 'a list = <fun>;;`, []],
    [`${LINE}\nval broken int`, [2]],
    [`val broken : (int ->\n${LINE}`, [1]],
    [`${LINE}\nreturns the last item`, [2]],
    [`${LINE}\n   Returns the last item.`, [2]],
    [`Exercise 1:\n${LINE}\n- : int = 3`, [1, 3]],
    [`open List\nopen Absent\n(* The last. *)\n${LINE}`, []],
  ])("%j is held against the program", (expected, unapplied) => {
    expect(checked(LAST, expected)).toMatchObject({ unmet: [LINE], unapplied });
  });

  test("a type may run over several lines, indented or not", () => {
    expect(checked("let add a b = a + b", "val add :\nint ->\n  int\n-> int")).toMatchObject({
      unmet: [],
      unapplied: [],
    });
  });

  test.each([
    ["type shape = Dot | Box of int", "type shape", "type shape = int"],
    ["type shape = Dot | Box of int", "type shape =\n| Dot\n| Box of int", "type shape = Dot | Box of float"],
    ["type p = { x : int }", "type p = {\nx : int\n}", "type p = { mutable x : int }"],
    ["type a = A of b and b = B", "type a = A of b\nand b = B", "type a = A of a and b"],
    ["exception Bad of int", "exception Bad of int", "exception Bad"],
    ["module M = struct let x = 1 end", "module M : sig\nval x : int\nend", "module M : sig val y : int end"],
    ["let ( +! ) a b = a + b", "val ( +! ) : int -> int -> int", "val ( +! ) : int -> int"],
    ["let r = ref []", "val r : int list ref", "val r : 'a list ref"],
  ])("%j meets %j, but not %j", (text, met, unmet) => {
    expect(checked(text, met)).toMatchObject({ unmet: [], unwritten: [], unapplied: [] });
    expect(checked(text, unmet).unmet).toEqual([unmet]);
  });

  test("what the program lacks is unwritten, and a line that needs it is not applied", () => {
    expect(checked("let area _ = 1.", "type shape\nexception Bad\nval area : shape -> float")).toMatchObject({
      unwritten: ["shape", "Bad"],
      unapplied: [3],
    });
  });

  test("a name may come from an `include`", () => {
    expect(checked("include struct let x = 1 end", "val x : int").unwritten).toEqual([]);
  });
});

test.each([
  ["let f x = assert false", ["f"]],
  ['let f (x : int) : int = raise (Failure "TODO")', ["f"]],
  ['let f = fun x -> failwith @@ "to " ^ "do"', ["f"]],
  ["let f = function [] -> assert false | _ -> raise Not_found", ["f"]],
  ['let f x = ignore x; (invalid_arg "f" : int)', ["f"]],
  ['let todo what = failwith what\nlet f x = todo "f"', ["f"]],
  ["module M = struct let f x = assert false let g x = x end", ["f"]],
  ['let f = function [] -> failwith "empty" | x :: _ -> x', []],
  ["let stuck () = raise Exit\nlet f x = if x then 1 else stuck ()", []],
  ["let f x = assert x", []],
])("in %j, %j is not written yet", (text, names) => {
  expect(checked(text).unwritten).toEqual(names);
});

test("the warnings are those of the native toplevel", () => {
  const text = `let rec rev = function [] -> [] | h :: t -> rev t; [h]
let sum n = let total = 0 in for i = 1 to n do total = total + i done; total
let show x = Printf.printf "%d %d\\n" x; ()
let first l = let unused = 1 in match l with x :: _ -> x | [x] -> x
let old = Printexc.catch
let text = "a\\qb"
[@@@warning "-10"]
let quiet () = 1; ()
`;
  const native = spawnSync(nativeProgram("ocaml"), ["-color", "never", "-stdin"], {
    input: text,
    encoding: "utf8",
  });
  const headings = (messages) => messages.match(/^(Warning|Alert) [^:]*/gm).sort();
  const ours = checked(text).warnings.map(({ message }) => message);
  expect(headings(ours.join("\n"))).toEqual(headings(native.stderr + native.stdout));
  expect(ours.length).toBeGreaterThan(6);
});

test("a file that silences warnings does not silence the next", () => {
  expect(checked('[@@@warning "-a"]\nlet f (Some x) = x').warnings).toEqual([]);
  expect(checked("let f (Some x) = x").warnings).toHaveLength(1);
});
