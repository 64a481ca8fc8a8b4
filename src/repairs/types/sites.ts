import { isKnown, type Type } from "../../compiler/types.ts";
import { definitionOf, type Evidence, helps, typeOf } from "../../evidence/evidence.ts";
import { typeReceivedBy } from "../../evidence/probes.ts";
import type { WhatIf } from "../../evidence/what-if.ts";
import { nameOf } from "../../syntax/bindings.ts";
import { callAround, isAnnotation } from "../../syntax/parts.ts";
import { descendants, isPattern, type Node } from "../../syntax/tree.ts";
import { Site } from "./site.ts";

// Where an edit could help.

const MOST_PATTERNS_ASKED = 8;
const MOST_USES = 3;

/** The nodes that were worth a cast, the bindings around and behind them, and declarations. */
function activeNodes({ findings, source, definitions }: Evidence): Node[] {
  const isActive = (node: Node): boolean => findings.get(node)?.cast !== undefined;
  const used = new Set(
    [...findings.keys()].flatMap((node) =>
      node.kind === "variable" && isActive(node) ? [nameOf(source, node)] : [],
    ),
  );
  const isInvolved = ({ children, parent }: Node): boolean =>
    parent?.parent === undefined ||
    children.some(isActive) ||
    (children[0] !== undefined && used.has(nameOf(source, children[0])));
  return definitions
    .flatMap(({ tree }) => descendants(tree))
    .filter(
      (node) =>
        isActive(node) ||
        node.kind === "field-declaration" ||
        (node.kind === "type" && !isAnnotation(node)) ||
        (node.kind === "binding" && isInvolved(node)),
    );
}

/** The declarations that the error depends on without naming them, such as an abbreviation behind an annotation. */
const remoteDeclarations = ({ slice, definitions }: Evidence): Node[] =>
  [...slice.keys()]
    .filter((definition) => !definitions.includes(definition))
    .flatMap(({ tree }) => descendants(tree))
    .filter((node) => node.kind === "type" && !isAnnotation(node));

export function sitesIn(whatIf: WhatIf, evidence: Evidence, isWide: boolean): Site[] {
  const { findings } = evidence;
  let patternsAsked = 0;
  const receivedBy = new Map<Node | undefined, Type | undefined>();
  return [...activeNodes(evidence), ...(isWide ? remoteDeclarations(evidence) : [])].flatMap((node) => {
    const finding = findings.get(node);
    const passed = isKnown(finding?.found) ? undefined : receivedBy.get(node.binder);
    if (isKnown(passed) && helps(finding?.hole))
      return [new Site(whatIf, evidence, node, isWide, { found: passed, wanted: finding?.wanted })];
    if (!isWide || !isPattern(node) || !finding || !helps(finding.hole))
      return [new Site(whatIf, evidence, node, isWide)];
    const isAsked = !isKnown(finding.wanted) && patternsAsked++ < MOST_PATTERNS_ASKED;
    const received =
      (isAsked && typeReceivedBy(whatIf, definitionOf(evidence, node), node)) || finding.wanted;
    receivedBy.set(node, received);
    // A name that is misused in several places has no one use whose hole helps.
    const isMisused =
      isKnown(received) && !node.uses.some((use) => findings.get(use)?.hole.effect === "clears");
    const uses = isMisused
      ? node.uses.filter((use) => !helps(findings.get(use)?.hole)).slice(0, MOST_USES)
      : [];
    return [
      new Site(whatIf, evidence, node, isWide, { found: typeOf(evidence, node), wanted: received }),
      ...uses.flatMap((use) => {
        const own = new Site(whatIf, evidence, use, isWide, { found: received, wanted: finding.found });
        const call = callAround(use);
        return call && !findings.get(call.node)?.cast
          ? [own, new Site(whatIf, evidence, call.node, isWide, { found: undefined, wanted: undefined })]
          : [own];
      }),
    ];
  });
}
