import { distance } from "fastest-levenshtein";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { Guess } from "../guess.ts";
import { endsValue, startsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// Slips of the fingers, and the ways of other languages.

const COMMON_KEYWORDS = "let rec in if then else match with fun function begin end done when type".split(" ");
const MOST_RESPELLINGS = 4;
const TOKENS_SEARCHED = 100;

const isSlipFor = (word: string, keyword: string): boolean =>
  word.toLowerCase() === keyword ||
  (word.length > 1 && keyword.length > 2 && distance(word, keyword) === 1) ||
  (word.length > 1 && [...word].sort().join() === [...keyword].sort().join());

export function* misspeltKeyword(stumble: Stumble): Iterable<Guess> {
  const words = stumble.tokens
    .slice(Math.max(0, stumble.at - TOKENS_SEARCHED), stumble.at + 1)
    .filter(({ kind }) => kind === "name" || kind === "capitalised");
  // A word that is written twice is a name.
  const lone = words.filter((word) => stumble.tokens.filter(({ text }) => text === word.text).length === 1);
  const slips = lone.flatMap((word) =>
    COMMON_KEYWORDS.filter((keyword) => isSlipFor(word.text, keyword)).map((keyword) => ({ word, keyword })),
  );
  for (const { word, keyword } of slips.reverse().slice(0, MOST_RESPELLINGS)) {
    yield {
      hint: `${quote(word.text)} on line ${stumble.line(word)} is read as a name. Is it meant to be the keyword \`${keyword}\`?`,
      title: `Write \`${keyword}\``,
      edits: [overwrite(word, keyword)],
      cost: 0.1,
      needsTypes: word.text.length < 3,
    };
  }
}

/** The name at the start of the last line that begins `name =`. */
const lastAssignment = (stumble: Stumble): Token | undefined =>
  stumble.tokens
    .slice(0, stumble.at)
    .findLast(
      (token) => token.kind === "name" && stumble.startsLine(token) && stumble.beside(token, 1)?.text === "=",
    );

/** `rec f x = …`, `_ = …`, and `x = … in`. */
export function* missingLet(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  const start = refused?.text === "in" ? lastAssignment(stumble) : undefined;
  if (start) {
    const hint = `Line ${stumble.line(start)} has no \`let\`, so its \`=\` compares, and the \`in\` after it belongs to nothing.`;
    yield { hint, title: "Add `let`", edits: [insertAt(start.from, "let ")], cost: 0.2 };
  }
  if (!refused || !/^(rec|_)$/.test(refused.text) || stumble.patternOwner || !stumble.startsLine(refused))
    return;
  const hint = `The definition on line ${stumble.line(refused)} does not begin with \`let\`.`;
  yield { hint, title: "Add `let`", edits: [insertAt(refused.from, "let ")], cost: 0.2 };
}

export function* foreignSyntax(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!refused) return;
  const line = stumble.line(refused);
  const said = (hint: string, cost = 0.6): Guess => ({ hint, cost, isEvident: true });
  const opener = stumble.tokens.find((token) => stumble.line(token) === line);
  if (opener && /^(def|func|fn|public|static|void)$/.test(opener.text))
    yield said(
      `OCaml has no \`${opener.text}\` (line ${line}). A function is defined as \`let name x y = …\`.`,
      0,
    );
  if (opener?.text === "val" && stumble.open.length === 0) {
    const hint = `\`val\` on line ${line} only declares a type, in an interface. A value is defined with \`let\`.`;
    yield { ...said(hint), title: "Write `let`", edits: [overwrite(opener, "let")] };
  }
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
  if (refused.text === "of" && stumble.tokens.some(({ text }) => text === "case"))
    yield said(`OCaml has no \`case … of\` (line ${line}). The form is \`match … with | pattern -> …\`.`, 0);
  if (refused.text === "<-" && endsValue(last)) {
    const hint = `${stumble.The(refused)} can only change an array cell, written \`a.(i)\`, or a mutable field.`;
    const edits = last?.text === "]" ? undefined : [overwrite(refused, ":=")];
    yield { ...said(hint, 1), title: "Write `:=`", edits, needsTypes: true };
  }
  if (
    stumble.tokens
      .slice(0, stumble.at + 1)
      .some((token) => token.text === "?" && stumble.line(token) === line) &&
    stumble.tokens.some(({ text }) => text === ":")
  )
    yield said(
      `OCaml has no \`? :\` (line ${line}). \`if … then … else …\` is an expression, and does the same.`,
      0.3,
    );
  if (last && /^(\+\+|--)$/.test(last.text) && !startsValue(refused))
    yield said(
      `OCaml has no \`${last.text}\` (line ${stumble.line(last)}), and a name never changes its value. Compute a new one, such as \`n + 1\`.`,
      0.3,
    );
  const brace = stumble.open.findLast(({ token }) => token.text === "{")?.token;
  if (
    brace &&
    /^(\)|then|else|do)$/.test(stumble.beside(brace, -1)?.text ?? "") &&
    stumble.beside(brace, 2)?.text !== "="
  )
    yield said(
      `${stumble.The(brace)} begins a record in OCaml. Statements are grouped with \`begin … end\` or parentheses.`,
      0.3,
    );
  if (refused.text === "in" && stumble.unfinished?.token.text === "for")
    yield said(
      `OCaml's \`for\` (line ${line}) only counts: \`for i = 0 to n do … done\`. A list is walked with \`List.iter\` or by recursion.`,
      0,
    );
  if (refused.text === ":" && endsValue(last) && startsValue(stumble.token(1))) {
    const hint = `A single \`:\`, as on line ${line}, gives a type, and needs parentheses: \`(x : int)\`. An element is put in front of a list with \`::\`.`;
    yield { ...said(hint, 1), title: "Write `::`", edits: [overwrite(refused, "::")], needsTypes: true };
  }
}

/** `a and b` for `a && b`. */
export function* logicalAnd(stumble: Stumble): Iterable<Guess> {
  const isInHead = stumble.patternOwner?.awaits === "=";
  const word = stumble.tokens.slice(0, stumble.at + 1).findLast(({ text }) => text === "and");
  if (!word || (word !== stumble.token() && !isInHead)) return;
  const hint = `\`and\` on line ${stumble.line(word)} joins definitions. A logical “and” is \`&&\`.`;
  yield { hint, title: "Write `&&`", edits: [overwrite(word, "&&")], cost: 0.2, needsTypes: isInHead };
}
