import { enclose } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

/** An `else` after a branch of several statements, or after one that swallows what follows. */
export function* ungroupedBranch(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!last || refused?.text !== "else" || (!endsValue(last) && last.text !== ";")) return;
  const thens = stumble.tokens.slice(0, stumble.at).filter(({ text }) => text === "then");
  for (const [index, start] of thens.reverse().slice(0, 2).entries()) {
    const branch = stumble.since(start);
    const [first] = branch;
    const semicolon = branch.findLast((token) => token.text === ";" && token !== last);
    const inner = branch.find(({ text }) => /^(match|try|fun|function)$/.test(text));
    if (!first || (!semicolon && !inner)) continue;
    const cause = semicolon
      ? `${stumble.The(semicolon)} ends the whole \`if\``
      : `${stumble.The(inner ?? first)} reaches as far as it can`;
    yield {
      hint: `${cause}, so ${stumble.the(refused)} belongs to nothing. Such a branch needs \`begin … end\` or parentheses.`,
      title: "Group the branch with `begin … end`",
      edits: enclose({ from: first.from, to: last.to }, "begin ", " end"),
      cost: 0.1 + index,
    };
  }
}
