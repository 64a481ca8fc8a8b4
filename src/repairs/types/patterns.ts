import { head, isKnown, partsOf } from "../../compiler/types.ts";
import { bindersIn } from "../../syntax/bindings.ts";
import { bodyOf, casePatternsOf, isDefinedName } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { isBracketed, isPattern, type Node } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { pairsOf, swap } from "./arguments.ts";
import { fits, inside, lookup, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { freshName } from "./terms.ts";

const HINT = "Compare the shape of this pattern with the value that it is matched against.";

function rewrite(site: Site, code: string, level: number, cost: number): Proposal {
  const slip = code.replace(/[a-z][\w']*/g, "x");
  return { title: `Match ${quote(code)}`, hint: HINT, edits: [site.replace(code, level)], cost, slip };
}

const tuple = (items: readonly string[]): string => `(${items.join(", ")})`;

const itemsOf = (site: Site, node: Node): string[] => node.children.map((item) => site.fit(item, Level.or));

/** `[h :: t]`, `(h, t)` or `[h; t]` for `h :: t`; `[x]` for `x`; `x` for `[x]`. */
export function* listPattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const [first, second] = node.children;
  if (!isPattern(node) || node.kind === "pattern-any") return;
  if (node.kind === "pattern-list" && first && !second) {
    const title = "Remove the square brackets";
    yield { title, hint: HINT, edits: [site.move(first)], cost: first.kind === "pattern-cons" ? 0 : 1.3 };
  }
  if (first && second && node.children.length === 2) {
    const [left, right] = [site.fit(first, Level.sum), site.fit(second, Level.cons)];
    if (/^pattern-(tuple|list)$/.test(node.kind) && mayBe(wanted, "list")) {
      yield rewrite(site, `${left} :: ${right}`, Level.cons, 0.8);
    }
    if (node.kind === "pattern-cons") {
      yield rewrite(site, `[${left}; ${right}]`, Level.atom, 1.8);
      if (mayBe(wanted, "tuple")) yield rewrite(site, tuple([left, right]), Level.atom, 1.2);
    }
  }
  if (node.kind === "pattern-list" && node.children.length > 2 && bodyOf(node).kind === "binder") {
    const items = node.children.map((item) => site.fit(item, Level.sum));
    yield rewrite(site, items.join(" :: "), Level.cons, 0.5);
  }
  if (
    !isDefinedName(node) &&
    mayBe(wanted, "list") &&
    node.kind !== "pattern-cons" &&
    (isKnown(wanted) || node.parent?.kind === "case")
  ) {
    const cost = node.parent?.kind === "case" ? 1.5 : 2.2;
    yield rewrite(site, `[${site.fit(node, Level.or)}]`, Level.atom, cost);
    yield rewrite(site, `${site.fit(node, Level.sum)} :: _`, Level.cons, cost + 0.3);
  }
}

/** A tuple pattern with its items in the wrong order, or too few or too many of them. */
export function* tuplePattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isPattern(node) || (node.parent?.kind === "pattern-constructor" && !isBracketed(node))) return;
  const isTuple = node.kind === "pattern-tuple";
  for (const [a, b] of (isTuple || node.kind === "pattern-cons") && node.children.length <= 5
    ? pairsOf(node.children)
    : []) {
    if (!site.matters(a) && !site.matters(b)) continue;
    const title = `Swap ${quote(site.bare(a))} and ${quote(site.bare(b))}`;
    yield { title, hint: HINT, edits: swap(site, a, b), cost: isTuple ? 1 : 2, targets: [a, b] };
  }
  if (
    isTuple &&
    node.children.every((item) => /literal|constructor/.test(item.kind)) &&
    head(wanted) !== "tuple"
  ) {
    const edits = site
      .separators()
      .map((comma) => overwrite(comma, /\s/.test(site.source[comma.from - 1] ?? "") ? "|" : " |"));
    yield {
      rule: "wrong-separator",
      title: "Separate the alternatives with `|`",
      hint: "A comma builds a tuple. Is this one value, or any of several?",
      edits,
      cost: 0.5,
    };
  }
  const used = node.children.filter((item) => bindersIn(item).some(({ uses }) => uses.length > 0));
  if (isTuple && !mayBe(wanted, "tuple") && used.length === 1)
    yield rewrite(site, site.fit(used[0]), Level.atom, 1.2);
  if (head(wanted) !== "tuple" || !wanted) return;
  const items = isTuple ? itemsOf(site, node) : [site.fit(node, Level.or)];
  const lacking = partsOf(wanted).length - items.length;
  for (let place = items.length; lacking > 0 && place >= 0; place--) {
    const padded = items.toSpliced(place, 0, ...Array<string>(lacking).fill("_"));
    yield rewrite(site, tuple(padded), Level.atom, (isTuple ? 0.8 : 1.6) + (place < items.length ? 0.1 : 0));
  }
  for (let place = 1; !isTuple && place < lacking; place++)
    yield rewrite(
      site,
      tuple(
        Array<string>(lacking + 1)
          .fill("_")
          .with(place, site.bare()),
      ),
      Level.atom,
      1.7,
    );
  for (const index of lacking === -1 ? items.keys() : [])
    yield rewrite(site, tuple(items.toSpliced(index, 1)), Level.atom, 1.2);
}

