import type { Blame } from "../analysis/diagnosis.ts";
import type { Investigation } from "../analysis/investigation.ts";
import { costOf } from "../repairs/repairs.ts";
import { contains, inOrder, overlaps, type Span, spanOf } from "../syntax/span.ts";
import { tokensIn } from "../syntax/tokens.ts";
import type { Node } from "../syntax/tree.ts";
import { candidatesIn, type ReadPosition } from "./input/reading.ts";
import { definitionsRead, readTextOnly } from "./input/text-only.ts";
import { readWithEvidence } from "./input/with-evidence.ts";
import type { Model, Prediction } from "./network/model.ts";

export interface RankedNode {
  node: Node;
  p: number;
}

/** What the model makes of one error. */
export interface Judgement {
  tokens: Blame[];
  /** Every candidate, best first. */
  ranking: RankedNode[];
  positions: ReadPosition[];
}

/** From this probability on, a suspect is shown as confident, and its tokens are blamed at least as much. */
export const CONFIDENT = 0.5;

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Each token takes the blame of the position that stands for it. */
export const blamedTokens = (
  positions: readonly { tokens: readonly Span[] }[],
  predictions: readonly Prediction[],
): Blame[] =>
  positions.flatMap(({ tokens }, index) =>
    tokens.map((token) => ({ ...spanOf(token), p: sigmoid(predictions[index]?.blame ?? 0) })),
  );

/** Two arguments in each other's places are one mistake, so each is as likely as the two together. */
function poolAccomplices({ repairs }: Investigation, ranking: RankedNode[]): RankedNode[] {
  const working = repairs.filter(({ effect }) => effect === "clears").sort((a, b) => costOf(a) - costOf(b));
  const shares = new Map(ranking.map(({ node, p }) => [node, p]));
  return ranking
    .map(({ node, p }) => {
      const targets = working.find((repair) => repair.targets.includes(node))?.targets ?? [node];
      const isRival = (other: Node): boolean => (shares.get(other) ?? 0) > 20 * p;
      return { node, p: targets.some(isRival) ? p : sum(targets.map((target) => shares.get(target) ?? 0)) };
    })
    .sort((a, b) => b.p - a.p);
}

async function withEvidence(investigation: Investigation, model: Model): Promise<Judgement> {
  const positions = readWithEvidence(investigation);
  const predictions = await model.predict(positions);
  const scored = positions.flatMap(({ candidate }, index) =>
    candidate ? [{ node: candidate, logit: predictions[index]?.suspect ?? 0 }] : [],
  );
  scored.sort((a, b) => b.logit - a.logit);
  const weights = scored.map(({ logit }) => Math.exp(logit - (scored[0]?.logit ?? 0)));
  const total = sum(weights);
  return {
    positions,
    tokens: blamedTokens(positions, predictions),
    ranking: poolAccomplices(
      investigation,
      scored.map(({ node }, index) => ({ node, p: (weights[index] ?? 0) / total })),
    ),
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

async function textOnly({ whatIf }: Investigation, model: Model): Promise<Judgement> {
  const definitions = definitionsRead(whatIf);
  const positions = readTextOnly(whatIf.program.source, definitions);
  const tokens = inOrder(blamedTokens(positions, await model.predict(positions)));
  return { positions, tokens, ranking: covering(tokens, candidatesIn(definitions)) };
}

export async function blame(
  investigation: Investigation,
  model: Model,
  isTextOnly = false,
): Promise<Judgement> {
  const { positions, tokens, ranking } = await (isTextOnly ? textOnly : withEvidence)(investigation, model);
  const [first] = ranking;
  const isLifted = (token: Blame): boolean =>
    first !== undefined && first.p >= CONFIDENT && contains(first.node, token);
  return {
    tokens: inOrder(tokens).map((token) =>
      isLifted(token) ? { ...token, p: Math.max(token.p, first?.p ?? 0) } : token,
    ),
    ranking,
    positions,
  };
}
