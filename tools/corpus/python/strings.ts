import { codeOf, findAll, type Syntax } from "./syntax.ts";

const ESCAPE =
  /\\(?:([0-7]{1,3})|(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4}))|(.))/gs;

const ESCAPED_CHARACTERS: Record<string, string> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, octal?: string, x?: string, u?: string, long?: string, letter = "") => {
    const hexadecimal = x ?? u ?? long;
    if (hexadecimal) return String.fromCodePoint(Number.parseInt(hexadecimal, 16));
    return octal ? String.fromCodePoint(Number.parseInt(octal, 8)) : (ESCAPED_CHARACTERS[letter] ?? whole);
  });
}

/** The text of a statement that is nothing but a plain string. Bytes and f-strings are no docstrings. */
export function docstringOf(source: string, statement: Syntax | undefined): string | undefined {
  const [expression, ...others] = statement?.type === "expression_statement" ? statement.children : [];
  if (others.length > 0 || (expression?.type !== "string" && expression?.type !== "concatenated_string"))
    return undefined;
  let text = "";
  for (const { children } of findAll(expression, ({ type }) => type === "string")) {
    const prefix = codeOf(source, children[0]);
    if (/[bf]/i.test(prefix)) return undefined;
    const content = source.slice(children[0]?.to, children.at(-1)?.from);
    text += /r/i.test(prefix) ? content : unescaped(content);
  }
  return text;
}

const TAB_WIDTH = 8;

function withoutTabs(line: string): string {
  return line
    .split("\t")
    .reduce((left, right) => left + " ".repeat(TAB_WIDTH - (left.length % TAB_WIDTH)) + right);
}

/** PEP 257's trimming: the common margin after the first line goes, and so do empty lines at both ends. */
export function trimmed(text: string): string {
  const [first = "", ...rest] = text.split("\n").map(withoutTabs);
  const margins = rest.map((line) => line.search(/\S/)).filter((margin) => margin >= 0);
  const margin = margins.length > 0 ? Math.min(...margins) : 0;
  return [first.trimStart(), ...rest.map((line) => line.slice(margin))].join("\n").replace(/^\n+|\n+$/g, "");
}