/** A constructor that is missing, surplus, of another type, or given the wrong number of arguments. */
export function* constructorPattern(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isPattern(node) || node.kind === "pattern-any") return;
  if (node.kind === "pattern-tuple" && node.parent?.kind === "pattern-constructor" && !isKnown(wanted))
    return;
  const all = site.names().constructors();
  const ofWanted =
    isKnown(wanted) && head(wanted) !== "exn"
      ? all.filter(({ name, result }) => head(result) === head(wanted) && name !== "::")
      : [];
  for (const { name } of ofWanted.filter(({ parameters }) => parameters.length === 1).slice(0, 4)) {
    const cost = node.kind === "binder" ? 1.8 : 1;
    yield { ...rewrite(site, `${name} ${site.fit()}`, Level.application, cost), slip: name };
  }
  const [argument] = node.children;
  const isConstant = !argument && (node.kind === "pattern-constructor" || node.kind === "pattern-literal");
  for (const { name } of isConstant
    ? ofWanted.filter(({ parameters }) => parameters.length === 0).slice(0, 3)
    : []) {
    yield rewrite(site, name, Level.atom, 1.2);
  }
  for (const { name, parameters } of node.kind === "pattern-tuple" ? ofWanted : []) {
    if (parameters.length === node.children.length)
      yield rewrite(site, `${name} ${tuple(itemsOf(site, node))}`, Level.application, 0.8);
  }
  if (
    site.isWide &&
    node.parent?.kind === "case" &&
    node.parent.parent?.children.at(-1) === node.parent &&
    bindersIn(node).every(({ uses }) => uses.length === 0)
  )
    yield { ...rewrite(site, "_", Level.atom, 2.2), rule: "wildcard" };
  if (site.bare() === "()" && node.parent?.kind === "binding" && node.parent.children[0] === node)
    yield { ...rewrite(site, "_", Level.atom, 1.8), rule: "discarded-result" };
  if (isConstant && head(wanted) === "int") yield rewrite(site, "0", Level.atom, 1.6);
  const [written] = site.tokens();
  const declared = node.kind === "pattern-constructor" && all.find(({ name }) => name === written?.text);
  if (!declared) return;
  if (head(declared.result) === "exn" && node.parent?.parent?.kind === "match")
    yield {
      rule: "exception-case",
      title: `Match ${quote(`exception ${site.bare()}`)}`,
      hint: "An exception is raised, and is never the value that is matched.",
      edits: [insertAt(node.from, "exception ")],
      cost: 0.2,
    };
  if (argument && head(declared.result) !== head(wanted)) {
    yield { title: `Remove ${quote(declared.name)}`, hint: HINT, edits: [site.move(argument)], cost: 1.2 };
  }
  const given = !argument
    ? []
    : argument.kind === "pattern-tuple"
      ? itemsOf(site, argument)
      : [site.written(argument)];
  const lacking = declared.parameters.length - given.length;
  const withArguments = (items: string[]): Proposal =>
    rewrite(
      site,
      `${declared.name} ${items.length > 1 ? tuple(items) : items.join("")}`.trim(),
      Level.application,
      0.6,
    );
  for (let place = given.length; lacking > 0 && place >= 0; place--) {
    yield withArguments(given.toSpliced(place, 0, ...Array<string>(argument ? lacking : 1).fill("_")));
  }
  if (argument?.kind === "binder" && lacking > 0) {
    const items = tuple(
      declared.parameters.map((_, index) => freshName(site, `${site.bare(argument)}${index + 1}`)),
    );
    const edits = [argument, ...argument.uses].map((each) => overwrite(each, items));
    yield {
      title: `Name each argument: ${quote(`${declared.name} ${items}`)}`,
      hint: HINT,
      edits,
      cost: 0.9,
      traits: ["pattern:named-apart"],
    };
  }
  for (const index of lacking === -1 ? [...given.keys()].reverse() : [])
    yield withArguments(given.toSpliced(index, 1));
}

