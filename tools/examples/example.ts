import type { Findings } from "../../src/analysis/examine.ts";
import type { ReadPosition } from "../../src/rank/input/reading.ts";
import { definitionsRead, readTextOnly } from "../../src/rank/input/text-only.ts";
import { readWithEvidence } from "../../src/rank/input/with-evidence.ts";
import { linksOf, WINDOW, windowsOver } from "../../src/rank/network/encoding.ts";
import { contains, overlaps, type Span, sameSpan } from "../../src/syntax/span.ts";
import type { Node } from "../../src/syntax/tree.ts";
import type { LabelledCase } from "./cases.ts";

/** One window of input with its targets. The lists have one item a position. training/data.py reads this. */
export interface Example extends Pick<LabelledCase, "id" | "group" | "split"> {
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

/** The benchmark's spans may take in any number of the parentheses around an expression. */
const isExactly = (node: Node, cause: Span): boolean =>
  sameSpan(node, cause) || (contains(node, cause) && contains(cause, node.inner));

export function windowsOf(labelled: LabelledCase, positions: ReadPosition[], isTextOnly: boolean): Example[] {
  const { id, group, split, causes, slice } = labelled;
  const isLabelled = (token: Span): boolean =>
    causes.some((cause) => contains(cause, token)) && (slice?.some((span) => contains(span, token)) ?? true);
  const isRight = (node: Node): boolean =>
    causes.some((cause) => isExactly(node, cause)) && (slice?.some((span) => overlaps(span, node)) ?? true);
  return windowsOver(positions.length, WINDOW).map(({ from, to }) => {
    const window = positions.slice(from, to);
    return {
      id,
      group,
      split,
      isTextOnly,
      features: window.map(({ features }) => features.join(" ")),
      links: window.map((position) => linksOf(position, from)),
      tokens: window.map(({ tokens }) => tokens.length),
      labelled: window.map(({ tokens }) => tokens.filter(isLabelled).length),
      suspect: window.map(({ candidate }) => (candidate ? Number(isRight(candidate)) : -1)),
    };
  });
}

/** What the page would show the model for an error, with evidence and without. */
export function examplesOf(labelled: LabelledCase, { evidence, repairs }: Findings): Example[] {
  return [
    ...windowsOf(labelled, readWithEvidence(evidence, repairs), false),
    ...windowsOf(labelled, readTextOnly(evidence.source, definitionsRead(evidence)), true),
  ];
}
