import { head, isKnown, resultAfter, type Type, variablesIn } from "../../compiler/types.ts";
import { isCallee } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { descendants, isExpression, operatorOf } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { wrapping } from "../repeat.ts";
import { libraryAt } from "./library.ts";
import { fits, inside, lookup, mayBe, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import {
  fitted,
  freshName,
  neutralValues,
  sumOfCosts,
  type Term,
  termsFor,
  usualArguments,
  variablesFor,
} from "./terms.ts";

// Wrap: the code is right, but something must be done to it first.

/** Wrapping a `match` or a `let` as a whole is rarely meant: the mistake is in one of its results. */
export const isWrappable = (site: Site): boolean =>
  isExpression(site.node) &&
  site.matters(site.node) &&
  !/^(let|match|try|if|sequence|fun|function|for|while)$/.test(site.node.kind);

/** `template` has `_` where the site's code goes. */
function wrapped(
  site: Site,
  template: string,
  [level, slot]: [number, number],
  rest: Omit<Proposal, "title" | "edits">,
): Proposal {
  const { code, edit } = wrapping(site, site.node, { code: template, level, slot });
  return {
    title: `Write ${quote(code)}`,
    edits: [edit],
    slip: template,
    template: { code: template, level, slot },
    ...rest,
  };
}

/** No one means to call a function on nothing. */
const isEmpty = (site: Site): boolean => /^(\[\]|\(\)|None|"")$/.test(site.bare());

const CONTAINERS = lookup({ list: "List", array: "Array" });
const AS_CALL: [number, number] = [Level.application, Level.projection];

const BOX = "A reference is a box: `ref` makes one, `!` reads it and `:=` changes it.";
const CONVERT = "OCaml never converts a value to another type by itself.";
const PART = "This is the whole value, and only a part of it is wanted.";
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
    const isNeedless =
      rule === "discarded-result" && (node.kind !== "apply" || mayBe(found, "unit", "function"));
    if (!type || !isSource || isNeedless || (isKnown(result) && head(result) !== head(wanted))) continue;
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

/** The likeliest ways to fill some slots, no term twice. */
function fillings(site: Site, slots: readonly Type[], usual: (slot: number) => Term[] = () => []): Term[][] {
  const choices = slots.map((slot, index) => {
    const terms = [
      ...(head(slot) === "unit" ? termsFor(site, slot, 1) : variablesFor(site, slot, 4)),
      ...usual(index),
    ];
    return [...new Map(terms.map((term) => [term.code, term])).values()].filter(
      ({ code }) => code !== site.bare(),
    );
  });
  return choices
    .reduce<Term[][]>(
      (ways, terms) =>
        ways.flatMap((way) =>
          terms.filter((term) => !way.some(({ code }) => code === term.code)).map((term) => [...way, term]),
        ),
      [[]],
    )
    .sort((a, b) => sumOfCosts(a) - sumOfCosts(b))
    .slice(0, 3);
}

const MOST_CALLS = 14;

function* callsWithSlot(site: Site, { code, type, cost, trait }: Callee): Iterable<Proposal> {
  const { found, wanted } = site;
  const parameters = parametersIn(type);
  const result = resultAfter(type, parameters.length);
  const isOwn = /unused|local|top/.test(trait);
  if (parameters.length > (site.isWide ? 4 : 2) || !fits(result, wanted)) return;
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

/** `!r` for `r`, and `ref 0` for `0`. */
export function* inReference(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site)) return;
  const mayBeCell = head(found) === "ref" || (node.kind === "variable" && !isKnown(found));
  if (mayBeCell && fits(inside(found), wanted))
    yield wrapped(site, "!_", [Level.atom, Level.atom], { hint: BOX, cost: isKnown(found) ? 0.1 : 1.5 });
  const isAssigned = node.parent?.kind === "infix" && node.parent.children[0] === node;
  if (head(wanted) === "ref" && fits(inside(wanted), found) && node.parent?.kind !== "prefix" && !isAssigned)
    yield wrapped(site, "ref _", AS_CALL, { hint: BOX, cost: node.parent?.kind === "binding" ? 0.2 : 1.8 });
}

