import type { Findings } from "../../src/analysis/examine.ts";
import type { Evidence } from "../../src/evidence/evidence.ts";
import type { ReadPosition } from "../../src/rank/input/reading.ts";
import { readWithEvidence } from "../../src/rank/input/with-evidence.ts";
import { linksOf, WINDOW, windowsOver } from "../../src/rank/network/encoding.ts";
import { isTextOnly } from "../../src/rank/network/model.ts";
import { isRightSuspect, labelledTokens } from "../shared/right-suspect.ts";
import type { GroupedCase } from "./groups.ts";

/** One window of input with its targets. The lists have one item a position. training/data.py reads this. */
export interface Example extends Pick<GroupedCase, "id" | "group" | "split"> {
  isTextOnly: boolean;
  /** Joined by spaces. */
  features: string[];
  links: number[][];
  /** How many tokens the position stands for, and how many of those are labelled. */
  tokens: number[];
  labelled: number[];
  /** -1 for a position that is no candidate, 1 for a right suspect, else 0. */
  suspect: number[];
}

export function windowsOf(labelled: GroupedCase, { slice }: Evidence, positions: ReadPosition[]): Example[] {
  const { id, group, split } = labelled;
  const all = [...slice.keys()].flatMap(({ tokens }) => tokens);
  const label = new Set(labelledTokens(labelled, all));
  return windowsOver(positions.length, WINDOW).map(({ from, to }) => {
    const window = positions.slice(from, to);
    return {
      id,
      group,
      split,
      isTextOnly: isTextOnly(positions),
      features: window.map(({ features }) => features.join(" ")),
      links: window.map((position) => linksOf(position, from)),
      tokens: window.map(({ tokens }) => tokens.length),
      labelled: window.map(({ tokens }) => tokens.filter((token) => label.has(token)).length),
      suspect: window.map(({ candidate }) =>
        candidate ? Number(isRightSuspect(labelled, all, candidate)) : -1,
      ),
    };
  });
}

/** What the page would show the model for an error. */
export const examplesOf = (labelled: GroupedCase, { evidence, repairs }: Findings): Example[] =>
  windowsOf(labelled, evidence, readWithEvidence(evidence, repairs));
