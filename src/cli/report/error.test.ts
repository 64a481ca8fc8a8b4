import picocolors from "picocolors";
import { expect, test } from "vitest";
import { reportError } from "./error.ts";

const source = "let f b =\n  if b then [] else 1\n\nlet n = f true + 1\n";
const at = (code) => ({ from: source.indexOf(code), to: source.indexOf(code) + code.length });

function report(parts, hintsOnly = false, explains = false) {
  const error = {
    status: "type-error",
    name: "f",
    definition: at("let f b =\n  if b then [] else 1"),
    compiler: { ...at("1"), message: "Error: as the compiler put it" },
    suspects: [],
    fixes: [],
    ...parts,
  };
  return reportError(error, {
    file: "a.ml",
    source,
    hintsOnly,
    explains,
    style: { colours: picocolors.createColors(false), width: 50 },
  });
}

test("tells one story: the suspect, both sides of the clash, the compiler, a hint, a fix", () => {
  const reason = {
    is: { text: "This branch gives a list.", span: at("[]") },
    needs: { text: "The `+` on line 4 needs an int.", span: at("+") },
  };
  const fix = {
    title: "Write `0` instead",
    hint: "What should this branch give?",
    edits: [{ ...at("[]"), insert: "0" }],
    signature: "val f : bool -> int",
    isComplete: true,
    p: 0.8,
  };
  const suspects = [
    { ...at("[]"), p: 0.9, reason },
    { ...at("1"), p: 0.09 },
    { ...at("b"), p: 0.001 },
  ];
  expect(report({ suspects, fixes: [fix] })).toMatchInlineSnapshot(`
    "-- TYPE ERROR in f --------------------- a.ml:2:13

    The mistake is probably here (90%):

      1 | let f b =
      2 |   if b then [] else 1
        |             ^^

    This branch gives a list.

    The \`+\` on line 4 needs an int.

      4 | let n = f true + 1
        |                ~

    It could also be:

       9%  line 2: 1

    The compiler points somewhere else:

      1 | let f b =
      2 |   if b then [] else 1
        |                     ~

        Error: as the compiler put it

    Hint: What should this branch give?

    Fix 1: Write \`0\` instead
    Probably what you meant (80%).

    - 2 |   if b then [] else 1
    + 2 |   if b then 0 else 1

    Then the file type-checks, with:

        val f : bool -> int"
  `);
});

test("says when the model is unsure, and never that it is certain", () => {
  expect(report({ suspects: [{ ...at("[]"), p: 0.3 }] })).toContain(
    "The model is unsure. Its best guess is here (30%)",
  );
  expect(report({ suspects: [{ ...at("[]"), p: 0.9999 }] })).toContain("probably here (>99%)");
});

test("shows the code once when the compiler agrees", () => {
  const text = report({ suspects: [{ ...at("1"), p: 0.8 }] });
  expect(text).toContain("The compiler points at the same place");
  expect(text.match(/if b then/g)).toHaveLength(1);
});

test("with no fix, says what type belongs there", () => {
  const reason = { is: { text: "This is a list." }, wanted: "int", readAs: "(if b then [] else 1)" };
  const text = report({ suspects: [{ ...at("[]"), p: 0.8, reason }] }).replace(/\s+/g, " ");
  expect(text).toContain("has type `int`");
  expect(text).toContain("OCaml reads this code as: (if b then [] else 1)");
});

test("does not claim that the file checks after a fix for one of its errors", () => {
  const fix = {
    title: "",
    hint: "",
    edits: [{ ...at("[]"), insert: "0" }],
    signature: "",
    isComplete: false,
    p: 0.2,
  };
  expect(report({ fixes: [fix] })).toContain("Other errors remain");
  expect(report({ fixes: [fix] })).toContain("Only a guess (20%).");
});

test("shows a sketch before the fixes, with what is in scope, and keeps it back with them", () => {
  const offer = (insert) => ({
    title: `Write ${insert}`,
    hint: `Not ${insert.length}?`,
    edits: [{ ...at("[]"), insert }],
    p: 0.6,
  });
  const parts = {
    sketch: { ...offer("⟨int⟩"), blanks: [{ type: "int", inScope: ["n"] }] },
    fixes: [{ ...offer("0"), signature: "", isComplete: true }],
  };
  expect(report(parts)).toMatch(/Hint: Not 5\?\s+Sketch: .*then ⟨int⟩ else.*`n`.*Fix 1: Write 0/s);
  expect(report(parts, true)).not.toContain("⟨");
});

test("marks every span of a suspect", () => {
  const text = report({ suspects: [{ ...at("[]"), also: [at("true")], p: 0.8 }] });
  expect(text).toContain("And here:\n\n  4 | let n = f true + 1\n    |           ^^^^");
});

test("gives a scope error's sentence once, and does not credit the model", () => {
  const hint = "Nothing is called that.";
  const suspects = [{ ...at("b"), p: 0.3, reason: { is: { text: hint } } }];
  const text = report({ status: "scope-error", hint, suspects });
  expect(text.split(hint)).toHaveLength(2);
  expect(text).not.toContain("model");
});

const taught = {
  kind: "base-case",
  note: "The misunderstanding.",
  remedy: "The remedy.",
  hint: "The question?",
  is: { text: "The fact." },
  steps: { is: [{ text: "The origin.", span: at("[]") }], needs: [] },
};

test("gives the misunderstanding first, and the steps and the lesson only on request", () => {
  const parts = { suspects: [{ ...at("[]"), p: 0.8, reason: taught }] };
  expect(report(parts)).toMatch(/The misunderstanding\. The remedy\.\s+The fact\..*Hint: The question\?$/s);
  expect(report(parts)).not.toContain("The origin");
  expect(report(parts, false, true)).toMatch(
    /1\. Line 2: The origin\..*Lesson: The base case.*Wrong:.*Right:/s,
  );
});

test("keeps the remedy and the lesson back with the fixes", () => {
  const text = report({ suspects: [{ ...at("[]"), p: 0.8, reason: taught }] }, true, true);
  expect(text).toContain("The origin");
  expect(text).not.toMatch(/remedy|Lesson/);
});

test("takes no hint from a fix that is only a guess", () => {
  const fixes = [{ title: "Guess", hint: "Astray?", edits: [], p: 0.2, signature: "", isComplete: true }];
  expect(report({ fixes })).not.toContain("Astray");
});
