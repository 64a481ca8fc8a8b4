import { describe, expect, test } from "vitest";
import { checker } from "../analysis/testing.ts";
import type { Problem } from "../evidence/what-if.ts";
import { checkFile } from "../project/snapshot.ts";
import { rank } from "../rank/ranking.ts";
import { applyEdits } from "../syntax/span.ts";
import { repairsWithoutTypes } from "./advise.ts";
import { isOfferable, type Repair } from "./repair.ts";

/** A broken program, words that its hint must have, and the program after the first fix if there is one. */
export type Case = [broken: string, hint: string, fixed?: string];

/** The repairs of a syntax or scope error, best first. */
export const adviceOn = (problem: Problem): Repair[] =>
  rank({ places: [] }, repairsWithoutTypes(problem)).repairs.map(({ repair }) => repair);

/** Tests the first hint and fix of each case. `isByRule`: they must come from the rule that it is listed under. */
export function testCases(groups: Record<string, Case[]>, isByRule = false): void {
  describe.each(Object.entries(groups))("%s", (rule, cases) => {
    test.each(cases.map(([broken, hint, fixed]) => ({ broken, hint, fixed })))(
      "$broken",
      ({ broken, hint, fixed }) => {
        const file = checkFile(checker, { text: broken });
        const [best] = file.failures.slice(0, 1).flatMap((failure) => adviceOn({ file, failure }));
        expect({
          rule: best?.rule,
          hint: best?.hint,
          fixed: best && isOfferable(best) ? applyEdits(broken, best.edits) : undefined,
        }).toEqual({
          rule: isByRule ? rule : expect.any(String),
          hint: expect.stringContaining(hint),
          fixed,
        });
      },
    );
  });
}

export const testRules = (casesByRule: Record<string, Case[]>): void => testCases(casesByRule, true);
