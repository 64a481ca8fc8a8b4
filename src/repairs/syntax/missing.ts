import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isInfix, type Open, startsStatement, startsValue } from "./constructs.ts";
import type { Gap, Stumble } from "./stumble.ts";

// A construct that lacks one of its words.

const MOST_PLACES = 6;

function letName(stumble: Stumble, token: Token): string {
  const [first, second] = stumble.since(token);
  const name = first?.text === "rec" ? second : first;
  return `The ${name?.kind === "name" ? quote(stumble.text.slice(token.from, name.to)) : "`let`"} on line ${stumble.line(token)}`;
}

/** The likeliest places for a word that is missing from a construct, with their costs. */
function placesFor(stumble: Stumble, start: Token): [Gap, number][] {
  const costOf = ({ after, endsLine, isAtError }: Gap): number => {
    const isOutdented = endsLine && after !== undefined && stumble.column(after) <= stumble.margin(start);
    if (isAtError) return 0.3;
    return isOutdented ? 0.2 : endsLine ? 0.6 : startsValue(after) ? 1.5 : 1.9;
  };
  return stumble
    .gapsSince(start)
    .filter(({ after }) => startsValue(after) || startsStatement(after) || after?.text === "-")
    .reverse()
    .map((gap): [Gap, number] => [gap, costOf(gap)])
    .sort((a, b) => a[1] - b[1])
    .slice(0, MOST_PLACES);
}

function* insertions(
  stumble: Stumble,
  start: Token,
  word: string,
  hint: string,
  isAllowed = (_: Gap): boolean => true,
): Iterable<Guess> {
  for (const [gap, cost] of placesFor(stumble, start)) {
    if (!gap.endsLine && !isAllowed(gap)) continue;
    // In the middle of a line, nearly any place makes the code parse.
    const needsTypes = !gap.endsLine && !startsStatement(gap.after);
    const title = `Add \`${word}\` ${stumble.placeOf(gap)}`;
    yield { hint, title, edits: [stumble.append(gap.before, word)], cost, needsTypes };
  }
}

/** The parser met something that may only follow a construct, and an expression had just ended. */
const isCutShort = (stumble: Stumble): boolean =>
  (endsValue(stumble.token(-1)) || stumble.word(-1) === ";") &&
  (stumble.isAtEnding ||
    startsStatement(stumble.token()) ||
    /^(type|open|module|exception)$/.test(stumble.word()));

const waitingFor = (stumble: Stumble, word: string): Open | undefined =>
  stumble.unfinished?.awaits === word ? stumble.unfinished : undefined;

export function* missingIn(stumble: Stumble): Iterable<Guess> {
  const open = waitingFor(stumble, "in");
  if (!open) return;
  const { token } = open;
  const hint = `${letName(stumble, token)} has no \`in\`. Inside a definition, every \`let\` is followed by \`in\` and the code that uses the name.`;
  if (isCutShort(stumble))
    yield { hint, cost: /^(then|\||with)$/.test(stumble.word()) ? 1.7 : 0.9, isEvident: true };
  const equals = stumble.since(token).find(({ text }) => text === "=") ?? token;
  const bound = stumble.since(token).filter(({ kind, from }) => kind === "name" && from < equals.from);
  const leadsToUse = ({ before }: Gap): boolean =>
    stumble.tokens.some(({ from, text }) => from > before.from && text === bound[0]?.text);
  // The `let` itself tells by its column where its body was meant to begin.
  yield* insertions(stumble, { ...equals, from: token.from }, "in", hint, leadsToUse);
  const semicolons = stumble.gapsSince(equals).flatMap(({ after }) => (after?.text === ";" ? [after] : []));
  for (const [index, semicolon] of semicolons.reverse().slice(0, 3).entries()) {
    const title = `Write \`in\` for ${stumble.the(semicolon)}`;
    const edits = [overwrite(semicolon, /\s/.test(stumble.text[semicolon.from - 1] ?? "") ? "in" : " in")];
    yield { hint: `${hint} A \`;\` does not do instead.`, title, edits, cost: 0.4 + 0.3 * index };
  }
}

