import { head, isKnown, resultAfter, type Type, variablesIn } from "../../compiler/types.ts";
import { isCallee } from "../../syntax/parts.ts";
import { insertAt, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { libraryAt } from "./library.ts";
import { fits, inside, lookup, mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { fitted, sumOfCosts, type Term, usualArguments } from "./terms.ts";
import { AS_CALL, fillings, isOrdered, isWrappable, PART, wrapped } from "./wrap.ts";

// Wrap: the code is right, but some function must be applied to it first.

/** No one means to call a function on nothing. */
const isEmpty = (site: Site): boolean => /^(\[\]|\(\)|None|"")$/.test(site.bare());

/** Nor to write a value only for it to be thrown away. */
function wastes({ node, found }: Site, callee = ""): boolean {
  if (callee === "ignore") return node.kind !== "apply" || mayBe(found, "unit", "function");
  return node.kind === "tuple" ? /^(fst|snd)$/.test(callee) : node.kind === "list" && callee === "List.hd";
}

const CONTAINERS = lookup({ list: "List", array: "Array" });

const CONVERT = "OCaml never converts a value to another type by itself.";
const APPLY = "Should some function be applied to this first?";

type Named = [rule: string, cost: number, hint: string];

/** The words and the prior of the library calls that beginners are known to forget. */
const FORGOTTEN = lookup<Named>({
  "float_of_int _": ["conversions", 0.7, CONVERT],
  "int_of_float _": ["conversions", 1.3, CONVERT],
  "string_of_int _": ["conversions", 0.7, CONVERT],
  "string_of_float _": ["conversions", 0.7, CONVERT],
  "string_of_bool _": ["conversions", 1.2, CONVERT],
  "int_of_string _": ["conversions", 1.3, CONVERT],
  "float_of_string _": ["conversions", 1.5, CONVERT],
  "String.make 1 _": ["conversions", 0.9, CONVERT],
  "Char.code _": ["conversions", 0.9, CONVERT],
  "Char.chr _": ["conversions", 1.2, CONVERT],
  "Array.of_list _": ["conversions", 1.5, CONVERT],
  "Array.to_list _": ["conversions", 1.5, CONVERT],
  "Bytes.to_string _": ["conversions", 0.8, CONVERT],
  "Bytes.of_string _": ["conversions", 1, CONVERT],
  "Buffer.contents _": ["conversions", 0.8, CONVERT],
  "List.of_seq _": ["conversions", 1, CONVERT],
  "format_of_string _": ["conversions", 1, CONVERT],
  'String.concat "" _': ["conversions", 2, CONVERT],
  "List.length _": ["conversions", 2.6, CONVERT],
  "Array.length _": ["conversions", 2.4, CONVERT],
  "String.length _": ["conversions", 2.6, CONVERT],
  "fst _": ["missing-projection", 1.5, PART],
  "snd _": ["missing-projection", 1.5, PART],
  "List.concat _": ["missing-projection", 2.4, "This is a list of lists."],
  "List.hd _": ["missing-projection", 3, PART],
  "Option.get _": ["constructors", 3.2, "This is an option: what should happen when it is `None`?"],
  "ignore _": ["discarded-result", 2.2, "This gives a value where nothing is expected."],
});

/** Those calls, each tried where its types are the ones at hand. */
export function* inKnownCall(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || isEmpty(site)) return;
  for (const [template, [rule, cost, hint]] of FORGOTTEN) {
    const words = template.split(" ");
    const type = site.typeOfName(words[0] ?? "");
    const [parameter, result] = [parametersIn(type)[words.length - 2], resultAfter(type, words.length - 1)];
    // A variable's type is often settled only by its other uses.
    const isSource = isKnown(found) ? fits(parameter, found) : node.kind === "variable" && cost < 0.8;
    if (!type || !isSource || wastes(site, words[0]) || (isKnown(result) && head(result) !== head(wanted)))
      continue;
    if (site.unifies([wanted, result], [found, parameter]))
      yield wrapped(site, template, AS_CALL, { rule, hint, cost: cost + (node.kind === "literal" ? 1 : 0) });
  }
}

interface Callee {
  code: string;
  type: Type;
  cost: number;
  trait: string;
}

function calleesAt(site: Site): Callee[] {
  const own = site.variables().flatMap(({ name, type, isUnused, isLocal, age }) => {
    const cost = (isUnused ? 1 : isLocal ? 1.8 : 2.4) + age / 20;
    const trait = `callee:${isUnused ? "unused" : isLocal ? "local" : "top-level"}`;
    return type && head(type) === "function" ? [{ code: name, type, cost, trait }] : [];
  });
  if (!site.isWide || !isKnown(site.found)) return own;
  const library = libraryAt(site).flatMap(({ code, type, cost, isFamiliar, isCommon }) => {
    const isConversion = parametersIn(type()).length === 1 && variablesIn(type()).length === 0;
    const trait = `callee:${isFamiliar ? "familiar" : isCommon ? "common" : "rare"}`;
    return isFamiliar || isCommon || isConversion ? [{ code, type: type(), cost, trait }] : [];
  });
  return [...own, ...library];
}

const MOST_CALLS = 14;

function* callsWithSlot(site: Site, { code, type, cost, trait }: Callee): Iterable<Proposal> {
  const { found, wanted } = site;
  const parameters = parametersIn(type);
  const result = resultAfter(type, parameters.length);
  const isOwn = /unused|local|top/.test(trait);
  if (parameters.length > (site.isWide ? 4 : 2) || !fits(result, wanted)) return;
  if ((isOrdered(site) && /^(bool|list)$/.test(head(result))) || wastes(site, code)) return;
  for (const [slot, parameter] of parameters.entries()) {
    // What takes anything or gives anything fits too many places to mean much.
    const others = parameters.toSpliced(slot, 1);
    const unknown = [parameter, result, found].filter((each) => !isKnown(each)).length;
    const vagueness = others.length > 0 && others.every(isKnown) ? Math.min(1, unknown) : unknown;
    if (
      !fits(parameter, found) ||
      vagueness > (isOwn ? 2 : 1) ||
      !site.unifies([wanted, result], [found, parameter])
    )
      continue;
    const usual = (index: number): Term[] => usualArguments(site, code, index < slot ? index : index + 1);
    for (const terms of fillings(site, others, usual)) {
      const pairs = others.map((other, index) => [other, terms[index]?.type] as const);
      if (!site.unifies([wanted, result], [found, parameter], ...pairs)) continue;
      const template = [code, ...terms.map((term) => fitted(term)).toSpliced(slot, 0, "_")].join(" ");
      yield wrapped(site, template, AS_CALL, {
        rule: isOwn ? "missing-call" : "library-call",
        hint: APPLY,
        cost: cost + 0.3 * sumOfCosts(terms) + (isOwn ? 0 : 0.4 * vagueness),
        traits: [
          trait,
          `vagueness:${vagueness}`,
          `slots:${others.length}`,
          ...terms.map((term) => `slot-${term.trait}`),
        ],
      });
    }
  }
}

/** `(a, b)` for `make a b`. */
function* callsOnItems(site: Site, { code, type, cost, trait }: Callee): Iterable<Proposal> {
  const items = site.node.kind === "tuple" ? site.node.children : [];
  const parameters = parametersIn(type);
  const result = resultAfter(type, parameters.length);
  if (
    items.length === 0 ||
    items.length !== parameters.length ||
    !isKnown(result) ||
    head(result) !== head(site.wanted)
  )
    return;
  if (
    !site.unifies(
      [site.wanted, result],
      ...items.map((item, index) => [site.typeOf(item), parameters[index]] as const),
    )
  )
    return;
  const call = [code, ...items.map((item) => site.fit(item))].join(" ");
  yield {
    title: `Write ${quote(call)}`,
    hint: APPLY,
    edits: [site.replace(call, Level.application)],
    cost: cost - 0.5,
    slip: code,
    traits: [trait],
  };
}

/** Any function with a slot for it, the other slots filled from what is in scope. */
export function* inCall(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || isEmpty(site) || (!isKnown(wanted) && !site.isWide)) return;
  if (!site.isWide && !/^(variable|field|index)$/.test(node.kind)) return;
  const calls = calleesAt(site).flatMap((callee) => [
    ...callsWithSlot(site, callee),
    ...callsOnItems(site, callee),
  ]);
  yield* calls.sort((a, b) => a.cost - b.cost).slice(0, site.isWide ? MOST_CALLS : 3);
}

