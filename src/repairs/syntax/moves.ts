import { distance } from "fastest-levenshtein";
import type { Token } from "../../syntax/tokens.ts";
import { BLANK } from "../repair.ts";
import { endsValue, isCloser, isInfix, isOpener, startsValue } from "./constructs.ts";

// The token edits that the grammar search tries. The parser decides where each can stand.

export interface Move {
  /** The kind of slip that it undoes. */
  kind: "insert" | "delete" | "doubled" | "confused" | "misspelt" | "split" | "swap" | "replace" | "line";
  drops: number;
  words: string[];
  /** Its prior: 1 for a classic slip, 5 for a long shot. */
  cost: number;
}

const insertions = (cost: number, ...phrases: string[]): Move[] =>
  phrases.map((phrase) => ({ kind: "insert", drops: 0, words: phrase.split(" "), cost }));

/** These end a construct, so the parser may notice their lack many lines later. */
const ENDINGS = [
  ...insertions(1, ")", "]", "in", "done", "end", "}", "|]"),
  ...insertions(2, "done ;", "end ;"),
];

/** So may it these, which begin a line. */
const BEGINNINGS = insertions(2.5, "let", "begin", "if", "match", "try", "(");

const INSERTIONS = [
  ...ENDINGS,
  ...BEGINNINGS,
  ...insertions(4.5, "let _ ="),
  ...insertions(1, "then", "with", "->", "=", "|", "do", BLANK),
  ...insertions(2, "else", ";", ";;", "fun", "of", "to", "struct", `in ${BLANK}`, `-> ${BLANK}`, "_ ->"),
  ...insertions(2, `with _ -> ${BLANK}`),
  ...insertions(3, "[", "{", "[|", "function", "_", ",", "::", ":", "*", ".", "type", "module", "sig", "val"),
  ...insertions(
    3,
    "for",
    "while",
    "and",
    "when",
    "exception",
    `= ${BLANK}`,
    `then ${BLANK}`,
    `else ${BLANK}`,
  ),
  ...insertions(
    3,
    `| _ -> ${BLANK}`,
    `_ -> ${BLANK}`,

    `then ${BLANK} else ${BLANK}`,
  ),
];

/** What is written, and what is meant by it: in OCaml, or in the language that the student knew first. */
const CONFUSIONS = new Map(
  Object.entries({
    "=": "-> :",
    "==": "=",
    "=>": "->",
    "->": "= then with",
    ">": "->",
    "-": "->",
    "<-": ":= = ->",
    ":=": "=",
    ":": ":: = then do -> else with ;",
    "::": ":",
    ";": "in ;; , |",
    ";;": "in ;",
    ",": "; * |",
    "|": "||",
    "||": "|",
    "(": "[",
    ")": "] }",
    "[": "( [|",
    "]": ") |]",
    "{": "(",
    "}": ") ]",
    _: BLANK,
    in: "with then ; do",
    of: "with",
    do: "then",
    // biome-ignore lint/suspicious/noThenProperty: OCaml's keyword, in a table that is never awaited
    then: "do -> else",
    if: "when",
    when: "with",
    and: "&&",
    end: "done",
    done: "end",
    fun: "function let let_rec",
    function: "fun let",
    val: "let",
    var: "let",
    def: "let let_rec",
    fn: "fun",
    lambda: "fun",
    case: "match",
    switch: "match",
    catch: "with",
    except: "with",
    handle: "with",
    where: "when",
    data: "type",
    datatype: "type",
    elif: "else_if",
    elsif: "else_if",
    elseif: "else_if",
  }).map(([written, meant]) => [
    written,
    meant
      .split(" ")
      .map((phrase): Move => ({ kind: "confused", drops: 1, words: phrase.split("_"), cost: 1.5 })),
  ]),
);

/** Two moves that undo one slip: what the first writes, and then the second. */
const PAIRS =
  /^(\( \)|\[ \]|\[\| \|\]|begin end( ;)?|let(?: rec)? (in|=)|match (with|->)|with ->|fun ->|then else|if then|do done( ;)?)$/;

export const arePaired = (first: Move, second: Move): boolean =>
  first.kind !== "replace" &&
  second.kind !== "replace" &&
  PAIRS.test(`${first.words.join(" ")} ${second.words.join(" ")}`);

const KEYWORDS =
  "let rec in if then else match with fun function begin end do done when type of for while try and".split(
    " ",
  );

const isSlipFor = (word: string, keyword: string): boolean =>
  word.toLowerCase() === keyword ||
  (word.length > 1 && keyword.length > 2 && distance(word, keyword) === 1) ||
  (word.length === keyword.length && [...word].sort().join() === [...keyword].sort().join());

const STAND_INS = ["=", "->", "in", "then", "else", "with", "|", ";", ",", "::", ")", "(", "let", "_", BLANK];

/** How many tokens before the refused one any move is tried, and the long shots. */
const [NEAR, NEAREST] = [45, 6];

