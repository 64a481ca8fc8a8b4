import { describe, expect, test } from "vitest";
import { diagnosed } from "../../analysis/testing.ts";
import { explainUntyped } from "./untyped.ts";

// The whole diagnosis, as a student gets it.

async function reasonFor(source: string, expected?: string) {
  const { suspects } = await diagnosed(source, { expected }, "blamed");
  return suspects[0].reason;
}

const STACK = `module S : sig
  type 'a t
  val empty : 'a t
  val push : 'a -> 'a t -> 'a t
end = struct
  type 'a t = 'a list
  let empty = []
  let push x s = x :: s
end
`;

const MERGE = `let rec merge (a, b) = match a, b with
  | [], l | l, [] -> l
  | x :: xs, y :: ys -> if x < y then x :: merge (xs, b) else y :: merge (a, ys)`;

describe("the misunderstanding is named, and only the remedy says what to write", () => {
  test.each([
    {
      source: "let safe_div a b = if b = 0 then None else Some (a / b)\nlet r = safe_div 10 2 + 1",
      kind: "option-as-value",
      note: "`safe_div 10 2` is an option: it may be `None`",
      answer: "`match`",
    },
    {
      source: "let total = 0\nlet add x = total := total + x",
      kind: "immutable-variable",
      note: "`total` cannot change",
      answer: "`ref`",
    },
    {
      source: "type p = { x : int; y : int }\nlet move p = p.x <- 1",
      kind: "immutable-field",
      note: "`x` is not `mutable`",
      answer: "`mutable x`",
    },
    {
      source: "type p = { x : float; y : float }\nlet o = { x = 1.0 }",
      kind: "missing-field",
      note: "`y` is missing",
      answer: "with … }`",
    },
    {
      source: MERGE,
      expected: "val merge : 'a list -> 'a list -> 'a list",
      kind: "tuple-for-arguments",
      note: "The assignment wants `merge` to take two arguments, one after another; yours takes one pair.",
      answer: "side by side",
    },
    {
      source: "let rev = List.fold_left (fun acc x -> x :: acc) []",
      expected: "val rev : 'a list -> 'a list",
      kind: "weak-type",
      note: "the type of yours is weak",
      answer: "`let rev x = … x`",
    },
    {
      source: "let rec len = function [] -> 0 | [h :: t] -> 1 + len t",
      kind: "list-pattern",
      note: "matches a list holding one list",
      answer: "Write `h :: t`",
    },
    {
      source: 'let show a b = Printf.printf("%d %d", a, b)',
      kind: "tuple-for-arguments",
      note: "takes its arguments side by side",
      answer: '`Printf.printf "%d %d" a b`',
    },
    {
      source: "let find a x =\n  for i = 0 to Array.length a - 1 do\n    if a.(i) = x then i\n  done",
      kind: "loop-return",
      note: "A loop cannot return early",
      answer: "in a reference",
    },
    {
      source: `${STACK}let n = List.length (S.push 1 S.empty)`,
      kind: "abstract-type",
      note: "The signature of `S` hides that `S.t` is a list",
      answer: "Use a function of `S`",
    },
  ])("$kind: $note", async ({ source, expected, kind, note, answer }) => {
    const { remedy, ...withheld } = await reasonFor(source, expected);
    expect(withheld).toMatchObject({ kind, note: expect.stringContaining(note), hint: expect.any(String) });
    expect(remedy).toContain(answer);
    expect(JSON.stringify(withheld)).not.toContain(JSON.stringify(answer).slice(1, -1));
  });
});

describe("an expected type is spoken of as what the assignment asks", () => {
  test.each([
    [
      "let add a b = a + b",
      "val add : int * int -> int",
      "wants `add` to take one pair; yours takes two arguments",
    ],
    [
      "let nth n l = List.nth l n",
      "val nth : 'a list -> int -> 'a",
      "in another order: its first is `'a list`, and yours is `int`",
    ],
    [
      "let mean a b = (a + b) / 2",
      "val mean : int -> int -> float",
      "wants the result of `mean` to be `float`; in yours it is `int`",
    ],
    [
      "let rec rev = function [] -> [] | h :: t -> rev t @ h",
      "val rev : 'a list -> 'a list",
      "something in your code narrows it",
    ],
    ["let first a b = if true then a else b", "val first : 'a -> 'b -> 'a", "more general than yours"],
    [
      "let inc n = n + 1",
      "val inc : (* by *) int -> int -> int",
      "written with two arguments; your `inc` takes one",
    ],
  ])("%s", async (source, expected, words) => {
    const { note, needs } = await reasonFor(source, expected);
    expect(note).toContain(words);
    expect(needs.text).toContain("The assignment asks for `val ");
  });

  test("a weak type is not shown as if it were the one that is asked for", async () => {
    const { is } = await reasonFor("let all = List.map (fun x -> x)", "val all : 'a list -> 'a list");
    expect(is.text).toContain("`'_weak1 list -> '_weak1 list`");
  });
});

describe("syntax and scope errors", () => {
  test("a constructor's pattern with its parts side by side", async () => {
    const { kind, is } = await reasonFor("type s = Rect of int * int\nlet area = function Rect w h -> w * h");
    expect([kind, is.text]).toEqual(["constructor-arguments", expect.stringContaining("`Rect (w, h)`")]);
  });

  test("a name that only fits is not put forward unless it is likely", () => {
    const ranked = (p) => [
      { repair: { rule: "other-name", hint: "Is it `b`?" }, p },
      { repair: { rule: "unknown-value", hint: "It exists only inside `f`." }, p: 0.1 },
    ];
    const [unlikely, likely] = [0.3, 0.8].map((p) => explainUntyped({ from: 0, to: 1 }, ranked(p)));
    expect([unlikely.kind, likely.is.text]).toEqual(["out-of-scope", "Is it `b`?"]);
  });
});

test.each([
  ["whole-for-part", 'let any = List.exists (fun x -> x > 2) (List.combine ["a"; "b"] [1; 2])'],
  [
    "missing-step",
    "type exp = Num of int | Neg of exp\ntype typ = Int | Bool\nlet is_int t = t = Int\nlet ok = function Neg e -> is_int e | Num _ -> true",
  ],
  ["circular-type", "let rec dial n = ((fun d -> dial (n + d)), (fun d -> dial (n - d)), fun () -> n)"],
])("%s is named where no small repair is likely", async (kind, source) => {
  const { suspects } = await diagnosed(source, {}, "blamed");
  expect(suspects.map(({ reason }) => reason.kind)).toContain(kind);
});
