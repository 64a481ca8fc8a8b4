import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue, startsValue } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// An `else`, a `|` or a `->` that belongs to nothing.

export function* strayElse(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!last || refused?.text !== "else" || (!endsValue(last) && last.text !== ";")) return;
  const thens = stumble.tokens.slice(0, stumble.at).filter(({ text }) => text === "then");
  const elses = stumble.tokens.slice(0, stumble.at).filter(({ text }) => text === "else");
  const keyword = thens.at(-1);
  if (!keyword || elses.length >= thens.length) {
    const why = keyword ? "every `if` before it already has its `else`" : "there is no `if … then` before it";
    yield { hint: `${stumble.The(refused)} belongs to no \`if\`: ${why}.`, cost: 1.4, isEvident: true };
    return;
  }
  if (last.text === ";") {
    const hint = `${stumble.The(last)} ends the whole \`if\`, so the \`else\` after it belongs to nothing.`;
    yield {
      hint,
      title: "Remove the `;` before `else`",
      edits: [stumble.remove(last)],
      cost: 0,
      isEvident: true,
    };
  }
  for (const [index, start] of thens.reverse().slice(0, 2).entries()) {
    const branch = stumble.since(start);
    const [first] = branch;
    const semicolon = stumble
      .gapsSince(start)
      .findLast(({ after }) => after?.text === ";" && after !== last)?.after;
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
  const closer =
    last.text === ")" && !stumble.unfinished && stumble.open.at(-1)?.part !== "then" ? last : undefined;
  if (closer)
    yield {
      hint: `${stumble.The(refused)} has no open \`if\` to belong to. Check where the parentheses before it close.`,
      cost: 2,
      isEvident: true,
    };
}

export function* strayThen(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  if (refused?.text !== "then" || stumble.open.some(({ awaits }) => awaits === "then")) return;
  const hint = `${stumble.The(refused)} has no \`if\` of its own. The form is \`if … then … else if … then … else …\`.`;
  yield { hint, cost: 1, isEvident: true };
  const before = stumble.tokens.slice(0, stumble.at);
  const short = before.findLast(({ text }) => /^(elif|elsif|elseif)$/.test(text));
  if (short) {
    const edits = [overwrite(short, "else if")];
    yield {
      hint: `OCaml has no ${quote(short.text)} (line ${stumble.line(short)}): it is written as two words.`,
      title: "Write `else if`",
      edits,
      cost: -0.5,
      isEvident: true,
    };
  }
  const start = before.findLast(({ text }) => /^(else|->|in|then)$/.test(text));
  if (start)
    yield {
      hint,
      title: `Add \`if\` after ${stumble.the(start)}`,
      edits: [stumble.append(start, "if")],
      cost: 0.4,
    };
}

/** A case that no `|` parts from the one before. */
export function* missingBar(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  const cases = stumble.open.findLast(({ part }) => part === "cases");
  if (!refused || !cases || !/^(->|_|when)$/.test(refused.text) || stumble.patternOwner) return;
  const arrow = stumble.since(cases.token).findLast(({ text }) => text === "->");
  for (const { before, after, endsLine } of arrow ? stumble.gapsSince(arrow).slice(0, 8) : []) {
    if (!after) continue;
    const hint = `The case on line ${stumble.line(stumble.token() ?? after)} does not begin with \`|\`, so it is read as part of the case before it.`;
    if (/^(;|,|\|\|)$/.test(after.text))
      yield {
        hint,
        title: `Write \`|\` for \`${after.text}\``,
        edits: stumble.startsLine(stumble.beside(after, 1) ?? after)
          ? [stumble.remove(after), insertAt(stumble.beside(after, 1)?.from ?? after.to, "| ")]
          : [overwrite(after, after.from === before.to ? " |" : "|")],
        cost: 0.3,
      };
    else if (startsValue(after))
      yield {
        hint,
        title: "Add `|` before the case",
        edits: [insertAt(after.from, "| ")],
        cost: endsLine ? 0.1 : 1.1,
        needsTypes: !endsLine,
      };
  }
}

/** Cases with no `match` or `function` to belong to. */
export function* casesWithoutMatch(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!last || (refused?.text !== "|" && refused?.text !== "->")) return;
  const lambda = stumble.open.findLast(({ token }) => token.text === "fun");
  if (refused.text === "|" && lambda) {
    const hint = `${stumble.The(lambda.token)} can have only one case. A function with several cases is written with \`function\`.`;
    yield {
      hint,
      title: "Write `function` for `fun`",
      edits: [overwrite(lambda.token, "function")],
      cost: 0.2,
      isEvident: lambda.token === last,
    };
  }
  const bracket = stumble.open.findLastIndex(({ awaits }) => awaits !== "" && awaits !== "in");
  if (stumble.patternOwner) return;
  if (
    refused.text === "|" &&
    !stumble.open.slice(Math.max(0, bracket)).some(({ part }) => part === "cases")
  ) {
    const hint = `${stumble.The(refused)} begins a case, but no \`match … with\` or \`function\` is open there.`;
    yield {
      hint: endsValue(last) ? `${hint} A logical “or” is \`||\`.` : hint,
      cost: last.text === "=" ? 0.5 : 1.5,
      isEvident: true,
    };
    if (endsValue(last))
      yield {
        hint: `A single \`|\`, as on line ${stumble.line(refused)}, parts the cases of a \`match\`. A logical “or” is \`||\`.`,
        title: "Write `||`",
        edits: [overwrite(refused, "||")],
        cost: 0.3,
        needsTypes: true,
      };
    const parameter = stumble.token(-2);
    if (last.text === "=" && parameter?.kind === "name")
      yield {
        hint,
        title: `Add \`match ${parameter.text} with\``,
        edits: [stumble.append(last, `match ${parameter.text} with`)],
        cost: 0.3,
        needsTypes: true,
      };
    if (last.text === "=")
      yield {
        hint,
        title: "Add `function`",
        edits: [stumble.append(last, "function")],
        cost: 0.5,
        needsTypes: true,
      };
  }
  if (refused.text !== "->" || !endsValue(last)) return;
  const hint = `${stumble.The(refused)} belongs to nothing. An arrow follows the parameters of a \`fun\`, or the pattern of a case.`;
  yield { hint, cost: 1.6, isEvident: true };
  const start = stumble.tokens
    .slice(0, stumble.at)
    .findLast(({ kind, text }) => kind === "symbol" && /^(=|\(|in|->)$/.test(text));
  const first = start && stumble.beside(start, 1);
  if (first)
    yield { hint, title: "Add `fun`", edits: [insertAt(first.from, "fun ")], cost: 0.8, needsTypes: true };
  if (first)
    yield {
      hint,
      title: "Add `function`",
      edits: [insertAt(first.from, "function ")],
      cost: 1.2,
      needsTypes: true,
    };
}
