import { isOpenQuote } from "../../project/runaway.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// Comments, strings, characters and numbers.

const MOST_LINES_OF_COMMENT = 4;

export function* unclosedComment(stumble: Stumble): Iterable<Guess> {
  const { text, error } = stumble;
  const line = stumble.line(error);
  if (error.kind !== "lexical" || !text.startsWith("(*", error.from)) return;
  const product = /^\(\*(\.?)\)/.exec(text.slice(error.from));
  if (product) {
    const code = `( *${product[1]} )`;
    yield {
      hint: `On line ${line}, \`(*\` begins a comment. To name the multiplication, leave spaces inside the parentheses.`,
      title: `Write \`${code}\``,
      edits: [overwrite({ from: error.from, to: error.from + product[0].length }, code)],
      cost: -1,
      isEvident: true,
    };
    return;
  }
  const body = text.slice(error.from + 2);
  const [firstPart = ""] = body.split("*)");
  if (body.includes("*)") && !firstPart.includes("(*") && firstPart.split('"').length % 2 === 0) {
    const hint = `The comment on line ${line} has a lone \`"\`. Strings are read inside comments too, so the \`*)\` after it does not count.`;
    const edits = [insertAt(error.from + 2 + firstPart.lastIndexOf('"'), '"')];
    yield { hint, title: "Double the quote in the comment", edits, cost: -1, isEvident: true };
    return;
  }
  const hint = `The comment that begins on line ${line} is never closed, so it takes the rest of the file. Comments nest: each \`(*\` needs a \`*)\` of its own.`;
  const paragraph = /\s*\n\s*\n|\s*\n(?=let |type )|\s*$/.exec(body)?.index ?? 0;
  const spaced = /\* +\)/.exec(body.slice(0, paragraph));
  if (spaced) {
    const from = error.from + 2 + spaced.index;
    yield {
      hint,
      title: "Write `*)` without a space",
      edits: [overwrite({ from, to: from + spaced[0].length }, "*)")],
      cost: -4,
    };
  }
  // The nearest end comes first, since a later one would turn code into comment.
  const lines = [...body.slice(0, paragraph).matchAll(/(?<!\s)[ \t\r]*\n/g)].slice(0, MOST_LINES_OF_COMMENT);
  for (const [index, length] of [...lines.map((each) => each.index), paragraph].entries()) {
    const end = error.from + 2 + length;
    const title = `Close the comment on line ${stumble.line({ from: end, to: end })}`;
    yield { hint, title, edits: [insertAt(end, " *)")], cost: Math.min(3, 2 * index) - 2, isEvident: true };
  }
}

/** `(**)` is an empty comment, so the code around it lacks an operator. */
export function* powerAsComment(stumble: Stumble): Iterable<Guess> {
  const from = stumble.text.lastIndexOf("(**)", stumble.error.from);
  if (from < 0) return;
  const span = { from, to: from + "(**)".length };
  yield {
    hint: `On line ${stumble.line(span)}, \`(**)\` is an empty comment. To name the power operator, leave spaces inside the parentheses.`,
    title: "Write `( ** )`",
    edits: [overwrite(span, "( ** )")],
    cost: 0,
    isEvident: stumble.text.slice(span.to, stumble.error.from).trim() === "",
  };
}

export function* strayCommentEnd(stumble: Stumble): Iterable<Guess> {
  const star = [stumble.token(), stumble.token(-1)].find(
    (token) => token && stumble.text.startsWith("*)", token.from),
  );
  if (!star) return;
  yield {
    hint: `The \`*)\` on line ${stumble.line(star)} ends a comment, but no comment is open there.`,
    title: "Remove the `*)`",
    edits: [stumble.remove(star, { ...star, to: star.from + 2 })],
    cost: -0.5,
    isEvident: true,
  };
}