const FORMS: Record<string, string> = {
  if: "if … then … else …",
  match: "match … with | pattern -> …",
  try: "try … with | pattern -> …",
  for: "for i = … to … do … done",
  while: "while … do … done",
  fun: "fun x -> …",
};

/** Words that beginners write for the one that is needed. */
const MISTAKEN: Record<string, RegExp> = {
  // biome-ignore lint/suspicious/noThenProperty: OCaml's keyword, in a table that is never awaited
  then: /^(->|:|do|in|else)$/,
  with: /^(in|of|then|->|=|:|to|when)$/,
  do: /^(then|:|in|->)$/,
  "->": /^(=|=>|>|-|:|then|\.|<-)$/,
  "=": /^(->|==|:=|<-|:|=>)$/,
};

/** An `if` without `then`, a `match` without `with`, a loop without `do`, a `fun` without `->`. */
export function* missingKeyword(stumble: Stumble): Iterable<Guess> {
  const open = stumble.unfinished;
  const form = open?.part === "head" && FORMS[open.token.text];
  if (!open || !form) return;
  const { token, awaits } = open;
  const refused = stumble.token();
  const hint = `${stumble.The(token)} has no \`${awaits}\` before ${stumble.here}. The form is \`${form}\`.`;
  const isReplaced = refused !== undefined && MISTAKEN[awaits]?.test(refused.text) === true;
  if (isCutShort(stumble) || (isReplaced && endsValue(stumble.token(-1))))
    yield { hint, cost: 1, isEvident: true };
  if (refused && isReplaced && refused.text !== "else")
    yield {
      hint,
      title: `Write \`${awaits}\` for \`${refused.text}\``,
      edits: [
        overwrite(
          refused,
          stumble.startsLine(refused) || /\s/.test(stumble.text[refused.from - 1] ?? "")
            ? awaits
            : ` ${awaits}`,
        ),
      ],
      cost: 0.2,
    };
  const last = stumble.token(-1);
  if (awaits === "with" && last && refused?.text === "|")
    yield { hint, title: "Add `with`", edits: [stumble.append(last, "with")], cost: 0 };
  yield* insertions(stumble, token, awaits, hint);
}

export function* missingArrow(stumble: Stumble): Iterable<Guess> {
  const open = waitingFor(stumble, "->");
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (open?.part !== "pattern" || !last || !endsValue(last)) return;
  const start = stumble.caseStart(open);
  const hint = `The case on line ${stumble.line(last)} has no \`->\` after its pattern. Each case has the form \`| pattern -> result\`.`;
  if (stumble.isAtEnding) yield { hint, cost: 1, isEvident: true };
  const rest = stumble.tokens.slice(stumble.at);
  if (
    rest.find(({ text }) => text === "->" || text === "|")?.text === "->" &&
    !/^(=>|-)$/.test(refused?.text ?? "")
  )
    return;
  if (refused && MISTAKEN["->"]?.test(refused.text)) {
    const end = refused.text === "-" && stumble.word(1) === ">" ? (stumble.token(1) ?? refused) : refused;
    const edits = [overwrite({ from: refused.from, to: end.to }, "->")];
    yield {
      hint,
      title: `Write \`->\` for \`${stumble.text.slice(refused.from, end.to)}\``,
      edits,
      cost: 0.1,
    };
  }
  yield* insertions(stumble, start, "->", hint);
}

