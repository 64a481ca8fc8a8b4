import { expect, test } from "vitest";
import { investigate } from "../../analysis/investigation.ts";
import { toplevel } from "../../analysis/testing.ts";
import { Workbench } from "../../project/workbench.ts";
import { applyEdits } from "../../syntax/span.ts";
import { tryRepairs } from "../repairs.ts";
import type { RuleName } from "../rules.ts";

/** A rule, and a program in which `«wrong¦right»` marks what the rule should change. */
type Example = [rule: RuleName, program: string];

const CHANGE = /«(.*?)¦(.*?)»/gs;

const wrong = (program: string): string => program.replace(CHANGE, "$1");
const right = (program: string): string => program.replace(CHANGE, "$2");

/** The well-typed programs that one rule makes of an ill-typed one. */
async function repairedBy(rule: RuleName, source: string): Promise<string[]> {
  const bench = Workbench.of(toplevel, source);
  const [failure] = bench.survey();
  if (!failure) throw new Error(`This checks already: ${source}`);
  const investigation = await investigate(bench, failure);
  const repairs = investigation.repairs.filter((repair) => repair.rule === rule);
  await tryRepairs(investigation, repairs, Infinity);
  return repairs.filter(({ effect }) => effect === "clears").map(({ edits }) => applyEdits(source, edits));
}

export function testRules(examples: Example[]): void {
  test.each(examples)("%s repairs %j", async (rule, program) => {
    expect(await repairedBy(rule, wrong(program))).toContain(right(program));
  });
}