/** A function applied to a whole list or array, where each item was meant: `List.map f l` for `f l`. */
export function* inTraversal(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const last = node.kind === "apply" ? node.children.at(-1) : undefined;
  const module = CONTAINERS.get(head(last && site.typeOf(last)));
  if (!last || !module || !site.matters(last)) return;
  const before = node.children.slice(0, -1);
  const action = site.written({ from: before[0]?.from ?? 0, to: before.at(-1)?.to ?? 0 });
  const given = `${before.length > 1 ? `(${action})` : action} ${site.written(last)}`;
  for (const [name, result, cost] of [
    ["iter", "unit", 1.5],
    ["map", module.toLowerCase(), 1.5],
    ["for_all", "bool", 2.8],
    ["exists", "bool", 2.8],
    ["concat_map", "list", 2.8],
  ] as const) {
    const code = `${module}.${name} ${given}`;
    const hint = "This works on one item, and is given all of them.";
    if (mayBe(wanted, result))
      yield {
        title: `Write ${quote(code)}`,
        hint,
        edits: [site.replace(code, Level.application)],
        cost,
        slip: name,
      };
  }
}

/** A conversion of each item: `List.map string_of_int l` for `l`. And of a `bool`, which has no function for it. */
export function* inItemConversion(site: Site): Iterable<Proposal> {
  const { found, wanted } = site;
  if (!isWrappable(site) || isEmpty(site) || !isKnown(found) || fits(found, wanted)) return;
  if (head(found) === "bool" && head(wanted) === "int")
    yield wrapped(site, "if _ then 1 else 0", [Level.if, Level.or], {
      hint: CONVERT,
      cost: 1.6,
      traits: ["bool-as-int"],
    });
  const module = CONTAINERS.get(head(found));
  if (!module || head(wanted) !== head(found)) return;
  const known = [...FORGOTTEN].map(([template, [, cost]]) => {
    const words = template.split(" ").slice(0, -1);
    return {
      code: words.length > 1 ? `(${words.join(" ")})` : words.join(""),
      type: resultAfter(site.typeOfName(words[0] ?? ""), words.length - 1),
      cost,
    };
  });
  for (const { code, type, cost } of [
    ...known,
    ...calleesAt(site).filter(({ trait }) => /unused|local|top/.test(trait)),
  ]) {
    const [parameter, ...more] = parametersIn(type);
    const pairs = [
      [inside(found), parameter],
      [inside(wanted), resultAfter(type, 1)],
    ] as const;
    if (parameter && more.length === 0 && pairs.every(([a, b]) => fits(a, b)) && site.unifies(...pairs))
      yield wrapped(site, `${module}.map ${code} _`, AS_CALL, {
        hint: "Each item needs converting.",
        cost: cost + 0.6,
      });
  }
}

