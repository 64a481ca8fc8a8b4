import type { Failure } from "../../project/checked-file.ts";
import type { Program } from "../../project/program.ts";
import { blankAt, howToFill } from "../../syntax/blanks.ts";
import { cleanUpOf } from "../../syntax/paste/clean-up.ts";
import { insertAt, overwrite } from "../../syntax/place.ts";
import { applyEdits, type Span, spanBefore, spanOf } from "../../syntax/span.ts";
import type { Guess } from "../guess.ts";
import type { Repair } from "../repair.ts";
import type { Stumble } from "./stumble.ts";

// What comes along when code is copied from a document, a web page or the toplevel.

const touches = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/** The clean-up of the whole file, if that cures a definition: a transcript cannot be read piece by piece. */
export function pasteRepair({ source, compiler }: Program, failure: Failure): Repair | undefined {
  const { definition } = failure;
  const cleanUp = cleanUpOf(source);
  if (!cleanUp?.edits.some((edit) => touches(edit, definition))) return undefined;
  const { cause: hint, title, edits } = cleanUp;
  const { error } = compiler.outline(applyEdits(source, edits));
  const isCured = !error || spanBefore(error, edits).from > definition.to;
  const targets = [spanOf(edits.find((edit) => touches(edit, definition)) ?? failure)];
  return isCured
    ? { rule: "pasted", title, hint, edits, targets, cost: -8, verdict: { effect: "cures" } }
    : undefined;
}

/** The same clean-up, as one step in mending a definition that has another mistake too. */
export function* pasted(stumble: Stumble): Iterable<Guess> {
  const cleanUp = cleanUpOf(stumble.text);
  if (!cleanUp?.edits.some((edit) => stumble.line(edit) <= stumble.line(stumble.error))) return;
  yield { hint: cleanUp.cause, title: cleanUp.title, edits: cleanUp.edits, cost: -2, isEvident: true };
}

export function* strangeCharacter(stumble: Stumble): Iterable<Guess> {
  const { text, tokens, error } = stumble;
  const blank = blankAt(text, error);
  if (blank) {
    yield {
      hint: `Line ${stumble.line(blank)} still has a blank. ${howToFill(blank)}`,
      cost: -4,
      isEvident: true,
    };
    return;
  }
  const refused = tokens.find((token) => token.kind === "illegal" && touches(token, error));
  // The lexer reads bytes, so it may refuse only a part of a character. An open string or comment is not at fault.
  if (!refused || /^("|\(\*)/.test(refused.text)) return;
  const [strange] = /[^\0-\x7f]/u.exec(text.slice(refused.from, refused.to + 2)) ?? [];
  if (!strange) return;
  const hint = `Line ${stumble.line(error)} has the character \`${strange}\`. Outside strings and comments, keep to unaccented letters and the symbols on the keyboard.`;
  yield { hint, cost: -1, isEvident: true };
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
