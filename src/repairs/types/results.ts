import { isKnown } from "../../compiler/types.ts";
import { carrierOf, endsOf } from "../../syntax/parts.ts";
import { contains } from "../../syntax/span.ts";
import type { Node } from "../../syntax/tree.ts";
import { inKnownCall } from "./calls.ts";
import { wrongLiteral } from "./literals.ts";
import { type Proposal, type Rule, Site } from "./site.ts";
import { inConstructor, inList, inReference } from "./wrap.ts";

const EACH_RESULT: [rule: string, propose: Rule][] = [
  ["wrong-literal", wrongLiteral],
  ["constructors", inConstructor],
  ["conversions", inKnownCall],
  ["singletons", inList],
  ["references", inReference],
];

const MOST_RESULTS = 12;

/** The same slip in every branch. They agree with one another, so no one of them looks wrong. */
export function* inEveryResult(site: Site): Iterable<Proposal> {
  const { node, wanted, whatIf, evidence } = site;
  const ends = endsOf(node).filter((end) => !/^(failwith|raise|invalid_arg|assert)\b/.test(site.bare(end)));
  if (
    ends.length < 2 ||
    ends.length > MOST_RESULTS ||
    !isKnown(wanted) ||
    !site.matters(node) ||
    carrierOf(node)
  )
    return;
  // A recursive call will have the new type by itself.
  const isRecursive = (end: Node): boolean => {
    const binding = end.kind === "apply" ? end.children[0]?.binder?.parent : undefined;
    return binding !== undefined && contains(binding, end);
  };
  const sites = ends
    .filter((end) => !isRecursive(end))
    .map((end) => new Site(whatIf, evidence, end, false, { found: site.typeOf(end) ?? site.found, wanted }));
  for (const [rule, propose] of EACH_RESULT) {
    const [own = [], ...others] = sites.map((each) => [...propose(each)]);
    for (const first of others.length > 0 ? own : []) {
      const rest = others.flatMap((proposals) => proposals.find(({ slip }) => slip === first.slip) ?? []);
      if (rest.length < others.length) continue;
      yield {
        rule: first.rule ?? rule,
        title: `${first.title}, and likewise in the other branches`,
        hint: first.hint,
        edits: [first, ...rest].flatMap(({ edits }) => edits),
        cost: first.cost + 0.2,
        targets: sites.map((each) => each.node),
        traits: ["throughout"],
      };
    }
  }
}
