import { expect, test } from "vitest";
import { type Findings, findingsOn } from "../analysis/examine.ts";
import { checker } from "../analysis/testing.ts";
import { explain } from "../explain/explain.ts";
import { rankingOf, storedMistakes } from "../rank/testing.ts";
import { spanOf } from "../syntax/span.ts";
import { isNode } from "../syntax/tree.ts";
import { restore, store } from "./stored.ts";

async function storiesFrom(findings: Findings): Promise<object[]> {
  const { stories, repairs: ranked } = await rankingOf(findings);
  return stories.map(({ spans, p, repairs }) => ({
    spans: spans.map(spanOf),
    p,
    titles: repairs.map(({ title }) => title),
    reasons: spans
      .filter(isNode)
      .map((node) => explain({ evidence: findings.evidence, message: "" }, { node, p, repairs: ranked })),
  }));
}

test("live evidence gives the same stories and reasons once it is stored and restored", async () => {
  for (const { evidence } of storedMistakes()) {
    const live = (await findingsOn(checker, { text: evidence.source })) as Findings;
    // Asked first, so that storing cannot have changed the answer.
    const stories = await storiesFrom(live);
    expect(stories).not.toEqual([]);
    expect(await storiesFrom(restore(store(live)))).toEqual(stories);
  }
});
