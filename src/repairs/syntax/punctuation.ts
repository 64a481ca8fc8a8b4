import { overwrite } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import type { Stumble } from "./stumble.ts";

/** A `,`, `:` or `=` for its counterpart, in a type or a record. */
export function* wrongPunctuation(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  if (!refused) return;
  const line = stumble.line(refused);
  const before = stumble.tokens.slice(0, stumble.at);
  const isDeclaring = /^(type|exception)$/.test(
    before.findLast(({ text }) => /^(type|exception|let)$/.test(text))?.text ?? "",
  );
  const opener = stumble.open.at(-1)?.token.text;
  const change = (hint: string, code: string, token = refused): Guess => ({
    hint,
    title: `Write \`${code.trim()}\` for \`${token.text}\``,
    edits: [overwrite(token, code)],
    cost: 0.2,
  });
  if (isDeclaring && opener === "{") {
    if (refused.text === ",")
      yield change(`The fields of a record are separated by \`;\`, not by the comma on line ${line}.`, ";");
    if (refused.text === "=")
      yield change(`In a record's type, as on line ${line}, a field is followed by \`:\` and its type.`, ":");
  } else if (isDeclaring && /^[,)]$/.test(refused.text)) {
    const comma = refused.text === "," ? refused : before.findLast(({ text }) => text === ",");
    if (comma)
      yield change(
        `In a type, the parts of a tuple are joined by \`*\`, not by the comma on line ${line}.`,
        " *",
        comma,
      );
  } else if (opener === "{" && stumble.word(-1) === ":") {
    const hint = `On line ${line}, a field is given its value with \`=\`. A \`:\` gives a type.`;
    yield change(hint, " =", stumble.token(-1));
  } else if (
    opener === "(" &&
    /^[,:]$/.test(refused.text) &&
    stumble.patternOwner &&
    stumble.word(-2) === ":"
  ) {
    const hint = `An annotation inside a tuple needs parentheses of its own, as in \`((x : int), (y : int))\`: see line ${line}.`;
    yield { hint, cost: 0.2, isEvident: true };
  }
}
