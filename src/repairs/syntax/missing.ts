import { insertAt, quote } from "../../syntax/place.ts";
import type { Token } from "../../syntax/tokens.ts";
import type { Guess, NamedGuess } from "../guess.ts";
import { endsValue, isCloser, isInfix, type Open } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

// A construct that lacks one of its parts.

function letName(stumble: Stumble, token: Token): string {
  const [first, second] = [stumble.beside(token, 1), stumble.beside(token, 2)];
  const name = first?.text === "rec" ? second : first;
  return `The ${name?.kind === "name" ? quote(stumble.text.slice(token.from, name.to)) : "`let`"} on line ${stumble.line(token)}`;
}

const FORMS: Record<string, string> = {
  if: "if … then … else …",
  match: "match … with | pattern -> …",
  try: "try … with | pattern -> …",
  for: "for i = … to … do … done",
  while: "while … do … done",
  fun: "fun x -> …",
};

/** Says that a construct lacks the word that it awaits. */
export function lackOf(stumble: Stumble, { token, awaits, part }: Open): string {
  if (isCloser(awaits)) return `${stumble.The(token)} has no matching \`${awaits}\`.`;
  if (awaits === "in")
    return `${letName(stumble, token)} has no \`in\`. Inside a definition, every \`let\` is followed by \`in\` and the code that uses the name.`;
  if (awaits === "=")
    return `${letName(stumble, token)} has no \`=\` after its name and parameters. The form is \`let name parameters = …\`.`;
  if (part === "pattern")
    return `A case of ${stumble.the(token)} has no \`->\` after its pattern. Each case has the form \`| pattern -> result\`.`;
  return `${stumble.The(token)} has no \`${awaits}\`. The form is \`${FORMS[token.text]}\`.`;
}

const WANTS: [RegExp, string][] = [
  [/^in$/, "After `in` comes the code that uses the name."],
  [/^=$/, "A definition needs a value after its `=`."],
  [/^->$/, "An arrow is followed by the result."],
  [/^(then|else)$/, "Each branch of an `if` needs a value."],
  [/^(if|while|when)$/, "It needs a condition."],
  [/^match$/, "It needs a value to match."],
  [/^(let|rec|and)$/, "It must be followed by a name."],
  [/^(\||with|function)$/, "It must be followed by a case: `pattern -> result`."],
  [/^,$/, "A comma stands between two items."],
];

export const wantAfter = (token: Token): string | undefined =>
  WANTS.find(([word]) => word.test(token.text))?.[1] ??
  (isInfix(token) ? "An operator needs a value on each side." : undefined);

/** What can be said of code that breaks off, even if no few edits mend it. */
export function* unfinished(stumble: Stumble): Iterable<Guess> {
  const [last, refused] = [stumble.token(-1), stumble.token()];
  const want = last?.kind === "symbol" && stumble.isAtEnding ? wantAfter(last) : undefined;
  const said = (hint: string): Guess => ({ hint, cost: 2, isEvident: true });
  if (last && want) yield said(`Nothing stands between ${stumble.the(last)} and ${stumble.here}. ${want}`);
  else if (stumble.unfinished && stumble.isAtEnding) yield said(lackOf(stumble, stumble.unfinished));
  else if (refused && isInfix(refused) && !endsValue(last))
    yield said(`${stumble.The(refused)} has no value on its left.`);
  else if (refused && stumble.isAtEnding && refused.text !== ";;")
    yield said(
      `${stumble.The(refused)} belongs to nothing: no construct that is open there takes it. Check where brackets close, and for a \`;\` or \`;;\` that ends the code before it.`,
    );
}

/** When nothing else can be said. */
export const lastResort = (stumble: Stumble): NamedGuess => ({
  rule: "unfinished",
  hint: `OCaml cannot go on at ${stumble.here}: it cannot follow the code before it.`,
  cost: 2,
  isEvident: true,
});

/** A blank stands for a value, so no sketch can show that a type is missing. */
export function* missingType(stumble: Stumble): Iterable<Guess> {
  const last = stumble.token(-1);
  const isDeclaration = /^(type|exception)$/.test(stumble.tokens[0]?.text ?? "");
  const isInType = isDeclaration || stumble.word(-3) === ":" || (last?.text === ":" && stumble.patternOwner);
  if (!last || !isInType || !/^(:|of|\*|->)$/.test(last.text)) return;
  if (!stumble.isAtEnding && !/^[;=*]$/.test(stumble.word())) return;
  yield { hint: `A type is missing after ${stumble.the(last)}.`, place: last, cost: -1, isEvident: true };
}

/** `let x =-1`. */
export function* fusedEquals(stumble: Stumble): Iterable<Guess> {
  const refused = stumble.token();
  if (!refused || !/^=[^=>]/.test(refused.text)) return;
  yield {
    hint: `On line ${stumble.line(refused)}, \`${refused.text}\` is read as one operator, since no space parts it.`,
    title: "Put a space after the `=`",
    edits: [insertAt(refused.from + 1, " ")],
    cost: 0,
  };
}
