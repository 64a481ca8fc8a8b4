import type { Edit, Span } from "../../syntax/span.ts";
import type { Guess } from "../hints/guess.ts";
import { enclose, insertAt, overwrite } from "../site.ts";
import type { Stumble } from "./stumble.ts";

// What comes along when code is copied from a document, a web page or the toplevel.

const LOOKALIKES: [characters: RegExp, plain: string, name: string][] = [
  [/[“”„]/, '"', "curly quotes"],
  [/[‘’´′]/, "'", "curly apostrophes"],
  [
    /[\u00a0\u2000-\u200a\u202f\u3000]/,
    " ",
    "non-breaking or other special spaces, which look like plain ones",
  ],
  [/[\u200b\u2060\ufeff]/, "", "invisible characters"],
  [/[−–—]/, "-", "typographic dashes"],
  [/→/, "->", "typeset arrows"],
  [/←/, "<-", "typeset arrows"],
  [/≤/, "<=", "typeset symbols"],
  [/≥/, ">=", "typeset symbols"],
  [/≠/, "<>", "typeset symbols"],
  [/[×∗]/, "*", "typeset symbols"],
];

export function* strangeCharacters(stumble: Stumble): Iterable<Guess> {
  const { text, tokens, error } = stumble;
  const illegal = tokens.filter(({ kind }) => kind === "illegal");
  // The lexer reads bytes, so it may refuse only a part of a character.
  const strange = [...text.matchAll(/[^\0-\x7f]/gu)]
    .map(({ 0: character, index }) => ({ character, from: index, to: index + character.length }))
    .filter(({ from, to }) => illegal.some((token) => token.from <= to && from <= token.to));
  const first = strange.find(({ to }) => to >= error.from);
  if (!first || first.from > error.to + 1) return;
  const lookalike = (character: string): (typeof LOOKALIKES)[number] | undefined =>
    LOOKALIKES.find(([characters]) => characters.test(character));
  const name = lookalike(first.character)?.[2];
  if (!name) {
    const hint = `Line ${stumble.line(first)} has the character \`${first.character}\`. Outside strings and comments, keep to unaccented letters and the symbols on the keyboard.`;
    yield { hint, cost: -1, isEvident: true };
    return;
  }
  yield {
    hint: `Line ${stumble.line(first)} has ${name}. Word processors, PDFs and web pages put them in, and OCaml reads only the plain ones.`,
    title: "Use plain characters",
    edits: strange.flatMap((each) => {
      const plain = lookalike(each.character)?.[1];
      return plain === undefined ? [] : [overwrite(each, plain)];
    }),
    cost: -1,
    isEvident: true,
  };
}

/** A carriage return is legal only before a line feed. */
export function* strayReturn(stumble: Stumble): Iterable<Guess> {
  if (stumble.word() !== "\r") return;
  yield {
    hint: `Line ${stumble.line(stumble.error)} has an invisible carriage return that ends no line. They get in when a file moves between Windows and other systems.`,
    title: "Remove the carriage return",
    edits: stumble.tokens.filter(({ text }) => text === "\r").map((token) => overwrite(token, " ")),
    cost: -1,
    isEvident: true,
  };
}

const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ from: index, to: index + found.length }));

const linesAt = ({ text, error }: Stumble, spans: readonly Span[]): Span | undefined =>
  spans.find(({ from, to }) => text.lastIndexOf("\n", from) < error.from + 1 && error.from <= to + 1);

export function* markdownFence(stumble: Stumble): Iterable<Guess> {
  const fences = spansOf(stumble.text, /^[ \t]*(```|~~~)\w*[ \t\r]*$/gm);
  const fence = linesAt(stumble, fences);
  if (!fence) return;
  yield {
    hint: `Line ${stumble.line(fence)} is a Markdown fence. It marks code in a document or a chat, and is not part of the program.`,
    title: "Remove the fence",
    edits: fences.map((each) => overwrite(each, "")),
    cost: -2,
    isEvident: true,
  };
}

export function* transcript(stumble: Stumble): Iterable<Guess> {
  const { text } = stumble;
  const prompts = spansOf(
    text,
    /(?<=^[ \t]*)(utop(\[\d+\])? ?[#>]|#) (?=.*;;|let |type |open |module |exception )/gm,
  );
  const answers = spansOf(text, /(?<=^[ \t]*)(val [^:\n]+|- ):[^=;]*=.*(\n[ \t]+\S.*)*/gm);
  const isAnswer = linesAt(stumble, answers) !== undefined;
  const cause =
    linesAt(stumble, answers) ??
    prompts.find(({ from }) => stumble.line({ from, to: from }) === stumble.line(stumble.error));
  if (!cause) return;
  const edits: Edit[] = [
    ...prompts.map((prompt) => overwrite(prompt, "")),
    ...answers.flatMap((answer) =>
      enclose({ ...answer, to: text.slice(0, answer.to).trimEnd().length }, "(* ", " *)"),
    ),
  ];
  yield {
    hint: isAnswer
      ? `Line ${stumble.line(cause)} looks like an answer of the toplevel. Only what you typed there is part of the program.`
      : `Line ${stumble.line(cause)} begins with the toplevel's prompt. Only what you typed after it is part of the program.`,
    title: isAnswer ? "Make the toplevel's answer a comment" : "Remove the prompt",
    edits,
    cost: -2,
    isEvident: true,
  };
}

/** `// …`, `# …` and C's comments. */
export function* foreignComment(stumble: Stumble): Iterable<Guess> {
  const { text, error } = stumble;
  const marker = stumble.tokens.findLast(
    (token) =>
      /^(\/\/|\/\*|#$|--$)/.test(token.text) &&
      token.kind === "symbol" &&
      token.from <= error.from &&
      (token.text.startsWith("/*") || stumble.line(error) - stumble.line(token) <= 1),
  );
  if (!marker) return;
  const isBlock = marker.text.startsWith("/*");
  const rest = (isBlock ? /^[\s\S]*?(?=\*\/)/ : /^.*?(?=\s*$)/m).exec(text.slice(marker.to))?.[0];
  if (rest === undefined) return;
  const end = marker.to + rest.length;
  yield {
    hint: `\`${marker.text}\` on line ${stumble.line(marker)} does not begin a comment in OCaml. A comment stands between \`(*\` and \`*)\`.`,
    title: "Write the comment with `(* … *)`",
    edits: [
      overwrite(marker, "(*"),
      isBlock ? overwrite({ from: end, to: end + 2 }, "*)") : insertAt(end, " *)"),
    ],
    cost: -0.5,
    isEvident: stumble.startsLine(marker) && marker.text.startsWith("/"),
  };
}
