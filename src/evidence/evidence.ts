import type { Type } from "../compiler/types.ts";
import type { Definition } from "../project/program.ts";
import { contains, overlaps, type Span } from "../syntax/span.ts";
import { ancestors, isExpression, type Node, nodeAround } from "../syntax/tree.ts";
import { castAt, holeAt, takesHole } from "./probes.ts";
import type { Outcome, WhatIf } from "./what-if.ts";

/** Lets the host run between checks. It may throw, to abandon the diagnosis. */
export type Pause = () => Promise<void> | void;

/** What the what-if checks showed about one node. */
export interface Finding {
  /** The outcome of putting a hole in its place. */
  hole: Outcome;
  /** The outcome of keeping it, but letting it pass for any type. Only tried where the hole helps. */
  cast?: Outcome;
  /** If it clears the error: whether the definition's other users can live with its cast, only with its hole, or with neither. */
  otherUsers?: "accept-cast" | "accept-hole" | "object";
  /** Its own type. */
  found?: Type;
  /** The type that its place asks for. */
  wanted?: Type;
}

export interface Evidence {
  whatIf: WhatIf;
  /** The definitions that take part in the error, in order. */
  definitions: Definition[];
  findings: Map<Node, Finding>;
  /** Nodes that the budget did not reach. */
  unprobed: Set<Node>;
}

export const helps = (outcome: Outcome | undefined): boolean =>
  outcome?.effect === "clears" || outcome?.effect === "moves";

const MOST_CHECKS = 200;
/** A long chain of `let` or `else if` would use up the budget on the way down to the error. */
const MOST_LEVELS_ABOVE_ERROR = 14;

interface Waiting {
  definition: Definition;
  node: Node;
  /** Lower goes first. */
  rank: number;
}

const gap = (a: Span, b: Span): number => Math.max(0, a.from - b.to, b.from - a.to);

/** The checker stops at the error, so an expression after it that has no type yet played no part. */
function isUnreached({ failure, baseline }: WhatIf, node: Node): boolean {
  if (failure.expectation || !isExpression(node) || node.from < failure.to) return false;
  const isNextToError = node.parent?.children.some((each) => overlaps(each, failure));
  return !isNextToError && baseline.typeOf(node) === undefined;
}

/** The definitions that a node draws into the error, by using what they define. */
function drawnIn(whatIf: WhatIf, definition: Definition, node: Node): Definition[] {
  const { dependencies, program, failure } = whatIf;
  if (node.kind === "variable" || node.kind === "operator") {
    const source = dependencies.sourceOf(node, definition);
    return source ? [source, ...dependencies.sharersOf(source, failure.definition)] : [];
  }
  if (!/constructor|field|record|module/.test(node.kind) || !overlaps(node, failure)) return [];
  return program
    .tokensIn(node)
    .filter((token) => !node.children.some((child) => contains(child, token)))
    .flatMap((token) => dependencies.definerOf(token.text, definition) ?? []);
}

function askOtherUsers(whatIf: WhatIf, hole: Outcome, cast: Outcome | undefined): Finding["otherUsers"] {
  if (hole.effect !== "clears") return undefined;
  if (cast?.effect === "clears" && whatIf.suitsOtherUsers(cast.edits)) return "accept-cast";
  const suits = whatIf.suitsOtherUsers(hole.edits);
  return suits === undefined ? undefined : suits ? "accept-hole" : "object";
}

/** Puts a hole in each node, from the top down, going below only those whose hole helps. */
export async function gatherEvidence(whatIf: WhatIf, pause?: Pause): Promise<Evidence> {
  const { failure, program, bench } = whatIf;
  const definitions = new Set<Definition>();
  const findings = new Map<Node, Finding>();
  const waiting: Waiting[] = [];
  const enter = (definition: Definition, rank: number): void => {
    const isSetAside = definition !== failure.definition && bench.standIns.has(definition);
    if (definitions.has(definition) || isSetAside) return;
    definitions.add(definition);
    waiting.push({ definition, node: definition.tree, rank });
  };
  enter(failure.definition, 0);

  const remote = new Set(
    ancestors(nodeAround(failure.definition.tree, failure)).slice(MOST_LEVELS_ABOVE_ERROR),
  );
  while (whatIf.spent < MOST_CHECKS) {
    const next = waiting.sort((a, b) => b.rank - a.rank).pop();
    if (!next) break;
    const { definition, node } = next;
    let { rank } = next;
    if (isUnreached(whatIf, node)) continue;
    if (takesHole(node) && !remote.has(node)) {
      await pause?.();
      const hole = whatIf.try(holeAt(program.source, node));
      const isOnPath = overlaps(node, failure);
      const cast = helps(hole) || isOnPath ? castAt(whatIf, definition, node, hole) : undefined;
      const otherUsers = askOtherUsers(whatIf, hole, cast?.outcome);
      findings.set(node, { hole, cast: cast?.outcome, otherUsers, found: cast?.found, wanted: cast?.wanted });
      if (!cast) continue;
      if (hole.effect !== "clears" && !isOnPath) rank += 2;
    }
    for (const other of drawnIn(whatIf, definition, node)) enter(other, rank + 1);
    for (const child of node.children) {
      // Among equals the nearest goes first, which matters in a long list.
      const distance = gap(child, failure) / program.source.length;
      waiting.push({
        definition,
        node: child,
        rank: Math.floor(rank) + (contains(child, failure) ? 0 : 1) + distance,
      });
    }
  }
  return {
    whatIf,
    definitions: [...definitions].sort((a, b) => a.from - b.from),
    findings,
    unprobed: new Set([...waiting.map(({ node }) => node), ...[...remote].filter(takesHole)]),
  };
}

/** A node's type as well as it is known: its own, else what it had in the nearest check that reached it. */
export function typeOf({ findings, whatIf }: Evidence, node: Node): Type | undefined {
  const own = findings.get(node)?.found;
  if (own) return own;
  for (const above of ancestors(node)) {
    for (const near of [...above.children, above]) {
      const cast = findings.get(near)?.cast;
      const type = cast?.effect === "clears" ? cast.typeOf(node) : undefined;
      if (type) return type;
    }
  }
  return whatIf.baseline.typeOf(node);
}
