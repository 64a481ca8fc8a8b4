import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Edit } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isCloser, isOpener, startsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// The ways of other languages.

export function* foreignSyntax(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!refused) return;
  const line = stumble.line(refused);
  const said = (hint: string, cost = 0.6): Guess => ({ hint, cost, isEvident: true });
  const backwards = stumble.tokens.filter(({ text }) => /^\.[-+*/]$/.test(text));
  if (backwards.some((token) => token === last || token === refused)) {
    const hint = `A float operator has its dot last, as in \`+.\` and \`/.\`: see line ${line}.`;
    const edits = backwards.map((token) => overwrite(token, `${token.text.slice(1)}.`));
    yield { ...said(hint, 0), title: "Put the dot after the operator", edits };
  }
  if (refused.text === "%" && endsValue(last)) {
    const hint = `OCaml has no \`%\` (line ${line}). The remainder of a division is \`mod\`.`;
    yield { ...said(hint), title: "Write `mod`", edits: [overwrite(refused, " mod ")] };
  }
  if (last && /^(\+\+|--)$/.test(last.text) && !startsValue(refused))
    yield said(
      `OCaml has no \`${last.text}\` (line ${stumble.line(last)}), and a name never changes its value. Compute a new one, such as \`n + 1\`.`,
      0.3,
    );
  const quoted = [...stumble.text.matchAll(/`(\\?.)`/g)];
  if (quoted.some(({ index }) => stumble.line({ from: index, to: index }) === line)) {
    const hint = `A char stands between single quotes, as in \`'a'\`. The backquotes on line ${line} are Caml Light's.`;
    const edits = quoted.map(({ 0: whole, 1: letter, index }) =>
      overwrite({ from: index, to: index + whole.length }, `'${letter}'`),
    );
    yield { ...said(hint, -2), title: "Write single quotes", edits };
  }
}

const C_TYPE = "(?:int|long|void|double|float|bool|boolean|char|[Ss]tring)(?:\\[\\])?";

