import type { Evidence } from "../evidence/evidence.ts";
import type { Repair } from "../repairs/repair.ts";
import { inOrder, overlaps, type Span, spanOf } from "../syntax/span.ts";
import { tokensIn } from "../syntax/tokens.ts";
import type { Node } from "../syntax/tree.ts";
import { candidatesIn, type ReadPosition } from "./input/reading.ts";
import { definitionsRead, readTextOnly } from "./input/text-only.ts";
import { readWithEvidence } from "./input/with-evidence.ts";
import type { Model, Prediction } from "./network/model.ts";

/** A token, with the probability that it is part of the mistake. */
export interface Blame extends Span {
  p: number;
}

export interface RankedNode {
  node: Node;
  p: number;
}

/** What the network makes of one error. */
export interface Reading {
  tokens: Blame[];
  /** The likeliest candidates, best first. */
  places: RankedNode[];
  positions: ReadPosition[];
}

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function softmax(scores: readonly number[]): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Each token takes the blame of the position that stands for it. */
export const blamedTokens = (
  positions: readonly { tokens: readonly Span[] }[],
  predictions: readonly Prediction[],
): Blame[] =>
  positions.flatMap(({ tokens }, index) =>
    tokens.map((token) => ({ ...spanOf(token), p: sigmoid(predictions[index]?.blame ?? 0) })),
  );

const MOST_PLACES = 25;

export async function readPlaces(
  evidence: Evidence,
  repairs: readonly Repair[],
  model: Model,
): Promise<Reading> {
  const positions = readWithEvidence(evidence, repairs);
  const predictions = await model.predict(positions);
  const scored = positions.flatMap(({ candidate }, index) =>
    candidate ? [{ node: candidate, logit: predictions[index]?.suspect ?? 0 }] : [],
  );
  scored.sort((a, b) => b.logit - a.logit);
  const shares = softmax(scored.map(({ logit }) => logit));
  return {
    positions,
    tokens: inOrder(blamedTokens(positions, predictions)),
    places: scored.slice(0, MOST_PLACES).map(({ node }, index) => ({ node, p: shares[index] ?? 0 })),
  };
}

const MOST_COVERING = 10;

/** The paper's model has no suspects of its own. Ours are the nodes that best cover its blame, none within another. */
export function covering<T extends Span>(
  tokens: readonly Blame[],
  nodes: readonly T[],
): { node: T; p: number }[] {
  const total = sum(tokens.map(({ p }) => p));
  const ranking = nodes
    .map((node) => {
      const inside = tokensIn(tokens, node);
      const blame = sum(inside.map(({ p }) => p));
      return { node, p: blame / (inside.length + total - blame) };
    })
    .sort((a, b) => b.p - a.p);
  const distinct: typeof ranking = [];
  for (const ranked of ranking) {
    if (distinct.length < MOST_COVERING && !distinct.some(({ node }) => overlaps(node, ranked.node)))
      distinct.push(ranked);
  }
  return distinct;
}

/** The paper's setting: the network reads the text alone. */
export async function readPlacesInText(evidence: Evidence, model: Model): Promise<Reading> {
  const definitions = definitionsRead(evidence);
  const positions = readTextOnly(evidence.source, definitions);
  const tokens = inOrder(blamedTokens(positions, await model.predict(positions)));
  const places = covering(tokens, candidatesIn(definitions));
  const total = Math.max(1, sum(places.map(({ p }) => p)));
  return { positions, tokens, places: places.map(({ node, p }) => ({ node, p: p / total })) };
}
