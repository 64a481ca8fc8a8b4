import { describe, expect, test } from "vitest";
import type { Texts } from "../../project/testing.ts";
import { spansIn, textOf } from "../../syntax/span.ts";
import { diagnosed } from "../testing.ts";
import { codeAt, diagnosedIn, edited, errorsIn } from "./testing.ts";

const HALF = "let pi = 3.14\n\nlet half x = x / 2\n";
const CALLS = (name: string): string => `let r = ${name} 3.0 +. ${name} 5.0`;
const ALL = { until: "complete", mostFixes: 10 } as const;

describe("a mistake in another file", () => {
  test.each<[string, string, Texts]>([
    ["a module", "maths.ml", { "main.ml": CALLS("Maths.half") }],
    ["an opened module", "maths.ml", { "main.ml": `\uFEFFopen Maths\r\n${CALLS("half")}` }],
    ["`#use`", "maths.ml", { "main.ml": `#use "maths.ml";; ${CALLS("half")}` }],
    ["`#mod_use`", "maths.ml", { "main.ml": `#mod_use "maths.ml";;\n${CALLS("Maths.half")}` }],
    ["a library", "lib/maths.ml", { "main.ml": CALLS("Lib.Maths.half"), "lib/dune": "(library (name lib))" }],
  ])("is blamed and repaired there, through %s", async (_, path, others) => {
    const texts = { ...others, [path]: HALF };
    const { errors, fixes, compiler } = await diagnosedIn(texts, "main.ml", ALL);
    expect(compiler && codeAt(texts, "main.ml", compiler)).toBe("3.0");
    const suspect = errors[0]?.suspects.find(({ file }) => file === path);
    expect(suspect && codeAt(texts, "main.ml", suspect)).toMatch(/^[x/ 2]+$/);
    const fix = fixes.find(({ edits }) => edits[0]?.file === path);
    expect(fix).toMatchObject({ signature: "val half : float -> float", isComplete: true });
    expect(await errorsIn(edited(texts, "main.ml", fix?.edits ?? []))).toEqual({});
  });

  test("is not repaired in a way that breaks a third file", async () => {
    const texts = { "maths.ml": HALF, "main.ml": CALLS("Maths.half"), "other.ml": "let n = Maths.half 4" };
    const { fixes } = await diagnosedIn(texts, "main.ml", ALL);
    expect(fixes).not.toEqual([]);
    for (const { edits } of fixes) expect(await errorsIn(edited(texts, "main.ml", edits))).toEqual({});
  });

  test("may be the declaration of a type", async () => {
    const texts = { "shape.ml": "type t = Square of int", "main.ml": "let unit = Shape.Square 1.5" };
    const { fixes } = await diagnosedIn(texts, "main.ml", ALL);
    const declarations = fixes.map(({ edits }) => edited(texts, "main.ml", edits)["shape.ml"]);
    expect(declarations).toContain("type t = Square of float");
  });

  test("is not looked for behind an interface, or in a given file", async () => {
    const texts = { "maths.ml": HALF, "main.ml": CALLS("Maths.half") };
    const promised = await diagnosedIn({ ...texts, "maths.mli": "val half : int -> int" }, "main.ml", ALL);
    const given = await diagnosedIn(texts, "main.ml", { ...ALL, given: ["maths.ml"] });
    expect(given.suspects).not.toEqual([]);
    expect(spansIn([promised, given]).filter(({ file }) => file)).toEqual([]);
  });
});

test("an error in a given file is blamed on the student's alone", async () => {
  const texts = { "maths.ml": HALF, "test.ml": `${CALLS("Maths.half")}\nlet t = Maths.twice` };
  const { errors, tokens } = await diagnosedIn(texts, "test.ml", { ...ALL, given: ["test.ml"] });
  const blamed = [
    ...tokens,
    ...errors.flatMap(({ suspects, fixes }) => [...suspects, ...fixes.flatMap(({ edits }) => edits)]),
  ];
  expect(new Set(blamed.map(({ file }) => file))).toEqual(new Set(["maths.ml"]));
  expect(errors[1]).toMatchObject({ suspects: [], hint: expect.stringContaining("is given") });
});

test("a given prelude needs no `open`", async () => {
  const texts = { "prelude.ml": "type colour = Red", "hw.ml": "let c = Red" };
  expect((await diagnosedIn(texts, "hw.ml", { given: ["prelude.ml"] })).status).toBe("ok");
});

describe("what an exercise forbids", () => {
  test.each([
    [
      "List",
      "let f = List.rev\nlet g = Stdlib.List.(map succ)\nmodule L = List",
      ["List", "Stdlib.List", "List"],
    ],
    ["List", 'type json = List of int\nlet j = (List 1, "List.rev") (* List.rev *)', []],
    ["List", "module List = struct let n = 1 end\nlet n = List.n", []],
    ["List.rev", "open List\nlet f = rev\nlet rev l = l\nlet g = rev\nlet h = List.(rev [])", ["rev", "rev"]],
    ["List.rev", "module L = ListLabels\nlet f = L.rev\nlet g rev = rev (List.length [])", ["L.rev"]],
    ["@", "let f a = a @ a\nlet g = ( @ )", ["@", "( @ )"]],
    ["loops", "let f () = while true do () done\nlet meanwhile = 1", ["while"]],
    ["mutation", "let r = ref 0\nlet f ref = ref", ["ref"]],
  ])("%s is found by meaning in %j", async (item, source, uses) => {
    const { errors } = await diagnosed(source, { forbidden: [item] }, "checked");
    expect(errors.map(({ cause, compiler }) => cause === "forbidden" && textOf(source, compiler))).toEqual(
      uses,
    );
  });

  test("is never part of a fix", async () => {
    const source = "let count (l : int list) = l + 1";
    const usesList = async (forbidden: string[]): Promise<boolean> =>
      (await diagnosed(source, { forbidden, mostFixes: 10 })).fixes.some(({ title }) =>
        title.includes("List."),
      );
    expect([await usesList([]), await usesList(["List"])]).toEqual([true, false]);
  });
});
