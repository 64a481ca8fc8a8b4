import { head, isKnown, partsOf, resultAfter, type Type } from "../../compiler/types.ts";
import { visibleAt } from "../../syntax/bindings.ts";
import { isCallee, parametersOf } from "../../syntax/parts.ts";
import { Level, levelOf } from "../../syntax/precedence.ts";
import { contains, overlaps } from "../../syntax/span.ts";
import { descendants } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { libraryAt } from "./library.ts";
import { fits, inside, lookup, parametersIn } from "./shapes.ts";
import type { Proposal, Site, Variable } from "./site.ts";

/** A small piece of code, built from what is in scope. */
export interface Term {
  code: string;
  level: number;
  /** How far-fetched it is as what the student meant. */
  cost: number;
  type?: Type;
  /** Where it comes from, for the ranking. */
  trait: string;
}

/** A value that only the student can know. */
export const BLANK_TERM: Term = { code: BLANK, level: Level.atom, cost: 1.2, trait: "term:blank" };

/** A term's text for a place that asks for `level`: by default, as an argument. */
export const fitted = (
  { code, level }: Pick<Term, "code" | "level">,
  asked: number = Level.projection,
): string => (level >= asked ? code : `(${code})`);

/** A variable that is bound but never used is a strong sign. */
export const variableCost = ({ isUnused, isLocal, age }: Variable): number =>
  (isUnused ? 0 : isLocal ? 1 : 1.6) + Math.min(age, 8) * 0.08;

const isBare = (type: Type | undefined): boolean => head(type) !== "function";

/** The variables in scope, and their contents and fields. */
function* atomsAt(site: Site): Iterable<Term> {
  for (const variable of site.variables()) {
    const { name, type, isLocal, isUnused } = variable;
    const cost = variableCost(variable);
    const trait = `term:${isUnused ? "unused" : isLocal ? "local" : "top-level"}`;
    yield { code: name, level: Level.atom, cost, type, trait };
    if (head(type) === "ref")
      yield { code: `!${name}`, level: Level.atom, cost, type: inside(type), trait: "term:contents" };
    else if (isLocal && isKnown(type)) {
      for (const field of site
        .names()
        .fields()
        .filter(({ record }) => head(record) === head(type)))
        yield {
          code: `${name}.${field.name}`,
          level: Level.projection,
          cost: cost + 0.6,
          type: field.type,
          trait: "term:field",
        };
    }
  }
}

const NEUTRAL_VALUES = lookup({
  int: ["0", "1"],
  float: ["0.", "1."],
  string: ['""'],
  bool: ["false", "true"],
  unit: ["()"],
  list: ["[]"],
  array: ["[||]"],
  option: ["None"],
});

/** The values that a base case of some type usually has, commonest first. */
export function neutralValues(site: Site, type: Type | undefined): string[] {
  if (!isKnown(type)) return [];
  if (head(type) === "tuple") {
    const items = partsOf(type).map((item) => neutralValues(site, item)[0]);
    return items.includes(undefined) ? [] : [`(${items.join(", ")})`];
  }
  const constants = site
    .names()
    .constructors()
    .filter(({ result, parameters }) => parameters.length === 0 && head(result) === head(type));
  return (
    NEUTRAL_VALUES.get(head(type)) ??
    (head(type) === "exn"
      ? []
      : [...constants.map(({ name }) => name), ...moduleConstants(site, type)].slice(0, 3))
  );
}

/** Those of the module that a type belongs to, such as a set's `empty`. */
function moduleConstants(site: Site, type: Type): string[] {
  const [, module] = /([A-Z][\w.]*)\.\w+$/.exec(type.text()) ?? [];
  const values = module ? site.names(module).values() : [];
  return values.flatMap((value) => (head(value.type()) === head(type) ? `${module}.${value.name}` : []));
}

const MOST_ECHOED_TOKENS = 8;

/** Short expressions that the definition has elsewhere, and that mean the same here. */
function* echoesAt(site: Site): Iterable<Term> {
  const visible = new Set(visibleAt(site.node));
  for (const node of descendants(site.definition.tree)) {
    if (!/^(apply|infix|index|field)$/.test(node.kind) || overlaps(node, site.node)) continue;
    const parts = site.tokens(node.inner).length <= MOST_ECHOED_TOKENS ? descendants(node) : [];
    const isAtHome =
      parts.some(({ binder }) => binder) && parts.every(({ binder }) => !binder || visible.has(binder));
    const type = isAtHome ? site.typeOf(node) : undefined;
    if (isKnown(type) && head(type) !== "unit")
      yield { code: site.bare(node), level: levelOf(site.source, node), cost: 1.9, type, trait: "term:echo" };
  }
}

