import { expect, test } from "vitest";
import { definitionOf } from "../evidence/evidence.ts";
import { rankingOf, storedMistake, storedMistakes } from "../rank/testing.ts";
import { type Span, sameSpan } from "../syntax/span.ts";
import { isNode, nodeAround } from "../syntax/tree.ts";
import { explain } from "./explain.ts";
import type { Reason } from "./reason.ts";

/** The reason at a stored program's real mistake, when the repairs of these rules lead. */
function reasonFor(name: string, ...rules: string[]): Reason {
  const { evidence, repairs, causes } = storedMistake(name);
  const cause = causes[0] as Span;
  const shown = rules.flatMap((rule) => repairs.filter((repair) => repair.rule === rule));
  return explain(evidence, shown, nodeAround(definitionOf(evidence, cause).tree, cause));
}

test.each([
  ["operator", /`\*` works on ints/, /`float`/],
  ["base case", /gives a list/, /`\+` on line 3 .*`int`/],
  ["constructor", /`Box` is given one argument/, /on line 1 with two/],
  ["field", /`string`/, /`age` on line 1 .*`int`/],
  ["weak type", /`string`/, /`int`/],
])("%s: says what the code is, and what is needed", (name, is, needs) => {
  expect(reasonFor(name)).toMatchObject({
    is: { text: expect.stringMatching(is) },
    needs: { text: expect.stringMatching(needs) },
  });
});

test("the reason belongs to the repair that is shown", () => {
  const { repairs, causes } = storedMistake("tuple");
  const tuple = repairs.flatMap(({ targets }) => targets).find((span) => sameSpan(span, causes[0] as Span));
  const other = repairs.find(({ rule, targets }) => rule !== "tupled-arguments" && targets.includes(tuple));
  const miscounted = /takes two arguments, one after another/;
  expect(reasonFor("tuple", "tupled-arguments", other.rule).needs?.text).toMatch(miscounted);
  expect(reasonFor("tuple", other.rule, "tupled-arguments").needs?.text).not.toMatch(miscounted);
});

test.each(storedMistakes().map(({ name }) => name))(
  "%s: every story has a reason in whole sentences",
  async (name) => {
    const { evidence, repairs } = storedMistake(name);
    const { stories } = await rankingOf({ evidence, repairs });
    const statements = stories.flatMap(({ spans: [span], repairs: own }) => {
      const { is, needs } = explain(
        evidence,
        own,
        isNode(span) ? span : nodeAround(definitionOf(evidence, span).tree, span),
      );
      return needs ? [is, needs] : [is];
    });
    expect(statements.length).toBeGreaterThan(stories.length);
    for (const { text, span } of statements) {
      expect(text).toMatch(/^[A-Z`].*\.$/s);
      expect(text).not.toMatch(/undefined|\[object/);
      expect(span?.to ?? 0).toBeLessThanOrEqual(evidence.source.length);
    }
  },
);
