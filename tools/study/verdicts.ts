import { stitched, WINDOW } from "../../src/rank/network/encoding.ts";
import type { Prediction } from "../../src/rank/network/model.ts";
import { type Blame, blamedTokens, covering } from "../../src/rank/places.ts";
import { inOrder, type Span } from "../../src/syntax/span.ts";
import type { View } from "./views.ts";

/** What a method says of one program, before any threshold. */
export interface Verdict {
  blame: Blame[];
  /** Best first. */
  ranked: Span[];
}

/** For a tool that only ranks places: all of the first is blamed. */
export const verdictOfPlaces = (ranked: Span[]): Verdict => ({
  blame: ranked.slice(0, 1).map(({ from, to }) => ({ from, to, p: 1 })),
  ranked,
});

/** `windows` has the predictions for each of the view's. */
export function verdictOfView({ positions, nodes }: View, windows: readonly Prediction[][]): Verdict {
  const predictions = stitched(windows, positions.length, WINDOW);
  const blame = inOrder(blamedTokens(positions, predictions));
  if (nodes) return { blame, ranked: covering(blame, nodes).map(({ node }) => node) };
  const ranked = positions
    .flatMap(({ candidate }, index) =>
      candidate ? { candidate, score: predictions[index]?.suspect ?? 0 } : [],
    )
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
  return { blame, ranked };
}
