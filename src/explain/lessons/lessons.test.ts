import { expect, test } from "vitest";
import { blameErrors } from "../../analysis/blame.ts";
import { findingsOn } from "../../analysis/examine.ts";
import { checker } from "../../analysis/testing.ts";
import { isBlameable } from "../../compiler/status.ts";
import { checkFile } from "../../project/snapshot.ts";
import { summarise } from "../../project/summary.ts";
import { isOfferable } from "../../repairs/repair.ts";
import { run } from "../../run/testing.ts";
import { explainUntyped } from "../catalogue/untyped.ts";
import { reasonAt } from "../testing.ts";
import { explainWarning } from "../warnings/explain-warning.ts";
import { KINDS, lessonOn } from "./lessons.ts";

/** Every kind that a program can be given, whichever of its suspects and repairs the ranking prefers. */
async function kindsIn(text: string): Promise<unknown[]> {
  const file = checkFile(checker, { text });
  const [failure] = file.failures;
  if (!failure) return summarise(file).warnings.map((warning) => explainWarning(file, warning)?.reason.kind);
  if (!isBlameable(failure)) {
    const [{ examination }] = await blameErrors(file, {});
    return examination.repairs.map((repair) => explainUntyped(failure, [{ repair, p: 1 }]).kind);
  }
  const findings = await findingsOn(checker, { text });
  const suspects = [...findings.evidence.findings].flatMap(([node, { hole }]) =>
    hole.effect === "stays" ? [] : node,
  );
  return [
    ...suspects.map((node) => reasonAt({ ...findings, repairs: [] }, node, failure.message())),
    ...findings.repairs
      .filter(isOfferable)
      .map((repair) => reasonAt(findings, repair.targets[0], failure.message(), repair)),
  ].map(({ kind }) => kind);
}

test.each(KINDS)(
  "%s: the right example runs, and the wrong one is recognised as that mistake",
  async (kind) => {
    const { wrong, right } = lessonOn(kind);
    const file = checkFile(checker, { text: right.code });
    expect([...file.failures.map((failure) => failure.message()), ...summarise(file).warnings]).toEqual([]);
    expect(run(right.code).phrases.filter(({ outcome }) => outcome.kind !== "done")).toEqual([]);
    expect(await kindsIn(wrong.code)).toContain(kind);
  },
);

test("marks show where the two examples differ", () => {
  const { wrong, right } = lessonOn("negative-argument");
  const marked = ({ code, marks }) => marks.map(({ from, to }) => code.slice(from, to));
  expect([marked(wrong), marked(right)]).toEqual([["-3"], ["(-3)"]]);
});
