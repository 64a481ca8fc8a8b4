import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingsOn } from "../../src/analysis/examine.ts";
import { checker } from "../../src/analysis/testing.ts";
import { textOf } from "../../src/syntax/span.ts";
import { RESULTS } from "../../study/committed.ts";
import { frozenIn } from "./frozen.ts";
import { outcomeOf } from "./outcome.ts";
import { runsPlanned } from "./plan.ts";
import { PAGE, withTables } from "./report.ts";
import { keyOf } from "./sets.ts";
import { estimateOf, meanTraining } from "./statistics.ts";
import { verdictOfPlaces, verdictOfView } from "./verdicts.ts";
import { viewsOf } from "./views.ts";

function caseOf(source, cause) {
  const from = source.indexOf(cause);
  return { id: cause, group: "everyday", split: "test", source, causes: [{ from, to: from + cause.length }] };
}

async function viewsFor(labelled) {
  return viewsOf(labelled, await findingsOn(checker, { text: labelled.source }));
}

test.each([
  ["a short program", 'let f x = x + "one"'],
  ["one of several windows", `let f x = ignore [${"x; ".repeat(150)}]; x + "one"`],
])("in every view of %s, answering with the labels scores 100", async (_, source) => {
  const labelled = caseOf(source, '"one"');
  for (const view of await viewsFor(labelled)) {
    const answers = view.windows.map(({ labelled, tokens, suspect }) =>
      suspect.map((mark, index) => ({
        blame: labelled[index] > 0 && labelled[index] === tokens[index] ? 9 : -9,
        suspect: mark,
      })),
    );
    const verdicts = new Map([[view.key, verdictOfView(view, answers)]]);
    const { iou, top1 } = outcomeOf(checker.compiler, [labelled], [verdicts], false);
    expect([view.name, iou.mean, top1.mean]).toEqual([view.name, 100, 100]);
  }
});

test("Nate's rows are the expressions that take part in the error, and hold nothing of the label", async () => {
  const source = 'let f x = (print_int 1; x + "one")';
  const [ours, others] = await Promise.all(
    ['"one"', "print_int"].map(async (cause) =>
      (await viewsFor(caseOf(source, cause))).find(({ name }) => name === "nate"),
    ),
  );
  const rows = ours.positions.map(({ candidate }) => textOf(source, candidate));
  expect(rows).not.toContain("print_int 1");
  expect(ours.windows[0].features[rows.indexOf('"one"')]).toMatch(/self:type:string parent:is:\+ .*size=1$/);
  expect(others.windows[0].features).toEqual(ours.windows[0].features);
});

test("seeds are averaged, a program with no verdict scores 0, and the sweep follows the threshold", () => {
  const cases = [caseOf('1 + "a"', '"a"'), caseOf('1 + "b"', '"b"')];
  const [{ causes }] = cases;
  const sure = new Map([[keyOf(cases[0]), verdictOfPlaces(causes)]]);
  const unsure = new Map([[keyOf(cases[0]), { blame: [{ ...causes[0], p: 0.3 }], ranked: causes }]]);
  const { iou, top1, sweep } = outcomeOf(checker.compiler, cases, [sure, unsure], true);
  expect([iou.mean, top1.mean, sweep[0], sweep.at(-1)]).toEqual([25, 50, 50, 25]);
  const runs = [1, 3].map((each) => ({ losses: [each, 0], probe: [{ uuas: each, spearman: 5 }] }));
  expect(meanTraining(runs)).toEqual({ losses: [2, 0], probe: [{ uuas: 2, spearman: 5 }] });
});

test("the bootstrap interval of 400 coin tosses is about five points each way", () => {
  const { mean, low, high } = estimateOf(Array.from({ length: 400 }, (_, toss) => toss % 2));
  expect(mean).toBe(50);
  expect(Math.abs(low - 45.1)).toBeLessThan(0.8);
  expect(Math.abs(high - 54.9)).toBeLessThan(0.8);
});

test("the committed results have every run, are of the frozen network, and are what the docs show", () => {
  for (const [name, { label }] of runsPlanned([])) expect(RESULTS.runs[name].label).toBe(label);
  const { sha256 } = frozenIn(".");
  expect([RESULTS.runs.frozen.model, RESULTS.runs["frozen-text"].model]).toEqual([sha256, sha256]);
  const page = readFileSync(PAGE, "utf8");
  expect(withTables(page.replace(/^\|.*\n(?=[^<]*<!-- end)/gm, ""), RESULTS)).toBe(page);
});
