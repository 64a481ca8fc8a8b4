import { expect, test } from "vitest";
import { filesOf, type Texts } from "../project/testing.ts";
import { exitStatusOf } from "./outcomes.ts";
import { run, sharedRunner, type Transcript } from "./testing.ts";

async function ran(
  texts: Texts,
  path = "main.ml",
  isScript = true,
): Promise<Transcript & { status: number }> {
  const [source = "", whereabouts] = [texts[path], { path, files: filesOf(texts) }];
  await sharedRunner().provide(source, whereabouts);
  const transcript = run(source, { ...whereabouts, isScript });
  return { ...transcript, status: exitStatusOf(transcript.phrases.at(-1)?.outcome) };
}

const LIBRARY = {
  "lib/dune": "(library (name calc))",
  "lib/ast.mli": "type t = Num of int",
  "lib/eval.mli": "val eval : Ast.t -> int",
  "lib/eval.ml":
    'let () = print_string "eval "\nlet eval (Ast.Num n) = assert (n > 0); n\nlet%test _ = false',
  "lib/unused.ml": 'let () = print_string "unused "',
  dune: "(executable (name main) (libraries calc ounit2))",
};

test("the modules that a file needs run first, once, and name their own files", async () => {
  const { stdout, answers, status } = await ran({
    ...LIBRARY,
    "twice.ml": "let of_int n = 2 * Calc.Eval.eval (Num n)",
    "main.ml": "let () = print_int (Twice.of_int 21)\nlet _ = Calc.Eval.eval (Num 0)",
  });
  expect([stdout, status]).toEqual(["eval unused 42", 2]);
  expect(answers.at(-1)).toContain('Assert_failure ("lib/eval.ml", 2, 23)');
});

test("`#use` and `#mod_use` answer as in the toplevel", async () => {
  const texts = {
    "a.ml": "let x = 1\nlet y = x + 1",
    "b.ml": "let z = y",
    "main.ml": '#use "a.ml";;\n#mod_use "b.ml";;\nB.z;;',
  };
  expect((await ran(texts, "main.ml", false)).answers).toEqual([
    "val x : int = 1\nval y : int = 2",
    "module B : sig val z : int end",
    "- : int = 2",
  ]);
});

test.each<[Texts, string]>([
  [{ "a.ml": "\nlet x = 1 + true" }, 'File "a.ml", line 2'],
  [{ "a.ml": "let x = Main.y" }, "main.ml -> a.ml -> main.ml"],
  [{ "a.mll": "rule x = parse _ { 1 }" }, "from a.mll"],
])("nothing runs if a module cannot be had: %j", async (texts, cause) => {
  const { stdout, answers } = await ran(
    { ...texts, "main.ml": 'let () = print_string "ran"\nlet y = A.x' },
    "main.ml",
    false,
  );
  expect([stdout, answers]).toEqual(["", [expect.stringContaining(cause)]]);
});

test("an OUnit2 suite reports its failures, and exits with 1", async () => {
  const suite = `open OUnit2
let case n expected = string_of_int n >:: fun _ -> assert_equal ~printer:string_of_int expected (Calc.Eval.eval (Num n))
let () = run_test_tt_main ("eval" >::: [case 1 1; case 2 3])`;
  const { stdout, status } = await ran({ ...LIBRARY, "main.ml": suite });
  expect(stdout).toMatch(/expected: 3 but got: 2.*FAILED: Cases: 2 Tried: 2 Errors: 0 Failures: 1/s);
  expect(status).toBe(1);
});

test.each([
  ['Alcotest.(run "s" ["g", [test_case "a" `Quick (fun () -> check int "same" 1 1)]])', "Test Successful", 0],
  ["exit (QCheck_base_runner.run_tests [QCheck.(Test.make small_nat (fun n -> n < 5))])", "failure", 1],
])("%s runs", async (source, words, status) => {
  expect(await ran({ "main.ml": source })).toMatchObject({ stdout: expect.stringContaining(words), status });
});

test("a library that needs C says so", async () => {
  expect((await ran({ "main.ml": "Z.succ Z.one" })).answers.at(-1)).toContain(
    "Zarith and Num are not available",
  );
});
