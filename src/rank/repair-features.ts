import { isKnown } from "../compiler/types.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { slipOf } from "../repairs/compose.ts";
import { isSketch, type Repair, stepsOf } from "../repairs/repair.ts";
import { nameOf, visibleAt } from "../syntax/bindings.ts";
import { applyEdits, contains, overlaps, type Span, sameSpan, shifted } from "../syntax/span.ts";
import { isNode, type Node } from "../syntax/tree.ts";
import { type RankedNode, sum } from "./places.ts";
import { untypedFeatures } from "./untyped-features.ts";

/** Named numbers. A score is their sum, each times its weight. */
export type Features = Record<string, number>;

/** What is known of an error besides its repairs. A syntax or scope error has no evidence and no places. */
export interface Context {
  evidence?: Evidence;
  places: readonly RankedNode[];
  /** The longer search has been made, so a repair that is not there is unlikely to be found. */
  isSearched?: boolean;
}

const PLACES_WEIGHED = 15;
const logOf = (p: number): number => Math.log(p + 0.002);
const flags = (names: readonly (string | false | undefined)[]): Features =>
  Object.fromEntries(names.flatMap((name) => (name ? [[name, 1]] : [])));

const WORD = /"(?:\\.|[^"\\])*"|[\w']+|[-+*/@^|&<>=!:.]+|[^\s()]/g;
const wordsIn = (text: string): string[] => text.match(WORD) ?? [];
const runsOf = (words: readonly string[], length: number): string[] =>
  words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(" "));

const runCounts = new WeakMap<Evidence, Map<string, number>>();

/** How often the file has each run of two and of three words. People repeat themselves. */
function runsInFile(evidence: Evidence): Map<string, number> {
  let counts = runCounts.get(evidence);
  if (!counts) {
    counts = new Map();
    const words = wordsIn(evidence.source);
    for (const run of [...runsOf(words, 2), ...runsOf(words, 3)]) counts.set(run, (counts.get(run) ?? 0) + 1);
    runCounts.set(evidence, counts);
  }
  return counts;
}

/** What the first list has more often than the second. */
function surplus(items: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return items.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
}

const MARGIN = 60;

/** How much a repair writes and drops, and how like the rest of the file it leaves the code. */
function textFeatures(evidence: Evidence, { edits, targets }: Repair): Features {
  const { source } = evidence;
  const from = Math.max(0, (edits[0]?.from ?? 0) - MARGIN);
  const text = source.slice(from, Math.max(...edits.map(({ to }) => to)) + MARGIN);
  const [before, after] = [
    wordsIn(text),
    wordsIn(
      applyEdits(
        text,
        edits.map((edit) => shifted(edit, -from)),
      ),
    ),
  ];
  const [added, dropped] = [surplus(after, before), surplus(before, after)];
  const counts = runsInFile(evidence);
  const shareSeen = (runs: readonly string[], times: number): number =>
    runs.filter((run) => (counts.get(run) ?? 0) >= times).length / Math.max(1, runs.length);
  const features: Features = { added: Math.log1p(added.length), dropped: Math.log1p(dropped.length) };
  for (const length of [2, 3]) {
    const [old, made] = [runsOf(before, length), runsOf(after, length)];
    features[`new-runs-seen:${length}`] = shareSeen(surplus(made, old), 1);
    features[`old-runs-seen:${length}`] = shareSeen(surplus(old, made), 2);
  }
  const nodes = targets.filter(isNode);
  const locals = [...new Set(nodes.flatMap(visibleAt))];
  const isUnused = (binder: Node): boolean =>
    binder.uses.length === 0 && !nameOf(source, binder).startsWith("_");
  const timesDropped = (binder: Node): number =>
    dropped.filter((word) => word === nameOf(source, binder)).length;
  const unused = locals.filter(isUnused).map((binder) => nameOf(source, binder));
  return {
    ...features,
    ...flags([
      unused.some((name) => added.includes(name)) && "uses-unused",
      unused.some((name) => !added.includes(name)) && "leaves-unused",
      locals.some((binder) => binder.uses.length > 0 && timesDropped(binder) >= binder.uses.length) &&
        "strands",
      added.length + dropped.length === 0 && "keeps-words",
    ]),
  };
}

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
export function repairFeatures({ evidence, places }: Context, repair: Repair, plainest: number): Features {
  if (!evidence) return untypedFeatures(repair);
  const { cost, verdict, targets } = repair;
  const steps = stepsOf(repair);
  const slips = [...new Map(steps.map((step) => [slipOf(step), step])).values()];
  return {
    cost,
    slips: slips.length - 1,
    repeats: Math.log1p(steps.length - slips.length),
    awkwardness: Math.min(3, (verdict?.awkwardness ?? plainest) - plainest),
    ...(verdict?.alsoMends && { "also-mends": Math.sqrt(Math.min(4, verdict.alsoMends)) }),
    ...placeFeatures(evidence, places, targets),
    ...textFeatures(evidence, repair),
    ...flags([
      ...slips.flatMap((step) => [`rule:${step.rule}`, ...(step.traits ?? [])]),
      ...(verdict?.warnings ?? []).map((number) => `warning:${number}`),
      isSketch(repair) && "sketch",
      steps.length > 1 && "composed",
    ]),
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
