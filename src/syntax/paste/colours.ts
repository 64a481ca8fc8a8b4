import { lexemesOf } from "../lexer.ts";
import { contains, type Edit } from "../span.ts";

/** A terminal's control sequence, with its escape character as such, or as editors and pagers show it. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what it looks for
const SEQUENCE = /[\x1b␛]\[[\d;?]*[A-Za-z~]|\^\[\[[\d;]*m/g;

/** Removes a terminal's colour codes, unless they all stand in strings, where a program may want them. */
export function colourEdits(text: string): Edit[] {
  const edits = Array.from(text.matchAll(SEQUENCE), ({ 0: code, index }) => ({
    from: index,
    to: index + code.length,
    insert: "",
  }));
  if (edits.length === 0) return [];
  let next = 0;
  for (const lexeme of lexemesOf(text)) {
    for (
      let edit = edits[next];
      edit && contains(lexeme, { from: edit.from, to: edit.from + 1 });
      edit = edits[++next]
    )
      if (lexeme.kind !== "string" && lexeme.kind !== "comment") return edits;
  }
  return [];
}
