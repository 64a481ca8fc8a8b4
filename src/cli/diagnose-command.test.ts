import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bin } from "../../package.json";
import { lazy } from "../syntax/lazy.ts";
import { applyEdits, textOf } from "../syntax/span.ts";
import { Installation } from "./testing.ts";

const SUM = "let rec sum xs =\n  match xs with\n  | [] -> []\n  | x :: rest -> x + sum rest\n";
const EXPLODING = `let f0 x = (x, x)\n${[1, 2, 3, 4, 5, 6].map((n) => `let f${n} x = f${n - 1} (f${n - 1} x)\n`).join("")}`;

const culprit = new Installation();
beforeAll(async () => {
  await culprit.build();
  culprit.write({ "sum.ml": SUM, "ok.ml": "let double x = 2 * x\n" });
});
afterAll(() => culprit.remove());

async function json(...args) {
  const outcome = await culprit.run(["diagnose", "--json", ...args]);
  const lines = outcome.stdout.trimEnd().split("\n");
  return { ...outcome, answers: lines.map((line) => JSON.parse(line)) };
}

const sumAlone = lazy(() => json("--no-fixes", "sum.ml"));
const sumWithFixes = lazy(() => json("sum.ml"));

describe("--json", () => {
  test("suspects the base case where the compiler points at the recursive call, and its fix checks", async () => {
    const { status, answers } = await sumWithFixes();
    const [{ file, compiler, suspects, tokens, fixes, errors }] = answers;
    expect([status, file, errors.length]).toEqual([1, "sum.ml", 1]);
    expect(textOf(SUM, compiler)).toBe("sum rest");
    const baseCase = SUM.lastIndexOf("[]");
    expect(suspects).toContainEqual(expect.objectContaining({ from: baseCase, to: baseCase + 2 }));
    expect(tokens).toContainEqual({ from: baseCase, to: baseCase + 1, p: expect.any(Number) });
    const fixed = await culprit.run(["diagnose"], applyEdits(SUM, fixes[0].edits));
    expect(fixed.status).toBe(0);
    expect(fixed.stdout).toContain("val sum : int list -> int");
  });

  test("--no-fixes changes nothing but the fixes", async () => {
    const [full] = (await sumWithFixes()).answers;
    const [bare] = (await sumAlone()).answers;
    expect(bare).toEqual({ ...full, fixes: [], errors: [{ ...full.errors[0], fixes: [] }] });
  });

  test("--max-fixes lists up to that many, best first", async () => {
    const chances = async (most) =>
      (await json("--max-fixes", most, "sum.ml")).answers[0].fixes.map(({ p }) => p);
    const [one, many] = [await chances("1"), await chances("20")];
    expect(one).toHaveLength(1);
    expect(many.length).toBeGreaterThan(1);
    expect(many).toEqual(many.toSorted((a, b) => b - a));
  });

  test("--text-only keeps the compiler's verdict and changes the blame", async () => {
    const [informed] = (await sumAlone()).answers;
    const [blind] = (await json("--no-fixes", "--text-only", "sum.ml")).answers;
    expect(blind.compiler).toEqual(informed.compiler);
    expect(blind.tokens.length).toBeGreaterThan(0);
    expect(blind.tokens).not.toEqual(informed.tokens);
  });

  test("offsets count UTF-16 units, with the byte-order mark and each \\r", async () => {
    const source = '\uFEFF(* é 🐫 *)\r\nlet s = "ü"\r\nlet n = 1 + s\r\n';
    culprit.write({ "windows.ml": source });
    const [{ compiler }] = (await json("--no-fixes", "windows.ml")).answers;
    expect(compiler).toMatchObject({ from: source.lastIndexOf("s"), to: source.lastIndexOf("s") + 1 });
  });

  test("two workers give the same lines, in the same order, as one", async () => {
    culprit.write({ "syntax.ml": "let x = (1", "scope.ml": "let x = y" });
    const files = ["sum.ml", "ok.ml", "syntax.ml", "scope.ml", "ok.ml", "sum.ml"];
    const shared = await json("--jobs", "2", ...files);
    expect(shared.answers.map(({ file }) => file)).toEqual(files);
    expect(shared.answers.map(({ status }) => status).slice(0, 4)).toEqual([
      "type-error",
      "ok",
      "syntax-error",
      "scope-error",
    ]);
    expect(shared.stdout).toBe((await json("--jobs", "1", ...files)).stdout);
  });
});

