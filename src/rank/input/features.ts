import { arrowsOf, differenceOf, headOf, partsOf, type Type } from "../../compiler/types.ts";
import { type Evidence, type Outcome, referenceOf, surroundingsOf, typeOf } from "../../evidence/evidence.ts";
import { costOf, type Repair, type Verdict } from "../../repairs/repair.ts";
import { awkwardnessOf } from "../../repairs/verify.ts";
import { nameOf, outermostPattern, visibleAt } from "../../syntax/bindings.ts";
import type { Definition } from "../../syntax/definition.ts";
import { isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { contains, type Span, sameSpan } from "../../syntax/span.ts";
import { tokensIn } from "../../syntax/tokens.ts";
import { ancestors, descendants, type Node, nodeAround, operatorOf } from "../../syntax/tree.ts";
import { Habits } from "./habits.ts";
import { literalFeatures, spellingFeatures } from "./words.ts";

// What the model is told about a node.

/** 0, 1, 2, 3, then one step for each doubling. */
const bucket = (count: number): number => (count < 4 ? count : Math.min(7, Math.floor(Math.log2(count)) + 2));

const KNOWN_TYPES =
  /^(int|float|string|char|bool|unit|list|array|option|ref|exn|function|tuple|variable|format6|Hashtbl\.t)$/;
export const shapeOf = (type: Type): string => (KNOWN_TYPES.test(headOf(type)) ? headOf(type) : "named");

/** How the type that a node has stands to the one that is wanted. */
function relationsOf(found: Type, wanted: Type): string[] {
  const difference = differenceOf(found, wanted);
  if (!difference) return ["types:agree"];
  const [ours, theirs] = difference;
  const holds = (outer: Type, inner: Type): boolean =>
    partsOf(outer)
      .slice(-1)
      .some(
        (part) => !differenceOf(part, inner) && (headOf(part) !== "variable" || headOf(outer) !== "function"),
      );
  return [
    `differ:${shapeOf(ours)}/${shapeOf(theirs)}`,
    ours === found ? "types:differ-outside" : "types:differ-inside",
    ...(holds(ours, theirs) ? [`holds-wanted:${shapeOf(ours)}`] : []),
    ...(holds(theirs, ours) ? [`held-by-wanted:${shapeOf(theirs)}`] : []),
  ];
}

function roleOf(node: Node): string {
  const siblings = node.parent?.children ?? [node];
  const index = siblings.indexOf(node);
  const place = siblings.length === 1 ? "only" : index === siblings.length - 1 ? "last" : Math.min(index, 3);
  return `${node.parent?.kind ?? "top"}/${place}`;
}

/** Describes the nodes that take part in one error. */
export class Describer {
  readonly #case: Evidence;
  readonly #source: string;
  /** The compiler's node, and those above it. */
  readonly #path: Node[];
  readonly #tried: readonly Repair[];
  readonly #working: Repair[];
  readonly #shared: string[];
  readonly #habits: Habits;
  /** How odd the definition's type is once a node's cast has cleared the error. */
  readonly #awkwardness = new Map<Node, number>();
  /** The farthest that any hole gets the compiler, short of clearing every error. */
  readonly #farthest: number;

  constructor(evidence: Evidence, repairs: readonly Repair[]) {
    const { source, fault, findings } = evidence;
    const blamed = nodeAround(fault.definition.tree, fault);
    this.#case = evidence;
    this.#source = source;
    this.#path = [blamed, ...ancestors(blamed)];
    this.#tried = repairs;
    this.#habits = new Habits(evidence);
    this.#working = repairs
      .filter(({ verdict }) => verdict?.effect === "clears")
      .sort((a, b) => costOf(a) - costOf(b));
    const leaves = [...findings].filter(
      ([node, { hole }]) => hole.effect === "clears" && node.children.length === 0,
    );
    for (const [node, { cast }] of findings) {
      if (cast?.effect === "clears") this.#awkwardness.set(node, awkwardnessOf(cast.defines()));
    }
    this.#farthest = Math.max(...[...findings.values()].map(({ hole }) => hole.remaining?.to ?? 0));
    const best = this.#working[0];
    this.#shared = [
      `fault:${fault.expectation ? "expectation" : fault.clash()?.isCircular ? "circular" : fault.kind}`,
      `clearing-leaves:${bucket(leaves.length)}`,
      `best-repair:${best ? Math.min(5, Math.round(best.cost * 2)) : "none"}`,
    ];
  }

  describe(definition: Definition, node: Node): string[] {
    return [
      ...this.#shared,
      ...this.#syntax(definition, node),
      ...this.#naming(node),
      ...this.#nearness(definition, node),
      ...this.#probes(node),
      ...this.#repairs(node),
      ...this.#outcome(node),
      ...this.#habits.describe(definition, node),
      ...this.#spelling(node),
    ];
  }

  /** A library name or an operator as it is written; for the student's own names, only where they come from. */
  #wordOf(node: Node): string {
    if (node.kind !== "variable" && node.kind !== "operator") return node.kind;
    const binder = node.binder;
    if (!binder) {
      return referenceOf(this.#case, node)?.source
        ? "top-level"
        : nameOf(this.#source, node).replace(/\s/g, "");
    }
    if (isDefinedName(binder)) return binder.parent && contains(binder.parent, node) ? "itself" : "local";
    return outermostPattern(binder).parent?.kind === "case" ? "matched" : "parameter";
  }

  #syntax(definition: Definition, node: Node): string[] {
    const features = [
      `kind:${node.kind}`,
      `role:${roleOf(node)}`,
      `size:${bucket(descendants(node).length)}`,
    ];
    const headOfCall = (call: Node | undefined): Node | undefined =>
      call && (call.kind === "apply" ? call.children[0] : operatorOf(call));
    const [own, outer] = [headOfCall(node), headOfCall(node.parent)];
    if (own) features.push(`calls:${this.#wordOf(own)}`);
    if (outer && outer !== node) features.push(`passed-to:${this.#wordOf(outer)}`);
    if (node.children.length > 0) features.push(`children:${bucket(node.children.length)}`);
    if (node.parent?.kind === "case") features.push(`case:${roleOf(node.parent)}`);
    const tokens = tokensIn(definition.tokens, node.inner);
    if (/literal$|constructor$/.test(node.kind))
      features.push(...literalFeatures(tokens, node.children.length > 0));
    if (/^let/.test(node.kind) && tokens[1]?.text === "rec") features.push("word:rec");
    if (node.kind === "variable" || node.kind === "operator") features.push(`word:${this.#wordOf(node)}`);
    return features;
  }

  #spelling(node: Node): string[] {
    if (node.kind !== "binder" && node.kind !== "variable") return [];
    const name = nameOf(this.#source, node);
    return node.kind === "variable" && this.#wordOf(node) === name ? [] : spellingFeatures(name);
  }

  /** What the definition would be if this node were the mistake. */
  #outcome(node: Node): string[] {
    const own = this.#awkwardness.get(node);
    if (own === undefined) return [];
    const type = this.#case.findings.get(node)?.cast?.defines()[0];
    return [
      `cast-awkwardness:${bucket(Math.round((own - Math.min(...this.#awkwardness.values())) / 0.15))}`,
      ...(type ? [`cast-result:${shapeOf(arrowsOf(type).at(-1)?.result ?? type)}`] : []),
    ];
  }

  #naming(node: Node): string[] {
    if (node.kind === "binder") return [`uses:${bucket(node.uses.length)}`];
    const bindersUsed = new Set(descendants(node).flatMap((each) => each.binder ?? []));
    const stranded = [...bindersUsed].filter(
      (binder) => !contains(node, binder) && binder.uses.every((use) => contains(node, use)),
    );
    const features = [`strands:${Math.min(2, stranded.length)}`];
    const isUnused = (binder: Node): boolean =>
      binder.uses.length === 0 && !nameOf(this.#source, binder).startsWith("_") && !isDefinedName(binder);
    if (visibleAt(node).some(isUnused)) features.push("unused-name-in-scope");
    if (parametersOf(node).some((each) => each.kind === "binder" && isUnused(each)))
      features.push("unused-parameter");
    return features;
  }

  #nearness(definition: Definition, node: Node): string[] {
    const failure = this.#case.fault;
    if (definition !== failure.definition) {
      const others = surroundingsOf(this.#case, node).users();
      const lines = this.#source.slice(definition.to, failure.definition.from).split("\n").length;
      return ["error:in-later-definition", `users:${others}`, `lines-away:${bucket(lines >> 2)}`];
    }
    const above = [node, ...ancestors(node)];
    const down = above.findIndex((each) => this.#path.includes(each));
    const up = this.#path.indexOf(above[down] ?? node);
    const side = down === 0 ? "around" : up === 0 ? "inside" : node.from < failure.from ? "before" : "after";
    if (up > 0 || down > 0) return [`error:${side}`, `steps:${Math.min(up, 4)}/${Math.min(down, 4)}`];
    const clash = failure.clash();
    return [
      sameSpan(node, failure) ? "error:here" : "error:about-here",
      ...(clash ? [`clash-found:${shapeOf(clash.found)}`, `clash-expected:${shapeOf(clash.expected)}`] : []),
    ];
  }

  #effect({ effect, remaining: failure }: Outcome, node: Node): string {
    if (effect !== "moves" || !failure) return effect;
    if (contains(node, failure)) return "moves-inside";
    return this.#move(failure);
  }

  /** Of several mistakes in one definition, mending the first takes the compiler farthest. */
  #move(remaining: Span): string {
    const original = this.#case.fault;
    if (contains(remaining, original)) return "moves-out";
    if (remaining.from < original.from) return "moves-back";
    return remaining.to >= this.#farthest ? "moves-farthest" : "moves-on";
  }

  #probes(node: Node): string[] {
    const { findings, unprobed } = this.#case;
    const finding = findings.get(node);
    const found = typeOf(this.#case, node);
    const features = found ? [`found:${shapeOf(found)}`] : [];
    if (found && headOf(found) === "function") features.push(`arity:${Math.min(4, arrowsOf(found).length)}`);
    if (!finding) return [...features, unprobed.has(node) ? "hole:untried" : "hole:needless"];
    features.push(`hole:${this.#effect(finding.hole, node)}`);
    if (finding.cast) features.push(`cast:${this.#effect(finding.cast, node)}`);
    if (finding.hole.effect === "clears") {
      const clearing = node.children.filter((child) => findings.get(child)?.hole.effect === "clears");
      features.push(`clearing-children:${Math.min(3, clearing.length)}`);
    }
    if (finding.otherUsers) features.push(`other-users:${finding.otherUsers}`);
    if (finding.wanted) features.push(`wanted:${shapeOf(finding.wanted)}`);
    if (found && finding.wanted) features.push(...relationsOf(found, finding.wanted));
    return features;
  }

  #repairs(node: Node): string[] {
    const isAimed = ({ targets }: Repair): boolean => targets.includes(node);
    const aimed = this.#working.filter(isAimed);
    const partial = (effect: Verdict["effect"]): string[] =>
      this.#tried
        .filter((repair) => repair.verdict?.effect === effect && isAimed(repair))
        .slice(0, 1)
        .flatMap(({ rule, cost, verdict }) => [
          `repair-${effect}:${rule}`,
          `repair-partial-cost:${Math.min(8, Math.round(cost * 3))}`,
          ...(verdict?.remaining ? [`repair-leaves:${this.#move(verdict.remaining)}`] : []),
        ]);
    const [own, best] = [aimed[0], this.#working[0]];
    if (!own || !best) return [...partial("clears-here"), ...partial("moves")];
    const plainest = Math.min(...this.#working.map(({ verdict }) => verdict?.awkwardness ?? 0));
    return [
      ...[...new Set(aimed.map(({ rule }) => `repair-clears:${rule}`))].slice(0, 3),
      `repair-cost:${Math.min(8, Math.round(own.cost * 3))}`,
      `repair-gap:${own === best ? "best" : Math.min(5, Math.floor((costOf(own) - costOf(best)) * 3))}`,
      `repair-awkwardness:${bucket(Math.round(((own.verdict?.awkwardness ?? 0) - plainest) / 0.15))}`,
      `repair-targets:${Math.min(3, own.targets.length)}`,
    ];
  }
}
