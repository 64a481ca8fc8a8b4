import { expect, test } from "vitest";
import { applyEdits, inOrder, textOf } from "../syntax/span.ts";
import { diagnose } from "./diagnose.ts";
import { hoverAt } from "./hover.ts";
import { checker, diagnosed, shippedModel } from "./testing.ts";

const SUM = "let rec total xs =\n  match xs with\n  | [] -> []\n  | first :: rest -> first + total rest\n";
const firstSuspect = (source, { suspects }) => textOf(source, suspects[0]);
const named = ({ errors }) => errors.map(({ name, status }) => `${name} ${status}`);

test("the model blames the base case where the compiler blames the recursive call", async () => {
  const diagnosis = await diagnosed(SUM);
  const base = SUM.indexOf("-> []") + 3;
  expect(textOf(SUM, diagnosis.compiler)).toBe("total rest");
  expect(diagnosis.suspects[0]).toMatchObject({ from: base, to: base + 2 });
  expect(diagnosis.tokens.filter(({ p }) => p >= 0.5).map(({ from }) => from)).toEqual([base, base + 1]);
  expect(applyEdits(SUM, diagnosis.fixes[0].edits)).toBe(SUM.replace("-> []", "-> 0"));
  expect(diagnosis.fixes[0]).toMatchObject({ signature: "val total : int list -> int", isComplete: true });
});

test("the stages come in order, and the fixes change nothing else", async () => {
  const seen = [];
  for await (const progress of diagnose({ source: SUM }, { checker, model: await shippedModel() }))
    seen.push(progress);
  expect(seen.map(({ stage }) => stage)).toEqual(["checked", "blamed", "blamed", "complete"]);
  const { diagnosis } = seen[3];
  expect(seen[2].diagnosis.errors[0].fixes.map(({ edits }) => edits)).toEqual([diagnosis.fixes[0].edits]);
  expect({
    ...diagnosis,
    fixes: [],
    errors: diagnosis.errors.map((error) => ({ ...error, fixes: [] })),
  }).toEqual(seen[1].diagnosis);
});

test("a well-typed program has signatures, warnings and stubs, and no blame", async () => {
  const diagnosis = await diagnosed('let f = function [] -> 0\nlet g x = failwith "to do";;\nf []');
  expect(diagnosis).toMatchObject({ status: "ok", tokens: [], errors: [], unwritten: [{ name: "g" }] });
  expect(diagnosis.definitions.map(({ signature }) => signature)).toEqual([
    "val f : 'a list -> int",
    "val g : 'a -> 'b",
    "- : int",
  ]);
  expect(diagnosis.warnings).toHaveLength(1);
});

const CHANGE = /«(.*?)¦(.*?)»/gs;

/** What is shown first for each program, and whether that is the repair that its marks say was meant. */
async function firstRepairs(programs, expected) {
  const results = [];
  for (const program of programs) {
    const source = program.replace(CHANGE, "$1");
    const { sketch, fixes } = await diagnosed(source, { expected });
    const first = sketch ?? fixes[0];
    results.push(first && applyEdits(source, first.edits));
  }
  return results;
}