/** Calls that give a type, of the student's functions or the library's commonest, on the likeliest variables. */
function* callsFor(site: Site, type: Type): Iterable<Term> {
  const own = site
    .variables()
    .map((each) => ({ code: each.name, type: () => each.type, cost: 1 + variableCost(each) / 2 }));
  for (const callee of [
    ...own,
    ...libraryAt(site).filter(({ isFamiliar, name }) => isFamiliar || name === "length"),
  ]) {
    const parameters = parametersIn(callee.type());
    const result = resultAfter(callee.type(), parameters.length);
    if (parameters.length === 0 || parameters.length > 3 || head(result) !== head(type)) continue;
    const given = parameters.map((parameter) =>
      head(parameter) === "unit" ? UNIT : variablesFor(site, parameter, 1)[0],
    );
    const pairs = parameters.map((parameter, index) => [parameter, given[index]?.type] as const);
    if (given.includes(undefined) || !site.unifies([type, result], ...pairs)) continue;
    const terms = given as Term[];
    const code = [callee.code, ...terms.map((term) => fitted(term))].join(" ");
    yield {
      code,
      level: Level.application,
      cost: callee.cost + sumOfCosts(terms) / 2,
      type: result,
      trait: "term:call",
    };
  }
}

const UNIT: Term = { code: "()", level: Level.atom, cost: 0, trait: "term:unit" };

export const sumOfCosts = (terms: readonly Term[]): number =>
  terms.reduce((total, { cost }) => total + cost, 0);

const atoms = new WeakMap<Site, Term[]>();

/** The likeliest variables in scope for a type, or parts of them. A top-level one must visibly have it. */
export function variablesFor(site: Site, type: Type | undefined, most: number): Term[] {
  const all = atoms.get(site) ?? [...atomsAt(site)];
  atoms.set(site, all);
  const isExact = (term: Term): boolean => isKnown(type) && head(term.type) === head(type);
  const rank = (term: Term): number => term.cost - (isExact(term) ? 1 : 0);
  return all
    .filter((term) => fits(term.type, type) && (isExact(term) || /unused|local/.test(term.trait)))
    .filter((term) => isBare(term.type) || !isBare(type))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, most)
    .filter((term) => site.unifies([type, term.type]));
}

/** The likeliest terms of a type. The wide search adds calls, and code that stands elsewhere. */
export function termsFor(site: Site, type: Type | undefined, most: number): Term[] {
  if (head(type) === "unit") return [UNIT];
  const plain = variablesFor(site, type, most);
  if (!site.isWide || !isKnown(type)) return plain;
  const echoes = [...echoesAt(site)].filter(
    (term) => head(term.type) === head(type) && site.unifies([type, term.type]),
  );
  const library =
    isBare(type) || isCallee(site.node)
      ? []
      : libraryAt(site).filter(
          (each) =>
            (each.isCommon || each.isFamiliar) &&
            fits(each.type(), type) &&
            site.unifies([type, each.type()]),
        );
  const functions = library.map(
    ({ code, cost }): Term => ({ code, level: Level.atom, cost, trait: "term:library" }),
  );
  const larger = new Map([...functions, ...callsFor(site, type), ...echoes].map((term) => [term.code, term]));
  return [...plain, ...[...larger.values()].sort((a, b) => a.cost - b.cost).slice(0, most)];
}

/** What the definition passes to a function at some position elsewhere, or takes there itself: what usually goes there. */
export function usualArguments(site: Site, callee: string, position: number): Term[] {
  const visible = new Set(visibleAt(site.node));
  const usual = descendants(site.definition.tree).flatMap((node) => {
    const [first] = node.children;
    if (!first || site.bare(first) !== callee || contains(node, site.node) !== (node.kind === "binding"))
      return [];
    const own =
      node.kind === "binding"
        ? parametersOf(node)[position]
        : node.kind === "apply"
          ? node.children[position + 1]
          : undefined;
    const binder = own?.kind === "binder" ? own : own?.binder;
    return own && (binder ? visible.has(binder) : own.children.length === 0) ? [own] : [];
  });
  const terms = usual.map(
    (node): Term => ({
      code: site.bare(node),
      level: Level.atom,
      cost: 0,
      type: site.typeOf(node),
      trait: "term:usual",
    }),
  );
  return [...new Map(terms.map((term) => [term.code, term])).values()].slice(0, 2);
}

/** One proposal for each term, as instances of the one that has a blank in their place. */
export function* withEach(terms: readonly Term[], propose: (term: Term) => Proposal): Iterable<Proposal> {
  const sketch = JSON.stringify(propose(BLANK_TERM).edits);
  for (const term of terms) {
    const proposal = propose(term);
    yield { ...proposal, sketch, traits: [term.trait, ...(proposal.traits ?? [])] };
  }
}

/** A name that nothing in the definition has. */
export function freshName(site: Site, ...choices: string[]): string {
  const taken = new Set(site.definition.tokens.map(({ text }) => text));
  let name = choices.find((choice) => !taken.has(choice)) ?? `${choices[0]}'`;
  while (taken.has(name)) name += "'";
  return name;
}
