import { Checker } from "../../../src/project/checker.ts";
import { Program } from "../../../src/project/program.ts";
import type { Definition } from "../../../src/syntax/definition.ts";
import { tokenIndexAt } from "../../../src/syntax/tokens.ts";
import type { Skipped } from "../source-file.ts";
import { compiler, unlessAborted } from "./compiler.ts";
import { definedBy, type Name, usedBy } from "./names.ts";
import { identifiersIn } from "./scan.ts";

export interface Piece {
  source: string;
  identifiers: string[];
  tokens: number;
  definitions: number;
}

const FEWEST_TOKENS = 20;
const MOST_TOKENS = 400;

/** An exercise left to do has any type at all, and teaches nothing. */
const PLACEHOLDER =
  /failwith\s*\(?"[^"]*(todo|tbd|to be (written|implemented)|not (yet )?implemented|unimplemented|is missing|[aà] (faire|compl))|\braise\s+\(?(todo|not_?implemented|unimplemented)\b|"replace this string/i;

const sizeOf = (definitions: readonly Definition[]): number =>
  definitions.reduce((sum, { tokens }) => sum + tokens.length, 0);

function checks(definitions: readonly Definition[], checker: Checker): boolean {
  let scope = checker.compiler.initialScope;
  for (const definition of definitions) {
    const checked = checker.check(scope, definition);
    if (checked.error) return false;
    scope = checked.addTo(scope);
  }
  return true;
}

/** Only a bare expression needs the `;;` before it. Authors who write it everywhere keep it. */
function joined(program: Program, definitions: readonly Definition[]): string {
  const texts = definitions.map((definition, index) => {
    // A trailing `;` would swallow the next `let`, or be read as the start of `;;`.
    if (definition.tokens.at(-1)?.text === ";") return `${definition.text}\n;;`;
    const hadTerminator = program.tokens[tokenIndexAt(program.tokens, definition.to)]?.text === ";;";
    return definition.text + (hadTerminator || definitions[index + 1]?.kind === "expression" ? ";;" : "");
  });
  return `${texts.join("\n\n")}\n`;
}

const pieceOf = (source: string, definitions: readonly Definition[]): Piece => ({
  source,
  identifiers: identifiersIn(definitions.flatMap(({ tokens }) => tokens)),
  tokens: sizeOf(definitions),
  definitions: definitions.length,
});

const union = (groups: readonly (readonly Definition[])[]): Definition[] =>
  [...new Set(groups.flat())].sort((a, b) => a.from - b.from);

/** Each definition that checks with what it needs, in source order and ending with it. */
function closuresIn(program: Program): Definition[][] {
  // Shared, so that a definition is checked once however many others need it.
  const checker = new Checker(compiler);
  const providers = new Map<Name, Definition[]>();
  const openings: Definition[][] = [];
  const closures: Definition[][] = [];
  for (const definition of program.definitions) {
    const needs = [...usedBy(definition)].map((name) => providers.get(name) ?? []);
    const bare = union([...needs, [definition]]);
    // Only the compiler knows what an `open` brings, so it is added where the cut fails without it.
    const attempts = openings.length > 0 ? [bare, union([bare, ...openings])] : [bare];
    const isUsable = !PLACEHOLDER.test(definition.text) && definition.tokens[0]?.text !== "external";
    const closure = attempts.find((each) => isUsable && sizeOf(each) <= MOST_TOKENS && checks(each, checker));
    for (const name of definedBy(definition)) {
      if (closure) providers.set(name, closure);
      else providers.delete(name);
    }
    if (!closure) continue;
    if (definition.kind === "open" || definition.kind === "include") openings.push(closure);
    else closures.push(closure);
  }
  return closures;
}

const endsInCode = (closure: readonly Definition[]): boolean =>
  ["let", "expression", "module"].includes(closure.at(-1)?.kind ?? "");

function piecesOf(program: Program): Piece[] {
  return (
    closuresIn(program)
      .filter((closure) => endsInCode(closure) && sizeOf(closure) >= FEWEST_TOKENS)
      // Of near-duplicates the first is kept, and a function with its use teaches more than it does alone.
      .sort((a, b) => b.length - a.length)
      .map((closure) => pieceOf(joined(program, closure), closure))
  );
}

function wholeOf({ source, definitions }: Program): Piece[] {
  const isUsable =
    definitions.length > 0 && !PLACEHOLDER.test(source) && checks(definitions, new Checker(compiler));
  return isUsable ? [pieceOf(`${source.trim()}\n`, definitions)] : [];
}

export type Cutting = "whole" | "pieces" | "both";

/** The self-contained programs in a file. Each checks against the standard library alone. */
export function cutFile(text: string, cutting: Cutting): Piece[] | Skipped {
  return unlessAborted(() => {
    const program = new Program(compiler, text);
    return [
      ...(cutting === "pieces" ? [] : wholeOf(program)),
      ...(cutting === "whole" ? [] : piecesOf(program)),
    ];
  });
}