const LONGEST_STRAY_LINE = 8;

/** The names that a `match` may have been meant for: the last few before an `=` or `->`. */
function subjectsBefore(tokens: readonly Token[], at: number): string[] {
  if (!/^(=|->)$/.test(tokens[at - 1]?.text ?? "")) return [];
  const head = tokens.slice(Math.max(0, at - 6), at - 1);
  return head
    .slice(head.findLastIndex(({ kind }) => kind !== "name") + 1)
    .map(({ text }) => text)
    .reverse();
}

function* deletions(tokens: readonly Token[], at: number, isNearest: boolean): Iterable<Move> {
  const [token, next] = [tokens[at] as Token, tokens[at + 1]];
  // Without its operator, an operation would be read as a call.
  if ((isInfix(token) || token.text === "and") && endsValue(tokens[at - 1]) && startsValue(next)) return;
  // Without its `else`, a branch would always be taken.
  if (token.text === "else" && /^;;?$/.test(tokens[at - 1]?.text ?? "")) return;
  const isMark = isOpener(token.text) || isCloser(token.text) || /^(;;?|in|,|\|)$/.test(token.text);
  const isBeforeJoint = /^;;?$/.test(token.text) && /^(else|then|with|in|and|\|)$/.test(next?.text ?? "");
  if (
    isBeforeJoint ||
    (tokens[at - 1]?.text === "let" && /^(val|fun)$/.test(token.text) && next?.kind === "name")
  )
    yield { kind: "delete", drops: 1, words: [], cost: 1 };
  else if (tokens[at - 1]?.text === token.text && !isMark)
    yield { kind: "doubled", drops: 1, words: [], cost: 1.5 };
  // Neither a `match` nor the `let` of a definition is typed by accident.
  else if (token.text !== "match" && !(token.text === "let" && at === 0))
    yield {
      kind: "delete",
      drops: 1,
      words: [],
      cost: isMark ? 2.5 : endsValue(token) || isInfix(token) ? 5 : 3.5,
    };
  if (/^(match \S+ with|let _ =)$/.test(`${token.text} ${next?.text} ${tokens[at + 2]?.text}`))
    yield { kind: "delete", drops: 3, words: [], cost: 4 };
  if (isNearest && next) yield { kind: "delete", drops: 2, words: [], cost: 7 };
}

/** What to try at a token, which stands `back` tokens before the refused one, and may begin a line of so many. */
export function* movesAt(
  tokens: readonly Token[],
  at: number,
  back: number,
  lineLength: number,
): Iterable<Move> {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const isNear = back <= NEAR;
  if (isNear) yield* INSERTIONS;
  else if (lineLength > 0) yield* [...ENDINGS, ...BEGINNINGS];
  else if (token && !endsValue(token) && endsValue(tokens[at - 1])) yield* ENDINGS.slice(0, 1);
  if (!token) return;
  if (isNear || isOpener(token.text) || /^(;|in)$/.test(token.text))
    yield* deletions(tokens, at, back <= NEAREST);
  const isWord = token.kind === "name" || token.kind === "capitalised";
  // A word that is written twice is a name.
  for (const keyword of isWord ? KEYWORDS.filter((each) => isSlipFor(token.text, each)) : [])
    if (!tokens.some((other) => other !== token && other.text === token.text))
      yield { kind: "misspelt", drops: 1, words: [keyword], cost: token.text.length > 2 ? 1 : 3 };
  const confusions = CONFUSIONS.get(token.text) ?? [];
  if (isNear || isWord || /^;/.test(token.text)) yield* confusions;
  if (!isNear) return;
  for (const name of subjectsBefore(tokens, at)) yield* insertions(2, `match ${name} with`);
  if (next && /^(->|<=|>=|<>|!=|::|:=|<-|;;|&&|\|\||[-+*/]\.)$/.test(token.text + next.text))
    yield { kind: "split", drops: 2, words: [token.text + next.text], cost: 1 };
  if (lineLength > 1 && lineLength <= LONGEST_STRAY_LINE && back <= lineLength && at > 0)
    yield { kind: "line", drops: lineLength, words: [], cost: 4 + lineLength / 2 };
  if (back > NEAREST) return;
  if (token.text === "(" && next?.text === ")")
    yield { kind: "confused", drops: 2, words: ["unit"], cost: 1.5 };
  if (token.text === "'" && next?.kind === "name")
    yield { kind: "replace", drops: 2, words: [BLANK], cost: 3 };
  if (next && next.text !== token.text)
    yield { kind: "swap", drops: 2, words: [next.text, token.text], cost: 4.5 };
  for (const word of STAND_INS)
    if (
      word !== token.text &&
      (word !== BLANK || !endsValue(tokens[at - 1])) &&
      !confusions.some(({ words }) => words[0] === word)
    )
      yield { kind: "replace", drops: 1, words: [word], cost: endsValue(token) ? 6 : 5 };
}
