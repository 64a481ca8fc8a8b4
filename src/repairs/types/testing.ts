import { expect, test } from "vitest";
import { BLAME_BUDGET, examine } from "../../analysis/examine.ts";
import { checker } from "../../analysis/testing.ts";
import { checkFile } from "../../project/snapshot.ts";
import { applyEdits } from "../../syntax/span.ts";
import { verifyInOrder } from "../verify.ts";
import { proposeRepairs } from "./propose.ts";

/** A rule, and a program in which `«wrong¦right»` marks what the rule should change. */
type Example = [rule: string, program: string];

const CHANGE = /«(.*?)¦(.*?)»/gs;

const wrong = (program: string): string => program.replace(CHANGE, "$1");
const right = (program: string): string => program.replace(CHANGE, "$2");

/** The well-typed programs that one rule makes of an ill-typed one. */
export async function repairedBy(rule: string, source: string): Promise<string[]> {
  const file = checkFile(checker, { text: source });
  const [failure] = file.failures;
  if (!failure) throw new Error(`This checks already: ${source}`);
  const { typed } = await examine({ file, failure }, { ...BLAME_BUDGET, repairs: 0 });
  const tried = typed
    ? await verifyInOrder(
        typed.whatIf,
        proposeRepairs(typed.whatIf, typed.evidence, true).filter((repair) => repair.rule === rule),
        Infinity,
      )
    : [];
  return tried
    .filter(({ verdict }) => verdict?.effect === "clears")
    .map(({ edits }) => applyEdits(source, edits));
}

export function testRules(examples: Example[]): void {
  test.each(examples)("%s repairs %j", async (rule, program) => {
    expect(await repairedBy(rule, wrong(program))).toContain(right(program));
  });
}
