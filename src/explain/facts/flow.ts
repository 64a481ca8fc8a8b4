import { differenceOf, resultAfter, type Type } from "../../compiler/types.ts";
import { callAround, carrierOf, isCallee, parametersOf } from "../../syntax/parts.ts";
import type { Node } from "../../syntax/tree.ts";
import { labelOf } from "../calls.ts";
import type { Scene } from "../scene.ts";
import { type Demand, demandOn } from "./demands.ts";

/** An expression that the typing rules tie to the one where a trace began. */
export interface Stop {
  node: Node;
  /** How many arguments it must be given before it has that one's type. */
  pending: number;
  /** The traced value's name here, such as "the result of `sum`". Nothing where the trace began. */
  subject?: string;
  /** The traced value is what this one's reference holds. */
  isBoxed?: boolean;
  /** The stop that it was reached from. */
  previous?: Stop;
}

const MOST_STOPS = 40;

/** Into a reference by `ref`, or out of it by `!`. */
function stopThroughCell(scene: Scene, { node, pending, isBoxed }: Stop): Stop | undefined {
  const call = pending === 0 ? callAround(node) : undefined;
  if (call?.operands.length !== 1 || scene.binderOf(call.callee)) return undefined;
  if (scene.bare(call.callee) !== (isBoxed ? "!" : "ref")) return undefined;
  return { node: call.node, pending, subject: scene.quoted(call.node), isBoxed: !isBoxed };
}

function stopsAfter(scene: Scene, { node, pending, subject }: Stop): Stop[] {
  const { parent } = node;
  const carrier = carrierOf(node);
  if (carrier) {
    const name = /^(if|match|try)$/.test(carrier.kind) ? `the result of the \`${carrier.kind}\`` : undefined;
    return [{ node: carrier, pending, subject: subject ?? name }];
  }
  if (!parent) return [];
  if (isCallee(node)) {
    const given = parent.children.slice(1);
    const isPlain = given.length <= pending && !given.some((argument) => labelOf(scene, argument));
    return isPlain ? [{ node: parent, pending: pending - given.length, subject }] : [];
  }
  if (parent.children.at(-1) !== node) return [];
  const lambda = parent.kind === "case" ? parent.parent : parent;
  if (lambda?.kind === "fun" || lambda?.kind === "function") {
    const more = lambda.kind === "fun" ? parametersOf(lambda).length : 1;
    return [{ node: lambda, pending: pending + more, subject: `the result of the \`${lambda.kind}\`` }];
  }
  const [name] = parent.children;
  if (parent.kind !== "binding" || name?.kind !== "binder") return [];
  const total = pending + parametersOf(parent).length;
  const called = `${total > 0 ? "the result of " : ""}${scene.quoted(name)}`;
  return scene.usesOf(name).map((use) => ({ node: use, pending: total, subject: called }));
}

/** Where the value of some expressions goes, nearest first: out of branches, into names, out of calls, through references. */
export function trace(scene: Scene, starts: readonly Node[]): Stop[] {
  const stops: Stop[] = starts.map((node) => ({ node, pending: 0 }));
  for (const stop of stops) {
    const isNew = ({ node }: Stop): boolean => !stops.some((seen) => seen.node === node);
    const next =
      stopThroughCell(scene, stop) ??
      stopsAfter(scene, stop).map((each) => ({ ...each, isBoxed: stop.isBoxed }));
    if (stops.length < MOST_STOPS)
      stops.push(
        ...[next]
          .flat()
          .filter(isNew)
          .map((each) => ({ ...each, previous: stop })),
      );
  }
  return stops.filter(({ isBoxed }) => !isBoxed);
}

/** The first demand along a trace that a type cannot meet. Its type is the one asked of the traced value. */
export function demandAgainst(
  scene: Scene,
  stops: readonly Stop[],
  type: Type,
): (Demand & { stop: Stop }) | undefined {
  for (const stop of stops) {
    const demand = demandOn(scene, stop.node);
    const asked = resultAfter(demand?.type, stop.pending);
    if (demand && asked && differenceOf(asked, type)) return { ...demand, type: asked, stop };
  }
  return undefined;
}
