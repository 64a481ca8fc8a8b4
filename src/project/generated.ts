import { isToken, lexemesOf } from "../syntax/lexer.ts";
import { type Span, textOf } from "../syntax/span.ts";

// Programs that define what ocamllex and the parser generators would, with the types that their input states.

/** From a `.mll` file: its header, a function for each rule, and its trailer. */
export function lexerFrom(text: string): string {
  const outer: (Span & { isCode?: boolean })[] = [];
  let [depth, start] = [0, 0];
  for (const lexeme of lexemesOf(text)) {
    const word = lexeme.kind === "symbol" ? textOf(text, lexeme) : "";
    if (word.startsWith("{") && depth++ === 0) start = lexeme.from + 1;
    else if (word.endsWith("}") && --depth === 0)
      outer.push({ from: start, to: lexeme.to - 1, isCode: true });
    else if (depth === 0 && isToken(lexeme) && lexeme.kind !== "other") outer.push(lexeme);
  }
  const codeOf = (piece: (typeof outer)[number] | undefined): string =>
    piece?.isCode ? textOf(text, piece) : "";
  const words = outer.map((piece) => (piece.isCode ? "{}" : textOf(text, piece))).join(" ");
  const rules = [...words.matchAll(/(?:^| )(?:rule|and) ([\w' ]+) = (?:parse|shortest)\b/g)].map(
    ([, head]) => `let ${head} (_ : Lexing.lexbuf) = assert false`,
  );
  const trailer = outer.at(-2)?.isCode ? codeOf(outer.at(-1)) : "";
  return [codeOf(outer[0]), ...rules, trailer].join("\n;;\n");
}

const CODE_OR_COMMENT = /%\{[\s\S]*?%\}|\/\*[\s\S]*?\*\/|\(\*[\s\S]*?\*\)|\/\/.*|"(?:[^"\\\n]|\\.)*"/g;
/** A type stands between `<` and the first `>` that is not an arrow's or a variant's. */
const DECLARATION = /%(token|start|type)\s*(?:<((?:->|\[>|[^>])*)>)?([^%]*)/g;

/** What Menhir adds under some of its options. */
export const PARSER_EXTRAS = ["Incremental", "MenhirInterpreter", "Make"];

/** From a `.mly` file: the type of tokens, and a function for each start symbol. */
export function parserFrom(text: string): string {
  const opens: string[] = [];
  const [declarations = ""] = text
    .replace(CODE_OR_COMMENT, (code) => {
      if (code.startsWith("%{"))
        opens.push(...(code.match(/(?<=^\s*|%\{\s*|;;\s*)open!? +[A-Z][\w'.]*/gm) ?? []));
      return " ";
    })
    .split("%%");
  const declared = [...declarations.matchAll(DECLARATION)].flatMap(([, keyword, type, names = ""]) =>
    (names.replace(/\[@[^\]]*\]/g, "").match(/[A-Za-z_][\w']*/g) ?? []).map((name) => ({
      keyword,
      type,
      name,
    })),
  );
  const tokens = declared
    .filter(({ keyword }) => keyword === "token")
    .map(({ name, type }) => (type ? `${name} of (${type})` : name));
  const starts = declared
    .filter(({ keyword }) => keyword === "start")
    .map(({ name }) => {
      const type = declared.find((each) => each.name === name && each.type)?.type ?? "_";
      return `let ${name} : (Lexing.lexbuf -> token) -> Lexing.lexbuf -> (${type}) = assert false`;
    });
  return [...opens, `type token = | ${tokens.join(" | ")}`, "exception Error", ...starts].join("\n");
}
