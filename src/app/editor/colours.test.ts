import { highlightTree } from "@lezer/highlight";
import { expect, it } from "vitest";
import { highlighter, ocaml } from "./colours.ts";

function coloured(source: string): string[] {
  const pieces: string[] = [];
  highlightTree(ocaml.parser.parse(source), highlighter, (from, to, style) => {
    pieces.push(`${style.replace("cm-", "")} ${source.slice(from, to)}`);
  });
  return pieces;
}

it.each([
  [`'"' x`, [`string '"'`]],
  ['{id|a "\n\n|} b|id} x', ['string {id|a "', "string |} b|id}"]],
  ['(* "*)" (* a *)\n b *) x', ['comment (* "*)" (* a *)', "comment  b *)"]],
  [`(* it's '"' *) x`, [`comment (* it's '"' *)`]],
  ["(*) x *) ( * )", ["comment (*) x *)"]],
  ['"a\\\n b\\\\" x', ['string "a\\', 'string  b\\\\"']],
  ["for value : 'a = x' to 0x1F", ["keyword for", "keyword to", "number 0x1F"]],
])("colours %j, and what follows it", (source, pieces) => {
  expect(coloured(`${source}\nlet n = 1.5e-3`)).toEqual([...pieces, "keyword let", "number 1.5e-3"]);
});
