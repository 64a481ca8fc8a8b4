import { head, partsOf, type Type, typeText } from "../../compiler/types.ts";
import { isRecursive } from "../../syntax/bindings.ts";
import { parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { descendants, type Node } from "../../syntax/tree.ts";
import { bundle, pairsOf, spread, swap } from "./arguments.ts";
import { fits } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

// Mistakes in the head of a definition or a `fun`.

/** `let f (a, b)` for `let f a b`, and the reverse. */
export function* tupledParameters(site: Site): Iterable<Proposal> {
  const parameters = parametersOf(site.node);
  const hint = "Is this function given one tuple, or its arguments one after another?";
  for (const tuple of parameters.filter(({ kind }) => kind === "pattern-tuple")) {
    const edit = spread(site, tuple);
    yield {
      title: `Take the parameters one by one: ${quote(edit.insert)}`,
      hint,
      edits: [edit],
      cost: 0.4,
      targets: [tuple],
    };
  }
  for (const [first, last] of parameters.length <= 4 ? pairsOf(parameters) : []) {
    const targets = parameters.slice(parameters.indexOf(first), parameters.indexOf(last) + 1);
    const edit = bundle(site, targets);
    const cost = targets.length === parameters.length ? 0.5 : 1;
    yield { title: `Take one tuple: ${quote(edit.insert)}`, hint, edits: [edit], cost, targets };
  }
}

/** Above all, `fun x acc` where a fold passes `acc x`. */
export function* swappedParameters(site: Site): Iterable<Proposal> {
  const parameters = parametersOf(site.node);
  for (const [a, b] of parameters.length <= 5 ? pairsOf(parameters) : []) {
    if (parameters.length > 3 && !site.matters(a) && !site.matters(b)) continue;
    yield {
      title: `Swap the parameters ${quote(site.bare(a))} and ${quote(site.bare(b))}`,
      hint: "In which order is this function given its arguments?",
      edits: swap(site, a, b),
      cost: site.node.kind === "fun" ? 0.4 : 1.1,
      targets: [a, b],
    };
  }
}

const isUnused = (site: Site, parameter: Node): boolean =>
  descendants(parameter).every((each) => each.uses.length === 0);

/** `let f x = function …`, whose `x` is never used, or a `()` that no caller passes. */
export function* extraParameter(site: Site): Iterable<Proposal> {
  const { node } = site;
  const parameters = parametersOf(node);
  const body = node.children.at(-1);
  const hint = "Count this function's parameters, remembering that `function` adds one of its own.";
  for (const parameter of node.kind === "fun" && parameters.length === 1 ? [] : parameters) {
    if (!isUnused(site, parameter)) continue;
    const isDoubled = body?.kind === "function" && parameter === parameters.at(-1);
    const title = `Remove the parameter ${quote(site.bare(parameter))}`;
    yield { title, hint, edits: [site.remove(parameter)], cost: isDoubled ? 0.3 : 1.6, targets: [parameter] };
  }
  const last = parameters.at(-1);
  const keyword = body?.kind === "function" && site.tokens(body.inner)[0];
  if (keyword && last?.kind === "binder" && !isUnused(site, last)) {
    const code = `match ${site.bare(last)} with`;
    yield {
      title: `Write ${quote(code)}`,
      hint,
      edits: [overwrite(keyword, code)],
      cost: 0.6,
      targets: [body, last],
    };
  }
}

/** A value that is called with `()`, or a function that is passed one argument more than it takes. */
export function* missingParameter(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [name] = node.children;
  const parameters = parametersOf(node);
  const hint = "Compare this definition's parameters with the arguments that it is given.";
  if (node.kind === "binding" && name?.kind === "binder") {
    const edits = [insertAt((parameters.at(-1) ?? name).to, " ()")];
    yield {
      title: `Give ${quote(site.bare(name))} the parameter \`()\``,
      hint,
      edits,
      cost: parameters.length > 0 ? 2.4 : 1.2,
      targets: [name],
    };
  }
  if (node.kind !== "fun" || head(site.wanted) !== "function" || !name) return;
  const places = { first: insertAt(name.from, "_ "), last: insertAt((parameters.at(-1) ?? name).to, " _") };
  for (const [place, edit] of Object.entries(places)) {
    yield { title: `Add a ${place} parameter that is ignored: \`_\``, hint, edits: [edit], cost: 1.6 };
  }
}

/** A function that calls itself without `rec`, and so calls nothing, or an older function of its name. */
export function* missingRec(site: Site): Iterable<Proposal> {
  const { node, definition } = site;
  const [name] = node.children;
  const letNode = node.parent;
  if (node.kind !== "binding" || name?.kind !== "binder" || !letNode || isRecursive(site.source, letNode))
    return;
  const group = letNode.children.filter(({ kind }) => kind === "binding");
  const isSelfCall = (each: Node): boolean =>
    each.kind === "variable" && site.bare(each) === site.bare(name) && each.binder !== name;
  if (!group.flatMap(descendants).some(isSelfCall)) return;
  yield {
    title: `Write ${quote(`let rec ${site.bare(group[0]?.children[0])}`)}`,
    hint: `Inside its own definition, ${quote(site.bare(name))} does not yet mean this function.`,
    edits: [insertAt(group[0]?.from ?? node.from, "rec ")],
    cost: 0,
    targets: [name],
  };
}

/** The smallest part of an annotation that has to change, and what it should say. */
function narrowed(annotation: Node, written: Type | undefined, wanted: Type): [Node, Type] {
  const isAlike =
    written && head(written) === head(wanted) && partsOf(wanted).length === annotation.children.length;
  const differing = annotation.children.flatMap((child, index): [Node, Type][] => {
    const [ours, theirs] = [written && partsOf(written)[index], partsOf(wanted)[index]];
    return isAlike && theirs && !fits(ours, theirs) ? [narrowed(child, ours, theirs)] : [];
  });
  return (differing.length === 1 && differing[0]) || [annotation, wanted];
}

/** An annotation that says something other than what the code does. */
export function* wrongAnnotation(site: Site): Iterable<Proposal> {
  if (site.node.kind !== "type" || !site.wanted) return;
  const [part, type] = narrowed(site.node, site.found, site.wanted);
  const needsBrackets =
    part !== site.node && part.from === part.inner.from && /^(tuple|function)$/.test(type.kind);
  const code = needsBrackets ? `(${typeText(type)})` : typeText(type);
  if (code.includes("...")) return;
  yield {
    title: `Change ${quote(site.bare(part))} to ${quote(code)} in the annotation`,
    hint: "Compare the annotation with what the code really takes or gives.",
    edits: [overwrite(part.inner, code)],
    cost: 1,
    targets: [part],
  };
}

/** A record field that is assigned but not declared `mutable`. */
export function* missingMutable(site: Site): Iterable<Proposal> {
  if (site.node.kind !== "field-declaration" || site.errorKind !== "immutable-field") return;
  yield {
    title: `Declare ${quote(site.tokens()[0]?.text ?? "")} as \`mutable\``,
    hint: "A field can be assigned only if its declaration allows it.",
    edits: [insertAt(site.node.from, "mutable ")],
    cost: 0.2,
  };
}
