import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Edit } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import { titleOf } from "../compose.ts";
import type { NamedGuess } from "../guess.ts";
import { BLANK } from "../repair.ts";
import { isCloser, isInfix, isItem, isOpener, type Open, openAfter } from "./constructs.ts";
import { type Change, type Mending, nameOfMove, trails } from "./grammar.ts";
import { lackOf, wantAfter } from "./missing.ts";
import { arePaired } from "./moves.ts";
import type { Stumble } from "./stumble.ts";

// From the grammar search's token edits to edits of the text, with words for people.

const isTightBefore = (code: string): boolean => /^([)\]},.]|;|\|\])/.test(code);
const isTightAfter = (code: string): boolean => /([([.]|\[\|)$/.test(code);

const codeOf = (words: readonly string[]): string => words.join(" ").replace(/ ;$/, ";");

export function editOf(stumble: Stumble, { at, drops, words }: Change): Edit {
  const { tokens, text } = stumble;
  const [before, token, last] = [tokens[at - 1], tokens[at], tokens[at + drops - 1]];
  const code = codeOf(words);
  const padded = (from: number, to: number): Edit => {
    const left = /[^\s([]/.test(text[from - 1] ?? " ") && !isTightBefore(code) ? " " : "";
    const right = /[^\s)\],;]/.test(text[to] ?? " ") && !isTightAfter(code) ? " " : "";
    return overwrite({ from, to }, left + code + right);
  };
  if (token && last && drops > 0) {
    const from =
      before && code.startsWith(";") && /^ +$/.test(text.slice(before.to, token.from))
        ? before.to
        : token.from;
    return code ? padded(from, last.to) : stumble.remove(token, last);
  }
  const hugs =
    token &&
    (stumble.startsLine(token)
      ? !trails(words)
      : isTightAfter(code) || (token.text === "," && code === BLANK));
  if (token && (!before || hugs)) return padded(token.from, token.from);
  const end = before?.to ?? 0;
  const opener = /^(done|end);?$/.test(code) ? awaiting(stumble, at, words[0] ?? "")?.token : undefined;
  const isBlock =
    before && opener && stumble.line(opener) < stumble.line(before) && /^\r?(\n|$)/.test(text.slice(end));
  if (!isBlock) return padded(end, end);
  const lineStart = opener.from - stumble.column(opener);
  const indentation = text.slice(lineStart, lineStart + stumble.margin(opener));
  return insertAt(end, `${text.includes("\r\n") ? "\r\n" : "\n"}${indentation}${code}`);
}

const awaiting = ({ tokens }: Stumble, at: number, word: string): Open | undefined =>
  openAfter(tokens.slice(0, at)).findLast(
    ({ awaits }) => awaits === word || (awaits === "do" && word === "done"),
  );

function titleFor(stumble: Stumble, { at, drops, words }: Change): string {
  const { tokens, text } = stumble;
  const [before, token] = [tokens[at - 1], tokens[at]];
  const code = quote(codeOf(words));
  if (token && drops > 0) {
    const old = `the ${quote(text.slice(token.from, tokens[at + drops - 1]?.to))} on line ${stumble.line(token)}`;
    return words.length > 0 ? `Write ${code} for ${old}` : `Remove ${old}`;
  }
  const isTrailing = before && (!token || (stumble.startsLine(token) && trails(words)));
  return isTrailing || !token
    ? `Add ${code} at the end of line ${stumble.line(before ?? stumble.error)}`
    : `Add ${code} before ${stumble.the(token)}`;
}

const UNFINISHED_FUNCTION =
  "The function on line # is not finished. The form is `fun x -> …`: parameters, an arrow, and then the result.";

/** By the word that is lacking. `#` stands for the number of its line. */
const LACKS: [RegExp, string][] = [
  [/^\|/, "The case on line # does not begin with `|`, so it is read as part of the case before it."],
  [
    /^;;$/,
    "What follows line # is something new, but OCaml reads it as part of the code before it. Around an expression at the top level, `;;` is needed.",
  ],
  [
    /^;$/,
    "On line #, something new comes right after a finished expression. Two statements, items or fields need `;` between them.",
  ],
  [/^else/, "On line #, code comes right after the branch of an `if`, with no `else` between them."],
  [/^let/, "Line # has no `let`. Every definition begins with one: without it, `=` only compares."],
  [
    /^if$/,
    "The `then` after the condition on line # has no `if` of its own. The form is `if … then … else if … then … else …`.",
  ],
  [/^(match|function)/, "The cases from line # on have no `match … with` or `function` to belong to."],
  [
    /^fun$/,
    "The `->` on line # belongs to nothing. An arrow follows the parameters of a `fun`, or the pattern of a case.",
  ],
  [
    /^_/,
    "A name or a pattern is missing on line #. A case has the form `| pattern -> result`, and a function `fun x -> …`.",
  ],
  [/^of$/, "On line #, a constructor's name and the type of what it holds need `of` between them."],
  [/^(\(|\[|\{|begin)/, "A bracket is closed that was never opened. It seems to begin on line #."],
];

/** By what is written, then what is meant. */
const MIX_UPS: [RegExp, string][] = [
  [/^: ::$/, "A single `:`, as on line #, gives a type. An element is put in front of a list with `::`."],
  [/^and &&$/, "`and` on line # joins definitions. A logical “and” is `&&`."],
  [/^\| \|\|$/, "A single `|`, as on line #, parts the cases of a `match`. A logical “or” is `||`."],
  [
    /^;; /,
    "The `;;` on line # ends the whole definition, which is not finished yet. Inside one, use `in` after a `let` and `;` between statements.",
  ],
  [
    /^in (;;?)?$/,
    "The `in` on line # has no local `let` of its own. A definition at the top level of a file ends without `in`.",
  ],
  [
    /^fun function$/,
    "The `fun` on line # can have only one case. A function with several cases is written with `function`.",
  ],
  [
    /^function fun$/,
    "The `function` on line # takes exactly one argument. A function of several parameters is written with `fun`.",
  ],
  [
    /^(val|var|def|fun|function) let/,
    "In OCaml, the value or function on line # is defined with `let`: `let name x y = …`.",
  ],
  [/^(fn|lambda) /, "A function without a name, as on line #, is written `fun x -> …`."],
  [
    /^(case|switch) /,
    "OCaml has no `case … of` or `switch` (line #). The form is `match … with | pattern -> …`.",
  ],
  [/^el\w+ else if$/, "OCaml has no `elif` (line #): it is written as two words."],
  [/^(fun|function) ⟨⟩$/, UNFINISHED_FUNCTION],
  [/^else $/, "The `else` on line # has no `if` of its own. The form is `if … then … else …`."],
  [/^if $/, "The `if` on line # has no `then`. If nothing is left to test there, it needs no `if`."],
  [
    /^(val|fun) $/,
    "Line # needs no such word there: `let name x y = …` defines a value or a function, and `fun x -> …` is a function without a name.",
  ],
  [/^if when$/, "A condition on a case, as on line #, follows `when`: `| x when x < 0 -> …`."],
  [/^, \*$/, "In a type, the parts of a tuple are joined by `*`, not by the comma on line #."],
  [/^, ;$/, "The fields of a record are separated by `;`, not by the comma on line #."],
  [/^= :$/, "In a record's type, as on line #, a field is followed by `:` and its type."],
  [
    /^\{ \($/,
    "The `{` on line # begins a record in OCaml. A list stands in `[ … ]`, and statements are grouped with `begin … end` or parentheses.",
  ],
  [
    /^<- :=$/,
    "The `<-` on line # can only change an array cell, written `a.(i)`, or a mutable field. A reference is changed with `:=`.",
  ],
  [
    /^_ (⟨⟩)?$/,
    "The `_` on line # is used as a value. It can only stand in a pattern, where it ignores one: give the value a name to use it.",
  ],
  [/^\( unit$/, "`()` on line # is a value. Its type is written `unit`."],
  [/^: =$/, "On line #, a value is given with `=`. A `:` gives a type."],
  [/^let $/, "The `let` on line # has no `in`. If its value is the result, it needs no name."],
  [
    /^match $/,
    "The `match … with` on line # is not followed by cases. Each has the form `| pattern -> result`.",
  ],
];

function hintFor(stumble: Stumble, [change, second]: readonly [Change, ...Change[]], seen?: string): string {
  const { kind, at, drops, words } = change;
  const { tokens } = stumble;
  const [word = ""] = words;
  const token = (drops === 0 && trails(words) ? tokens[at - 1] : tokens[at]) ?? (tokens.at(-1) as Token);
  const line = String(stumble.line(token));
  const told = (table: [RegExp, string][], key: string): string | undefined =>
    table.find(([pattern]) => pattern.test(key))?.[1].replace("#", line);
  const open = awaiting(stumble, at, word);
  if (kind === "misspelt")
    return `${quote(token.text)} on line ${line} is read as a name. Is it meant to be the keyword \`${word}\`?`;
  if (kind === "split") return `\`${word}\` on line ${line} is one symbol, with no space inside.`;
  // A rule sees only that the first case is missing.
  const isIdleMatch = kind === "delete" && token.text === "match";
  if (
    seen &&
    !isIdleMatch &&
    /^(line|swap|replace|delete)$/.test(kind) &&
    !isCloser(token.text) &&
    !isOpener(token.text)
  )
    return seen;
  if (kind === "line")
    return `Line ${line} is not finished, or is not OCaml. The code around it is whole without it.`;
  if (kind === "doubled") return `${stumble.The(token)} is written twice.`;
  if (kind === "swap")
    return `${stumble.The(token)} and the ${quote(word)} after it are the wrong way round.`;
  if (kind === "insert") {
    if (word === "(" && second && arePaired(change, second))
      return `Without parentheses, the code from ${stumble.the(token)} on is not read as one piece. An argument or a parameter of several words needs them.`;
    const missing =
      word === BLANK
        ? `Nothing follows ${stumble.the(token)}. ${wantAfter(token) ?? "A value is missing there."}`
        : undefined;
    return (
      missing ??
      (open && lackOf(stumble, open)) ??
      (tokens[at - 1]?.text === "fun" ? UNFINISHED_FUNCTION.replace("#", line) : undefined) ??
      told(LACKS, word) ??
      `Line ${line} lacks ${quote(word)}, so OCaml cannot go on at ${stumble.here}.`
    );
  }
  if (token.text === "fun" && !word && !/^(let|rec)$/.test(tokens[at - 1]?.text ?? "let"))
    return UNFINISHED_FUNCTION.replace("#", line);
  if (token.text === ";" && /^(;;)?$/.test(word))
    return tokens[at + 1]?.text === "else"
      ? `The \`;\` on line ${line} ends the whole \`if\`, so the \`else\` after it has no \`if\` of its own.`
      : `The \`;\` on line ${line} does not end the definition: it joins statements, so what follows is read as one more. A definition ends with \`;;\` or with nothing.`;
  const known = told(MIX_UPS, `${token.text} ${words.join(" ")}`);
  if (known) return known;
  if (open && word) return `${lackOf(stumble, open)} A ${quote(token.text)} does not do instead.`;
  if (word === BLANK && isInfix(token))
    return `${stumble.The(token)} has nothing on its left. An operator stands between its two values, as in \`a ${token.text} b\`.`;
  if (word === BLANK && token.kind === "symbol" && /^[a-z]+$/.test(token.text))
    return `${stumble.The(token)} is a keyword of OCaml, and stands where a name or a value is needed.`;
  if (word)
    return `${stumble.The(token)} cannot stand there: OCaml expects ${word === BLANK ? "a value" : quote(word)}.`;
  if (isOpener(token.text)) return `${stumble.The(token)} is one too many: nothing closes it.`;
  if (!isCloser(token.text))
    return `${stumble.The(token)} has no place there${at === stumble.at ? "" : `, so OCaml cannot go on at ${stumble.here}`}.`;
  const aside = /^\w/.test(token.text) ? " An `if`, a `match` or a function needs no word to end it." : "";
  return `${stumble.The(token)} is one too many: it closes nothing, or closes too early.${aside}`;
}

/** What the ranking learns a prior for: a kind of move, with the symbols that it drops and writes. */
function slipOf({ tokens }: Stumble, change: Change): string {
  const { kind, text } = tokens[change.at] ?? { kind: "symbol", text: "" };
  if (change.kind === "insert") return nameOfMove(change).replace(/match \S+ with/, "match with");
  if (change.kind === "delete") return `delete ${kind === "symbol" ? text : kind} ${change.drops}`;
  if (change.kind === "replace") return `replace by ${change.words[0]}`;
  return change.kind === "confused" ? `${nameOfMove(change)} for ${text}` : change.kind;
}

/** An `in` for a top-level `let`, or an `=` that only compares, makes code parse that was meant otherwise. */
function isUncalledFor({ tokens }: Stumble, { at, words: [word = ""], kind }: Change): boolean {
  if (kind !== "insert" || !/^(in|=)$/.test(word)) return false;
  const stack = openAfter(tokens.slice(0, at));
  const open = stack.findLast(({ awaits }) => awaits === word);
  return open ? isItem(stack, open) : stack.at(-1)?.token.text !== "{" && tokens[0]?.text === "let";
}

const COST_OF_UNCALLED_FOR = 4;

/** `seen` is a rule's explanation of the error, which says more than that a token is out of place. */
export function guessFrom(
  stumble: Stumble,
  { changes, cost, isComplete }: Mending,
  seen?: string,
): NamedGuess {
  const first = changes[0] as Change;
  if (!isComplete) {
    const hint = `${hintFor(stumble, [first])} There is another mistake after it.`;
    return { rule: "first-of-several", hint, place: editOf(stumble, first), cost, isEvident: true };
  }
  const steps = changes.map((change) => ({
    rule: slipOf(stumble, change),
    title: titleFor(stumble, change),
  }));
  const back = stumble.at - first.at;
  return {
    rule: first.kind,
    hint: hintFor(stumble, [first, ...changes.slice(1)], seen),
    title: titleOf(steps),
    edits: changes.map((change) => editOf(stumble, change)),
    cost: cost + (isUncalledFor(stumble, first) ? COST_OF_UNCALLED_FOR : 0),
    traits: [...new Set(steps.map(({ rule }) => `move:${rule}`)), ...(back === 0 ? ["at-refused"] : [])],
    measures: {
      changes: Math.log(changes.length),
      back: Math.log1p(Math.max(0, back)),
      drops: changes.reduce((total, { drops }) => total + drops, 0),
    },
  };
}