test("where an edit could merely silence the compiler, the meant repair comes first, or none does", async () => {
  const programs = [
    "let first = function [] -> None | h :: _ -> Some h\nlet double l = «2 * first l¦match first l with Some x -> 2 * x | None -> ⟨int⟩»",
    "let sorted l = List.sort (fun a b -> «a = b¦compare a b») l",
    "let find x a = «¦let result = ref ⟨int⟩ in »for i = 0 to 9 do if a.(i) = x then «i¦result := i» done«¦; !result»",
    "let div a b = if b = 0 then None else Some (a / b)\nlet r = «div 10 2 + 1¦match div 10 2 with Some x -> x + 1 | None -> ⟨int⟩»",
    "let rec up l = match l with [] -> true | «h :: t¦[_] -> ⟨bool⟩ | h :: (next :: _ as t)» -> h < «t¦next» && up t",
    "let f q = Queue.add «q 1¦1 q»; Queue.pop q + 1",
    'let rec get k = function [] -> «print_string "no"¦(print_string "no"; ⟨int⟩)» | (a, b) :: t -> if a = k then b + 0 else get k t',
    "let f x = if x > 0 then x * 2«¦ else ⟨int⟩»",
    "let sum n = let total = «0¦ref 0» in for i = 1 to n do total := «total¦!total» + i done; «total¦!total»",
    "let counter = ref 0\nlet next () = counter «=¦:=» «counter¦!counter» + 1; !counter",
    "type s = { name : string; age : int }\nlet older s = { «¦s with »age = s.age + 1 }",
    "let «max¦my_max» a = Array.fold_left Stdlib.max 0 a\nlet heating n = max 0 (18 - n)",
  ];
  const firsts = await firstRepairs(programs);
  const right = programs.filter((program, index) => firsts[index] === program.replace(CHANGE, "$2"));
  // A floor over the set, so that a ranking which is better on the whole need not keep every pick.
  expect(right.length + firsts.filter((first) => !first).length).toBeGreaterThanOrEqual(10);
  expect(right.length).toBeGreaterThanOrEqual(9);
});

test("a tupled function is curried for its expected type", async () => {
  expect(await firstRepairs(["let add (a, b) = a + b"], "val add : int -> int -> int")).toEqual([
    "let add a b = a + b",
  ]);
});

test("a sketch names its blanks' types and what has them, and is never among the fixes", async () => {
  const { sketch, fixes, errors } = await diagnosed(
    "let limit = 9\nlet f (name : string) x y = if x > y + 0 then x * limit",
    { mostFixes: 20 },
  );
  expect(sketch).toMatchObject({ blanks: [{ type: "int", inScope: ["y", "x", "limit"] }] });
  expect(errors[0].sketch).toEqual(sketch);
  expect(fixes.length).toBeGreaterThan(3);
  expect(JSON.stringify(fixes)).not.toMatch(/⟨|else 0/);
});

test("a slip that is repeated is one repair", async () => {
  const program =
    'let show (y : int) (m : int) (d : int) = «y¦string_of_int y» ^ "-" ^ «m¦string_of_int m» ^ "-" ^ «d¦string_of_int d»';
  const source = program.replace(CHANGE, "$1");
  const { fixes } = await diagnosed(source, { mostFixes: 10 });
  const meant = fixes.find(({ edits }) => applyEdits(source, edits) === program.replace(CHANGE, "$2"));
  expect(meant.title).toBe("Write `string_of_int y`, and likewise in 2 more places");
});

test("a swap is one suspect, and no probabilities add up to more than 1", async () => {
  const source = 'let s = String.concat ["a"; "b"] ", "';
  const { suspects, fixes } = await diagnosed(source, { mostFixes: 50 });
  expect(inOrder([suspects[0], ...suspects[0].also]).map((span) => textOf(source, span))).toEqual([
    '["a"; "b"]',
    '", "',
  ]);
  for (const items of [suspects, fixes])
    expect(items.reduce((total, { p }) => total + p, 0)).toBeLessThanOrEqual(1.001);
});

test("a call that lacks its arguments is one mistake, whatever uses its result", async () => {
  const { errors } = await diagnosed("let mul a b = a *. b\nlet p = mul (2., 3.)\nlet () = print_float p");
  expect(errors).toHaveLength(1);
});

test("two mistakes in one module are two errors, with one fix for both", async () => {
  const source = "module M = struct\n  let a = sqrt 2\n  let b x = x ^ 'c'\nend";
  const { errors, fixes } = await diagnosed(source);
  expect(errors.map((error) => firstSuspect(source, error))).toEqual(["2", "'c'"]);
  expect(fixes[0].isComplete).toBe(true);
});

