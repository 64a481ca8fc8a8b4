import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isCloser, isOpener, startsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// The ways of other languages.

export function* foreignSyntax(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!refused) return;
  const line = stumble.line(refused);
  const said = (hint: string, cost = 0.6): Guess => ({ hint, cost, isEvident: true });
  const opener = stumble.tokens.find((token) => stumble.line(token) === line);
  if (opener && /^(def|func|public|static|void)$/.test(opener.text))
    yield said(
      `OCaml has no \`${opener.text}\` (line ${line}). A function is defined as \`let name x y = …\`.`,
      0,
    );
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
  if (refused.text === "in" && stumble.unfinished?.token.text === "for")
    yield said(
      `OCaml's \`for\` (line ${line}) only counts: \`for i = 0 to n do … done\`. A list is walked with \`List.iter\` or by recursion.`,
      0,
    );
  if (stumble.tokens.slice(0, stumble.at).some(({ text }) => text === "where"))
    yield said("OCaml has no `where`. A local definition comes first: `let name = … in …`.", 1);
}

/** `def f(x, y):`, which is `let f x y =`. */
export function* pythonHead(stumble: Stumble): Iterable<Guess> {
  const keyword = stumble.tokens.findLast(({ text, from }) => text === "def" && from <= stumble.error.from);
  const [head, name, list = ""] =
    /^def +(\w+) *\(([\w, ]*)\) *:/.exec(stumble.text.slice(keyword?.from)) ?? [];
  if (!keyword || !head) return;
  const code = `let ${name} ${list.split(/[, ]+/).join(" ").trim() || "()"} =`;
  yield {
    hint: `OCaml has no \`def\` (line ${stumble.line(keyword)}). A function is defined as \`let name x y = …\`.`,
    title: `Write ${quote(code)}`,
    edits: [overwrite({ from: keyword.from, to: keyword.from + head.length }, code)],
    cost: 0,
    isEvident: true,
  };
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
    if (depth === 1 && /^[=:]$/.test(token.text)) return;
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