/** Any constructor with a slot for it. */
export function* inConstructor(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  const isWhole = site.isWide && /^(if|match|fun|function)$/.test(node.kind) && site.matters(node);
  if ((!isWrappable(site) && !isWhole) || !isKnown(wanted) || head(found) === "unit") return;
  const hint = "A value and a constructor that holds it have different types.";
  const cost = (isKnown(found) ? 0.5 : 1) + (node.kind === "constructor" ? 0.8 : 0) + (isWhole ? 1.5 : 0);
  for (const { name, result, parameters, inlineFields } of site.names().constructors()) {
    const isLibraryException = head(wanted) === "exn" && name !== "Failure" && !site.declares(name);
    if (head(result) !== head(wanted) || name === "::" || inlineFields.length > 0 || isLibraryException)
      continue;
    const isAll = node.kind === "tuple" && parameters.length === node.children.length;
    if (isAll || (parameters.length === 1 && site.unifies([wanted, result], [found, parameters[0]])))
      yield wrapped(site, `${name} _`, AS_CALL, { hint, cost });
    for (const [slot, parameter] of site.isWide && parameters.length > 1 && !isAll
      ? parameters.entries()
      : []) {
      if (!isKnown(found) || !site.unifies([wanted, result], [found, parameter])) continue;
      const others = parameters.toSpliced(slot, 1);
      const constants = others.map(
        (other) => neutralValues(site, other).filter((code) => site.declares(code))[0],
      );
      const ways = [
        ...fillings(site, others).map((terms) => terms.map(({ code }) => code)),
        constants.map((code) => code ?? BLANK),
      ];
      for (const items of ways) {
        const template = `${name} (${items.toSpliced(slot, 0, "_").join(", ")})`;
        yield wrapped(site, template, [Level.application, Level.or], {
          rule: "partial-constructor",
          hint,
          cost: cost + 1.6,
        });
      }
    }
  }
}

/** `[x]` for `x`. */
export function* inList(site: Site): Iterable<Proposal> {
  const { found, wanted } = site;
  if (!isWrappable(site) || head(wanted) !== "list" || head(found) === "unit" || !fits(inside(wanted), found))
    return;
  const hint = "One element and a list that holds it have different types.";
  yield wrapped(site, "[_]", [Level.atom, Level.or], { hint, cost: site.bare() === "[]" ? 1.8 : 0.9 });
}

/** A field of a record, or a cell of an array or a string. */
export function* inProjection(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || isCallee(node) || !/^(variable|apply|field|index|prefix)$/.test(node.kind))
    return;
  // Nothing else may say that a parameter is a record.
  if (!found || (!isKnown(found) && (node.kind !== "variable" || !isKnown(wanted)))) return;
  const levels: [number, number] = [Level.projection, Level.projection];
  const fields = site
    .names()
    .fields()
    .filter(
      (field) => head(field.record) !== "ref" && mayBe(found, head(field.record)) && fits(field.type, wanted),
    );
  for (const { name } of fields.slice(0, site.isWide ? 8 : 3))
    yield wrapped(site, `_.${name}`, levels, { hint: PART, cost: isKnown(found) ? 1 : 1.3 });
  const isArray = head(found) === "array" && fits(inside(found), wanted);
  if (!isArray && !(head(found) === "string" && head(wanted) === "char")) return;
  const indices = site
    .variables()
    .filter(
      ({ isLocal, type }) =>
        isLocal && (head(type) === "int" || (head(inside(type)) === "int" && head(type) === "ref")),
    );
  const choices = indices
    .slice(0, 3)
    .map(({ name, type, isUnused, age }): [string, number] => [
      head(type) === "ref" ? `!${name}` : name,
      (isUnused ? 0.8 : 1.6) + age / 10,
    ]);
  for (const [index, cost] of [...choices, ["0", 2.4] as const])
    yield wrapped(site, isArray ? `_.(${index})` : `_.[${index}]`, levels, { hint: PART, cost });
}

