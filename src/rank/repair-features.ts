import { isKnown } from "../compiler/types.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { slipOf } from "../repairs/compose.ts";
import { isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import { contains, overlaps, type Span, sameSpan } from "../syntax/span.ts";
import { isNode, type Node } from "../syntax/tree.ts";
import { crossed } from "./crossed-features.ts";
import { type Features, flags } from "./features.ts";
import { type RankedNode, sum } from "./places.ts";
import { textFeatures } from "./text-features.ts";
import { untypedFeatures } from "./untyped-features.ts";
import { wordFeatures } from "./word-features.ts";

/** What is known of an error besides its repairs. A syntax or scope error has no evidence and no places. */
export interface Context {
  evidence?: Evidence;
  places: readonly RankedNode[];
  /** What the student has changed since the file last checked. */
  changes?: readonly Span[];
  /** The longer search has been made, so a repair that is not there is unlikely to be found. */
  isSearched?: boolean;
}

const PLACES_WEIGHED = 15;
const logOf = (p: number): number => Math.log(p + 0.002);

function placeFeatures(
  evidence: Evidence,
  places: readonly RankedNode[],
  targets: readonly Span[],
): Features {
  const likely = places.slice(0, PLACES_WEIGHED);
  const massOf = (isCounted: (node: Node) => boolean): number =>
    sum(likely.flatMap(({ node, p }) => (isCounted(node) ? [p] : [])));
  const nodes = targets.filter(isNode);
  const [first] = nodes;
  const finding = first && evidence.findings.get(first);
  const isEarlier = first !== undefined && first.from < evidence.fault.definition.from;
  const users =
    isEarlier && [...evidence.slice].find(([definition]) => contains(definition, first))?.[1].users();
  return {
    place: logOf(massOf((node) => targets.includes(node))),
    "place:within": logOf(massOf((node) => targets.some((target) => contains(target, node)))),
    "place:overlapping": logOf(massOf((node) => targets.some((target) => overlaps(target, node)))),
    "place:beside": logOf(
      massOf((node) =>
        nodes.some(({ parent }) => parent !== undefined && (node === parent || node.parent === parent)),
      ),
    ),
    ...flags([
      targets.some((target) => sameSpan(target, evidence.fault)) && "at-compiler's",
      targets.some((target) => overlaps(target, evidence.fault)) && "overlaps-compiler's",
      isEarlier && `in-earlier-definition:${users}`,
      finding?.cast && `cast:${finding.cast.effect}`,
      finding?.otherUsers && `other-users:${finding.otherUsers}`,
      finding && isKnown(finding.found) && isKnown(finding.wanted) && "both-types-known",
      first && `target:${first.kind}`,
    ]),
  };
}

/** `plainest` is the least awkwardness of any of the error's repairs. */
export function repairFeatures(
  { evidence, places, isSearched }: Context,
  repair: Repair,
  plainest: number,
): Features {
  if (!evidence) return untypedFeatures(repair);
  const { cost, verdict, targets, edits } = repair;
  const steps = stepsOf(repair);
  const slips = [...new Map(steps.map((step) => [slipOf(step), step])).values()];
  const features = {
    cost,
    slips: slips.length - 1,
    ...(slips.length > 1 && { "dearest-slip": Math.max(...slips.map((step) => step.cost)) }),
    repeats: Math.log1p(steps.length - slips.length),
    awkwardness: Math.min(3, (verdict?.awkwardness ?? plainest) - plainest),
    ...(verdict?.alsoMends && { "also-mends": Math.sqrt(Math.min(4, verdict.alsoMends)) }),
    ...placeFeatures(evidence, places, targets),
    ...textFeatures(evidence, repair),
    ...flags([
      ...slips.flatMap((step) => [`rule:${step.rule}`, ...(step.traits ?? [])]),
      verdict?.progress && `unfinished:${verdict.progress}:${verdict.effect}`,
      verdict?.progress && `unfinished:${isSearched ? "searched" : "quick"}`,
      steps.length === 1 && edits.length > 2 && "many-edits",
      slips.length > 1 &&
        `slips:${evidence.source.slice(edits[0]?.from, edits.at(-1)?.from).includes("\n") ? "apart" : "on-one-line"}`,
      ...(verdict?.warnings ?? []).map((number) => `warning:${number}`),
      isSketch(repair) && "sketch",
      steps.length > 1 && "composed",
    ]),
  };
  return {
    ...crossed(features, isSearched),
    ...wordFeatures(evidence.source, [...evidence.slice.keys()], edits),
  };
}

/** That a place is the mistake, and none of the repairs is what was meant. */
export function unrepairedFeatures(
  { evidence, isSearched }: Context,
  { node, p }: RankedNode,
  repairs: readonly Repair[],
): Features {
  const finding = evidence?.findings.get(node);
  const stage = isSearched ? "searched" : "quick";
  return {
    [`none:${stage}:place`]: Math.log(p + 1e-4),
    ...flags([
      `none:${stage}`,
      `none:${node.kind}`,
      `none:hole-${finding?.hole.effect}`,
      `none:cast-${finding?.cast?.effect}`,
      repairs.some(({ targets }) => targets.includes(node)) && `none:${stage}:has-repair`,
      evidence && sameSpan(node, evidence.fault) && "none:at-compiler's",
      evidence && node.from < evidence.fault.definition.from && "none:in-earlier-definition",
    ]),
  };
}

/** That the mistake is none of the places either. */
export const elsewhereFeatures = ({ evidence, isSearched }: Context): Features =>
  flags([evidence ? `elsewhere:${isSearched ? "searched" : "quick"}` : "untyped:none"]);
