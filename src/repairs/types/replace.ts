import { distance } from "fastest-levenshtein";
import { head, isKnown, resultAfter, type Type } from "../../compiler/types.ts";
import { outermostPattern, visibleAt } from "../../syntax/bindings.ts";
import { bodyOf, isCallee, isWholeBranch } from "../../syntax/parts.ts";
import { overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import { contains } from "../../syntax/span.ts";
import { ancestors, descendants, type Node } from "../../syntax/tree.ts";
import { libraryAt } from "./library.ts";
import { fits, parametersIn } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";
import { BLANK_TERM, neutralValues, type Term, termsFor, withEach } from "./terms.ts";

// Replace: a name or a constant is not the one that was meant.

/** Whether a name is bound to what comes of some code: by a `let` of it, or a `match` on it. */
function isMadeFrom(binder: Node, code: Node): boolean {
  const owner = outermostPattern(binder).parent;
  const isLet = owner?.kind === "binding" && owner.children.length === 2;
  const origin = isLet
    ? bodyOf(owner)
    : owner?.parent?.kind === "match"
      ? owner.parent.children[0]
      : undefined;
  return origin !== undefined && contains(origin, code);
}

/** Another variable in scope, or a small term. */
export function* byTerm(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.kind !== "variable" || !site.matters(node) || (site.bare().includes(".") && !site.isWide)) return;
  // Replacing a name's only use would drop what the student computed for it.
  const strands = node.binder?.uses.length === 1;
  const neighbours =
    node.parent && /^(apply|infix|cons)$/.test(node.parent.kind)
      ? node.parent.children.map((each) => site.bare(each))
      : [];
  for (const term of termsFor(site, site.wanted, site.isWide ? 8 : 5)) {
    const { code, trait } = term;
    if (code === site.bare() || trait === "term:library" || trait === "term:unit") continue;
    const isAlike = code.length > 2 && (distance(code, site.bare()) <= 2 || code.includes(site.bare()));
    // A value that has other uses becomes a function only because nothing has settled its type.
    const isMadeAFunction = head(site.wanted) === "function" && head(term.type) !== "function";
    const isRepeated = neighbours.includes(code);
    const source = visibleAt(node).find((binder) => site.bare(binder) === code);
    const isDerived = source && node.binder?.uses.some((use) => isMadeFrom(source, use));
    yield {
      rule: term.level >= Level.projection ? "wrong-variable" : "wrong-term",
      title: `Use ${quote(code)} instead of ${quote(site.bare())}`,
      hint: `Is ${quote(site.bare())} the name that you meant here?`,
      edits: [site.replace(code, term.level)],
      losesCode:
        (((strands && !isAlike) || isMadeAFunction) && trait !== "term:unused") ||
        (isRepeated && /^([=<>]|<>|[<>=]=|-\.?|\/\.?)$/.test(site.operatorAbove())),
      cost: 0.7 + term.cost + (strands ? 1.2 : 0) - (isAlike ? 0.4 : 0),
      slip: isDerived ? "derived" : `${site.bare()} ${code}`,
      traits: [
        trait,
        ...(isAlike ? ["alike"] : []),
        ...(isDerived ? ["derived"] : []),
        ...(isRepeated ? ["repeats-neighbour"] : []),
        ...(isCallee(node) ? ["is-callee"] : []),
      ],
    };
  }
}

/** Library functions that do nearly the same, by the name after the module's. */
const FAMILIES = [
  "map iter mapi iteri filter_map concat_map",
  "fold_left fold_right fold iter",
  "filter find exists for_all find_opt partition",
  "exists for_all mem",
  "assoc assoc_opt mem_assoc",
  "find find_opt mem find_all",
  "hd tl",
  "append concat flatten cons",
  "make init make_matrix",
  "fst snd",
  "split combine",
  "pop top peek take pop_opt",
  "add_char add_string",
  "int float",
  "printf sprintf eprintf fprintf asprintf",
  "print_int print_float print_string print_char print_endline print_newline",
  "string_of_int string_of_float string_of_bool int_of_string float_of_string",
  "float_of_int int_of_float string_of_int",
  "int_of_char char_of_int int_of_string",
  "code chr",
  "abs abs_float",
  "read_int read_line read_float",
  "of_list to_list",
  "nth get",
].map((family) => family.split(" "));

