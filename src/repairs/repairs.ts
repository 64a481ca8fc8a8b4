import type { Accepted } from "../compiler/compiler.ts";
import { type Evidence, helps, type Pause, typeOf } from "../evidence/evidence.ts";
import type { Effect } from "../evidence/what-if.ts";
import type { Definition } from "../project/program.ts";
import { editedText, type Failure } from "../project/workbench.ts";
import { nameOf } from "../syntax/bindings.ts";
import { inOrder, shifted, spanBefore } from "../syntax/span.ts";
import { descendants, type Node } from "../syntax/tree.ts";
import { awkwardnessOf } from "./awkwardness.ts";
import { RULES, type RuleName } from "./rules.ts";
import { Place, type Proposal, type Site, type Variable } from "./site.ts";

/** A rule's proposal for one error, and what the compiler made of it once it has been tried. */
export interface Repair extends Proposal {
  rule: RuleName;
  definition: Definition;
  targets: Node[];
  /** `clears` only if its other users stay well typed. Clearing the error alone is `clears-here`. */
  effect?: Effect | "clears-here";
  /** The error that it leaves. */
  remaining?: Failure;
  /** How odd the repaired definition looks, on the scale of `cost`. */
  awkwardness?: number;
}

export const costOf = ({ cost, awkwardness = 0 }: Repair): number => cost + awkwardness;

const MOST_TOP_LEVEL_VARIABLES = 25;

function variablesAt(evidence: Evidence, definition: Definition, node: Node): Variable[] {
  const { program, bench } = evidence.whatIf;
  const local = definition.bindings.visibleAt(node).map((binder) => ({
    name: nameOf(program.source, binder),
    // At the site's own cast, the other names have the types that the site cannot distort.
    type: evidence.findings.get(node)?.cast?.typeOf(binder) ?? typeOf(evidence, binder),
    isLocal: true,
    isUnused: definition.bindings.usesOf(binder).length === 0,
  }));
  const topLevel = program.definitions
    .filter(({ from }) => from < definition.from)
    .slice(-MOST_TOP_LEVEL_VARIABLES)
    .flatMap((earlier) => bench.accepted.get(earlier)?.values ?? [])
    .reverse()
    .map(({ name, type }) => ({ name, type: type(), isLocal: false, isUnused: false }));
  return [...local, ...topLevel]
    .filter(
      ({ name }, index, all) =>
        /^[a-z]/.test(name) && all.findIndex((other) => other.name === name) === index,
    )
    .map((variable, age) => ({ ...variable, age }));
}

function siteAt(evidence: Evidence, definition: Definition, node: Node): Site {
  const { whatIf, findings } = evidence;
  let variables: Variable[] | undefined;
  return Object.assign(new Place(whatIf.program.source, definition, node), {
    found: typeOf(evidence, node),
    wanted: findings.get(node)?.wanted,
    matters: (other: Node) => helps(findings.get(other)?.hole),
    typeOf: (other: Node) => typeOf(evidence, other),
    variables: () => {
      variables ??= variablesAt(evidence, definition, node);
      return variables;
    },
    names: (modulePath?: string) => whatIf.namesBefore(definition, modulePath),
    errorKind: whatIf.failure.kind,
  });
}

/** The nodes where an edit could help: those that were worth a cast, and the bindings around them. */
function sitesIn(evidence: Evidence, definition: Definition): Node[] {
  const isActive = (node: Node): boolean => evidence.findings.get(node)?.cast !== undefined;
  return descendants(definition.tree).filter(
    (node) =>
      isActive(node) ||
      node.kind === "field-declaration" ||
      (node.kind === "binding" && node.children.some(isActive)),
  );
}

/** Every distinct edit that the rules propose, the most promising first. None has been tried yet. */
export function proposeRepairs(evidence: Evidence): Repair[] {
  const repairs = new Map<string, Repair & { promise: number }>();
  for (const definition of evidence.definitions) {
    for (const node of sitesIn(evidence, definition)) {
      const site = siteAt(evidence, definition, node);
      const effect = evidence.findings.get(node)?.hole.effect ?? "clears";
      for (const [rule, propose] of Object.entries(RULES) as [RuleName, (typeof RULES)[RuleName]][]) {
        for (const proposal of propose(site)) {
          const edits = inOrder(proposal.edits);
          const text = editedText(definition, edits);
          const key = `${definition.from}:${text.replace(/\s+/g, " ")}`;
          if (text === definition.text || (repairs.get(key)?.cost ?? Infinity) <= proposal.cost) continue;
          const promise = proposal.cost + (effect === "clears" ? 0 : 2);
          repairs.set(key, {
            ...proposal,
            edits,
            rule,
            definition,
            targets: proposal.targets ?? [node],
            promise,
          });
        }
      }
    }
  }
  return [...repairs.values()].sort((a, b) => a.promise - b.promise);
}

/** These can get past the compiler by making a statement of code whose value was wanted. */
const STATEMENT_MAKERS: RuleName[] = [
  "missing-semicolon",
  "missing-else",
  "curried-arguments",
  "extra-argument",
];

function discardsValue({ rule, definition, edits }: Repair, accepted: Accepted | undefined): boolean {
  if (!accepted || !STATEMENT_MAKERS.includes(rule)) return false;
  return accepted.discards
    .map((span) => spanBefore(shifted(span, definition.from), edits))
    .some(({ from, to }) => edits.some((edit) => from <= edit.to && edit.from <= to));
}

/** Shows the compiler the repairs that it has not seen, in order, until the budget of checks is spent. */
export async function tryRepairs(
  evidence: Evidence,
  repairs: readonly Repair[],
  budget: number,
  pause?: Pause,
): Promise<void> {
  const { whatIf } = evidence;
  const limit = whatIf.spent + budget;
  for (const repair of repairs.filter(({ effect }) => !effect)) {
    if (whatIf.spent >= limit) break;
    await pause?.();
    const outcome = whatIf.try(repair.edits);
    repair.effect = outcome.effect;
    repair.remaining = outcome.failure;
    if (outcome.effect !== "clears") continue;
    const accepted = outcome.acceptedOf(repair.definition);
    repair.awkwardness = awkwardnessOf(accepted);
    repair.losesCode ||= discardsValue(repair, accepted);
    if (whatIf.suitsOtherUsers(repair.edits) === false) repair.effect = "clears-here";
  }
}