/** A comparison, where a condition is wanted: with zero, with a variable, or as its neighbour has it in `x = 1 || 2`. */
export function* inComparison(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  if (!isWrappable(site) || head(wanted) !== "bool" || mayBe(found, "bool", "function", "unit")) return;
  const levels: [number, number] = [Level.comparison, Level.concatenation];
  const hint = "Only a `bool` can be a condition. What should this be compared with?";
  const neighbour = /^(\|\||&&)$/.test(site.operatorAbove()) ? site.tokenBefore(node.from) : undefined;
  const model =
    neighbour &&
    descendants(site.definition.tree).findLast(
      (each) =>
        each.to < node.from &&
        each.kind === "infix" &&
        /^(=|<>|==|[<>]=?)$/.test(site.bare(operatorOf(each))),
    );
  const [left, operator] = model?.children ?? [];
  if (left && operator)
    yield wrapped(site, `${site.written(left)} ${site.bare(operator)} _`, levels, {
      rule: "shared-comparison",
      hint,
      cost: 0.3,
    });
  if (node.kind === "literal") return;
  const [zero, ...others] = neutralValues(site, found);
  for (const constant of others.filter((code) => site.declares(code)))
    yield wrapped(site, `_ = ${constant}`, levels, {
      rule: "conversions",
      hint,
      cost: 1.3,
      traits: ["compares:="],
    });
  const operators = head(found) === "int" ? ["=", "<>", ">", "<"] : ["=", "<>"];
  for (const [index, operator] of zero ? operators.entries() : [])
    yield wrapped(site, `_ ${operator} ${zero}`, levels, {
      rule: "conversions",
      hint,
      cost: index < 2 ? 1.2 : 1.8,
      traits: [`compares:${operator}`],
    });
  for (const term of site.isWide
    ? variablesFor(site, found, 3).filter(({ code }) => code !== site.bare())
    : [])
    yield wrapped(site, `_ = ${fitted(term, Level.concatenation)}`, levels, {
      hint,
      cost: 1.6 + term.cost,
      traits: [term.trait],
    });
}

/** A function, where one is wanted: `fun () -> _`, `fun x -> C x`, `fun x -> x = _`, and `_` on rearranged arguments. */
export function* inFunction(site: Site): Iterable<Proposal> {
  const { node, found, wanted } = site;
  const parameters = parametersIn(wanted);
  if (!isExpression(node) || !site.matters(node) || isCallee(node) || parameters.length === 0) return;
  const [x, y] = [freshName(site, "x", "a", "v"), freshName(site, "y", "b", "w")];
  const hint = "A function is wanted here. What should it do with its argument?";
  const as = (template: string, slot: number, cost: number, trait: string): Proposal =>
    wrapped(site, template, [Level.open, slot], { hint, cost, traits: [trait] });
  const [first, second] = parameters;
  const result = resultAfter(wanted, 1);
  if (node.kind === "constructor" && node.children.length === 0 && /^[A-Z]/.test(site.bare()))
    yield as(`fun ${x} -> _ ${x}`, Level.atom, 0.3, "function:constructor");
  if (head(first) === "unit" && fits(result, found))
    yield as("fun () -> _", Level.open, 0.5, "function:thunk");
  else if (fits(result, found) && head(found) !== "function") {
    const code = `fun _ -> ${site.fit(node, Level.open)}`;
    yield {
      title: `Write ${quote(code)}`,
      hint,
      edits: [site.replace(code, Level.open)],
      cost: 2,
      traits: ["function:constant"],
    };
  }
  if (head(result) === "bool" && fits(first, found) && head(found) !== "function")
    yield as(`fun ${x} -> ${x} = _`, Level.concatenation, 1.2, "function:equals");
  if (!site.isWide || !/^(variable|apply)$/.test(node.kind) || parametersIn(found).length === 0) return;
  if (second) yield as(`fun ${x} ${y} -> _ ${y} ${x}`, Level.application, 1.8, "function:flipped");
  if (second && head(parametersIn(found)[0]) === "tuple")
    yield as(`fun ${x} ${y} -> _ (${x}, ${y})`, Level.application, 1.8, "function:curried");
  if (head(first) === "tuple")
    yield as(`fun (${x}, ${y}) -> _ ${x} ${y}`, Level.application, 1.8, "function:uncurried");
}

/** A function applied to a whole list or array, where each item was meant: `List.map f l` for `f l`. */
export function* inTraversal(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const last = node.kind === "apply" ? node.children.at(-1) : undefined;
  const module = CONTAINERS.get(head(last && site.typeOf(last)));
  if (!last || !module || !site.matters(last)) return;
  const before = node.children.slice(0, -1);
  const action = site.written({ from: before[0]?.from ?? 0, to: before.at(-1)?.to ?? 0 });
  for (const [name, result] of [
    ["iter", "unit"],
    ["map", module.toLowerCase()],
  ] as const) {
    const code = `${module}.${name} ${before.length > 1 ? `(${action})` : action} ${site.written(last)}`;
    const hint = "This works on one item, and is given all of them.";
    if (mayBe(wanted, result))
      yield {
        title: `Write ${quote(code)}`,
        hint,
        edits: [site.replace(code, Level.application)],
        cost: 1.5,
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