describe("the report", () => {
  test("shows a suspect, the compiler's message and a fix, without colour in a pipe", async () => {
    const { stdout } = await culprit.run(["diagnose", "sum.ml"]);
    expect(stdout).toMatch(/^-- TYPE ERROR in sum -+ sum\.ml:\d:\d+\n/);
    expect(stdout).toMatch(/ here \(>?\d+%\):/);
    expect(stdout).toContain("This expression has type 'a list");
    expect(stdout).toContain("- 3 |   | [] -> []\n+ 3 |   | [] -> 0\n");
    expect(stdout).not.toContain("\u001b");
  });

  test("--hints-only gives the hint and keeps the fix back", async () => {
    const { stdout } = await culprit.run(["diagnose", "--hints-only", "sum.ml"]);
    expect(stdout).toContain("Hint: ");
    expect(stdout).not.toContain("-> 0");
  });

  test("lists every independent error", async () => {
    const { stdout } = await culprit.run(["diagnose", "--no-fixes"], 'let a = 1 + "2"\nlet b = not 3\n');
    expect(stdout.match(/^-- TYPE ERROR in \w/gm)).toEqual(["-- TYPE ERROR in a", "-- TYPE ERROR in b"]);
    expect(stdout).toContain("2 errors in <stdin>.");
  });

  test("heads each file with what is so, and counts them alike", async () => {
    const files = {
      "blank.ml": "",
      "comments.ml": "(* let x = 1 *)\n",
      "stub.ml": 'let f x = failwith "later"\n',
      "partial.ml": "let first (x :: _) = x\n",
    };
    culprit.write(files);
    const { status, stdout } = await culprit.run(["diagnose", "ok.ml", ...Object.keys(files)]);
    expect(status).toBe(0);
    expect(stdout.match(/(?<=^-- ).*?(?= -)/gm)).toEqual([
      "NO ERRORS",
      "NOTHING TO CHECK",
      "NOTHING TO CHECK",
      "NOT FINISHED",
      "NO ERRORS, BUT 1 WARNING",
      "WARNING",
    ]);
    expect(stdout).toContain("`Match_failure`");
    expect(stdout).toContain("5 files: 2 without errors, 1 not finished, 2 empty.");
  });

  test("says plainly that a blank is left", async () => {
    const source = 'let s = "⟨a⟩"\nlet f x = if x then 1 else ⟨int⟩\n';
    const { status, stdout } = await culprit.run(["diagnose"], source);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^-- BLANK TO FILL -+ <stdin>:2:28\n/);
    expect(stdout).not.toMatch(/illegal|invalid/i);
    const { errors } = JSON.parse((await culprit.run(["diagnose", "--json"], source)).stdout);
    expect(errors).toMatchObject([{ hint: expect.stringContaining("Line 2 still has a blank"), fixes: [] }]);
  });

  test("lets no file's name begin a line", async () => {
    const [broken, wrapped] = ["a\nFORGED\r\nFORGED.ml", `${"long ".repeat(13)}${"FORGED ".repeat(9)}.ml`];
    const twoErrors = "let a = x\nlet b = y\n";
    culprit.write({ [broken]: twoErrors, [wrapped]: twoErrors, [`${broken}i`]: "val a 1" });
    for (const args of [
      ["--expect", `${broken}i`, broken, wrapped, `absent${broken}`],
      ["--json", "--model", `absent${broken}`, broken, "sum.ml"],
      ["--expect", `absent${broken}`, broken],
      [`${broken}i`],
      [`--${broken}`],
    ]) {
      const { stdout, stderr } = await culprit.run(["diagnose", ...args]);
      expect(stdout + stderr).toContain("FORGED");
      expect(stdout + stderr).not.toMatch(/^FORGED/m);
    }
  });

  test.each([[[]], [["--json"]]])(
    "passes no control character from a file or its name to the terminal %j",
    async (flags) => {
      const name = "bold\u001b[1m.ml";
      culprit.write({ [name]: 'let n = 1 + "\u001b[2J\u009b2J\u202e\u2028" (* \u0007 *)\n' });
      const { status, stdout } = await culprit.run(["diagnose", ...flags, name]);
      expect(status).toBe(1);
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
    },
  );
});