test("a 13th error has a suspect, and one past the limit says why it has none", async () => {
  const source = Array.from({ length: 51 }, (_, index) => `let x${index} = sqrt ${index}`).join("\n");
  const { errors } = await diagnosed(source, {}, "blamed");
  expect(firstSuspect(source, errors[12])).toBe("12");
  expect(errors[50]).toMatchObject({ suspects: [], hint: expect.stringContaining("first 50 errors") });
});

test("two weak types have two names", async () => {
  const { definitions } = await diagnosed("let a = ref []\nlet b = ref []\nlet c = a");
  expect(definitions.map(({ signature }) => /'_weak\d/.exec(signature)[0])).toEqual([
    "'_weak1",
    "'_weak2",
    "'_weak1",
  ]);
});

test("a warning that is made an error is one, as it is natively", async () => {
  const { status, compiler } = await diagnosed('[@@@warnerror "+8"]\nlet f (Some x) = x');
  expect([status, compiler.message]).toEqual(["type-error", expect.stringMatching(/^Error \(warning 8/)]);
});

test("a pasted transcript has one fix for all its errors", async () => {
  const { fixes } = await diagnosed(
    "# let a = 1;;\nval a : int = 1\n# let b = a;;\nval b : int = 1\n# b;;\n",
  );
  expect(fixes[0].isComplete).toBe(true);
});

test("a value that the student's own code throws away does not stop a fix", async () => {
  const { fixes, warnings } = await diagnosed("let f q = Queue.pop q + 1; print_int 1 print_newline ()");
  expect([fixes[0].title, warnings]).toEqual(["Add `;` before `print_newline`", []]);
});

test("independent mistakes are all reported, and one fix mends them all", async () => {
  const source = `${SUM}let area r = 3.14 * r *. r\nlet fine = 1\n`;
  const diagnosis = await diagnosed(source);
  expect(named(diagnosis)).toEqual(["total type-error", "area type-error"]);
  expect(diagnosis.errors.map(({ fixes }) => fixes[0].isComplete)).toEqual([false, false]);
  expect((await diagnosed(applyEdits(source, diagnosis.fixes[0].edits))).status).toBe("ok");
});

test("a mistake with several victims is reported once", async () => {
  const source = "let count = 0\nlet bump () = incr count\nlet reset () = count := 0\nlet read () = !count\n";
  const diagnosis = await diagnosed(source);
  expect(diagnosis.errors).toHaveLength(1);
  expect(applyEdits(source, diagnosis.fixes[0].edits)).toContain("let count = ref 0");
});

test("a wrong declaration with several victims is one error, and is mended where it stands", async () => {
  const source = [
    "type env = string * int list",
    "let find x (e : env) = List.assoc x e",
    "let add x v (e : env) : env = (x, v) :: e",
    "let empty : env = []",
  ].join("\n");
  const { errors, fixes } = await diagnosed(source);
  expect(errors).toHaveLength(1);
  expect(applyEdits(source, fixes[0].edits)).toBe(source.replace("string * int", "(string * int)"));
});

test("trying what fits where changes no remembered type", async () => {
  const source = [
    "let single x = fun tail -> x :: tail",
    "let ( ++ ) f g = fun tail -> f (g tail)",
    "let to_list d = d []",
    "let rec hanoi n src via dst =",
    "  if n = 0 then fun tail -> tail",
    "  else hanoi (n - 1) src dst )ia ++ single (src, dst) ++ hanoi (n - 1) via src dst",
    "let moves = to_list (hanoi 3 'A' 'B' 'C')",
  ].join("\n");
  await diagnosed(source);
  const { definitions } = await diagnosed(source, {}, "checked");
  expect(definitions[0].signature).toBe("val single : 'a -> 'a list -> 'a list");
  expect(definitions[2].signature).toBe("val to_list : ('a list -> 'b) -> 'b");
});

test("a wrong call of a broken function is an error of its own", async () => {
  const diagnosis = await diagnosed("let double (n : int) = string_of_int (n * 2) ^ '!'\nlet s = double [1]");
  expect(named(diagnosis)).toEqual(["double type-error", "s type-error"]);
});

test("two mistakes in one definition get one fix", async () => {
  const source = "let show n x =\n  print_string n;\n  print_int (n + 1);\n  print_float (sqrt 2)";
  const { fixes } = await diagnosed(source);
  expect((await diagnosed(applyEdits(source, fixes[0].edits))).status).toBe("ok");
});

test("a definition that does not parse comes first, and the rest is still diagnosed", async () => {
  const diagnosis = await diagnosed(`${SUM}\nlet broken x = (x +\n\nlet user = broken 1 2\n`);
  expect(named(diagnosis)).toEqual(["broken syntax-error", "total type-error"]);
  expect(diagnosis.errors[1].suspects).not.toHaveLength(0);
});

test("names from a module that we lack are not errors, but a clash after it is", async () => {
  const diagnosis = await diagnosed("open Course\nlet a = helper 1\nlet b = 1 + 2.5");
  expect(diagnosis.errors.map(({ status }) => status)).toEqual(["scope-error", "type-error"]);
});

test("a definition that misses its expected type is blamed and fixed inside", async () => {
  const source = "let rec reverse = function\n  | [] -> []\n  | h :: t -> reverse t @ h\n";
  const expected = "val reverse : 'a list -> 'a list\nval absent : int";
  expect((await diagnosed(source)).status).toBe("ok");
  const diagnosis = await diagnosed(source, { expected });
  expect(diagnosis.errors[0].expectation).toBe("val reverse : 'a list -> 'a list");
  expect(diagnosis.unwritten).toEqual([{ name: "absent" }]);
  expect(firstSuspect(source, diagnosis)).toBe("h");
  expect(applyEdits(source, diagnosis.fixes[0].edits)).toContain("reverse t @ [h]");
});

test.each(["val f : intt", "val f int"])(
  "the expected type %j is at fault, not the program",
  async (expected) => {
    const diagnosis = await diagnosed("let f = 1", { expected });
    expect(diagnosis.status).toBe("ok");
    expect(diagnosis.expectationProblems).toHaveLength(1);
  },
);

test("a mistake at the end of a long definition is found", async () => {
  const source = `let () =\n${"  print_int 1;\n".repeat(300)}  print_float (sqrt 2)\n`;
  expect(firstSuspect(source, await diagnosed(source))).toBe("2");
});

test("without evidence the model still blames every token, and differently", async () => {
  const [plain, informed] = [await diagnosed(SUM, { textOnly: true }), await diagnosed(SUM)];
  expect(plain.tokens.map(({ from }) => from)).toEqual(informed.tokens.map(({ from }) => from));
  expect(plain.tokens).not.toEqual(informed.tokens);
  expect(plain.suspects).toHaveLength(3);
});

test.each([
  ["binary input", "let x = 1\0", /NUL/],
  ["too many lines", "1;;\n".repeat(10_001), /10,001 lines/],
  ["too much text", " ".repeat(500_001), /500,001 characters/],
  ["deep nesting", `let x = ${"succ (".repeat(20_000)}0${")".repeat(20_000)}`, /nested too deeply/],
])("%s is refused with the cause, and the next program works", async (_, source, cause) => {
  expect(await diagnosed(source)).toMatchObject({ status: "refused", refusal: expect.stringMatching(cause) });
  expect((await diagnosed(SUM, {}, "checked")).status).toBe("type-error");
});

test.each([
  ["let f x = x +. 1.", "x", "float"],
  ['let f n = (1 + "a", List.rev [n > 0])', "List.rev", "bool list -> bool list"],
  ['let f n = (1 + "a", n)', '"a"', "string"],
  ["let f n = (unknown 1, n + 1)", "n", "int"],
  ['let a = 1 + "a"\nlet b = [true]', "[true]", "bool list"],
])("in %j, hovering over %s shows %s", async (source, code, type) => {
  expect((await hoverAt({ checker }, { source }, source.lastIndexOf(code))).type).toBe(type);
});