/** Arguments whose function has been left out: `(n - 1) acc` for `loop (n - 1) acc`. */
export function* missingCallee(site: Site): Iterable<Proposal> {
  const given = site.node.kind === "apply" ? site.node.children : [];
  const [first] = given;
  if (!first || mayBe(site.typeOf(first), "function")) return;
  for (const { code, type, cost, trait } of calleesAt(site).filter((each) =>
    /unused|local|top/.test(each.trait),
  )) {
    const parameters = parametersIn(type);
    const pairs = given.map((each, index) => [site.typeOf(each), parameters[index]] as const);
    if (parameters.length === given.length && site.unifies(...pairs))
      yield {
        title: `Pass these to ${quote(code)}`,
        hint: "These look like arguments. Which function are they for?",
        edits: [insertAt(first.from, `${code} `)],
        cost: cost - 0.8,
        traits: [trait],
      };
  }
}

/** `q = []`, where `q` is no list but has a test of its own for being empty. */
export function* emptinessTest(site: Site): Iterable<Proposal> {
  const [subject, operator, empty] = site.node.kind === "infix" ? site.node.children : [];
  if (!subject || !empty || site.bare(empty) !== "[]" || !/^(==?|<>|!=)$/.test(site.bare(operator))) return;
  const type = site.typeOf(subject);
  if (mayBe(type, "list")) return;
  const tests = [
    ...site.variables().map(({ name, type }) => ({ code: name, type: () => type })),
    ...libraryAt(site),
  ].filter(({ code }) => /empty/i.test(code));
  for (const test of tests) {
    const [parameter] = parametersIn(test.type());
    if (head(parameter) !== head(type) || head(resultAfter(test.type(), 1)) !== "bool") continue;
    const call = `${test.code} ${site.fit(subject)}`;
    const code = site.bare(operator).startsWith("=") ? call : `not (${call})`;
    yield {
      title: `Write ${quote(code)}`,
      hint: `${quote(site.bare(subject))} is not a list. How else can you ask whether it is empty?`,
      edits: [site.replace(code, Level.application)],
      cost: 0.2,
      targets: [empty],
    };
  }
}