describe("--expect", () => {
  beforeAll(() =>
    culprit.write({
      "hw.mli": "val wrap : 'a -> 'a list\nval todo : int -> int\nval absent : int\n",
      "broken.mli": "val wrap 'a\n",
      "hw.ml": 'let wrap x = [[x]]\nlet todo n = failwith "later"\n',
    }),
  );

  test("makes a definition that misses its type an error, and lists what is not written", async () => {
    const { status, stdout } = await culprit.run(["diagnose", "--expect", "hw.mli", "hw.ml"]);
    expect(status).toBe(1);
    expect(stdout).toContain("does not have its expected type:\n\n    val wrap : 'a -> 'a list");
    expect(stdout).toContain("Not written yet: `todo` (line 2), `absent` (not defined).");
  });

  test("does not pass a file against expected types that do not parse", async () => {
    const { status, stdout } = await culprit.run(["diagnose", "--expect", "broken.mli", "hw.ml"]);
    expect(status).toBe(2);
    expect(stdout).toMatch(/^-- NOT FULLY CHECKED -+ hw\.ml\n/);
    expect(stdout).toMatch(/EXPECTED TYPE NOT APPLIED -+ broken\.mli:1:/);
    expect((await json("--expect", "broken.mli", "hw.ml")).answers).toMatchObject([
      { verdict: "unapplied", status: "refused", refusal: expect.stringContaining("could not be applied") },
    ]);
  });

  test.each(["", "\uFEFF(* val f : int *)\r\n", "open List;;\n"])(
    "refuses %j, which expects nothing",
    async (text) => {
      culprit.write({ "nothing.mli": text });
      const outcome = await culprit.run(["diagnose", "--expect", "nothing.mli", "ok.ml"]);
      expect(outcome).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining("no expected types"),
      });
    },
  );

  test.skipIf(spawnSync("jq", ["--version"]).error)(
    "the manual's grading recipe passes only finished work",
    () => {
      const manual = readFileSync(new URL("../../docs/command.md", import.meta.url), "utf8");
      const [recipe] = /^culprit diagnose .*\|\n +jq .*$/m.exec(manual) ?? [];
      culprit.write({
        "hw1.mli": "val wrap : 'a -> 'a list\n",
        "submissions/done.ml": "let wrap x = [x]\n",
        "submissions/wrong.ml": "let wrap x = [[x]]\n",
        "submissions/failwith.ml": 'let wrap x = failwith "TODO"\n',
        "submissions/assert.ml": "let wrap x = assert false\n",
        "submissions/raise.ml": 'let wrap x = raise (Failure "TODO")\n',
        "submissions/renamed.ml": "let warp x = [x]\n",
        "submissions/empty.ml": "",
      });
      const script = `culprit() { "${process.execPath}" ${bin.culprit} "$@"; }\n${recipe}`;
      const { stdout } = spawnSync("sh", ["-c", script], { cwd: culprit.folder, encoding: "utf8" });
      expect(stdout).toBe("submissions/done.ml\n");
    },
  );
});

