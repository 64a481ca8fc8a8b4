import { once } from "node:events";
import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Installation } from "./testing.ts";

const culprit = new Installation();
beforeAll(() => culprit.build());
afterAll(() => culprit.remove());

describe("culprit run", () => {
  test("prompts before it reads, takes arguments, and ends with the program's status while its input is still open", async () => {
    culprit.write({
      "ask.ml": `let () = print_string Sys.argv.(1)
        let () = let n = read_int () in close_out (open_out "made.txt"); print_string "\\255"; exit n`,
    });
    const child = culprit.start(["run", "ask.ml", "--", "-n? "]);
    expect(String((await once(child.stdout, "data"))[0])).toBe("-n? ");
    child.stdin.write("7\n");
    const [[bytes], [status]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
    expect([[...bytes], status]).toEqual([[255], 7]);
    expect(readdirSync(culprit.folder)).not.toContain("made.txt");
  });

  test("runs up to a type error, stops at a limit, and refuses a string that it cannot read, each with status 2", async () => {
    culprit.write({
      "late.ml":
        'let () = print_string (In_channel.input_all stdin)\nlet x = 1 + "a"\nlet () = print_string "no"',
      "loop.ml": "let () = while true do () done",
      "latin.ml": Buffer.from('(* é *)\nlet () = print_string "é"', "latin1"),
    });
    const [late, loop, latin] = await Promise.all([
      culprit.run(["run", "late.ml"], "one\ntwo"),
      culprit.run(["run", "--max-steps", "1000", "loop.ml"]),
      culprit.run(["run", "latin.ml"]),
    ]);
    expect(late).toEqual({
      status: 2,
      stdout: "one\ntwo",
      stderr: expect.stringContaining('File "./late.ml", line 2, characters 12-15'),
    });
    expect(loop).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("limit of 1,000 steps") });
    expect(latin).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("a string on line 2") });
  });
});

describe("--examples", () => {
  beforeAll(() =>
    culprit.write({
      "examples.txt": "\uFEFF(* lists *)\r\nrev [] = []\r\n\r\nrev [1; 2] = [2; 1];;\r\n",
      "none.txt": "(* rev [] = [] *)\n",
      "right.ml": "let rev = List.rev\nlet () = print_int (read_int ())",
      "wrong.ml": "let rev l = l",
    }),
  );

  test("gives each file's results in its JSON, and only a file that passes them all is passed", async () => {
    const { status, stdout } = await culprit.run([
      "diagnose",
      "--json",
      "--examples",
      "examples.txt",
      "right.ml",
      "wrong.ml",
      "absent.ml",
    ]);
    const [right, wrong, absent] = stdout.trimEnd().split("\n").map(JSON.parse);
    expect([right.verdict, wrong.verdict, wrong.status, absent.verdict, status]).toEqual([
      "passed",
      "failing",
      "ok",
      "refused",
      2,
    ]);
    expect(right.failures).toEqual([
      { from: 19, to: 51, status: "raised", message: "Exception: End_of_file." },
    ]);
    expect(wrong.examples).toEqual([
      { from: 14, to: 25, text: "rev [] = []", status: "passed" },
      { from: 29, to: 50, text: "rev [1; 2] = [2; 1];;", status: "failed", actual: "[1; 2]" },
    ]);
    expect(absent.examples.map((example) => example.status)).toEqual(["unchecked", "unchecked"]);
  });

  test("shows the value that came, and refuses a file without examples", async () => {
    const { status, stdout } = await culprit.run(["diagnose", "--examples", "examples.txt", "wrong.ml"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/EXAMPLES: 1 OF 2 PASSED.*FAILED +rev \[1; 2\].*The value was: \[1; 2\]/s);
    const none = await culprit.run(["diagnose", "--examples", "none.txt", "wrong.ml"]);
    expect([none.status, none.stderr]).toEqual([2, expect.stringContaining("holds no examples")]);
  });
});
