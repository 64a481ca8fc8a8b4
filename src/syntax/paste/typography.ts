import { isInCode, type Lexeme, readLexeme, startOfCode } from "../lexer.ts";
import type { Edit } from "../span.ts";
import { tokensIn } from "../tokens.ts";

/** Writes one typeset character as it is typed. */
export interface Replacement extends Edit {
  /** What people call such characters, in the plural. */
  name: string;
}

const decomposed = (character: string): string => character.normalize("NFKC");

const LOOKALIKES: [name: string, characters: RegExp, plain: string | typeof decomposed][] = [
  ["curly quotes", /[“”„‟″＂]/, '"'],
  ["curly quotes", /[‘’‚‛´′ʼ]/, "'"],
  ["non-breaking spaces", /\p{Zs}/u, " "],
  ["carriage returns that end no line", /\r/, "\n"],
  ["special line breaks", /[\u0085\u2028\u2029]/, "\n"],
  ["invisible characters", /\p{Cf}/u, ""],
  ["typeset dashes", /[\u2010-\u2015−]/, "-"],
  // Word and PowerPoint write their own arrow, from a private range.
  ["typeset arrows", /[→⟶➔\uf0e0]/, "->"],
  ["typeset arrows", /[←⟵]/, "<-"],
  ["typeset symbols", /[≤⩽]/, "<="],
  ["typeset symbols", /[≥⩾]/, ">="],
  ["typeset symbols", /≠/, "<>"],
  ["typeset symbols", /[×∗⋆]/, "*"],
  ["typeset symbols", /ˆ/, "^"],
  ["typeset symbols", /[˜∼]/, "~"],
  ["typeset symbols", /∣/, "|"],
  ["typeset symbols", /[⁄∕]/, "/"],
  ["typeset symbols", /∷/, "::"],
  ["typeset symbols", /≔/, ":="],
  ["typeset symbols", /∧/, "&&"],
  ["typeset symbols", /∨/, "||"],
  ["ligatures", /[ﬀ-ﬆ]/, decomposed],
  ["full-width characters", /[！-～]/, decomposed],
  ["mathematical letters", /[ℎ\u{1d400}-\u{1d6a3}\u{1d7ce}-\u{1d7ff}]/u, decomposed],
];

/** A carriage return is legal only before a line feed. */
const UNUSUAL = /[^\0-\x7f]|\r(?![\r\n])/gu;
/** TeX sets a backtick as an opening quote. */
const VARIANT_TAG = /‘[A-Z](?!['’‘])/y;

function replacementAt(text: string, from: number, character: string): Replacement | undefined {
  const found = LOOKALIKES.find(([, characters]) => characters.test(character));
  // The compiler lets a byte-order mark through at the very start.
  if (!found || (from === 0 && character === "\ufeff")) return undefined;
  const [name, , plain] = found;
  VARIANT_TAG.lastIndex = from;
  const insert = VARIANT_TAG.test(text) ? "`" : typeof plain === "string" ? plain : plain(character);
  return { from, to: from + character.length, insert, name };
}

/** The text with the lookalikes of single characters made plain, so that every offset still holds. */
export const plainInPlace = (text: string): string =>
  text.replace(UNUSUAL, (character, from: number) => {
    const plain = replacementAt(text, from, character)?.insert;
    return plain?.length === character.length ? plain : character;
  });

/** A word processor curls only the closing quote of a string that follows a bracket. */
const HALF_CURLED = /"[^"“”\n]*”[^"\n]*$/my;

function isHalfCurled(text: string, from: number): boolean {
  HALF_CURLED.lastIndex = from;
  return HALF_CURLED.test(text);
}

/** The lexemes that are not the free text of a string or comment, as they will be once plain. */
function* codeIn(text: string): Iterable<Lexeme> {
  const plain = plainInPlace(text);
  // Only a string or comment that opens with a lookalike can end with one, or hold one that must be made plain.
  const asWritten = { text, delimiter: undefined };
  const typeset = {
    comment: { text: text.replaceAll("∗", "*"), delimiter: /^(\(∗|∗\))$/ },
    string: { text: plain, delimiter: /^\\[“”]$/ },
  };
  const state = startOfCode();
  let inside: { text: string; delimiter: RegExp | undefined } = asWritten;
  for (let from = 0; from < text.length; ) {
    const wasInCode = isInCode(state);
    const lexeme = readLexeme(wasInCode ? plain : inside.text, from, state);
    const piece = text.slice(from, lexeme.to);
    if (wasInCode && !isInCode(state)) {
      const isPlain = piece === plain.slice(from, lexeme.to) && !isHalfCurled(text, from);
      inside = isPlain ? asWritten : lexeme.kind === "comment" ? typeset.comment : typeset.string;
    }
    if (wasInCode || isInCode(state) || inside.delimiter?.test(piece)) yield lexeme;
    from = lexeme.to;
  }
}

/**
 * Undoes typesetting in a program or a signature: curly quotes, arrows, ligatures, special spaces and the like.
 * What strings and comments say is left alone, and so are line numbers, unless a line break is a lookalike.
 */
export function typographyEdits(text: string): Replacement[] {
  const candidates = [...text.matchAll(UNUSUAL)].flatMap(
    ({ 0: character, index }) => replacementAt(text, index, character) ?? [],
  );
  if (candidates.length === 0) return [];
  return [...codeIn(text)].flatMap((lexeme) => tokensIn(candidates, lexeme));
}
