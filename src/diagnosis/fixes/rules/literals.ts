import { Level } from "../../../ocaml/precedence.ts";
import { ancestors, descendants, type Node } from "../../../ocaml/tree.ts";
import { head, isKnown, mayBe, neutralValues, variableCost, variablesFor } from "../shapes.ts";
import { enclose, insertAt, overwrite, type Proposal, quote, type Site } from "../site.ts";

type Respelling = [
  written: RegExp,
  type: string,
  respell: (text: string) => string,
  cost: number,
  hint: string,
];

const NUMBERS = "`1` is an int and `1.` is a float, and OCaml never converts between them.";
const TEXT = "`'a'` is a char and `\"a\"` is a string.";
const QUOTES = "Quotes make a string, whatever is between them.";

const RESPELLINGS: Respelling[] = [
  [/^-?[\d_]+$/, "float", (text) => `${text}.`, 0.2, NUMBERS],
  [/^-?[\d_]+\.0*$/, "int", (text) => text.replace(/\.0*$/, ""), 0.3, NUMBERS],
  [/^"([ -&(-[\]-~]|\\.)"$/, "char", (text) => `'${text.slice(1, -1)}'`, 0.2, TEXT],
  [/^'[^"]+'$/, "string", (text) => `"${text.slice(1, -1)}"`, 0.3, TEXT],
  [/^["']\d+["']$/, "int", (text) => text.slice(1, -1), 0.6, QUOTES],
  [/^"\d+\.\d*"$/, "float", (text) => text.slice(1, -1), 0.6, QUOTES],
  [/^"(true|false)"$/, "bool", (text) => text.slice(1, -1), 0.6, QUOTES],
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
    };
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
    if (head(wanted) === "list") {
      yield { title: "Make it a list", hint, edits: [site.replace(`[${items.join("; ")}]`)], cost: 1.2 };
    }
  }
  if (node.kind === "sequence" && mayBe(wanted, "tuple")) yield change(",", 0.3);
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

const DIRECTIVES: Record<string, string> = { int: "d", float: "f", string: "s", char: "c", bool: "b" };

/** A `%d` whose argument is a float, and the like. */
export function* wrongFormat(site: Site): Iterable<Proposal> {
  const { node } = site;
  if (node.kind !== "apply" || !/printf$/.test(site.bare(node.children[0]))) return;
  const place = node.children.findIndex(
    (child) => child.kind === "literal" && site.bare(child).startsWith('"'),
  );
  const format = node.children[place];
  if (!format) return;
  const directives = [...site.bare(format).matchAll(/%%|%[-+ 0-9]*(\.\d+)?[dfsicbgeB]/g)].filter(
    ([text]) => text !== "%%",
  );
  for (const [index, directive] of directives.entries()) {
    const argument = node.children[place + 1 + index];
    const letter = argument && DIRECTIVES[head(site.typeOf(argument))];
    if (!letter || directive[0].endsWith(letter) || !site.matters(argument)) continue;
    const code = directive[0].replace(/(\.\d+)?.$/, letter);
    const from = format.inner.from + directive.index;
    yield {
      title: `Use ${quote(code)} instead of ${quote(directive[0])}`,
      hint: "Each `%` in a format asks for an argument of one type.",
      edits: [overwrite({ from, to: from + directive[0].length }, code)],
      cost: 0.3,
      targets: [format],
    };
  }
}

/** Whether an expression is one of the results of an `if`, a `match` or a `try`. */
export function isBranch(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === "if") return parent.children[0] !== node;
  if (parent?.children.at(-1) !== node) return false;
  return (
    parent.kind === "case" || ((parent.kind === "sequence" || parent.kind === "let") && isBranch(parent))
  );
}

