import { positionOf } from "../../../src/syntax/span.ts";
import type { Token } from "../../../src/syntax/tokens.ts";
import type { Scanned, Unscanned } from "../language.ts";
import { countLinesOfCode } from "../lines.ts";
import type { Skipped } from "../source-file.ts";
import { markdownBlocks, notebookBlocks } from "./code-blocks.ts";
import { compiler, unlessAborted } from "./compiler.ts";

const MOST_CHARACTERS = 60_000;

/** What ocamllex, ocamlyacc and Menhir write, wherever their grammar has gone. */
const GENERATED = /__ocaml_lex_tables|Parsing\.yyparse|MenhirBasics|_menhir_env|^# \d+ "[^"]+\.ml[ly]"/m;

/** Names that only UCSD's CSE 130 homework uses. The test set solves the same problems. */
const HOMEWORK_NAME =
  /\b(digitsOfInt|additivePersistence|wwhile|sqsum|sepConcat|padZero|bigAdd|mulByDigit|bigMul|buildCosine)\b/;

export const isIdentifier = ({ kind }: Token): boolean => kind === "name" || kind === "capitalised";

export const identifiersIn = (tokens: readonly Token[]): string[] =>
  tokens.filter(isIdentifier).map(({ text }) => text);

function codeIn(path: string, text: string): string {
  if (path.endsWith(".ml")) return text;
  // Tutorials show broken code and fragments on purpose, so each block stands or falls alone.
  return (path.endsWith(".md") ? markdownBlocks(text) : notebookBlocks(text))
    .map((block) => block.trim())
    .filter((block) => !compiler.outline(block).error)
    .flatMap((block) => {
      const last = compiler.tokens(block).at(-1);
      return last ? [last.text === ";;" ? `${block}\n` : `${block}\n;;\n`] : [];
    })
    .join("\n");
}

export function scanOcaml(file: Unscanned): Scanned | Skipped {
  return unlessAborted(() => {
    const text = codeIn(file.path, file.text);
    if (GENERATED.test(text)) return { reason: "generated" };
    if (text.length > MOST_CHARACTERS) return { reason: "too large" };
    if (file.origin !== "sp14" && HOMEWORK_NAME.test(text)) return { reason: "test material" };
    const { error } = compiler.outline(text);
    if (error) {
      return {
        reason: "does not parse",
        detail: `line ${positionOf(text, error.from).line}: ${error.message()}`,
      };
    }
    const tokens = compiler.tokens(text);
    if (tokens.length === 0) return { reason: "no code" };
    return { text, identifiers: identifiersIn(tokens), linesOfCode: countLinesOfCode(text, tokens) };
  });
}