describe("faults", () => {
  test("missing, binary and oversized files and folders are refused with the cause, and the batch goes on", async () => {
    culprit.write({
      "binary.ml": Uint8Array.of(0x7f, 0x45, 0, 0xff),
      "huge.ml": " ".repeat(2_000_000),
      "long.ml": "let x = 1\n".repeat(10_001),
      "empty.ml": "",
    });
    const { status, answers } = await json(
      "absent.ml",
      "public",
      "binary.ml",
      "huge.ml",
      "long.ml",
      "empty.ml",
    );
    expect(status).toBe(2);
    expect(answers.map(({ status, refusal }) => refusal ?? status)).toEqual([
      expect.stringContaining("no such file"),
      expect.stringContaining("folder"),
      expect.stringContaining("binary"),
      expect.stringContaining("500,000 characters"),
      expect.stringContaining("10,001 lines"),
      "ok",
    ]);
  });

  test("a Latin-1 file is checked, and named as the cause where an unreadable character matters", async () => {
    const files = {
      "comment.ml": '(* déjà *)\nlet s = "é" ^ 1\n',
      "character.ml": "(* déjà *)\nlet c = 'é'\n",
      "name.ml": "let déjà = 1\n",
      "cases.ml": 'let f = function "é" -> 1 | "è" -> 2 | _ -> 0\n',
    };
    for (const [name, source] of Object.entries(files))
      culprit.write({ [name]: Buffer.from(source, "latin1") });
    const { answers } = await json("--no-fixes", ...Object.keys(files));
    expect(answers).toMatchObject([
      { status: "type-error" },
      { status: "refused", refusal: expect.stringMatching(/not UTF-8.* line 2/) },
      { status: "refused", refusal: expect.stringMatching(/not UTF-8.* line 1/) },
      { status: "ok", warnings: [{ message: expect.stringContaining("not UTF-8") }] },
    ]);
  });

  test("exponentially growing types are refused, and the next file is diagnosed", async () => {
    culprit.write({ "exploding.ml": EXPLODING });
    const { status, answers } = await json("--no-fixes", "exploding.ml", "sum.ml");
    expect(status).toBe(2);
    expect(answers[0]).toMatchObject({
      status: "refused",
      refusal: expect.stringContaining("exponentially"),
    });
    expect(answers[1].suspects.length).toBeGreaterThan(0);
  });

  test("the compiler's verdict stays when the types explode only once the error is set aside", async () => {
    const source = EXPLODING.replace("(x, x)", "(x, x, 1 + 1.)");
    culprit.write({ "hidden.ml": source });
    const { status, answers, stderr } = await json("hidden.ml");
    expect(status).toBe(1);
    expect(textOf(source, answers[0].compiler)).toBe("1.");
    expect(answers[0].incomplete).toContain("too long");
    expect(stderr).toContain("hidden.ml: Checking this took too long");
  });

  test.each([
    ["10,000 nested parentheses", `let x = ${"(".repeat(10_000)}1${")".repeat(10_000)}`],
    ["a list of 50,000 items", `let x = [${"1; ".repeat(50_000)}]`],
  ])("%s: checked or refused with the cause, and the next file works", async (_, source) => {
    culprit.write({ "extreme.ml": source });
    const [extreme, next] = (await json("extreme.ml", "ok.ml")).answers;
    expect(extreme.refusal ?? extreme.status).toMatch(/^ok$|nested/);
    expect(next.status).toBe("ok");
  });

  test("a corrupt model leaves the compiler's verdict, and says so", async () => {
    const manifest = readFileSync(join(culprit.folder, "public/models/manifest.json"), "utf8");
    culprit.write({ "corrupt/manifest.json": manifest, [`corrupt/${JSON.parse(manifest).file}`]: "<html>" });
    const { status, stdout } = await culprit.run(["diagnose", "--model", "corrupt", "sum.ml"]);
    expect(status).toBe(1);
    expect(stdout).toContain("This expression has type 'a list");
    expect(stdout.replaceAll("\n", " ")).toMatch(/The model could not be loaded: .* is damaged/);
  });

  test("a closed pipe ends the batch quietly, and the files left unchecked do not pass", async () => {
    const child = culprit.start(["diagnose", "--jobs", "1", ...Array(2000).fill("ok.ml")]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
  });

  test.each([
    [["diagnose", "--jsno", "ok.ml"], "Did you mean --json?"],
    [["diagnose", "--jobs", "0", "ok.ml"], "whole number"],
    [["diagnose", "--expect", "absent.mli", "ok.ml"], "--expect absent.mli"],
    [["diagnose", "--expect", "-"], "only once"],
    [["diagnose", "hw.mli"], "pass it with --expect"],
    [[], "Usage: culprit"],
  ])("%j is a wrong call", async (args, message) => {
    expect(await culprit.run(args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

test("--version names OCaml's version", async () => {
  const { status, stdout } = await culprit.run(["--version"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^culprit \d+\.\d+\.\d+ \(OCaml [45]\.\d+\.\d+\)\n$/);
});