export function* singleQuotes(stumble: Stumble): Iterable<Guess> {
  const { error, text } = stumble;
  // Of `'ç'`, the lexer refuses only the letter.
  const from = text[error.from] !== "'" && text[error.from - 1] === "'" ? error.from - 1 : error.from;
  const [written, inside] = /^'([^'"\n]{2,}|[^\0-\x7f]|)'(?!\w)/.exec(stumble.text.slice(from)) ?? [];
  if (!written && stumble.word() === "'") {
    const variable = stumble.token(1)?.kind === "name" ? `'${stumble.word(1)}` : undefined;
    const meaning = variable
      ? `${quote(variable)} is a type variable, which stands only in types: a value's name cannot begin with a quote`
      : "a single quote is never closed";
    const hint = `On line ${stumble.line(stumble.error)}, ${meaning}. A char has a quote on each side.`;
    const edits = stumble.tokens
      .filter((token) => token.text === "'" && stumble.beside(token, 1)?.kind === "name")
      .map((token) => overwrite(token, ""));
    yield {
      hint,
      title: "Remove the quote from the name",
      edits,
      cost: 1,
      isEvident: true,
      needsTypes: true,
    };
  }
  if (!written || /^\\(.|\d+)$/.test(inside ?? "")) return;
  yield {
    hint: `Single quotes hold exactly one character, and no accented one, so ${quote(written)} on line ${stumble.line(stumble.error)} is not a char. A string stands between double quotes.`,
    title: `Write ${quote(`"${inside}"`)}`,
    edits: [overwrite({ from, to: from + written.length }, `"${inside}"`)],
    cost: -0.5,
    isEvident: true,
  };
  const [letter = " "] = inside ?? "";
  if (/^( *|([ -~])\2)$/.test(inside ?? ""))
    yield {
      hint: `Single quotes hold exactly one character, so those on line ${stumble.line(error)} do not make a char.`,
      title: `Write ${quote(`'${letter}'`)}`,
      edits: [overwrite({ from, to: from + written.length }, `'${letter}'`)],
      cost: 0,
      needsTypes: true,
    };
}

export function* malformedNumber(stumble: Stumble): Iterable<Guess> {
  const [before, token, after] = [stumble.token(-1), stumble.token(), stumble.token(1)];
  const dotted = [token, before].find(
    (each) => each?.text.endsWith(".") && /^\d/.test(stumble.text[each.to] ?? ""),
  );
  if (dotted?.kind === "symbol" && !(dotted === before && token?.kind !== "int")) {
    const isField =
      dotted.text === "." &&
      stumble.beside(dotted, -1)?.to === dotted.from &&
      endsValue(stumble.beside(dotted, -1));
    const digits = (dotted === token ? after : token)?.text;
    const hint = isField
      ? `A number cannot follow the dot on line ${stumble.line(dotted)}. A tuple is taken apart with a pattern, or with \`fst\` and \`snd\`.`
      : `A float needs a digit before its point, so \`.${digits}\` on line ${stumble.line(dotted)} is not a number.`;
    // `-.5` parses, as `-. 5`.
    const alike = stumble.tokens.filter(
      (each) =>
        each === dotted ||
        (each.text === "-." &&
          /\d/.test(stumble.text[each.to] ?? "") &&
          !endsValue(stumble.beside(each, -1))),
    );
    const edits = isField ? undefined : alike.map(({ to }) => insertAt(to - 1, "0"));
    yield { hint, title: `Write \`0.${digits}\``, edits, cost: -0.5, isEvident: true };
  }
  if (token?.kind !== "illegal" || !/^\d/.test(token.text)) return;
  const hint = `${quote(token.text)} on line ${stumble.line(token)} is neither a number nor a name: a name cannot begin with a digit.`;
  const edits = [insertAt(token.from + (/^[\d.]+/.exec(token.text)?.[0].length ?? 0), " ")];
  yield { hint, title: "Put a space after the number", edits, cost: 0, isEvident: true, needsTypes: true };
}

export function* backslash(stumble: Stumble): Iterable<Guess> {
  const token = stumble.token();
  if (token?.kind !== "illegal" || !token.text.includes("\\") || stumble.tokens.some(isOpenQuote)) return;
  if (token.text !== "\\") {
    const hint = `${quote(token.text)} on line ${stumble.line(token)} is not an escape that OCaml knows. A backslash itself is written twice.`;
    yield { hint, cost: 0, isEvident: true };
    return;
  }
  const hint = `${stumble.The(token)} means nothing in OCaml. A function is written \`fun x -> …\`, and division is \`/\`.`;
  yield { hint, title: "Write `fun`", edits: [overwrite(token, "fun ")], cost: 0, isEvident: true };
  yield { hint, title: "Divide with `/`", edits: [overwrite(token, "/")], cost: 0.5 };
}
