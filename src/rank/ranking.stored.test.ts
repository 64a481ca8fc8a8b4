import { describe, expect, test } from "vitest";
import { contains, sameSpan } from "../syntax/span.ts";
import { sum } from "./places.ts";
import { rankingOf, storedMistake, storedMistakes } from "./testing.ts";

const ROUNDING = 1e-9;

describe.each(storedMistakes().map(({ name }) => name))("%s", (name) => {
  test("has one distribution, in which each repair and each place belongs to one story", async () => {
    const { stories, repairs } = await rankingOf(storedMistake(name));
    expect(stories.length).toBeGreaterThan(1);
    for (const ranked of [stories, repairs]) {
      const shares = ranked.map(({ p }) => p);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      expect(shares.at(-1)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeLessThanOrEqual(1 + ROUNDING);
    }
    for (const story of stories) {
      const own = repairs.filter(({ repair }) => story.repairs.includes(repair));
      expect(story.repairs).toEqual(own.map(({ repair }) => repair));
      expect(story.p + ROUNDING).toBeGreaterThanOrEqual(sum(own.map(({ p }) => p)));
    }
    expect(stories.flatMap((story) => story.repairs)).toHaveLength(repairs.length);
    const places = stories.flatMap(({ spans }) => spans.map(({ from, to }) => `${from}-${to}`));
    expect(new Set(places).size).toBe(places.length);
  });
});

test("a swap is one story, with both its places", async () => {
  const { evidence, repairs, causes } = storedMistake("swap");
  const swaps = repairs.filter(({ rule }) => rule === "swapped-arguments");
  const { stories } = await rankingOf({ evidence, repairs: swaps });
  const about = stories.filter(({ spans }) =>
    spans.some((span) => causes.some((cause) => sameSpan(cause, span))),
  );
  expect(about.map(({ spans }) => spans.length)).toEqual([2]);
});

test("the first story is at the mistake in three programs of four, and one of the first three always is", async () => {
  const ranks: number[] = [];
  for (const mistake of storedMistakes()) {
    const { stories } = await rankingOf(mistake);
    ranks.push(
      stories.findIndex(({ spans }) =>
        spans.every((span) => mistake.causes.some((cause) => contains(cause, span))),
      ),
    );
  }
  expect(ranks.filter((rank) => rank === 0).length).toBeGreaterThanOrEqual(0.75 * ranks.length);
  expect(ranks.filter((rank) => rank < 0 || rank >= 3)).toEqual([]);
});

test("the compiler is out of these tests' reach", async () => {
  await expect(import("../compiler/load.ts")).rejects.toThrow(/stored evidence/);
});