export function* missingEquals(stumble: Stumble): Iterable<Guess> {
  const open = waitingFor(stumble, "=");
  const refused = stumble.token();
  if (!open || !endsValue(stumble.token(-1))) return;
  const hint = `${letName(stumble, open.token)} has no \`=\` after its name and parameters. The form is \`let name parameters = …\`.`;
  const isReplaced = refused !== undefined && MISTAKEN["="]?.test(refused.text) === true;
  if (isCutShort(stumble) || isReplaced) yield { hint, cost: 0.8, isEvident: true };
  if (refused && isReplaced)
    yield { hint, title: `Write \`=\` for \`${refused.text}\``, edits: [overwrite(refused, "=")], cost: 0.2 };
  if (refused && /^=[^=>]/.test(refused.text)) {
    const fused = `On line ${stumble.line(refused)}, \`${refused.text}\` is read as one operator, since no space parts it.`;
    yield {
      hint: fused,
      title: "Put a space after the `=`",
      edits: [insertAt(refused.from + 1, " ")],
      cost: 0,
    };
  }
  yield* insertions(stumble, open.token, "=", hint);
}

const WANTS: [RegExp, string][] = [
  [/^in$/, "After `in` comes the code that uses the name."],
  [/^=$/, "A definition needs a value after its `=`."],
  [/^->$/, "An arrow is followed by the result."],
  [/^(then|else)$/, "Each branch of an `if` needs a value."],
  [/^(if|while|when)$/, "It needs a condition."],
  [/^match$/, "It needs a value to match."],
  [/^,$/, "A comma stands between two items."],
];

/** Code that breaks off where an expression must follow. Only the student knows what belongs there. */
export function* missingExpression(stumble: Stumble): Iterable<Guess> {
  const last = stumble.token(-1);
  const isBrokenOff = stumble.isAtEnding || /^(;|,|->|type|open|module)$/.test(stumble.word());
  if (!last || !isBrokenOff || last.kind !== "symbol") return;
  const isBinding =
    stumble.open.at(-1)?.awaits === "in" &&
    !stumble
      .since(stumble.open.at(-1)?.token ?? last)
      .slice(0, -1)
      .some(({ text }) => text === "=");
  const known =
    last.text === "=" && !isBinding ? undefined : WANTS.find(([word]) => word.test(last.text))?.[1];
  const want = known ?? (isInfix(last) ? "An operator needs a value on each side." : undefined);
  const place =
    stumble.token() && stumble.word() !== ";;"
      ? `stands between ${stumble.the(last)} and ${stumble.here}`
      : `follows ${stumble.the(last)}`;
  if (want) yield { hint: `Nothing ${place}. ${want}`, cost: 0.7, isEvident: true };
  if (/^(\||with|function|fun|let|rec|and)$/.test(last.text) && stumble.patternOwner) {
    const lack = /^(let|rec|and)$/.test(last.text)
      ? "a name"
      : last.text === "fun"
        ? "a parameter"
        : "a case: `pattern -> result`";
    const isSurplus = last.text === "|" && stumble.word() !== "->";
    yield {
      hint: `Nothing ${place}. It must be followed by ${lack}.`,
      title: "Remove the `|`",
      edits: isSurplus ? [stumble.remove(last)] : undefined,
      cost: 0.7,
      isEvident: true,
    };
  }
}

/** An operator or a separator with nothing on its left. */
export function* missingOperand(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!refused || endsValue(last) || !(isInfix(refused) || /^[,;]$/.test(refused.text))) return;
  const isDoubled = last !== undefined && (isInfix(last) || last.text === refused.text);
  const hint = isDoubled
    ? `${stumble.The(refused)} comes right after \`${last.text}\`, with no value between them.`
    : `${stumble.The(refused)} has no value on its left.`;
  yield { hint, cost: 1.2, isEvident: true };
  if (last?.text === refused.text)
    yield { hint, title: `Remove one \`${last.text}\``, edits: [stumble.remove(refused)], cost: 0.5 };
  if (last && /^[<>!:=-] [=>:]$/.test(`${last.text} ${refused.text}`)) {
    const code = last.text + refused.text;
    const edits = [overwrite({ from: last.from, to: refused.to }, code)];
    yield {
      hint: `\`${code}\` on line ${stumble.line(last)} is one symbol, with no space inside.`,
      title: `Write \`${code}\``,
      edits,
      cost: 0.3,
      needsTypes: true,
    };
  }
}
