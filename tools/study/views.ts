import type { Findings } from "../../src/analysis/examine.ts";
import {
  candidatesIn,
  type ReadPosition,
  type ShownPosition,
  shownPosition,
} from "../../src/rank/input/reading.ts";
import { definitionsRead, readTextOnly } from "../../src/rank/input/text-only.ts";
import { readWithEvidence } from "../../src/rank/input/with-evidence.ts";
import { WINDOW, windowsOver } from "../../src/rank/network/encoding.ts";
import { type Span, spanOf } from "../../src/syntax/span.ts";
import { type Example, windowsOf } from "../examples/example.ts";
import type { GroupedCase } from "../examples/groups.ts";
import { readAsNate } from "./nate-features.ts";
import { keyOf } from "./sets.ts";

export type ViewName = "evidence" | "text" | "nate";

/** A program as one family of models reads it, with what it takes to turn their numbers back into spans. */
export interface View {
  key: string;
  name: ViewName;
  /** `words` are for public checkpoints, which have tokenizers of their own. */
  windows: (Example & { words?: string[] })[];
  /** Their features are in the windows. */
  positions: ShownPosition[];
  /** For text, which has no candidates among its positions. */
  nodes?: Span[];
}

export function viewsOf(labelled: GroupedCase, { evidence, repairs }: Findings): View[] {
  const view = (name: ViewName, positions: ReadPosition[]): View => ({
    key: keyOf(labelled),
    name,
    windows: windowsOf(labelled, evidence, positions),
    positions: positions.map((position) => ({ ...shownPosition(position), features: [] })),
  });
  const definitions = definitionsRead(evidence);
  const positions = readTextOnly(evidence.source, definitions);
  const words = windowsOver(positions.length, WINDOW).map(({ from, to }) =>
    positions.slice(from, to).map(({ tokens }) => tokens[0]?.text ?? ""),
  );
  const text = view("text", positions);
  return [
    view("evidence", readWithEvidence(evidence, repairs)),
    view("nate", readAsNate(evidence)),
    {
      ...text,
      windows: text.windows.map((window, index) => ({ ...window, words: words[index] })),
      nodes: candidatesIn(definitions).map(spanOf),
    },
  ];
}