/** `failwith` of an exception, or `raise` of a message. No other edit may write either. */
export function* byOtherRaise(site: Site): Iterable<Proposal> {
  const [callee, argument] = site.node.kind === "apply" ? site.node.children : [];
  const mistaken = callee && argument && `${site.bare(callee)} ${head(site.typeOf(argument))}`;
  const name = mistaken === "failwith exn" ? "raise" : mistaken === "raise string" ? "failwith" : undefined;
  if (callee && argument && name)
    yield {
      title: `Use ${quote(name)} instead of ${quote(site.bare(callee))}`,
      hint: "`raise` takes an exception, and `failwith` a message.",
      edits: [overwrite(callee.inner, name)],
      cost: 0.4,
      targets: [callee, argument],
    };
}

const MOST_LIBRARY_VALUES = 8;

/** Another library function of the wanted type: a close relative, its namesake in another module, or in the wide search any. */
export function* byLibraryValue(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (node.kind !== "variable" || !site.matters(node) || node.binder) return;
  const [, path = "", name = ""] = /^(?:([A-Z][\w.]*)\.)?(\w+)$/.exec(site.bare()) ?? [];
  if (!path && site.variables().some((variable) => variable.name === name)) return;
  const relatives = new Set([
    ...FAMILIES.filter((family) => family.includes(name)).flat(),
    `${name}_opt`,
    name.replace(/_opt$/, ""),
  ]);
  const proposals = libraryAt(site).flatMap((value): Proposal[] => {
    const isNamesake = value.name === name || (name === "nth" && value.name === "get");
    const isRelative = value.module === path ? relatives.has(value.name) : isNamesake;
    const isInReach =
      site.isWide && isKnown(wanted) && (value.module === path || value.isCommon || value.isFamiliar);
    if (value.code === site.bare() || !(isRelative || isInReach)) return [];
    const isVague = !isRelative && !isKnown(resultAfter(value.type(), parametersIn(value.type()).length));
    // Cut loose from its function, a format looks like a string.
    const isChecked = !isRelative || !name.endsWith("printf");
    if (isVague || (isChecked && !(fits(value.type(), wanted) && site.unifies([wanted, value.type()]))))
      return [];
    const unlikeness = distance(name, value.name) / Math.max(name.length, value.name.length);
    return [
      {
        rule: isRelative ? "wrong-library-function" : "other-library-function",
        title: `Use ${quote(value.code)} instead of ${quote(site.bare())}`,
        hint: `Look at the type of ${quote(site.bare())}. The library has a function that suits this place better.`,
        edits: [overwrite(node.inner, value.code)],
        cost: isRelative
          ? 0.6 + distance(name, value.name) / 40
          : value.cost - 1 + 2 * unlikeness + (value.module === path ? 0 : 0.5),
        slip: `${site.bare()} ${value.code}`,
        traits: [
          `library:${value.isFamiliar ? "familiar" : value.isCommon ? "common" : "rare"}`,
          ...(isNamesake ? ["library:namesake"] : []),
        ],
      },
    ];
  });
  yield* proposals.sort((a, b) => a.cost - b.cost).slice(0, MOST_LIBRARY_VALUES);
}

function otherMembers(site: Site, written: string): { name: string }[] {
  const [inner] = site.node.children;
  const innerType = inner && site.typeOf(inner);
  if (site.node.kind === "field") {
    const fields = site.names().fields();
    const owners = [innerType, fields.find(({ name }) => name === written)?.record].map(head);
    return fields.filter(({ record, type }) => owners.includes(head(record)) && fits(type, site.wanted));
  }
  const all = site.names().constructors();
  const owner = head(isKnown(site.wanted) ? site.wanted : all.find(({ name }) => name === written)?.result);
  const count = !inner ? 0 : inner.kind.endsWith("tuple") ? inner.children.length : 1;
  return all.filter(
    ({ result, parameters }) =>
      head(result) === owner &&
      owner !== "exn" &&
      (parameters.length === 1 ? count > 0 && fits(parameters[0], innerType) : parameters.length === count),
  );
}

