import { isOpenQuote } from "../../project/runaway.ts";
import { lexemesOf } from "../../syntax/lexer.ts";
import { insertAt } from "../../syntax/place.ts";
import { textOf } from "../../syntax/span.ts";
import type { Guess } from "../guess.ts";
import type { Stumble } from "./stumble.ts";

// Where the quote belongs that a line lacks.

const MOST_PLACES = 6;
const LONGEST_LINE = 300;

/** A string ends before a space or a closer, and begins after a space or an opener. */
const EDGES = { end: /(?<!\\)(?= (?! )|[)\];,^]|$)/g, start: /(?<=[ ([^])(?=\S)/g };

/** How much a line's strings look like code, and its code like prose. */
function oddnessOf(line: string, isName: (word: string) => boolean): number {
  let [strings, oddness] = ["", 0];
  for (const lexeme of lexemesOf(line)) {
    const text = textOf(line, lexeme);
    if (lexeme.kind === "string") strings += text;
    else if (lexeme.kind === "other" || text === "%" || (lexeme.kind === "name" && !isName(text)))
      oddness += 1;
  }
  const count = (pattern: RegExp): number => strings.match(pattern)?.length ?? 0;
  const words = strings.replace(/[\\%]\w/g, " ").match(/[a-z][\w.']*/gi) ?? [];
  const signs = count(/\^|->|;;|(;| in| then)"/g) + Math.abs(count(/[([]/g) - count(/[)\]]/g));
  return oddness + signs + 0.5 * words.filter(isName).length + 0.5 * count(/""/g);
}

/** After a missing quote the others pair off wrongly, so the first string that spans lines is the suspect. */
export function* unclosedString(stumble: Stumble): Iterable<Guess> {
  const { text, tokens, error } = stumble;
  const lone = tokens.find(isOpenQuote);
  const spanning = tokens.find(
    (token) => token.kind === "string" && (lone || token.from < error.to) && /[^\\]\n/.test(token.text),
  );
  const opener = spanning ?? lone;
  if (!opener || (opener === lone && stumble.line(lone) > stumble.line(error))) return;
  const from = opener.from - stumble.column(opener);
  const line = (text.slice(from).split("\n")[0] ?? "").trimEnd();
  const hint = `A string on line ${stumble.line(opener)} is not closed on that line: a \`"\` is missing.`;
  const isName = (word: string): boolean =>
    /\w[_.]\w/.test(word) || stumble.isWrittenBefore(word, Math.max(from, from + line.indexOf('"')));
  const places = Object.entries(line.length > LONGEST_LINE ? { end: /$/g } : EDGES).flatMap(
    ([edge, pattern]) =>
      [...line.matchAll(pattern)].flatMap(({ index }) => {
        const before = line.slice(0, index);
        const isInside = before.replace(/\\.|'"'/g, "").split('"').length % 2 === 0;
        if (isInside !== (edge === "end")) return [];
        const oddness = oddnessOf(`${before}"${line.slice(index)}`, isName) + (isInside ? 0 : 0.4);
        return { index, oddness, title: isInside ? "Close the string" : "Open the string" };
      }),
  );
  places.sort((a, b) => a.oddness - b.oddness);
  for (const { index, oddness, title } of places.slice(0, MOST_PLACES)) {
    const cost = 2 * (oddness - (places[0]?.oddness ?? 0)) - 2;
    yield { hint, title, edits: [insertAt(from + index, '"')], cost, isEvident: lone !== undefined };
  }
}
