import { isKnown } from "../compiler/types.ts";
import type { RankedRepair } from "../rank/ranking.ts";
import { isOfferable } from "../repairs/repair.ts";
import { isCallee } from "../syntax/parts.ts";
import { overlaps } from "../syntax/span.ts";
import { isNode, type Node } from "../syntax/tree.ts";
import { CATALOGUE } from "./catalogue/catalogue.ts";
import type { Entry, Telling } from "./catalogue/entry.ts";
import { factsOf } from "./facts/facts.ts";
import { differenceIn, type Misfit, misfitOf } from "./facts/misfit.ts";
import { stepsFor } from "./facts/steps.ts";
import type { Kind, Reason } from "./reason.ts";
import { type Case, Scene } from "./scene.ts";
import { capitalised, isFormat } from "./wording.ts";

/** A suspect, with the probability that it is the place, and the repairs in or around it, best first. */
export interface Suspicion {
  node: Node;
  p: number;
  repairs: readonly RankedRepair[];
}

interface Told extends Telling {
  kind: Kind;
  isVague?: boolean;
}

const MOST_REPAIRS_READ = 8;
/** The share of a suspect's probability that an entry's repairs must have. Most of the rest is that none of them is right. */
const LEAST_SHARE = 0.04;
const LEAST_SHARE_IF_VAGUE = 0.2;
/** And their share of all the suspect's repairs. */
const LEAST_SHARE_OF_REPAIRS = 0.4;
/** Below this probability of its place, an entry that is not certain advises nothing. */
const LEAST_P_TO_ADVISE = 0.5;
const BASIC_PAIR = /^(int|float|char|string) (int|float|char|string)$/;

function firstTold(
  scene: Scene,
  misfit: Misfit | undefined,
  holds: (entry: Entry) => boolean,
): Told | undefined {
  for (const entry of CATALOGUE.filter(holds)) {
    const telling = entry.tell(scene, misfit);
    if (telling) return { ...telling, kind: entry.kind, isVague: entry.isVague };
  }
  return undefined;
}

/** The entry that most of a suspect's repairs undo, if that is likely. */
function toldByRepairs(
  error: Case,
  { node, p, repairs }: Suspicion,
  misfit: Misfit | undefined,
): Told | undefined {
  const read = repairs.slice(0, MOST_REPAIRS_READ).map(({ repair, p }) => {
    const targets = repair.targets.filter(isNode);
    const target = targets.includes(node) ? node : (targets.find((each) => overlaps(each, node)) ?? node);
    const scene = new Scene(error, target, repair, node);
    const own = target === node ? misfit : misfitOf(scene);
    const undoes = ({ rules = [], isVague }: Entry): boolean =>
      rules.includes(repair.rule) &&
      (isOfferable(repair) || (!isVague && repair.verdict?.progress === "sure"));
    return { p, told: firstTold(scene, own, undoes) };
  });
  const supportOf = (kind?: Kind): number =>
    read.reduce((total, each) => total + (!kind || each.told?.kind === kind ? each.p : 0), 0);
  return read
    .flatMap(({ told }) => told ?? [])
    .sort((a, b) => supportOf(b.kind) - supportOf(a.kind))
    .find(({ kind, isVague }) => {
      const support = supportOf(kind);
      return (
        support >= supportOf() * LEAST_SHARE_OF_REPAIRS &&
        support >= p * (isVague ? LEAST_SHARE_IF_VAGUE : LEAST_SHARE)
      );
    });
}

/** The type that belongs at a node, if with some value of that type there the error is gone. */
function wantedAt({ node, finding, mismatch, words }: Scene): string | undefined {
  const wanted = finding?.cast?.effect === "clears" ? finding.wanted : undefined;
  const isTold = node.kind === "type" || (mismatch && node.kind !== "operator" && !isCallee(node));
  return isTold && isKnown(wanted) && !isFormat(wanted) ? words.print(wanted) : undefined;
}

/** Why a suspect is at fault: the two sides of its clash, and the misunderstanding behind it if one is likely. */
export function explain(error: Case, suspicion: Suspicion): Reason {
  const scene = new Scene(error, suspicion.node);
  const misfit = misfitOf(scene);
  const certain = firstTold(scene, misfit, ({ sign }) => sign === "certain");
  // A likely suspect is not explained by the clash of its victim, unless that is between two basic types.
  const isOwn = !misfit?.isRemote || suspicion.p < LEAST_P_TO_ADVISE || BASIC_PAIR.test(misfit.heads);
  const own = isOwn ? misfit : undefined;
  const told =
    certain ?? toldByRepairs(error, suspicion, own) ?? firstTold(scene, own, ({ sign }) => sign === "usual");
  const { is, needs } = told?.facts ?? factsOf(scene);
  // Where the shape of the code is at fault, its types are beside the point.
  const isAboutTypes = !told?.facts && !told?.readAs;
  const advises = certain !== undefined || suspicion.p >= LEAST_P_TO_ADVISE;
  const reason: Reason = {
    kind: told?.kind,
    note: told && capitalised(told.note),
    remedy: advises && told?.remedy ? capitalised(told.remedy) : undefined,
    hint: told && capitalised(told.hint),
    is,
    needs,
    difference:
      isAboutTypes && misfit && !(told && misfit.isCircular) ? differenceIn(scene, misfit) : undefined,
    steps: isAboutTypes && misfit ? stepsFor(scene, misfit) : undefined,
    readAs: told?.readAs,
    wanted: isAboutTypes ? wantedAt(scene) : undefined,
  };
  return { ...Object.fromEntries(Object.entries(reason).filter(([, value]) => value)), is };
}
