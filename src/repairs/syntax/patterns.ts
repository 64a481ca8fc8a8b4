import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { type Span, textOf } from "../../syntax/span.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isInfix, KEYWORDS, startsStatement, startsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// Code that computes, where only a pattern may stand, and the reverse.

const COMPARISON = /^([=<>]|==|<>|!=|<=|>=)$/;

export function* computationInPattern(stumble: Stumble): Iterable<Guess> {
  const owner = stumble.patternOwner;
  const [last, refused] = [stumble.token(-1), stumble.token()];
  const isInBrackets = owner !== undefined && owner !== stumble.open.at(-1);
  if (!owner || (owner.part !== "pattern" && !isInBrackets) || !refused || !last) return;
  const line = stumble.line(refused);
  const [first, ...others] = stumble.since(stumble.caseStart(owner));
  const guard = "To test a condition, add a guard: `| x when x < 0 -> …`.";
  if (COMPARISON.test(refused.text)) {
    const hint = `A pattern describes the shape of a value, so it cannot compare with \`${refused.text}\`, as on line ${line}. ${guard}`;
    const edits =
      first?.kind === "name" && others.length === 0
        ? [insertAt(first.from, `${first.text} when `)]
        : undefined;
    yield { hint, title: "Make the test a guard", edits, cost: 0.5, isEvident: true };
  } else if (refused.text === "@") {
    const hint = `A pattern cannot use \`@\`, as on line ${line}. A list is taken apart only at its front, with \`head :: rest\`.`;
    yield { hint, cost: 0.3, isEvident: true };
  } else if (refused.text === "if" || refused.text === "else") {
    const hint = `${stumble.The(refused)} stands where a case needs its pattern. ${guard}`;
    yield { hint, cost: 0.6, isEvident: true };
  } else if (startsStatement(refused) && !endsValue(last)) {
    const hint = `${stumble.The(refused)} stands where a case needs its pattern. After \`${last.text}\` comes \`pattern -> result\`.`;
    yield { hint, cost: 0.8, isEvident: true };
  } else if (isInfix(refused) && endsValue(last)) {
    const hint = `A pattern describes the shape of a value, so it cannot compute with \`${refused.text}\`, as on line ${line}. Bind a name, and compute after the \`->\`.`;
    yield { hint, cost: owner.awaits === "=" ? 0.3 : 0.9, isEvident: true };
  } else if (
    (last.kind === "name" && startsValue(refused)) ||
    (last.text === "." && refused.kind === "name")
  ) {
    const called = last.text === "." ? `${stumble.word(-2)}.${refused.text}` : last.text;
    const hint =
      last.text === "."
        ? `On line ${line}, ${quote(called)} is a value, and a pattern cannot compare with one: it holds only new names, constants and constructors. ${guard}`
        : stumble.word(-2) === "function"
          ? `The \`function\` on line ${line} takes exactly one argument, and then has cases. A function of several parameters is written \`fun x y -> …\`.`
          : `On line ${line}, ${quote(called)} is used like a function where a pattern is needed. A pattern holds only names, constants and constructors.`;
    yield { hint, cost: 1.2, isEvident: true };
  }
}

/** `Node l x r`, for `Node (l, x, r)`. */
export function* curriedPattern(stumble: Stumble): Iterable<Guess> {
  const owner = stumble.patternOwner;
  const refused = stumble.token();
  if (!owner || !refused || !startsValue(refused)) return;
  for (const head of stumble.since(owner.token).filter(({ kind }) => kind === "capitalised")) {
    const items: Span[] = [];
    for (
      let next = stumble.beside(head, 1);
      next && startsValue(next) && stumble.line(next) === stumble.line(head);
    ) {
      const end = stumble.endOf(next) ?? next;
      items.push({ from: next.from, to: end.to });
      next = stumble.beside(end, 1);
    }
    const [first, second] = items;
    if (!first || second?.from !== refused.from) continue;
    const tuple = quote(`${head.text} (${items.map((item) => textOf(stumble.text, item)).join(", ")})`);
    yield {
      hint: `${quote(head.text)} on line ${stumble.line(head)} is a constructor, not a function: it takes what it holds all at once, not side by side, as in ${tuple}.`,
      title: "Write the arguments as a tuple",
      edits: [
        insertAt(first.from, "("),
        ...items.map((item) => insertAt(item.to, item === items.at(-1) ? ")" : ",")),
      ],
      cost: 0,
    };
  }
}

