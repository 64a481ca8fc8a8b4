import { describe, expect, test } from "vitest";
import { toplevel } from "../../analysis/testing.ts";
import { Workbench } from "../../project/workbench.ts";
import { applyEdits } from "../../syntax/span.ts";
import { type Advice, advise } from "./advise.ts";

/** A broken program, words that its hint must have, and the program after the first fix if there is one. */
export type Case = [broken: string, hint: string, fixed?: string];

function adviceOn(source: string): Advice {
  const bench = Workbench.of(toplevel, source);
  const [failure] = bench.survey();
  if (!failure) throw new Error("The program has no error.");
  return advise(bench, failure);
}

/** Tests that each case gets its hint from the rule that it is listed under. */
export function testRules(casesByRule: Record<string, Case[]>): void {
  describe.each(Object.entries(casesByRule))("%s", (rule, cases) => {
    test.each(cases.map(([broken, hint, fixed]) => ({ broken, hint, fixed })))(
      "$broken",
      ({ broken, hint, fixed }) => {
        const advice = adviceOn(broken);
        const [draft] = advice.drafts;
        expect({
          rule: advice.rule,
          hint: advice.hint,
          fixed: draft && applyEdits(broken, draft.edits),
        }).toEqual({
          rule,
          hint: expect.stringContaining(hint),
          fixed,
        });
      },
    );
  });
}