/** Whole forms, which no few edits turn into OCaml. `#` stands for the number of the line. */
const FORMS: [RegExp, string][] = [
  [
    new RegExp(
      String.raw`^ *(?:(?:public|private|static) +)*(?:${C_TYPE}|def|func|function) +\w+ *\([^\n=]*\)\s*(?:\{|:\s*$)`,
      "m",
    ),
    "Line # begins a function as other languages do. In OCaml it is `let name x y = …`, with no braces or `return`: the result is the value of the last expression.",
  ],
  [
    /\bfor *\([^;\n]*;[^;\n]*;|^ *for +\w+ +in\b/m,
    "OCaml's `for` (line #) only counts: `for i = 0 to n do … done`. A list is walked with `List.iter` or by recursion.",
  ],
  [
    /\[[^[\]\n]*(?:\bfor +\w+ +in\b|\w *\| *\w+ *<-)/,
    "OCaml has no list comprehensions (line #). `List.map` and `List.filter` do their work.",
  ],
  [
    /^\s*\w+ *:: .*->/,
    "Line # gives a function's type as Haskell does. OCaml works types out by itself, and a function begins with `let`.",
  ],
  [
    /^\s*(?:let rec|let|fun) +(\w+) [^=\n]+=(?:(?!->)[^=|])*\| *\1 [^=>\n]+=/,
    "The function on line # is defined once for each case. In OCaml it is defined once, and `match` tells its cases apart: `let rec f l = match l with [] -> … | x :: rest -> …`.",
  ],
  [
    /^ +where\s+\w[\w ]*=/m,
    "OCaml has no `where` (line #). A local definition comes first: `let name = … in …`.",
  ],
];

export function* foreignForm(stumble: Stumble): Iterable<Guess> {
  for (const [form, hint] of FORMS) {
    const { index = -1, 0: written = "" } = form.exec(stumble.code) ?? {};
    const place = stumble.tokens.find(({ from }) => index <= from && from < index + written.length);
    if (place && stumble.line(place) <= stumble.line(stumble.error))
      yield { hint: hint.replace("#", String(stumble.line(place))), place, cost: -4, isEvident: true };
  }
}

/** `def f(x, y):` and `let f(int x, int y)`, which are `let f x y`. */
export function* foreignHead(stumble: Stumble): Iterable<Guess> {
  const python = /\bdef +(\w+) *\(([\w, ]*)\) *:/.exec(stumble.code);
  const typed = new RegExp(` *\\(((?: *${C_TYPE} +\\w+ *,?)+)\\)(?= *=)`).exec(stumble.code);
  const head = python ?? typed;
  if (!head) return;
  const span = { from: head.index, to: head.index + head[0].length };
  const names =
    head
      .at(-1)
      ?.match(/\w+(?= *(,|$))/g)
      ?.join(" ") ?? "()";
  const code = python ? `let ${python[1]} ${names} =` : ` ${names}`;
  yield {
    hint: python
      ? `OCaml has no \`def\` (line ${stumble.line(span)}). A function is defined as \`let name x y = …\`.`
      : `Parameters, as on line ${stumble.line(span)}, are names with spaces between them. A type may follow its name: \`(x : int)\`.`,
    title: `Write ${quote(code.trim())}`,
    edits: [overwrite(span, code)],
    cost: -3,
  };
}

/** `c ? a : b`. */
export function* conditionalOperator(stumble: Stumble): Iterable<Guess> {
  const mark = [stumble.token(), stumble.token(-1)].find((token) => token?.text === "?");
  const colon = mark && stumble.tokens.find(({ text, from }) => text === ":" && from > mark.from);
  if (!mark || !colon) return;
  const hint = `OCaml has no \`? :\` (line ${stumble.line(mark)}). \`if … then … else …\` is an expression, and does the same.`;
  const isOutside = (token: Token): boolean => (stumble.endOf(token)?.from ?? Infinity) > mark.from;
  const starts = stumble.tokens.filter(
    (token) => token.from < mark.from && (/^(=|->|in|then|else|;)$/.test(token.text) || isOutside(token)),
  );
  const spaced = (token: Token, word: string): Edit =>
    overwrite(
      token,
      `${/\s/.test(stumble.text[token.from - 1] ?? "") ? "" : " "}${word}${/\s/.test(stumble.text[token.to] ?? "") ? "" : " "}`,
    );
  for (const [index, start] of starts.reverse().slice(0, 2).entries()) {
    const edits = [
      insertAt(stumble.beside(start, 1)?.from ?? start.to, "if "),
      spaced(mark, "then"),
      spaced(colon, "else"),
    ];
    yield { hint, title: "Write `if … then … else`", edits, cost: index - 2, isEvident: true };
  }
}

/** `{1, 2, 3}` for `[1; 2; 3]`, or for a record whose fields are not named. */
export function* bracesForList(stumble: Stumble): Iterable<Guess> {
  const brace = stumble.open.findLast(({ token }) => token.text === "{")?.token;
  if (!brace) return;
  const edits = [overwrite(brace, "[")];
  const starts = [brace];
  let depth = 0;
  for (const token of stumble.tokens.slice(stumble.tokens.indexOf(brace))) {
    depth += isOpener(token.text) ? 1 : isCloser(token.text) ? -1 : 0;
    if (depth === 1 && /^([=:]|return)$/.test(token.text)) return;
    if (depth === 1 && token.text === ",") edits.push(overwrite(token, ";"));
    if (depth === 1 && /^[,;]$/.test(token.text)) starts.push(token);
    if (depth > 0) continue;
    for (const fields of stumble.records.filter(({ length }) => length === starts.length)) {
      const names = starts.map((start, index) =>
        insertAt(stumble.beside(start, 1)?.from ?? start.to, `${fields[index]} = `),
      );
      yield {
        hint: `The record on line ${stumble.line(brace)} must name its fields, with \`;\` between them: \`{ ${fields[0]} = …; … }\`.`,
        title: "Name the fields",
        edits: [...edits.slice(1), ...names],
        cost: 0,
      };
    }
    yield {
      hint: `${stumble.The(brace)} begins a record in OCaml. A list is written \`[1; 2; 3]\`.`,
      title: "Write the list with `[ … ; … ]`",
      edits: [...edits, overwrite(token, "]")],
      cost: 1,
    };
    return;
  }
}
