import { head, isKnown } from "../../compiler/types.ts";
import { outermostPattern } from "../../syntax/bindings.ts";
import { callAround } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level, operatorLevel } from "../../syntax/precedence.ts";
import { descendants, isBracketed, type Node } from "../../syntax/tree.ts";
import { fieldsInOrder, lookup, mayBe } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

type Respelling = [
  written: RegExp,
  type: string,
  respell: (text: string) => string,
  cost: number,
  hint: string,
];

const NUMBERS = "`1` is an int and `1.` is a float, and OCaml never converts between them.";
const SIZES = "Each size of integer has literals of its own.";
const TEXT = "`'a'` is a char and `\"a\"` is a string.";
const QUOTES = "Quotes make a string, whatever is between them.";

const RESPELLINGS: Respelling[] = [
  [/^-?[\d_]+$/, "float", (text) => `${text}.`, 0.2, NUMBERS],
  [/^-?[\d_]+\.0*$/, "int", (text) => text.replace(/\.0*$/, ""), 0.3, NUMBERS],
  [/^"([ -&(-[\]-~]|\\.)"$/, "char", (text) => `'${text.slice(1, -1)}'`, 0.2, TEXT],
  [/^'[^"]+'$/, "string", (text) => `"${text.slice(1, -1)}"`, 0.3, TEXT],
  [/^-?[\d_]+$/, "int64", (text) => `${text}L`, 0.6, SIZES],
  [/^-?[\d_]+$/, "int32", (text) => `${text}l`, 0.6, SIZES],
  [/^["']\d+["']$/, "int", (text) => text.slice(1, -1), 0.6, QUOTES],
  [/^"\d+\.\d*"$/, "float", (text) => text.slice(1, -1), 0.6, QUOTES],
  [/^"(true|false)"$/, "bool", (text) => text.slice(1, -1), 0.6, QUOTES],
  [
    /^(3[2-9]|[4-9]\d|1[01]\d|12[0-6])$/,
    "char",
    (text) => `'${String.fromCharCode(Number(text)).replace(/['\\]/, "\\$&")}'`,
    0.9,
    "A char is not its code.",
  ],
  [/^\d$/, "char", (text) => `'${text}'`, 0.8, "A digit is a char only between single quotes."],
  [
    /^([\d.]+|true|false)$/,
    "string",
    (text) => `"${text}"`,
    1.2,
    "Only what stands between quotes is a string.",
  ],
  [/^[01]$/, "bool", (text) => String(text === "1"), 0.6, "Numbers do not stand for booleans in OCaml."],
  [
    /^(true|false)$/,
    "int",
    (text) => (text === "true" ? "1" : "0"),
    1.2,
    "Booleans do not stand for numbers in OCaml.",
  ],
];

/** The right value, written as a literal of another type. */
export function* wrongLiteral(site: Site): Iterable<Proposal> {
  if (!/^(pattern-)?(literal|constructor)$/.test(site.node.kind)) return;
  for (const [written, type, respell, cost, hint] of RESPELLINGS) {
    if (!written.test(site.bare()) || !mayBe(site.wanted, type) || (cost > 0.5 && !isKnown(site.wanted)))
      continue;
    const code = respell(site.bare());
    yield {
      title: `Write the ${type} ${quote(code)}`,
      hint,
      edits: [overwrite(site.node.inner, code)],
      cost,
      slip: type === "float" || type === "int" ? type : `to ${type}`,
    };
  }
}

/** The same for all the literals that one name is compared with or matched against, where no one of them is enough. */
export function* wrongLiterals(site: Site): Iterable<Proposal> {
  if (site.node.kind !== "binding") return;
  const subjectOf = (literal: Node): string => {
    const call = callAround(literal);
    const owner = literal.kind === "pattern-literal" ? outermostPattern(literal).parent?.parent : undefined;
    return owner
      ? String(owner.from)
      : call?.node.kind === "infix"
        ? site.bare(call.operands.find((each) => each !== literal))
        : "";
  };
  const literals = descendants(site.node).filter((each) => each.kind.endsWith("literal") && subjectOf(each));
  for (const subject of new Set(literals.map(subjectOf))) {
    for (const [written, type, respell, cost, hint] of RESPELLINGS.filter(([, , , cost]) => cost <= 0.3)) {
      const targets = literals.filter((each) => subjectOf(each) === subject && written.test(site.bare(each)));
      const edits = targets.map((each) => overwrite(each.inner, respell(site.bare(each))));
      const title = `Write ${type}s: ${edits
        .slice(0, 3)
        .map(({ insert }) => quote(insert))
        .join(", ")}${edits.length > 3 ? " and so on" : ""}`;
      if (targets.length > 1) yield { title, hint, edits, cost: cost + 0.2, targets, traits: ["throughout"] };
    }
  }
}

/** `[1, 2]` for `[1; 2]`, `(1; 2)` for `(1, 2)`, and a tuple for a list or the reverse. */
export function* wrongSeparator(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  const hint = "`;` separates the items of a list and statements; `,` builds a tuple.";
  const change = (code: string, cost: number): Proposal => ({
    title: `Separate with ${quote(code)}`,
    hint,
    edits: site.separators().map((separator) => overwrite(separator, code)),
    cost,
  });
  const items = node.children.map((item) => site.fit(item, Level.or));
  if (node.kind.endsWith("tuple")) {
    const isInList = /list$|array$/.test(node.parent?.kind ?? "");
    if (isInList && node.from !== node.inner.from)
      yield { ...change(";", 0.8), edits: [overwrite(node, items.join("; "))] };
    else if (isInList || (node.kind === "tuple" && head(site.typeOf(node.children[0] ?? node)) === "unit"))
      yield change(";", 0.1);
    if (node.kind === "tuple" && head(wanted) === "string")
      yield {
        ...change("^", 0.9),
        title: "Join them with `^`",
        edits: site.separators().map((comma) => overwrite(comma, " ^")),
        traits: ["joins-strings"],
      };
    const fields = site
      .names()
      .fields()
      .filter(({ record }) => isKnown(wanted) && head(record) === head(wanted) && head(wanted) !== "ref");
    if (fields.length === items.length) {
      const code = `{ ${fieldsInOrder(fields)
        .map(({ name }, index) => `${name} = ${items[index]}`)
        .join("; ")} }`;
      yield {
        rule: "tuple-for-record",
        title: "Make it a record",
        hint: "A record names each of its parts, and a tuple does not.",
        edits: [site.replace(code)],
        cost: 0.6,
      };
    }
    if (head(wanted) === "list") {
      yield { title: "Make it a list", hint, edits: [site.replace(`[${items.join("; ")}]`)], cost: 1.2 };
    }
  }
  if (node.kind === "sequence" && mayBe(wanted, "tuple")) yield change(",", 0.3);
  const [first, second, third] = node.children;
  if (
    node.kind === "list" &&
    first &&
    second &&
    !third &&
    mayBe(site.typeOf(second), "list") &&
    (site.matters(first) || site.matters(second))
  ) {
    for (const operator of ["::", "@"]) {
      const code = `${site.fit(first, Level.sum)} ${operator} ${site.fit(second, Level.cons)}`;
      const hint = "Square brackets make a list of exactly the items between them.";
      yield {
        rule: "list-for-cons",
        title: `Write ${quote(code)}`,
        hint,
        edits: [site.replace(code, operatorLevel(operator))],
        cost: 1.2,
      };
    }
  }
  if (node.kind === "list" && first?.kind === "tuple" && !second && head(wanted) === "tuple")
    yield { title: "Make it a tuple", hint, edits: [site.replace(`(${site.bare(first)})`)], cost: 0.5 };
  if (node.kind === "sequence" && isBracketed(node) && head(wanted) === "list")
    yield { title: "Make it a list", hint, edits: [overwrite(node, `[${site.bare()}]`)], cost: 0.3 };
  if (node.kind.endsWith("list") && head(wanted) === "tuple" && items.length > 1) {
    yield { title: "Make it a tuple", hint, edits: [site.replace(`(${items.join(", ")})`)], cost: 1.1 };
  }
}

/** `[1; 2]` for `[|1; 2|]`, and the reverse. */
export function* listOrArray(site: Site): Iterable<Proposal> {
  const tokens = site.tokens();
  const [opening, closing] = [tokens[0], tokens.at(-1)];
  const isList = site.node.kind.endsWith("list") || site.bare() === "[]";
  if (!opening || !closing || !(isList || site.node.kind.endsWith("array"))) return;
  if (head(site.wanted) !== (isList ? "array" : "list")) return;
  yield {
    title: isList ? "Make it an array: `[| … |]`" : "Make it a list: `[ … ]`",
    hint: "`[ ]` makes a list, and `[| |]` makes an array.",
    edits: [overwrite(opening, isList ? "[|" : "["), overwrite(closing, isList ? "|]" : "]")],
    cost: 0.4,
  };
}

const DIRECTIVES = lookup({ int: "d", float: "f", string: "s", char: "c", bool: "b" });

/** A `%d` whose argument is a float, and the like. */
export function* wrongFormat(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.kind !== "apply" || !/printf$/.test(site.bare(node.children[0]))) return;
  const place = node.children.findIndex(
    (child) => child.kind === "literal" && site.bare(child).startsWith('"'),
  );
  const format = node.children[place];
  const [, only, more] = node.children;
  const hint = "Each `%` in a format asks for an argument of one type.";
  const letterFor = (argument: Node | undefined): string | undefined =>
    DIRECTIVES.get(head(argument && site.typeOf(argument)));
  if (!format && only && !more) {
    const code = `"%${letterFor(only) ?? "s"}"`;
    yield {
      title: `Give it the format ${quote(code)}`,
      hint,
      edits: [insertAt(only.from, `${code} `)],
      cost: 0.4,
      targets: [only],
    };
  }
  if (!format) return;
  const directives = [...site.bare(format).matchAll(/%%|%[-+ 0-9]*(\.\d+)?[dfsicbgeB]/g)].filter(
    ([text]) => text !== "%%",
  );
  const surplus = node.children[place + 1 + directives.length];
  if (surplus && letterFor(surplus)) {
    const at = format.inner.to - (site.bare(format).endsWith('\\n"') ? 3 : 1);
    const code = `%${letterFor(surplus)}`;
    const edits = [insertAt(at, /[ "]/.test(site.source[at - 1] ?? "") ? code : ` ${code}`)];
    yield {
      title: `Add ${quote(code)} to the format`,
      hint,
      edits,
      cost: 0.7,
      targets: [format],
      traits: ["format:longer"],
    };
  }
  for (const [index, directive] of directives.entries()) {
    const argument = node.children[place + 1 + index];
    const known = DIRECTIVES.get(head(argument && site.typeOf(argument)));
    const isOpen = !argument || argument.kind === "variable";
    for (const letter of new Set([known ?? [], isOpen ? ["d", "f", "s"] : []].flat())) {
      if (directive[0].endsWith(letter)) continue;
      const code = directive[0].replace(/(\.\d+)?.$/, letter);
      const from = format.inner.from + directive.index;
      yield {
        title: `Use ${quote(code)} instead of ${quote(directive[0])}`,
        hint,
        edits: [overwrite({ from, to: from + directive[0].length }, code)],
        cost: letter === known ? 0.3 : 0.6,
        targets: [format],
      };
    }
  }
}
