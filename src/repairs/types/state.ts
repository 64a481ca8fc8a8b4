import { head } from "../../compiler/types.ts";
import { bindersOf, type Definition } from "../../syntax/definition.ts";
import { bodyOf, callAround, carrierOf, lacksElse, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level, levelAskedAt } from "../../syntax/precedence.ts";
import type { Edit } from "../../syntax/span.ts";
import { ancestors, descendants, type Node, operatorOf } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { fits, inside, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { freshName } from "./terms.ts";

// Mistakes with references, mutable fields and loops.

const MOST_USERS = 20;

/** The variables that mean a binder, in later definitions too. */
export function usesOf(site: Site, binder: Node, definition: Definition): Node[] {
  if (!bindersOf(definition.tree).includes(binder)) return binder.uses;
  const { dependencies, failure } = site.whatIf;
  const isUse =
    (user: Definition) =>
    (node: Node): boolean =>
      node.kind === "variable" &&
      site.bare(node) === site.bare(binder) &&
      dependencies.referenceOf(node, user)?.source === definition;
  const users = new Set([...dependencies.usersOf(definition, MOST_USERS), failure.definition]);
  return [...binder.uses, ...[...users].flatMap((user) => descendants(user.tree).filter(isUse(user)))];
}

/** Whether nothing looks at an expression's value. */
function isStatement(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.kind === "sequence") return bodyOf(parent) !== node || isStatement(parent);
  if (parent.kind === "for" || parent.kind === "while" || lacksElse(parent)) return bodyOf(parent) === node;
  const carrier = carrierOf(node);
  return carrier !== undefined && isStatement(carrier);
}

/** What makes one use of a name read or change a reference, and whether it changes it. */
function asReference(site: Site, use: Node): { edits: Edit[]; isChange: boolean } {
  const target = site.bare(use.parent?.children[0]) === "!" && use.parent ? use.parent : use;
  const call = callAround(target);
  const operator = call && site.bare(call.callee);
  const isLeft = call?.node.kind === "infix" && call.operands[0] === target;
  if (isLeft && (operator === ":=" || (operator === "=" && isStatement(call.node)))) {
    const bang = target === use ? [] : [overwrite(target.children[0] as Node, "")];
    return { edits: [...bang, ...(operator === "=" ? [overwrite(call.callee, ":=")] : [])], isChange: true };
  }
  if (target !== use || operator === "incr" || operator === "decr")
    return { edits: [], isChange: target === use };
  return { edits: [site.replace(`!${site.bare(use)}`, Level.atom, use)], isChange: false };
}

/** A name that is changed like a variable of another language: all that it takes to make it a reference throughout. */
export function* referenceThroughout(site: Site): Iterable<Proposal> {
  const { node, definition } = site;
  const [binder, value] = node.kind === "binding" && node.children.length === 2 ? node.children : [];
  if (binder?.kind !== "binder" || !value || value.kind.startsWith("fun")) return;
  const name = site.bare(binder);
  const uses = usesOf(site, binder, definition);
  const isCell = value.kind === "apply" && site.bare(value.children[0]) === "ref";
  const arrows = descendants(site.evidence.fault.definition.tree)
    .filter(
      (each) =>
        each.kind === "set-variable" &&
        each.from > binder.to &&
        site.source.startsWith(name, each.inner.from) &&
        /^\W/.test(site.source.slice(each.inner.from + name.length)),
    )
    .flatMap((each) => operatorOf(each) ?? []);
  const changes = uses.map((use) => asReference(site, use));
  const making = isCell ? [] : [site.replace(`ref ${site.fit(value)}`, Level.application, value)];
  const edits = [
    ...making,
    ...arrows.map((arrow) => overwrite(arrow, ":=")),
    ...changes.flatMap((change) => change.edits),
  ];
  const isChanged = arrows.length > 0 || changes.some(({ isChange }) => isChange);
  const hint =
    "A name that `let` has bound never changes. A reference does: `ref` makes one, `!` reads it and `:=` changes it.";
  if (edits.length > 1 && (isChanged || isCell)) {
    const targets = [
      ...(isCell ? [] : [value]),
      ...arrows,
      ...uses
        .filter((_, index) => changes[index]?.edits.length)
        .map((use) => (asReference(site, use).isChange ? (callAround(use)?.callee ?? use) : use)),
    ];
    const title = isCell
      ? `Read ${quote(name)} with \`!\` and change it with \`:=\` throughout`
      : `Make ${quote(name)} a reference: \`ref\` to make it, \`!\` to read it`;
    yield { title, hint, edits, cost: 0.3, targets };
  }
}

