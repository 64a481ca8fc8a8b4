import { head, isKnown, partsOf, type Type } from "../../compiler/types.ts";
import { parametersOf } from "../../syntax/parts.ts";
import { quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { contains } from "../../syntax/span.ts";
import { descendants } from "../../syntax/tree.ts";
import { BLANK } from "../repair.ts";
import { MOST_DROPPED_TOKENS } from "./arguments.ts";
import { fits, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { BLANK_TERM, fitted, neutralValues, type Term, termsFor, variablesFor, withEach } from "./terms.ts";

// The items of tuples and constructors: inserted, deleted and bundled.

/** A constructor given too few, too many or separate arguments. */
export function* constructorArguments(site: Site): Iterable<Proposal> {
  const { node } = site;
  const [name] = site.tokens();
  if (node.kind !== "constructor" || name?.kind !== "capitalised") return;
  const declared = site
    .names()
    .constructors()
    .find((each) => each.name === name.text);
  if (!declared) return;
  const [argument] = node.children;
  const given = !argument
    ? []
    : argument.kind === "tuple" && declared.parameters.length > 1
      ? argument.children
      : [argument];
  const hint = `Compare this with the way that ${quote(name.text)} is declared.`;
  const rebuilt = (items: string[], cost: number): Proposal => {
    const code =
      items.length === 0
        ? name.text
        : `${name.text} ${items.length > 1 ? `(${items.join(", ")})` : items[0]}`;
    const edits = [site.replace(code, items.length === 0 ? Level.atom : Level.application)];
    return { title: `Write ${quote(code)}`, hint, edits, cost };
  };
  const level = declared.parameters.length > 1 ? Level.or : Level.projection;
  const texts = given.map((item) => site.fit(item, level));
  const surplus = given.length - declared.parameters.length;
  if (surplus === 1) {
    for (const [index, item] of given.entries()) {
      if (site.tokens(item).length <= MOST_DROPPED_TOKENS) yield rebuilt(texts.toSpliced(index, 1), 0.8);
    }
  }
  for (let start = 0; surplus < 0 && start <= given.length; start++) {
    const lacking = declared.parameters.slice(start, start - surplus);
    const insert = (codes: string[], cost: number): Proposal =>
      rebuilt(texts.toSpliced(start, 0, ...codes), cost);
    if (lacking.length > 1)
      yield insert(
        lacking.map((type) => variablesFor(site, type, 1).find(({ cost }) => cost < 1)?.code ?? BLANK),
        1.2,
      );
    else
      yield* withEach(itemsFor(site, lacking[0], texts), (term) =>
        insert([fitted(term, level)], 0.6 + term.cost / 2),
      );
  }
  if (
    declared.parameters.length === 2 &&
    argument?.kind === "variable" &&
    mayBe(site.typeOf(argument), "tuple")
  )
    yield {
      ...rebuilt([`fst ${site.bare(argument)}`, `snd ${site.bare(argument)}`], 0.7),
      traits: ["pair:apart"],
    };
  if (
    declared.inlineFields.length > 1 &&
    argument?.kind === "tuple" &&
    argument.children.length === declared.inlineFields.length
  ) {
    const fields = argument.children.map(
      (item, index) => `${declared.inlineFields[index]} = ${site.fit(item, Level.or)}`,
    );
    yield { ...rebuilt([`{ ${fields.join("; ")} }`], 0.3), targets: [argument] };
  }
}

/** What a tuple or a constructor may lack. The file's own constants are no invention. */
function itemsFor(site: Site, type: Type | undefined, present: readonly string[]): Term[] {
  const constants = neutralValues(site, type).filter((code) => site.declares(code) || code === "[]");
  return [
    ...termsFor(site, type, 3).filter(({ code }) => !present.includes(code)),
    ...constants.map((code): Term => ({ code, level: Level.atom, cost: 1.3, trait: "term:constant" })),
    { ...BLANK_TERM, cost: 1.4 },
  ];
}

/** A recursive call may pass on an item of its own parameter, unless it has a new value for it, such as `x + 1`. */
function itemPassedOn(site: Site, index: number): string[] {
  const { node } = site;
  const [callee, ...given] = node.parent?.kind === "apply" ? node.parent.children : [];
  const binding = callee?.binder?.parent;
  const parameter =
    binding && contains(binding, node) ? parametersOf(binding)[given.indexOf(node)] : undefined;
  const item = parameter?.kind === "pattern-tuple" ? parameter.children[index] : undefined;
  if (item?.kind !== "binder") return [];
  const items = node.kind === "tuple" ? node.children : [node];
  return items.some(({ inner }) => site.tokens(inner)[0]?.text === site.bare(item)) ? [] : [site.bare(item)];
}

/** A tuple with an item too many or too few. */
export function* tupleSize(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const isTuple = node.kind === "tuple";
  if (!isKnown(wanted) || !site.matters(node) || node.parent?.kind === "constructor") return;
  const hint = "Count the items that this has, and those that are wanted here.";
  const given = isTuple ? node.children : [node];
  const texts = given.map((item) => site.fit(item, Level.or));
  const types = head(wanted) === "tuple" ? partsOf(wanted) : [wanted];
  for (const [index, item] of isTuple && given.length === types.length + 1 ? given.entries() : []) {
    if (site.tokens(item.inner).length > MOST_DROPPED_TOKENS) continue;
    const kept = given.toSpliced(index, 1);
    const edit =
      kept.length === 1
        ? site.move(kept[0] ?? item)
        : site.replace(`(${texts.toSpliced(index, 1).join(", ")})`);
    yield {
      title: `Remove ${quote(site.bare(item))} from the tuple`,
      hint,
      edits: [edit],
      cost: 1.9,
      losesCode: descendants(item).some(({ binder }) => binder?.uses.length === 1),
    };
  }
  const isPlain = /^(tuple|variable|apply|infix|cons|list|literal|constructor)$/.test(node.kind);
  for (const [index, type] of isPlain && types.length === given.length + 1 ? types.entries() : []) {
    if (!given.every((item, at) => fits(site.typeOf(item), types[at < index ? at : at + 1]))) continue;
    const passed = itemPassedOn(site, index).map(
      (code): Term => ({ code, level: Level.atom, cost: -0.1, trait: "term:passed-on" }),
    );
    yield* withEach([...passed, ...itemsFor(site, type, texts)], (term) => {
      const code = `(${texts.toSpliced(index, 0, fitted(term, Level.or)).join(", ")})`;
      return {
        title: `Write ${quote(code)}`,
        hint,
        edits: [site.replace(code)],
        cost: 1 + term.cost + (isTuple ? 0 : 0.3),
      };
    });
  }
}
