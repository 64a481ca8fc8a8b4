import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checker } from "../analysis/testing.ts";
import { isInCode, isToken, type Lexeme, lexemesOf, readLexeme, startOfCode } from "./lexer.ts";

const { compiler } = checker;

/** Each token as `kind:text`, in the kinds that both lexers know. */
function ours(text: string): string[] {
  const tokens: Lexeme[] = [];
  const state = startOfCode();
  for (let from = 0; from < text.length; ) {
    const goesOn = !isInCode(state);
    const lexeme = readLexeme(text, from, state);
    const last = tokens.at(-1);
    if (isToken(lexeme) && goesOn && last) last.to = lexeme.to;
    else if (isToken(lexeme)) tokens.push({ ...lexeme });
    from = lexeme.to;
  }
  return tokens.map(({ kind, from, to }) => {
    const word = text.slice(from, to);
    const isSymbol = kind === "keyword" || word === "_" || word.startsWith("{%");
    return `${isSymbol ? "symbol" : kind}:${word}`;
  });
}

const KINDS: Record<string, string> = { capitalised: "name", int: "number", float: "number" };

const theirs = (text: string): string[] =>
  compiler.tokens(text).map(({ kind, text }) => `${KINDS[kind] ?? kind}:${text}`);

const PIECES = [
  ...String.raw`(* *) (*) " \" \\ ' '"' '\'' '\n' '\065' '' {| |} {id| |id} {%e| {%e.f id| a' x B _ let and for value`.split(
    " ",
  ),
  ..."mod 0 1 0x1F 0b1 0o7 1e 1. p L e + - * . : ; | < > = ! ~ ? # @ % & $ ^ / , ` ( ) [ ] { }".split(" "),
  " ",
  "\n",
  "\r\n",
];

describe("the lexer", () => {
  it("agrees with the compiler's on any text that the compiler can read", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12, size: "max" }), (text) => {
        const expected = theirs(text);
        fc.pre(!expected.some((token) => token.startsWith("illegal:")));
        expect(ours(text)).toEqual(expected);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it("agrees with it on the seed programs", () => {
    const folder = new URL("../../seeds/", import.meta.url);
    const names = readdirSync(folder).filter((name) => name.endsWith(".ml"));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const text = readFileSync(new URL(name, folder), "utf8");
      expect(ours(text), name).toEqual(theirs(text));
    }
  });

  it("covers any text, with no empty lexeme", () => {
    const unit = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 2 }));
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const pieces = [...lexemesOf(text)].map(({ from, to }) => text.slice(from, to));
        expect(pieces.join("")).toBe(text);
        expect(pieces).not.toContain("");
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