/** A value where `unit` is wanted, which may have been meant for a reference, a field or a cell. */
export function* missingAssignment(site: Site): Iterable<Proposal> {
  const { node, found } = site;
  if (
    head(site.wanted) !== "unit" ||
    mayBe(found, "unit") ||
    !/^(literal|constructor|variable|infix|cons|apply)$/.test(node.kind)
  )
    return;
  const assign = (target: string, operator: string, cost: number): Proposal => {
    const code = `${target} ${operator} ${site.fit(node, Level.or)}`;
    return {
      title: `Write ${quote(code)}`,
      hint: "This computes a value, but nothing is done with it.",
      edits: [site.replace(code, Level.assignment)],
      cost,
    };
  };
  const cells = site.variables().filter(({ type }) => head(type) === "ref" && fits(inside(type), found));
  for (const { name, age } of cells.slice(0, 2))
    yield assign(name, ":=", (site.bare().includes(`!${name}`) ? 0.3 : 0.9) + age / 20);
  const parts = descendants(node).filter(
    (part) => part !== node && /^(field|index)$/.test(part.kind) && fits(site.typeOf(part), found),
  );
  for (const part of parts.slice(0, 2)) yield assign(site.bare(part), "<-", 0.6);
}

/** A loop that tries to return a value: it can only keep one in a reference, which needs a first value. */
export function* loopResult(site: Site): Iterable<Proposal> {
  const { node } = site;
  const loop = ancestors(node).find(({ kind }) => /^(for|while|fun|binding)$/.test(kind));
  const isResult =
    node.parent && lacksElse(node.parent) && bodyOf(node.parent) === node && isStatement(node.parent);
  if (
    !loop ||
    !/^(for|while)$/.test(loop.kind) ||
    !isResult ||
    mayBe(site.found, "unit") ||
    site.bare().includes(" = ")
  )
    return;
  const name = freshName(site, "result", "found");
  // What follows the loop is what it gives when it finds nothing.
  const following =
    loop.parent?.kind === "sequence" && loop.parent.children.at(-2) === loop
      ? bodyOf(loop.parent)
      : undefined;
  const start = following ? site.fit(following) : BLANK;
  const isOpen = !following && levelAskedAt(site.source, loop) > Level.open;
  yield {
    title: `Keep the result in a reference: ${quote(`let ${name} = ref ${start}`)}`,
    hint: "A loop gives no value, and cannot be left early. Where could the answer be kept until it ends?",
    edits: [
      insertAt(loop.from, `${isOpen ? "(" : ""}let ${name} = ref ${start} in `),
      site.replace(`${name} := ${site.fit(node, Level.or)}`, Level.assignment),
      following
        ? site.replace(`!${name}`, Level.atom, following)
        : insertAt(loop.to, `; !${name}${isOpen ? ")" : ""}`),
    ],
    cost: 0.6,
  };
}

/** A parameter that is changed like a variable: a local reference can start from it. */
export function* referenceForParameter(site: Site): Iterable<Proposal> {
  const { node } = site;
  const changed = parametersOf(node).filter(
    (each) => each.kind === "binder" && each.uses.some((use) => asReference(site, use).isChange),
  );
  if (changed.length === 0) return;
  const opening = `let ${changed.map((each) => `${site.bare(each)} = ref ${site.bare(each)}`).join(" and ")} in`;
  const uses = changed.flatMap((each) => each.uses.flatMap((use) => asReference(site, use).edits));
  yield {
    title: `Start with ${quote(opening)}`,
    hint: "A parameter cannot be changed. A reference that starts with its value can.",
    edits: [insertAt(bodyOf(node).from, `${opening} `), ...uses],
    cost: 0.9,
    targets: changed,
  };
}
