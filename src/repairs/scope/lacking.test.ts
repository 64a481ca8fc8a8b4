import { expect, test } from "vitest";
import { diagnosisOf } from "../../analysis/diagnose.ts";
import { checker, diagnosed } from "../../analysis/testing.ts";
import { applyEdits } from "../../syntax/span.ts";

const HOMEWORK = `let start = load_board "a.txt" default_size
let show () = Display.draw start
let again () = load_board "b.txt" 3
`;

test("the names that a file lacks are one finding, which hides no other error", async () => {
  const { errors } = await diagnosed(`${HOMEWORK}let size = default_size + 1.5`, {}, "blamed");
  expect(errors.map(({ status }) => status)).toEqual(["scope-error", "type-error"]);
  expect(errors[0]?.hint).toContain("`load_board`, `default_size` and `Display`");
});

test("they do not block the repair of a syntax error, which needs no model", async () => {
  const broken = `${HOMEWORK}let play () =\n  let board = load_board "c.txt" 3\n  run_game board`;
  const { errors } = await diagnosisOf({ source: broken }, { checker });
  const fix = errors[0]?.fixes[0];
  expect(applyEdits(broken, fix?.edits ?? [])).toBe(broken.replace("3\n  run", "3 in\n  run"));
});

test("misspellings stay errors of their own", async () => {
  const source = "let total = 1\nlet a = totl\nlet b = List.lenght []";
  expect((await diagnosisOf({ source }, { checker })).errors).toHaveLength(2);
});

test("a missing `rec` is mended without the model, and blames the name", async () => {
  const { fixes, suspects } = await diagnosisOf({ source: "let loop n = loop (n - 1)" }, { checker });
  expect(fixes[0]?.title).toBe("Add `rec`");
  expect(suspects[0]).toMatchObject({ from: 4, to: 8 });
});