/** The neutral values of a type, with that of the operation used nearby first: 1 for a product. */
function baseValues(site: Site): string[] {
  const values = neutralValues(site, site.wanted);
  const around = ancestors(site.node).find(({ kind }) => kind === "binding") ?? site.definition.tree;
  const operators = descendants(around).flatMap((each) =>
    each.kind === "operator" ? [site.bare(each)] : [],
  );
  const uses = (pattern: RegExp): boolean => operators.some((operator) => pattern.test(operator));
  const isMultiplicative = head(site.wanted) === "bool" ? uses(/^&&$/) : uses(/^\*/) && !uses(/^\+/);
  return isMultiplicative ? values.toReversed() : values;
}

/** A constant of the wrong type, as a base case or a fold's starting value. */
export function* wrongBaseCase(site: Site): Iterable<Proposal> {
  const { node } = site;
  const isConstant = (each: Node): boolean =>
    /^(literal|constructor|list|tuple|array)$/.test(each.kind) && each.children.every(isConstant);
  const isName = node.kind === "variable" && isBranch(node);
  if (!isName && (!isConstant(node) || site.tokens().length > 7)) return;
  const isNeutral = /^(\[\]|\(\)|0\.?0?|1|""|false|true|None)$/.test(site.bare());
  const cost = isName ? 2.2 : (isNeutral ? 0.7 : 2) + (isBranch(node) ? 0 : 0.4);
  const hint = "Which value should this be? It must have the same type as the other results.";
  for (const [index, code] of baseValues(site).entries()) {
    yield {
      title: `Write ${quote(code)} instead of ${quote(site.bare())}`,
      hint,
      edits: [site.replace(code)],
      cost: cost + 0.5 * index,
    };
  }
  for (const variable of !isName && isNeutral && isBranch(node) ? variablesFor(site, site.wanted, 3) : []) {
    const title = `Give ${quote(variable.name)} instead of ${quote(site.bare())}`;
    yield { title, hint, edits: [site.replace(variable.name)], cost: 1 + variableCost(variable) };
  }
}

/** `if` without `else`, where a value is wanted. */
export function* missingElse(site: Site): Iterable<Proposal> {
  const [, branch, otherwise] = site.node.kind === "if" ? site.node.children : [];
  if (!branch || otherwise) return;
  const type = isKnown(site.typeOf(branch)) ? site.typeOf(branch) : site.wanted;
  const neutral = neutralValues(site, type).filter((code) => code !== "()");
  const opposite = (code: string): number => (code === site.bare(branch) ? 1 : 0);
  const values: [string, number][] = [
    ...neutral.map((code, index): [string, number] => [code, 0.8 + 0.4 * index + opposite(code)]),
    ...variablesFor(site, type, 3).map((each): [string, number] => [
      each.name,
      0.7 + variableCost(each) / 2 + opposite(each.name),
    ]),
  ];
  for (const [code, cost] of values) {
    const isOpen = /^(let|match|fun|try|if)$/.test(branch.kind) && branch.from === branch.inner.from;
    yield {
      title: `Add ${quote(`else ${code}`)}`,
      hint: "What should this give when the condition is false?",
      edits: isOpen ? enclose(branch, "(", `) else ${code}`) : [insertAt(branch.to, ` else ${code}`)],
      cost,
    };
  }
}

/** A branch that only prints, where the others give a value. */
export function* missingResult(site: Site): Iterable<Proposal> {
  if (
    head(site.found) !== "unit" ||
    !isBranch(site.node) ||
    /^(constructor|if|match|let|sequence)$/.test(site.node.kind)
  )
    return;
  const names = isKnown(site.wanted) ? variablesFor(site, site.wanted, 2).map(({ name }) => name) : [];
  for (const [index, code] of [...baseValues(site).slice(0, 1), ...names].entries()) {
    yield {
      title: `End this branch with ${quote(code)}`,
      hint: "This branch does something, but gives no value.",
      edits: [site.replace(`${site.bare()}; ${code}`, Level.sequence)],
      cost: 1.8 + 0.3 * index,
    };
  }
}
