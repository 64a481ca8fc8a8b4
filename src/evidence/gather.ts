import { bindersOf, type Definition } from "../syntax/definition.ts";
import { type Lazy, lazy } from "../syntax/lazy.ts";
import { contains, overlaps, type Span, spanOf } from "../syntax/span.ts";
import { ancestors, descendants, isExpression, type Node, nodeAround } from "../syntax/tree.ts";
import { type Evidence, type Finding, helps, type Outcome } from "./evidence.ts";
import { takesHole, tryCast, tryHole } from "./probes.ts";
import { surroundingsFor } from "./surroundings.ts";
import type { Pause, Trial, WhatIf } from "./what-if.ts";

/** A long chain of `let` or `else if` would use up the budget on the way down to the error. */
const MOST_LEVELS_ABOVE_ERROR = 14;

interface Waiting {
  definition: Definition;
  node: Node;
  /** Lower goes first. */
  rank: number;
}

export interface Effort {
  checks: number;
  /** How many of the nodes above the error are probed. */
  levels?: number;
  pause?: Pause;
}

const gap = (a: Span, b: Span): number => Math.max(0, a.from - b.to, b.from - a.to);

/** The checker stops at the error, so an expression after it that has no type yet played no part. */
function isUnreached({ failure, baseline }: WhatIf, node: Node): boolean {
  if (failure.expectation || !isExpression(node) || node.from < failure.to) return false;
  const isNextToError = node.parent?.children.some((each) => overlaps(each, failure));
  return !isNextToError && baseline.typeOf(node) === undefined;
}

/** The definitions that a node draws into the error, by using what they define. */
function drawnIn({ dependencies, file, failure }: WhatIf, definition: Definition, node: Node): Definition[] {
  if (node.kind === "variable" || node.kind === "operator") {
    const source = dependencies.referenceOf(node, definition)?.source;
    return source ? [source, ...dependencies.settlersOf(source, failure.definition)] : [];
  }
  if (!/constructor|field|record|module/.test(node.kind) || !overlaps(node, failure)) return [];
  return file.program
    .tokensIn(node)
    .filter((token) => token.kind !== "symbol" && !node.children.some((child) => contains(child, token)))
    .flatMap((token) => dependencies.declarerOf(token.text, definition) ?? []);
}

function askOtherUsers(hole: Trial, cast: Trial | undefined): Finding["otherUsers"] {
  if (hole.effect !== "clears") return undefined;
  const castSuits = cast?.effect === "clears" ? cast.suitsOtherUsers() : undefined;
  if (castSuits) return "accept-cast";
  const suits = cast === hole ? castSuits : hole.suitsOtherUsers();
  return suits === undefined ? undefined : suits ? "accept-hole" : "object";
}

class Prober {
  readonly #whatIf: WhatIf;
  /** Asked for only once all the definitions are known. */
  readonly #nodes: Lazy<Node[]>;

  constructor(whatIf: WhatIf, nodes: Lazy<Node[]>) {
    this.#whatIf = whatIf;
    this.#nodes = nodes;
  }