/** `(x : int, y : int)`. */
export function* annotationInTuple(stumble: Stumble): Iterable<Guess> {
  const isInTuple = stumble.open.at(-1)?.token.text === "(" && /^[,:]$/.test(stumble.word());
  if (!isInTuple || !stumble.patternOwner || stumble.word(-2) !== ":") return;
  const hint = `An annotation inside a tuple needs parentheses of its own, as in \`((x : int), (y : int))\`: see line ${stumble.line(stumble.error)}.`;
  const start = stumble.open.at(-1)?.token.to ?? 0;
  const [inside = ""] = /^[^()]*(?=\))/.exec(stumble.text.slice(start)) ?? [];
  const edits = [...inside.matchAll(/[^,\s][^,]*:[^,]*[^,\s]/g)].flatMap(({ 0: item, index }) =>
    enclose({ from: start + index, to: start + index + item.length }, "(", ")"),
  );
  yield { hint, title: "Put parentheses around each annotated item", edits, cost: 0.2, isEvident: true };
}

/** Keywords that a beginner would not suspect of being one. */
const isUnsuspected = (word: string): boolean =>
  KEYWORDS.has(word) && !/^(let|in|if|then|else|match|with|rec|and|when|as)$/.test(word);

export function* keywordAsName(stumble: Stumble): Iterable<Guess> {
  for (const token of [stumble.token(), stumble.token(-1)]) {
    if (token?.kind !== "symbol" || !isUnsuspected(token.text)) continue;
    const before = stumble.beside(token, -1)?.text ?? "";
    const isNamed =
      /^(let|rec)$/.test(before) || (before !== "" && /^[=:]$/.test(stumble.beside(token, 1)?.text ?? ""));
    const isPlausible = !/^(fun|function|for|while|do|try|begin|mod|of|or)$/.test(token.text);
    const isBound = stumble.patternOwner !== undefined || /^[{;]$/.test(before);
    const isFromSml = /^(val|fun)$/.test(token.text) && stumble.beside(token, 1)?.kind === "name";
    if ((!isNamed && !(isPlausible && isBound)) || (isFromSml && before === "let")) continue;
    const name = `${token.text}_`;
    const later = stumble.tokens.filter((each) => each.text === token.text && each.from >= token.from);
    yield {
      hint: `\`${token.text}\` on line ${stumble.line(token)} is a keyword of OCaml, so it cannot be used as a name.`,
      title: `Rename it to \`${name}\``,
      edits: later.map((each) => overwrite(each, name)),
      cost: 0,
      isEvident: /^(let|rec)$/.test(before),
    };
  }
}

/** `let Square x = …`, and `type Shape = circle | …`. */
export function* wrongCase(stumble: Stumble): Iterable<Guess> {
  const owner = stumble.patternOwner;
  const head = stumble.tokens
    .slice(0, stumble.at)
    .findLast(
      (token) =>
        token.kind === "capitalised" &&
        /^(let|rec)$/.test(stumble.beside(token, -1)?.text ?? "") &&
        (owner?.awaits === "=" ||
          token.text === stumble.word(-2) ||
          stumble.beside(token, -1)?.text === "rec"),
    );
  const keyword = stumble.tokens
    .slice(0, stumble.at)
    .findLast(({ text }) => /^(type|let|exception|module)$/.test(text));
  const isDeclaring = keyword !== undefined && keyword.text !== "let";
  const applied = owner?.part === "pattern" && startsValue(stumble.token()) ? stumble.token(-1) : undefined;
  const candidates = isDeclaring ? [stumble.token(), stumble.token(-1), stumble.token(-2)] : [head, applied];
  for (const token of candidates) {
    if (token?.kind !== "capitalised" && token?.kind !== "name") continue;
    const isUpper = token.kind === "capitalised";
    const flip = (text: string): string =>
      (isUpper ? text.charAt(0).toLowerCase() : text.charAt(0).toUpperCase()) + text.slice(1);
    const isConstructor =
      /^(some|ok|error)$/.test(token.text) ||
      [token.text, flip(token.text)].some((word) => stumble.isDeclared(word));
    if (!isDeclaring && (token === applied ? isUpper || !isConstructor : !isUpper)) continue;
    const rule = isUpper
      ? "begins with a capital, which only constructors and modules do. Values, functions, types and fields begin with a small letter"
      : "begins with a small letter, but constructors, exceptions and modules begin with a capital";
    yield {
      hint: `${quote(token.text)} on line ${stumble.line(token)} ${rule}.`,
      title: `Write ${quote(flip(token.text))}`,
      edits: stumble.tokens
        .filter(({ text }) => text === token.text)
        .map((each) => overwrite(each, flip(each.text))),
      cost: token === applied ? -2 : 0.2,
      isEvident: token === applied,
    };
  }
}
