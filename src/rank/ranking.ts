import { isOfferable, isSketch, type Repair } from "../repairs/repair.ts";
import { contains, type Span } from "../syntax/span.ts";
import { amongRivals } from "./crossed-features.ts";
import type { Features } from "./features.ts";
import { intentOf } from "./intent.ts";
import { type Blame, type RankedNode, softmax, sum } from "./places.ts";
import { type Context, elsewhereFeatures, repairFeatures, unrepairedFeatures } from "./repair-features.ts";
import untypedWeights from "./untyped-weights.json" with { type: "json" };
import weights from "./weights.json" with { type: "json" };

export interface RankedRepair {
  repair: Repair;
  /** The probability that it is what the student meant. */
  p: number;
}

/** One mistake that the student may have made. */
export interface Story {
  /** Where it is, the likeliest part first. */
  spans: Span[];
  /** That of its repairs, plus the chance that this is the place and none of them is right. */
  p: number;
  /** Best first. */
  repairs: Repair[];
}

/** One distribution over all that may have gone wrong, seen by repair and by place. Both are best first. */
export interface Ranking {
  repairs: RankedRepair[];
  stories: Story[];
}

const WEIGHTS: Record<string, number> = { ...weights, ...untypedWeights };

export const scoreOf = (features: Features): number =>
  Object.entries(features).reduce((total, [name, value]) => total + value * (WEIGHTS[name] ?? 0), 0);

/** Also those that leave a second mistake to mend, and of a syntax or scope error those that only explain it. */
export const contenders = ({ evidence }: Context, repairs: readonly Repair[]): Repair[] =>
  repairs.filter((repair) => !evidence || isOfferable(repair) || repair.verdict?.progress);

/** One thing that may have gone wrong. */
export interface Choice {
  features: Features;
  place?: Span;
  /** What the signs of intent add to its score. */
  intent?: number;
}

/** Each contender, then each way for none of them to be right. */
export function choicesOf(context: Context, repairs: readonly Repair[]): Choice[] {
  const plainest = Math.min(...repairs.map(({ verdict }) => verdict?.awkwardness ?? Infinity), 1000);
  const places = repairs.map((repair) => targetsInOrder(context, repair)[0]);
  const rivals = repairs.map((repair, index) => ({
    features: repairFeatures(context, repair, plainest),
    place: keyOf(places[index] ?? { from: 0, to: 0 }),
    isOffered: isOfferable(repair),
  }));
  const features = context.evidence ? amongRivals(rivals) : rivals.map((each) => each.features);
  return [
    ...repairs.map((repair, index) => ({
      features: features[index] as Features,
      place: places[index],
      intent: intentOf(context, repair.targets, repair.verdict),
    })),
    ...context.places.map((place) => ({
      features: unrepairedFeatures(context, place, repairs),
      intent: intentOf(context, [place.node]),
      place: place.node,
    })),
    { features: elsewhereFeatures(context) },
  ];
}

const keyOf = ({ from, to }: Span): string => `${from} ${to}`;

/** A repair's targets, the one that the network finds likeliest first. */
function targetsInOrder({ places }: Context, { targets }: Repair): Span[] {
  const chanceOf = (span: Span): number => places.find(({ node }) => node === span)?.p ?? 0;
  return targets.toSorted((a, b) => chanceOf(b) - chanceOf(a));
}

/** Places that the best repair of each changes together are one story. */
function storiesOf(
  context: Context,
  repairs: readonly RankedRepair[],
  unrepaired: readonly RankedNode[],
): Story[] {
  const stories = new Map<string, Story>();
  for (const { repair, p } of repairs) {
    const [main, ...others] = targetsInOrder(context, repair);
    if (!main) continue;
    const spans = [main, ...others.filter((span) => !stories.has(keyOf(span)))];
    const story = stories.get(keyOf(main)) ?? { spans, p: 0, repairs: [] };
    for (const span of story.spans) stories.set(keyOf(span), story);
    story.p += p;
    story.repairs.push(repair);
  }
  for (const { node, p } of unrepaired) {
    const story = stories.get(keyOf(node)) ?? { spans: [node], p: 0, repairs: [] };
    stories.set(keyOf(node), story);
    story.p += p;
  }
  return [...new Set(stories.values())].sort((a, b) => b.p - a.p);
}

export function rank(context: Context, all: readonly Repair[]): Ranking {
  const candidates = contenders(context, all);
  const scale = context.evidence && !context.isSearched ? weights["blame-scale"] : 1;
  const shares = softmax(
    choicesOf(context, candidates).map(({ features, intent = 0 }) => scale * scoreOf(features) + intent),
  );
  const repairs = candidates
    .map((repair, index) => ({ repair, p: shares[index] ?? 0 }))
    .sort((a, b) => b.p - a.p);
  const unrepaired = context.places.map(({ node }, index) => ({
    node,
    p: shares[candidates.length + index] ?? 0,
  }));
  return { repairs, stories: storiesOf(context, repairs, unrepaired) };
}

/** For the text-only setting, whose suspects must owe nothing to the compiler. */
export const placesAlone = (places: readonly RankedNode[]): Ranking => ({
  repairs: [],
  stories: places.map(({ node, p }) => ({ spans: [node], p, repairs: [] })),
});

/** A value that is likelier than this share of all that could fill its blank is offered in the blank's place. */
const SHARE_THAT_FILLS_A_BLANK = 0.6;

/**
 * A sketch is right whenever one of its fillings is, so it takes their probability, and goes first unless one of them
 * stands out. Of several ways to write one sketch, the plainest stands for all.
 */
export function withSketchesPooled(ranked: readonly RankedRepair[]): RankedRepair[] {
  const pooled = ranked.flatMap((each) => {
    if (!isSketch(each.repair) || !each.repair.sketch || each.repair.steps) return [each];
    const alike = ranked.filter(({ repair }) => !repair.steps && repair.sketch === each.repair.sketch);
    const [plainest] = alike
      .filter(({ repair }) => isSketch(repair))
      .sort((a, b) => a.repair.cost - b.repair.cost);
    if (each !== plainest) return [];
    const p = sum(alike.map((other) => other.p));
    const isFilled = alike.some(
      (other) => !isSketch(other.repair) && other.p >= SHARE_THAT_FILLS_A_BLANK * p,
    );
    return [isFilled ? each : { ...each, p }];
  });
  return pooled.sort((a, b) => b.p - a.p);
}

/** The network's blame, raised so that whenever any token is shaded, those of the first suspect are. */
export function shading(tokens: readonly Blame[], [first]: readonly Story[]): Blame[] {
  const least = tokens.reduce((highest, { p }) => Math.max(highest, p), first?.p ?? 0);
  const isLifted = (token: Blame): boolean => first?.spans.some((span) => contains(span, token)) ?? false;
  return tokens.map((token) => (isLifted(token) ? { ...token, p: least } : token));
}