/** Another field of the same record, or another constructor for the same arguments. */
export function* byMember(site: Site): Iterable<Proposal> {
  const isField = site.node.kind === "field";
  const token = isField
    ? site.tokens().at(-1)
    : site.node.kind.endsWith("constructor")
      ? site.tokens()[0]
      : undefined;
  if (!token || token.kind === "symbol") return;
  const others = otherMembers(site, token.text).filter(({ name }) => name !== token.text && name !== "::");
  for (const { name } of others.slice(0, site.isWide ? 10 : 4)) {
    yield {
      title: `Use ${quote(name)} instead of ${quote(token.text)}`,
      hint: `Is ${quote(token.text)} the ${isField ? "field" : "constructor"} that you meant here?`,
      edits: [overwrite(token, name)],
      cost: name.length > 3 && distance(name, token.text) <= 2 ? 0.8 : 1.6,
    };
  }
}

/** Whether an expression is one of the results of an `if`, a `match` or a `try`. */
export const isBranch = (node: Node): boolean =>
  isWholeBranch(node) ||
  (/^(sequence|let)$/.test(node.parent?.kind ?? "") &&
    bodyOf(node.parent as Node) === node &&
    isBranch(node.parent as Node));

/** The neutral values of a type, with that of the operation used nearby first: 1 for a product. */
export function baseValues(site: Site, type: Type | undefined): string[] {
  const values = neutralValues(site, type);
  const around = ancestors(site.node).find(({ kind }) => kind === "binding") ?? site.definition.tree;
  const operators = descendants(around).flatMap((each) =>
    each.kind === "operator" ? [site.bare(each)] : [],
  );
  const uses = (pattern: RegExp): boolean => operators.some((operator) => pattern.test(operator));
  const isMultiplicative = head(type) === "bool" ? uses(/^&&$/) : uses(/^\*/) && !uses(/^\+/);
  return isMultiplicative ? values.toReversed() : values;
}

const isConstant = (node: Node): boolean =>
  /^(literal|constructor|list|tuple|array)$/.test(node.kind) && node.children.every(isConstant);

/** A constant of the wrong type. An empty value stands for the empty value of the right type; any other, only the student can replace. */
export function* byConstant(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const isName = node.kind === "variable" && isBranch(node);
  if (!site.matters(node) || (!isName && (!isConstant(node) || site.tokens().length > 7))) return;
  const isNeutral = /^(\[\]|\(\)|-?[01]\.?0?|""|false|true|None|\[\[\]\])$/.test(site.bare());
  const cost = isName
    ? 2.2
    : (isNeutral ? 0.7 : 2) + (isBranch(node) ? 0 : 0.4) + (head(wanted) === "unit" ? 0.6 : 0);
  const neutrals = baseValues(site, wanted).map(
    (code, index): Term => ({
      code,
      level: Level.atom,
      cost: cost + 0.5 * index,
      trait: `term:neutral-${index}`,
    }),
  );
  const others =
    isName || head(wanted) === "unit"
      ? []
      : termsFor(site, wanted, 3).map((term) => ({
          ...term,
          cost: term.cost + (isNeutral && isBranch(node) ? 1 : 2.4),
        }));
  const blank =
    isKnown(wanted) && head(wanted) !== "unit" && !isName && site.tokens().length <= 2
      ? [{ ...BLANK_TERM, cost: cost + 1.2 }]
      : [];
  yield* withEach(
    [
      ...neutrals,
      ...(site.isWide || (isNeutral && isBranch(node)) ? others : []),
      ...(site.isWide ? blank : []),
    ],
    (term) => ({
      title: `Write ${quote(term.code)} instead of ${quote(site.bare())}`,
      hint: isBranch(node)
        ? "Which value should this be? It must have the same type as the other results."
        : "Which value should this be?",
      edits: [site.replace(term.code, term.level)],
      cost: term.cost,
      // A number of the wrong type should keep its value, and a message its words.
      losesCode:
        Math.abs(Number(term.code) - Number(site.bare())) > 0 ||
        (term.trait.includes("neutral") && !isNeutral && !isName && !/^[A-Z]\w*$/.test(site.bare())),
      traits: [
        isName ? "was:name" : isNeutral ? "was:neutral" : "was:constant",
        ...(isBranch(node) ? ["is-branch"] : []),
      ],
    }),
  );
}
