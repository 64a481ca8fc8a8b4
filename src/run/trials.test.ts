import { expect, test } from "vitest";
import { examplesIn } from "./examples.ts";
import { sharedRunner } from "./testing.ts";

const PROGRAM = `type colour = Red | Green
let rec rev = function [] -> [] | x :: rest -> x :: rev rest
let rec spin n = spin n
let broken = 1 + "a"
let () = assert (rev [1; 2] = [2; 1])
let () = spin 0
let () = exit 0
let late = Red`;

test("tells how each of a program's own phrases ended, and goes on after each", () => {
  const { phrases } = sharedRunner().tryOut(PROGRAM, [], 10_000);
  expect(phrases.map(({ status }) => status)).toEqual([
    "passed",
    "passed",
    "passed",
    "unchecked",
    "failed",
    "limit",
    "passed",
    "passed",
  ]);
});

test.each([
  ["rev [1] = [1]", { status: "passed" }],
  ["rev [1; 2] = [2; 1]", { status: "failed", actual: "[1; 2]" }],
  ["[Green; Red] = rev [late; Green];;", { status: "failed", actual: "[Red; Green]" }],
  ["let l = rev [1; 2] in List.length l = 2 && List.hd l > 1", { status: "failed", actual: "1" }],
  ["rev [1] = [1] && List.mem 2 (rev [1])", { status: "failed" }],
  ["List.hd (rev []) = 1", { status: "raised", message: 'Exception: Failure "hd".' }],
  ["spin 0", { status: "limit", message: expect.stringContaining("10,000 steps") }],
  ["broken = 1", { status: "unchecked", message: expect.stringContaining("`broken`") }],
  ["rev [1]", { status: "unchecked", message: expect.stringMatching(/^Error: .*bool/s) }],
  ["rev [1 = ", { status: "unchecked", message: expect.stringContaining("Syntax error") }],
  ["let x = true", { status: "unchecked", message: expect.stringContaining("one condition") }],
])("the example %s", (example, trial) => {
  expect(sharedRunner().tryOut(PROGRAM, [example, "true"], 10_000).examples).toEqual([
    trial,
    { status: "passed" },
  ]);
});

test("variants that start alike do not share values", () => {
  const counted = (step) =>
    sharedRunner().tryOut(`let n = ref 0\nlet () = n := !n + ${step}`, ["!n = 0"]).examples[0].actual;
  expect([1, 2, 1].map(counted)).toEqual(["1", "2", "1"]);
});

test("an example is a line's code, and neither an open quote nor an open comment hides the rest unseen", () => {
  const texts = (text) => examplesIn(text).map((example) => example.text);
  expect(texts('a = 1 (* one\n two *) b = "(*"\r\n\n  c = "open\nd\n(* open\ne')).toEqual([
    "a = 1",
    'b = "(*"',
    'c = "open',
    "d",
    "(* open",
  ]);
});
