import { referenceOf } from "../../evidence/evidence.ts";
import { bindersOf } from "../../syntax/definition.ts";
import { isCallee, isDefinedName } from "../../syntax/parts.ts";
import { overwrite, quote } from "../../syntax/place.ts";
import { contains } from "../../syntax/span.ts";
import type { Node } from "../../syntax/tree.ts";
import type { Proposal, Site } from "./site.ts";
import { usesOf } from "./state.ts";
import { freshName } from "./terms.ts";

/** A name of the student's that hides the library's, which this use was written for. The cause is that definition. */
export function* hiddenName(site: Site): Iterable<Proposal> {
  const { node, evidence, wanted } = site;
  if (node.kind !== "variable" || !site.matters(node)) return;
  const name = site.bare();
  const definition = node.binder ? site.definition : referenceOf(evidence, node)?.source;
  const binder =
    node.binder ?? (definition && bindersOf(definition.tree).find((each) => site.bare(each) === name));
  const isOpened =
    !definition &&
    site.whatIf.file.program.definitions.some(({ kind, from }) => kind === "open" && from < node.from);
  const hidden = binder || isOpened || definition ? site.typeOfName(`Stdlib.${name}`) : undefined;
  if (!hidden || !site.unifies([wanted, hidden]) || (!binder && site.unifies([wanted, site.found]))) return;
  const hint = `The library has a ${quote(name)} too. Which one does the name mean here?`;
  const targets = binder ? [binder, node] : [node];
  // A function's call of itself is meant.
  const cost =
    binder?.parent && contains(binder.parent, node) && isDefinedName(binder)
      ? 2
      : isCallee(node)
        ? -0.5
        : 1.5;
  yield {
    title: `Use the library's: ${quote(`Stdlib.${name}`)}`,
    hint,
    edits: [overwrite(node.inner, `Stdlib.${name}`)],
    cost: cost + 0.6,
    targets,
    slip: name,
    traits: ["hidden:qualified"],
  };
  if (!binder || !definition) return;
  const renamed = freshName(site, `my_${name}`);
  const isLikeThis = (use: Node): boolean =>
    isCallee(use) &&
    use.parent?.children.length === node.parent?.children.length &&
    !contains(binder.parent ?? binder, use);
  const own = usesOf(site, binder, definition).filter(
    (use) => use !== node && !(isCallee(node) && isLikeThis(use) && contains(evidence.fault.definition, use)),
  );
  const edits = [binder, ...own].map((each) => overwrite(each.inner, renamed));
  yield {
    title: `Rename your own ${quote(name)}, which hides the library's, to ${quote(renamed)}`,
    hint,
    edits,
    cost,
    targets,
    traits: ["hidden:renamed"],
  };
}

/** A local name that hides another of the student's own, which this use was written for. */
export function* hiddenLocal(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const { binder } = node;
  if (!binder || !site.matters(node) || binder.uses.length < 2) return;
  const name = site.bare();
  let outer = node.visible;
  while (outer && (outer.name !== name || outer.binder === binder)) outer = outer.outer;
  const isOwn = outer || site.whatIf.dependencies.valueNamed(name, site.definition)?.source;
  const hidden = outer ? site.typeOf(outer.binder) : site.typeOfName(name);
  if (!isOwn || binder.parent?.parent === site.definition.tree || !site.unifies([wanted, hidden])) return;
  const renamed = freshName(site, `${name}'`);
  const isLikeThis = (use: Node): boolean => use === node || (isCallee(node) && isCallee(use));
  const own = binder.uses.filter((use) => !isLikeThis(use));
  if (own.length === 0) return;
  yield {
    title: `Rename the inner ${quote(name)}, which hides the outer one, to ${quote(renamed)}`,
    hint: `There are two things called ${quote(name)}. Which one does the name mean here?`,
    edits: [binder, ...own].map((each) => overwrite(each.inner, renamed)),
    cost: isCallee(node) ? 0 : 0.9,
    targets: [binder, node],
    traits: ["hidden:renamed"],
  };
}
