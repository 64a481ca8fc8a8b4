import { arrowsOf, head, isKnown, partsOf, type Type } from "../../compiler/types.ts";
import { isCallee, isDefinedName, parametersOf } from "../../syntax/parts.ts";
import { insertAt, overwrite, type Place, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import type { Edit } from "../../syntax/span.ts";
import { descendants, isExpression, type Node, operatorOf } from "../../syntax/tree.ts";
import { baseValues } from "./replace.ts";
import { fits, inside, mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { BLANK_TERM, fitted, type Term, termsFor, usualArguments, withEach } from "./terms.ts";

const labelOf = (place: Place, argument: Node): string | undefined => {
  const before = place.tokenBefore(argument.from);
  return before?.kind === "label" || before?.text === "~" ? before.text : undefined;
};

/** Turns one bracketed tuple into separate arguments or parameters. */
export function spread(place: Place, tuple: Node): Edit {
  const before = /\s/.test(place.source[tuple.from - 1] ?? "") ? "" : " ";
  return overwrite(tuple, before + tuple.children.map((item) => place.fit(item)).join(" "));
}

/** Turns neighbouring arguments or parameters into one tuple. */
export function bundle(place: Place, items: readonly Node[]): Edit {
  const span = { from: items[0]?.from ?? 0, to: items.at(-1)?.to ?? 0 };
  return overwrite(span, `(${items.map((item) => place.fit(item, Level.or)).join(", ")})`);
}

export const swap = (place: Place, a: Node, b: Node): Edit[] => [place.move(b, a), place.move(a, b)];

export function* pairsOf<T>(items: readonly T[]): Iterable<[T, T, distance: number]> {
  for (const [i, a] of items.entries()) for (const [j, b] of items.entries()) if (i < j) yield [a, b, j - i];
}

/** `f (a, b)` for `f a b`. */
export function* tupledArguments(site: Site): Iterable<Proposal> {
  const [callee, ...given] = site.node.kind === "apply" ? site.node.children : [];
  for (const tuple of given.filter(({ kind }) => kind === "tuple")) {
    yield {
      title: `Pass the arguments one by one: ${quote(spread(site, tuple).insert)}`,
      hint: `Does ${quote(site.bare(callee))} take one tuple, or its arguments one after another?`,
      edits: [spread(site, tuple)],
      cost: 0.2,
      targets: [tuple],
    };
  }
}

/** `f a b` for `f (a, b)`. */
export function* curriedArguments(site: Site): Iterable<Proposal> {
  const [callee, ...given] = site.node.kind === "apply" ? site.node.children : [];
  if (!callee) return;
  const parameters = parametersIn(site.typeOf(callee));
  for (const [first, last] of pairsOf(given)) {
    const items = given.slice(given.indexOf(first), given.indexOf(last) + 1);
    const parameter = parameters[given.indexOf(first)];
    const isMatch = head(parameter) === "tuple" && parameter && partsOf(parameter).length === items.length;
    const makesCount = parameters.length > 1 && given.length - parameters.length === items.length - 1;
    if (!isMatch && (isKnown(parameter) || (items.length < given.length && !makesCount))) continue;
    yield {
      title: `Pass one tuple: ${quote(bundle(site, items).insert)}`,
      hint: `Does ${quote(site.bare(callee))} take its arguments one after another, or one tuple?`,
      edits: [bundle(site, items)],
      cost: isMatch ? 0.2 : makesCount ? 0.6 : 1.5,
      targets: items,
    };
  }
}

/** Two arguments, two items of a tuple, or the two sides of `|>`, in each other's places. */
export function* swappedArguments(site: Site): Iterable<Proposal> {
  const { node } = site;
  const isCall = node.kind === "apply";
  const items = isCall
    ? node.children.slice(1)
    : node.kind === "tuple" || site.bare(operatorOf(node)) === "|>"
      ? node.children.filter(isExpression)
      : [];
  if (items.length > 6) return;
  const hint = isCall
    ? `Check the order of the arguments of ${quote(site.bare(node.children[0]))}.`
    : "Check the order of the items of this tuple.";
  for (const [a, b, distance] of pairsOf(items)) {
    if (!(site.matters(a) || site.matters(b)) || site.bare(a) === site.bare(b)) continue;
    if (labelOf(site, a) || labelOf(site, b)) continue;
    const title = `Swap ${quote(site.bare(a))} and ${quote(site.bare(b))}`;
    yield {
      title,
      hint,
      edits: swap(site, a, b),
      cost: (isCall ? 0.5 : 0.8) + 0.1 * distance,
      targets: [a, b],
    };
  }
  for (const [a, b] of isCall && items.length <= 5 ? pairsOf(items) : []) {
    const run = items.slice(items.indexOf(a), items.indexOf(b) + 1);
    for (const step of run.length > 2 && !run.some((item) => labelOf(site, item))
      ? [1, run.length - 1]
      : []) {
      const edits = run.map((item, index) => site.move(run[(index + step) % run.length] ?? item, item));
      const title = `Move ${quote(site.bare(step === 1 ? a : b))} ${step === 1 ? "after" : "before"} ${quote(site.bare(step === 1 ? b : a))}`;
      yield { title, hint, edits, cost: 1.4, targets: run, traits: ["rotation"] };
    }
  }
}

/** `f` for `f ()`. */
export function* missingUnit(site: Site): Iterable<Proposal> {
  const { node, found } = site;
  if (
    !found ||
    !/^(variable|apply)$/.test(node.kind) ||
    head(arrowsOf(found).find(({ label }) => !label)?.parameter) !== "unit"
  )
    return;
  yield {
    title: `Call it: ${quote(`${site.bare()} ()`)}`,
    hint: `${quote(site.bare())} is a function, and nothing here calls it.`,
    edits: [site.replace(`${site.bare()} ()`, Level.application)],
    cost: 0,
  };
}

/** What can be passed for a parameter. A constant is only ever a guess, so a blank stands beside it. */
function argumentsFor(
  site: Site,
  type: Type | undefined,
  given: readonly Node[],
  usual: readonly Term[] = [],
): Term[] {
  const isPassed = ({ code }: Term): boolean => given.some((argument) => site.bare(argument) === code);
  const terms = [...usual.filter((term) => fits(term.type, type)), ...termsFor(site, type, 4)].map((term) =>
    isPassed(term) ? { ...term, cost: term.cost + 1.2, trait: "term:passed" } : term,
  );
  const neutral = baseValues(site, type)
    .slice(0, 1)
    .map((code): Term => ({ code, level: Level.atom, cost: 1.6, trait: "term:neutral" }));
  const isFold = /fold/.test(site.bare(site.node.children[0]));
  return [
    ...terms,
    ...(isFold || /^(list|option)$/.test(head(type)) ? neutral : []),
    ...(head(type) === "unit" ? [] : [{ ...BLANK_TERM, cost: 1.6 }]),
  ];
}

/** A call that lacks an argument, at its end or among the others, with a label or without. */
export function* missingArgument(site: Site): Iterable<Proposal> {
  const { node } = site;
  const isBareName = node.kind === "variable" && !isCallee(node);
  const [callee, ...given] = node.kind === "apply" ? node.children : isBareName ? [node] : [];
  if (!callee) return;
  const calleeType = site.typeOf(callee);
  const positional = given.filter((argument) => !labelOf(site, argument));
  // A recursive call may be all that says what its function takes, so the parameters are counted too.
  const declared =
    callee.binder && isDefinedName(callee.binder) ? parametersOf(callee.binder.parent as Node) : [];
  const inferred = parametersIn(calleeType);
  const parameters = declared.length > inferred.length ? declared.map((each) => site.typeOf(each)) : inferred;
  const pass = (
    after: Node,
    terms: Term[],
    cost: number,
    label = "",
    where = given.length > 0 ? " as well" : "",
  ): Iterable<Proposal> =>
    withEach(terms, (term) => ({
      title: `Pass ${quote(label + fitted(term))} to ${quote(site.bare(callee))}${where}`,
      hint: `Count the arguments that ${quote(site.bare(callee))} takes, and those that it is given.`,
      edits: [
        isBareName
          ? site.replace(`${site.bare()} ${label}${fitted(term)}`, Level.application)
          : insertAt(after.to, ` ${label}${fitted(term)}`),
      ],
      cost: 0.6 + term.cost + cost + (isBareName ? 0.3 : 0),
      slip: `${site.bare(callee)} ${term.code}`,
    }));
  for (let place = positional.length; parameters.length > positional.length && place >= 0; place--) {
    const shifts = positional.every((argument, index) =>
      fits(site.typeOf(argument), parameters[index < place ? index : index + 1]),
    );
    // At the end, the call's own type knows what the earlier arguments have settled.
    const type = (place === positional.length && parametersIn(site.found)[0]) || parameters[place];
    const next = positional[place];
    if ((!shifts && !callee.binder) || (head(type) === "unit" && !next)) continue;
    yield* pass(
      positional[place - 1] ?? callee,
      argumentsFor(site, type, given, usualArguments(site, site.bare(callee), place)),
      next ? 0.2 : 0,
      "",
      next && ` before ${quote(site.bare(next))}`,
    );
  }
  for (const { label, parameter } of site.found && head(site.found) === "function"
    ? arrowsOf(site.found)
    : []) {
    if (label)
      yield* pass(
        given.at(-1) ?? callee,
        argumentsFor(site, label.startsWith("?") ? inside(parameter) : parameter, given),
        0,
        `~${label.slice(1)}:`,
      );
  }
}

export const MOST_DROPPED_TOKENS = 3;

/** A call with one argument too many. Only a name or a constant is dropped, never the student's logic. */
export function* extraArgument(site: Site): Iterable<Proposal> {
  const [callee, ...given] = site.node.kind === "apply" ? site.node.children : [];
  if (!callee) return;
  const calleeType = site.typeOf(callee);
  const isOver = isKnown(calleeType) && arrowsOf(calleeType).length < given.length;
  for (const argument of given) {
    if (site.tokens(argument.inner).length > MOST_DROPPED_TOKENS) continue;
    const isUnit = site.bare(argument) === "()";
    if (!isOver && !isUnit && given.length === 1 && !mayBe(site.wanted, "function")) continue;
    yield {
      title: `Remove the argument ${quote(site.bare(argument))}`,
      hint: `Count the arguments that ${quote(site.bare(callee))} takes, and those that it is given.`,
      edits: [given.length === 1 ? site.move(callee) : site.remove(argument)],
      cost: (isUnit ? 0.6 : isOver ? 1.3 : 2.2) - (argument === given.at(-1) ? 0.1 : 0),
      losesCode:
        (given.length === 1 && !isUnit && !isOver) ||
        descendants(argument).some(({ binder }) => binder?.uses.length === 1),
      slip: `${site.bare(callee)} ${given.indexOf(argument)}`,
      traits: given.some((other) => other !== argument && site.bare(other) === site.bare(argument))
        ? ["was-passed-twice"]
        : [],
      targets: [argument],
    };
  }
}

/** A labelled parameter given without its label, or a label that the function does not have. */
export function* labels(site: Site): Iterable<Proposal> {
  const [callee, ...given] = site.node.kind === "apply" ? site.node.children : [];
  const type = callee && site.typeOf(callee);
  if (!type) return;
  const isGiven = (label: string): boolean =>
    site.tokens().some(({ text }) => text === `~${label.slice(1)}:`);
  const open = arrowsOf(type).filter(({ label }) => label && !isGiven(label));
  const hint = `Look at the labels in the type of ${quote(site.bare(callee))}.`;
  for (const argument of given) {
    const written = site.tokenBefore(argument.from);
    const isLabelled = written?.kind === "label";
    if (isLabelled && arrowsOf(type).some(({ label }) => `${label.slice(1)}:` === written.text.slice(1)))
      continue;
    const span = isLabelled ? written : { from: argument.from, to: argument.from };
    const targets = [argument];
    if (isLabelled)
      yield {
        title: `Remove ${quote(written.text)}`,
        hint,
        edits: [overwrite(span, "")],
        cost: 0.6,
        targets,
      };
    for (const { label } of written?.text === "~" ? [] : open) {
      const code = `~${label.slice(1)}:`;
      yield {
        title: `Label the argument: ${quote(code + site.written(argument))}`,
        hint,
        edits: [overwrite(span, code)],
        cost: 0.3,
        targets,
      };
    }
  }
}
