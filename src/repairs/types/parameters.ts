import { head } from "../../compiler/types.ts";
import { isRecursive } from "../../syntax/bindings.ts";
import { bodyOf, casePatternsOf, endsOf, isCallee, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { contains } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import { descendants, type Node } from "../../syntax/tree.ts";
import { bundle, pairsOf, spread, swap } from "./arguments.ts";
import type { Proposal, Site } from "./site.ts";
import { freshName } from "./terms.ts";

// Mistakes in the head of a definition or a `fun`.

/** The arguments of each call that a recursive function makes of itself. */
const ownCalls = (binding: Node): Node[][] =>
  (binding.kind === "binding" ? (binding.children[0]?.uses ?? []) : []).flatMap((use) =>
    isCallee(use) && contains(binding, use) ? [use.parent?.children.slice(1) ?? []] : [],
  );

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
  const [only] = parameters;
  const calls = ownCalls(site.node);
  if (
    only?.kind === "pattern-tuple" &&
    parameters.length === 1 &&
    calls.length > 0 &&
    calls.every(([tuple]) => tuple?.kind === "tuple")
  ) {
    const edits = [only, ...calls.flatMap((given) => given.slice(0, 1))].map((tuple) => spread(site, tuple));
    const title = `Take the parameters one by one, and pass them so: ${quote(edits[0]?.insert ?? "")}`;
    yield { title, hint, edits, cost: 0.5, targets: [only], traits: ["throughout"] };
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
    const pairs = ownCalls(site.node).map((given) =>
      [a, b].flatMap((each) => given[parameters.indexOf(each)] ?? []),
    );
    if (pairs.length > 0 && pairs.every(({ length }) => length === 2)) {
      yield {
        title: `Swap the parameters ${quote(site.bare(a))} and ${quote(site.bare(b))}, in its own calls too`,
        hint: "In which order is this function given its arguments?",
        edits: [[a, b], ...pairs].flatMap(([first, second]) => swap(site, first as Node, second as Node)),
        cost: 1.3,
        targets: [a, b],
        traits: ["throughout"],
      };
    }
    const run = parameters.slice(parameters.indexOf(a), parameters.indexOf(b) + 1);
    for (const step of run.length > 2 ? [1, run.length - 1] : []) {
      const order = run.map((_, index) => run[(index + step) % run.length] as Node);
      yield {
        title: `Take the parameters in the order ${quote(order.map((each) => site.written(each)).join(" "))}`,
        hint: "In which order is this function given its arguments?",
        edits: run.map((parameter, index) => site.move(order[index] as Node, parameter)),
        cost: site.node.kind === "fun" ? 0.6 : 1.6,
        targets: run,
        traits: ["rotation"],
      };
    }
  }
}

const isUnused = (parameter: Node): boolean => descendants(parameter).every((each) => each.uses.length === 0);

/** `let f x = function …`, whose `x` is never used, or a `()` that no caller passes. */
export function* extraParameter(site: Site): Iterable<Proposal> {
  const { node } = site;
  const parameters = parametersOf(node);
  const body = node.children.at(-1);
  const hint = "Count this function's parameters, remembering that `function` adds one of its own.";
  for (const parameter of node.kind === "fun" && parameters.length === 1 ? [] : parameters) {
    if (!isUnused(parameter)) continue;
    const isDoubled = body?.kind === "function" && parameter === parameters.at(-1);
    const title = `Remove the parameter ${quote(site.bare(parameter))}`;
    yield { title, hint, edits: [site.remove(parameter)], cost: isDoubled ? 0.3 : 1.6, targets: [parameter] };
  }
  const last = parameters.at(-1);
  const isOnTuples =
    body?.kind === "function" &&
    casePatternsOf(body).some(
      ({ kind, children }) => kind === "pattern-tuple" && children.length === parameters.length,
    );
  if (isOnTuples && parameters.every(({ kind }) => kind === "binder")) {
    const code = `match ${parameters.map((each) => site.bare(each)).join(", ")} with`;
    yield {
      title: `Write ${quote(code)}`,
      hint,
      edits: [overwrite(site.tokens(body.inner)[0] as Token, code)],
      cost: 0.5,
      targets: [body],
    };
  }
  const keyword = body?.kind === "function" && site.tokens(body.inner)[0];
  if (keyword && last?.kind === "binder") {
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
  const body = bodyOf(node);
  const isWeak =
    parameters.length === 0 &&
    /^(apply|infix|let)$/.test(body.kind) &&
    head(site.typeOf(body)) === "function";
  if (node.kind === "binding" && name?.kind === "binder" && isWeak) {
    const [parameter, [end = body]] = [freshName(site, "x", "l", "input"), endsOf(body)];
    yield {
      rule: "weak-function",
      title: `Write its parameter: ${quote(`let ${site.bare(name)} ${parameter} = … ${parameter}`)}`,
      hint: "A function that is made by a call, with no parameter of its own, can be used at one type only.",
      edits: [
        insertAt(name.to, ` ${parameter}`),
        site.replace(`${site.fit(end, Level.application)} ${parameter}`, Level.application, end),
      ],
      cost: 0,
      targets: [body, name],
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
  const { node } = site;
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