  outcomeOf(trial: Trial, definition: Definition): Outcome {
    return {
      effect: trial.effect,
      remaining: trial.failure && spanOf(trial.failure),
      types: lazy(() => new Map(this.#nodes().map((node) => [node, lazy(() => trial.typeOf(node))]))),
      defines: lazy(() => trial.valuesOf(definition)),
    };
  }

  findingAt(definition: Definition, node: Node, alwaysCasts: boolean): Finding {
    const whatIf = this.#whatIf;
    const { failure, file } = whatIf;
    // A pattern that takes anything and whose name is never used is a hole already.
    const isInert =
      node.kind === "pattern-any" ||
      (node.kind === "binder" &&
        node.uses.length === 0 &&
        !bindersOf(definition.tree).includes(node) &&
        definition.kind !== "module");
    const ownHole = lazy(() => (isInert ? whatIf.baseline : tryHole(whatIf, definition, node)));
    const ownCast = lazy(() => tryCast(whatIf, definition, node, ownHole));
    // A leaf asks nothing of any name, so its cast does what its hole would, unless a polymorphic type is needed.
    const isLeaf = node.children.length === 0 && (isExpression(node) || node.kind === "operator");
    const isMonomorphic =
      definition === failure.definition && !failure.expectation && failure.kind !== "missing-rec";
    const isOneCheck = isLeaf && !overlaps(node, failure) && isMonomorphic;
    const hole = isLeaf && (isOneCheck || ownCast().trial.effect === "clears") ? ownCast().trial : ownHole();
    const cast = hole.effect === "clears" || hole.effect === "moves" || alwaysCasts ? ownCast() : undefined;
    const { found, wanted } = cast ?? {};
    return {
      hole: this.outcomeOf(hole, definition),
      cast: cast && this.outcomeOf(cast.trial, definition),
      otherUsers: askOtherUsers(hole, cast?.trial),
      found,
      wanted,
      conflict: lazy(() => found && wanted && file.program.compiler.conflictOf([found, wanted])),
    };
  }
}

/** Puts a hole in each node, from the top down, going below only those whose hole helps. */
export async function gatherEvidence(whatIf: WhatIf, { checks, levels, pause }: Effort): Promise<Evidence> {
  const { failure, file, source } = whatIf;
  const slice = new Map(whatIf.slice.map((each) => [each, surroundingsFor(whatIf, each)]));
  const entered = new Set<Definition>();
  const prober = new Prober(
    whatIf,
    lazy(() => [...entered].flatMap(({ tree }) => descendants(tree))),
  );
  const findings = new Map<Node, Finding>();
  const waiting: Waiting[] = [];
  const enter = (definition: Definition, rank: number): void => {
    if (entered.has(definition) || slice.get(definition)?.isBroken !== false) return;
    entered.add(definition);
    waiting.push({ definition, node: definition.tree, rank });
  };
  enter(failure.definition, 0);

  const patches = file.ownPatchesAround(failure);
  const above = ancestors(nodeAround(failure.definition.tree, failure));
  const remote = new Set(above.slice(levels ?? MOST_LEVELS_ABOVE_ERROR));
  const limit = whatIf.spent + checks;
  while (whatIf.spent < limit) {
    const next = waiting.sort((a, b) => b.rank - a.rank).pop();
    if (!next) break;
    const { definition, node } = next;
    let { rank } = next;
    if (isUnreached(whatIf, node) || patches.some((patch) => contains(patch, node))) continue;
    if (takesHole(node) && !remote.has(node)) {
      await pause?.();
      const isOnPath = overlaps(node, failure);
      const finding = prober.findingAt(definition, node, isOnPath);
      findings.set(node, finding);
      if (!helps(finding.hole) && !isOnPath) continue;
      if (finding.hole.effect !== "clears" && !isOnPath) rank += 2;
    }
    for (const other of drawnIn(whatIf, definition, node)) enter(other, rank + 1);
    for (const child of node.children) {
      // Among equals the nearest goes first, which matters in a long list.
      const distance = gap(child, failure) / source.length;
      waiting.push({
        definition,
        node: child,
        rank: Math.floor(rank) + (contains(child, failure) ? 0 : 1) + distance,
      });
    }
  }
  const definitions = [...entered].sort((a, b) => a.from - b.from);
  const furtherIn = (definition: Definition): [Node, Lazy<Finding>][] =>
    descendants(definition.tree)
      .filter((node) => takesHole(node) && !findings.has(node))
      .map((node) => [node, lazy(() => prober.findingAt(definition, node, true))]);
  const { kind, definition, expectation, clash } = failure;
  return {
    source,
    fault: { ...spanOf(failure), kind, definition, expectation, clash },
    slice,
    definitions,
    baseline: prober.outcomeOf(whatIf.baseline, definition),
    findings,
    unprobed: new Set([...waiting.map(({ node }) => node), ...[...remote].filter(takesHole)]),
    further: lazy(() => new Map(definitions.flatMap(furtherIn))),
  };
}
