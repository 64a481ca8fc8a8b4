import type { Verdict } from "../repairs/repair.ts";
import type { Span } from "../syntax/span.ts";
import type { Context } from "./repair-features.ts";

// The mistakes that the ranking is fitted to have no examples and no history. So these odds are set, not learnt.

/** A wrong repair seldom passes what another fails. The right one may fail, since the program can have other bugs. */
const TEST_ODDS = { passes: 6, fails: 1 / 30, "all-fail": 1 / 3 };
const JUST_CHANGED_ODDS = 4;

/** What the signs of what was meant add to the score of a mistake at some places. */
export function intentOf({ changes = [] }: Context, places: readonly Span[], verdict?: Verdict): number {
  const isChanged = places.some((place) =>
    changes.some(({ from, to }) => from <= place.to && place.from <= to),
  );
  return Math.log((isChanged ? JUST_CHANGED_ODDS : 1) * (verdict?.tests ? TEST_ODDS[verdict.tests] : 1));
}