/** The rest of a list, used as its next item: the pattern should name that item too. */
export function* deeperPattern(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  const { binder } = node;
  const isRest = binder?.parent?.kind === "pattern-cons" && bodyOf(binder.parent) === binder;
  if (
    !binder ||
    !isRest ||
    !site.matters(node) ||
    !fits(inside(found), wanted) ||
    !/^([=<>]|<>|[<>]=|[-+*]\.?)$/.test(site.operatorAbove())
  )
    return;
  const next = freshName(site, "next", "second");
  const code = binder.uses.length > 1 ? `(${next} :: _ as ${site.bare()})` : `${next} :: _`;
  const whole = binder.parent as Node;
  const others = casePatternsOf(whole.parent?.parent ?? whole).flatMap((each) =>
    site.bare(each).split(/\s*\|\s*/),
  );
  // A list of one item no longer matches, and only the student knows what it gives.
  const isCovered =
    whole.parent?.kind !== "case" ||
    others.some((text) => /^(_|\[\s*[\w']+\s*\]|[\w']+\s*::\s*\[\])$/.test(text));
  yield {
    title: `Name the next item in the pattern: ${quote(`${site.bare(whole.children[0])} :: ${code}`)}`,
    hint: `${quote(site.bare())} is all the rest of the list, not its next item.`,
    edits: [
      ...(isCovered ? [] : [insertAt(whole.from, `[_] -> ${BLANK} | `)]),
      overwrite(binder, code),
      overwrite(node, next),
    ],
    cost: 0.2,
    targets: [node, binder],
  };
}

/** How each case of an option is written for a result, and the reverse. */
const COUNTERPARTS = lookup({
  result: lookup({ Some: "Ok", None: "Error _" }),
  option: lookup({ Ok: "Some", Error: "None" }),
});

/** The cases of an option for a result, or the reverse. */
export function* casesOfOtherType(site: Site): Iterable<Proposal> {
  const { node } = site;
  const counterparts = node.kind === "match" && COUNTERPARTS.get(head(site.typeOf(node.children[0] as Node)));
  if (!counterparts) return;
  const changes = casePatternsOf(node).flatMap((pattern) => {
    const [name] = site.tokens(pattern.inner);
    const code = name && counterparts.get(name.text);
    return code ? [{ pattern, edit: overwrite(code === "None" ? pattern.inner : name, code) }] : [];
  });
  if (changes.length === 0) return;
  yield {
    title: `Match ${changes.map(({ edit }) => quote(edit.insert)).join(" and ")}`,
    hint: "Is the value that is matched an option, or a result?",
    edits: changes.map(({ edit }) => edit),
    cost: 0.2,
    targets: changes.map(({ pattern }) => pattern),
  };
}

/** `match a && b with`, where the cases are pairs. */
export function* pairForConjunction(site: Site): Iterable<Proposal> {
  const { node } = site;
  const match = node.parent?.kind === "match" && node.parent.children[0] === node ? node.parent : undefined;
  const [left, operator, right] = node.kind === "infix" ? node.children : [];
  if (!match || !left || !right || !/^(&&?|\|\|)$/.test(site.bare(operator))) return;
  if (!casePatternsOf(match).some(({ kind }) => kind === "pattern-tuple")) return;
  yield {
    title: `Match both: ${quote(`${site.written(left)}, ${site.written(right)}`)}`,
    hint: "How are two values matched at once?",
    edits: [overwrite({ from: left.to, to: right.from }, ", ")],
    cost: 0.2,
  };
}
