import type { Evidence } from "../../evidence/evidence.ts";
import type { WhatIf } from "../../evidence/what-if.ts";
import { type Definition, editedText } from "../../syntax/definition.ts";
import { inOrder } from "../../syntax/span.ts";
import { descendants, type Node } from "../../syntax/tree.ts";
import type { Repair } from "../repair.ts";
import { RULES } from "./rules.ts";
import { type Rule, Site } from "./site.ts";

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
export function proposeRepairs(whatIf: WhatIf, evidence: Evidence): Repair[] {
  const repairs = new Map<string, { repair: Repair; promise: number }>();
  for (const definition of evidence.definitions) {
    for (const node of sitesIn(evidence, definition)) {
      const site = new Site(whatIf, evidence, definition, node);
      const effect = evidence.findings.get(node)?.hole.effect ?? "clears";
      for (const [rule, propose] of Object.entries<Rule>(RULES)) {
        for (const proposal of propose(site)) {
          const edits = inOrder(proposal.edits);
          const text = editedText(definition, edits);
          const key = `${definition.from}:${text.replace(/\s+/g, " ")}`;
          if (text === definition.text || (repairs.get(key)?.repair.cost ?? Infinity) <= proposal.cost)
            continue;
          const repair = { ...proposal, edits, rule, targets: proposal.targets ?? [node] };
          repairs.set(key, { repair, promise: proposal.cost + (effect === "clears" ? 0 : 2) });
        }
      }
    }
  }
  return [...repairs.values()].sort((a, b) => a.promise - b.promise).map(({ repair }) => repair);
}
