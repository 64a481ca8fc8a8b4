import { expect, test } from "vitest";
import { rankingOf, storedMistake, storedMistakes } from "../rank/testing.ts";
import type { Reason } from "./reason.ts";
import { reasonAt } from "./testing.ts";

/** The reason at a stored program's real mistake. */
function reasonFor(name: string): Reason {
  const stored = storedMistake(name);
  return reasonAt(stored, stored.causes[0], "");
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

test.each(storedMistakes().map(({ name }) => name))(
  "%s: every story has a reason in whole sentences",
  async (name) => {
    const { evidence, repairs } = storedMistake(name);
    const { stories } = await rankingOf({ evidence, repairs });
    const statements = stories.flatMap(({ spans: [span], repairs: own }) => {
      const { is, needs } = reasonAt({ evidence, repairs }, span, "Error: No.", own[0]);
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
