import { insertAt, overwrite } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isItem, startsStatement } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// Where definitions and statements begin and end.

/** `let x = 1 in` among the definitions of a file. */
export function* inAtTopLevel(stumble: Stumble): Iterable<Guess> {
  const [last, refused, next] = [stumble.token(-1), stumble.token(), stumble.token(1)];
  const [outermost] = stumble.open;
  if (!outermost || stumble.unfinished) return;
  const dangling =
    outermost.token === last &&
    last.text === "in" &&
    /^(|;;|type|open|module|exception)$/.test(stumble.word());
  const token = dangling ? last : refused?.text === "in" && endsValue(last) ? refused : undefined;
  if (!token) return;
  const removal = { title: "Remove the `in`", edits: [stumble.remove(token)] };
  if (dangling || !next || next.text === ";;") {
    const hint = `${stumble.The(token)} has nothing to lead to. A definition at the top level of a file ends without \`in\`.`;
    yield { hint, ...removal, cost: 0.2, isEvident: true };
  } else if (isItem(stumble.open, outermost)) {
    const hint = `${stumble.The(token)} has no \`let\` of its own: ${stumble.the(outermost.token)} is a top-level definition, which takes no \`in\`. To be read as \`let … in …\`, it needs \`;;\` before it.`;
    const before = stumble.beside(outermost.token, -1);
    yield { hint, cost: 0.8, isEvident: true };
    if (next.text === "let") yield { hint, ...removal, cost: 0.4 };
    if (before)
      yield {
        hint,
        title: "End the previous definition with `;;`",
        edits: [stumble.append(before, ";;")],
        cost: 0.3,
      };
  } else {
    yield {
      hint: `${stumble.The(token)} has no \`let\` of its own: every \`let\` before it already has its \`in\`.`,
      ...removal,
      cost: 0.8,
      isEvident: true,
      needsTypes: true,
    };
  }
}

/** A statement that follows a finished expression with nothing in between. */
export function* missingSeparator(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  if (!last || !refused || !endsValue(last) || stumble.patternOwner) return;
  const isAfterLoop = last.text === "done" && refused.kind !== "symbol";
  if (!startsStatement(refused) && !isAfterLoop) return;
  const first = stumble.open[0]?.token;
  if (
    !stumble.unfinished &&
    stumble.startsLine(refused) &&
    stumble.column(refused) <= (first ? stumble.margin(first) : 0)
  ) {
    const hint = `Line ${stumble.line(refused)} begins something new, but OCaml reads it as part of the code before it. Around an expression at the top level, \`;;\` is needed.`;
    yield {
      hint,
      title: `Add \`;;\` at the end of line ${stumble.line(last)}`,
      edits: [stumble.append(last, ";;")],
      cost: 0.1,
    };
  }
  const hint = `${stumble.The(refused)} comes right after a finished expression. Two statements need \`;\` between them, and an argument like this needs parentheses.`;
  yield { hint, cost: 1.8, isEvident: true };
  const cost = stumble.startsLine(refused) ? 0.7 : 1.3;
  yield {
    hint,
    title: `Add \`;\` before ${stumble.the(refused)}`,
    edits: [stumble.append(last, ";")],
    cost,
    needsTypes: cost > 1,
  };
  if (refused.text === "if" && stumble.open.at(-1)?.part === "then") {
    const lacksElse = `${stumble.The(refused)} comes right after the branch of another \`if\`, with no \`else\` between them.`;
    yield { hint: lacksElse, title: "Write `else if`", edits: [insertAt(refused.from, "else ")], cost: 0.3 };
  }
  const lineEnd = stumble.tokens.findLast(
    (token) => stumble.line(token) === stumble.line(refused) && endsValue(token),
  );
  if (lineEnd && lineEnd.from > refused.from && !stumble.startsLine(refused)) {
    const edits = [insertAt(refused.from, "("), insertAt(lineEnd.to, ")")];
    yield {
      hint,
      title: `Put parentheses around the \`${refused.text}\``,
      edits,
      cost: 0.9,
      needsTypes: true,
    };
  }
}

/** `let x = 1;` before the next definition, which makes that a local `let`. */
export function* semicolonBeforeDefinition(stumble: Stumble): Iterable<Guess> {
  const open = stumble.unfinished;
  const before = open && stumble.beside(open.token, -1);
  const first = stumble.open[0]?.token;
  if (
    open?.awaits !== "in" ||
    before?.text !== ";" ||
    !first ||
    stumble.column(open.token) > stumble.margin(first)
  )
    return;
  yield {
    hint: `${stumble.The(before)} joins statements, so the \`let\` after it is read as part of the same definition. A definition ends with \`;;\`, or with nothing.`,
    title: "Remove the `;`",
    edits: [stumble.remove(before)],
    cost: 0,
  };
}

/** `;;` in the middle of a definition. */
export function* earlyEnd(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  if (refused?.text !== ";;" || !stumble.token(1)) return;
  const hint = `${stumble.The(refused)} ends the whole definition, which is not finished yet. Inside one, use \`in\` after a \`let\` and \`;\` between statements.`;
  for (const code of stumble.unfinished?.awaits === "in" ? [" in", ";"] : [";"])
    yield {
      hint,
      title: `Write \`${code.trim()}\` for \`;;\``,
      edits: [overwrite(stumble.remove(refused), code)],
      cost: 0.2,
      needsTypes: true,
    };
  yield { hint, title: "Remove the `;;`", edits: [stumble.remove(refused)], cost: 0.4, needsTypes: true };
}

/** The rest of a definition, after a `;;` that came too early. */
export function* cutOffTail(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  if (!refused || stumble.at > 0 || !/^(else|then|in|with|and|\|)$/.test(refused.text)) return;
  const hint = `A definition cannot begin with ${stumble.the(refused)}. If it continues the code above, that must not end with \`;;\`.`;
  yield { hint, cost: 0.6, isEvident: true };
}
