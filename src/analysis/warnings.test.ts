import { expect, it } from "vitest";
import { applyEdits } from "../syntax/span.ts";
import { diagnosed } from "./testing.ts";

const LIGHT = "type light = Red | Amber | Green of int\n";

it("says that a lower-case constructor is a new variable", async () => {
  const source = "type light = Red | Green\nlet go l = match l with\n  | red -> false\n  | green -> true";
  const [{ reason, fix }] = (await diagnosed(source)).warnings;
  expect(reason).toMatchObject({
    kind: "capitals",
    note: expect.stringContaining("`red` is a new variable"),
    remedy: "Did you mean `Red`?",
  });
  expect(reason.note + reason.hint).not.toContain("Red");
  expect(applyEdits(source, fix.edits)).toContain("| Red -> false\n  | Green -> true");
});

it.each([
  [
    "missing-case",
    `${LIGHT}let f = function\n  | Red -> 0`,
    "  | Red -> 0\n  | Amber -> ⟨int⟩\n  | Green _ -> ⟨int⟩",
  ],
  ["missing-case", "let f = function\r\n\t| x :: _ -> x + 1", "x + 1\r\n\t| [] -> ⟨int⟩"],
  ["missing-case", 'let f n = match n with 0 -> "none"', '"none" | _ -> ⟨string⟩'],
  ["missing-case", "let f = function n when n > 0 -> 1 | n when n <= 0 -> 0", "-> 0 | _ -> ⟨int⟩"],
  ["case-order", "let f = function _ -> 0 | 1 -> 1 | 2 -> 4", "function 1 -> 1 | 2 -> 4 | _ -> 0"],
  ["case-order", "let f = function [] -> 0 | _ :: _ -> 2 | [_] -> 1", "| [_] -> 1 | _ :: _ -> 2"],
  [
    "pattern-compares",
    "let has x = function [] -> false | x :: _ -> true | _ -> false",
    "x' :: _ when x' = x ->",
  ],
  [
    "nested-match",
    "let f a b = match a with\n  | 0 -> match b with\n    | 0 -> 1\n    | _ -> 2\n  | _ -> 3",
    "-> (match b with\n    | 0 -> 1\n    | _ -> 2)\n",
  ],
  [
    "nested-match",
    "let f a b = match a with 0 -> match b with 0 -> 1 | _ -> 2 | _ -> 3",
    "| _ -> 2) | _ -> 3",
  ],
  ["missing-case", "let f = function Some 0 -> 1 | None -> 0", "None -> 0 | _ -> ⟨int⟩"],
  ["unstored-value", "let f h t = List.rev t; h :: t", "let t = List.rev t in h :: t"],
  ["unstored-value", "let f r = !r + 1; ()", "r := !r + 1; ()"],
  [
    "immutable-variable",
    "let f n = let s = 0 in for i = 1 to n do s = s + i done; s",
    "let s = ref 0 in for i = 1 to n do s := !s + i done; !s",
  ],
  ["immutable-variable", "let f n = n = n + 1; n", "let n = n + 1 in n"],
  ["wrong-assignment", "let f a = a.(0) = 1; a", "a.(0) <- 1"],
  ["wrong-assignment", "let f r = !r = 1; r", "= r := 1; r"],
  ["map-or-iter", "let f l = List.map print_int l; 0", "List.iter print_int"],
  ["missing-argument", 'let f x = Printf.printf "%d %d\\n" x; ()', "x ⟨int⟩; ()"],
  ["missing-argument", "let f () = print_newline; 0", "print_newline (); 0"],
  ["optional-argument", "let f ?(by = 1) ~n = n + by", "~n () ="],
  ["quotes", 'let s = "a\\d"', '"a\\\\d"'],
])("%s: mends %j", async (kind, source, mended) => {
  const [{ reason, fix }] = (await diagnosed(source)).warnings;
  expect(reason.kind).toBe(kind);
  expect(applyEdits(source, fix.edits)).toContain(mended);
});

it.each([
  ["let f (x :: _) = x", "does not match a value such as `[]`"],
  ["let f = function 0 -> 0 | 0 -> 1 | _ -> 2", "has the same pattern"],
  ["let f x = let y = 1 in x", "nothing uses it"],
  ["let f x = (let x = x + 1 in ()); x", "does not change the earlier `x`"],
  ["let f l = for i = 0 to 3 do if List.mem i l then true else false done", "A loop cannot return"],
  ['let f () = raise Exit; print_string "x"', "never returns"],
])("explains %j, and invents no fix", async (source, words) => {
  const [{ reason, fix }] = (await diagnosed(source)).warnings;
  expect([reason.note, fix]).toEqual([expect.stringContaining(words), undefined]);
});

it("looks for a warning's fix only when fixes are wanted, also beside an error", async () => {
  for (const rest of ["", "\nlet x = 1 + 2.0"]) {
    const source = `let f a = a.(0) = 1; a${rest}`;
    const [[blamed], [complete]] = [
      (await diagnosed(source, {}, "blamed")).warnings,
      (await diagnosed(source)).warnings,
    ];
    expect(complete).toEqual({
      ...blamed,
      fix: expect.objectContaining({ title: "Use `<-` instead of `=`" }),
    });
    expect(blamed.fix).toBeUndefined();
  }
});
