import type { Token } from "../../syntax/tokens.ts";

/** A construct that has begun and not ended. */
export interface Open {
  token: Token;
  /** The word or bracket that it waits for. Empty once it could end at any time. */
  awaits: string;
  /** Which part of it is being read. */
  part: "head" | "body" | "pattern" | "cases" | "then" | "else";
}

export const BRACKETS: Record<string, string> = {
  "(": ")",
  "[": "]",
  "[|": "|]",
  "{": "}",
  begin: "end",
  struct: "end",
  sig: "end",
  object: "end",
};

const HEADS: Record<string, string> = {
  ...BRACKETS,
  let: "=",
  if: "then",
  match: "with",
  try: "with",
  fun: "->",
  for: "do",
  while: "do",
};

export const isOpener = (text: string): boolean => Object.hasOwn(BRACKETS, text) || text === "do";

export const isCloser = (text: string): boolean => /^(\)|\]|\|\]|\}|end|done)$/.test(text);

export const KEYWORDS = new Set(
  `and as assert asr begin class constraint do done downto else end exception external for fun function functor
  if in include inherit initializer land lazy let lor lsl lsr lxor match method mod module mutable new nonrec
  object of open or private rec sig struct then to try type val virtual when while with`.split(/\s+/),
);

export const isInfix = ({ kind, text }: Pick<Token, "kind" | "text">): boolean =>
  kind === "symbol" &&
  /^([-+*/@^&$<>=%]|::$|:=$|!=$|\|[|>]|mod$|l(and|or|xor|sl|sr)$)/.test(text) &&
  text !== "->";

export const endsValue = (token: Token | undefined): boolean =>
  token !== undefined &&
  (token.kind === "symbol"
    ? isCloser(token.text) || /^(true|false|_)$/.test(token.text)
    : token.kind !== "label");

export const startsValue = (token: Token | undefined): boolean =>
  token !== undefined &&
  (token.kind !== "symbol" || /^(\(|\[|\[\||\{|begin|true|false|!|_)$/.test(token.text));

export const startsStatement = (token: Token | undefined): boolean =>
  /^(let|if|match|try|fun|function|for|while|assert)$/.test(token?.text ?? "");

function advance(stack: Open[], token: Token, previous: Token | undefined, next: Token | undefined): void {
  const { text } = token;
  /** Ends all that can end, down to the nearest construct that passes a test. */
  const reach = (test: (open: Open) => boolean): Open | undefined => {
    const index = stack.findLastIndex((open) => test(open) || (open.awaits !== "" && !isItem(stack, open)));
    const open = stack[index];
    if (!open || !test(open)) return undefined;
    stack.length = index + 1;
    return open;
  };
  const move = (open: Open | undefined, awaits: string, part: Open["part"]): void => {
    if (open) Object.assign(open, { awaits, part });
  };
  const top = stack.at(-1);
  const waiting = (): Open | undefined => reach(({ awaits }) => awaits === text);
  if (text === "let") {
    // After a finished expression, `let` can only begin the next definition.
    if (endsValue(previous) && reach((open) => isItem(stack, open))) stack.pop();
    const isOpen = next?.text === "open" || next?.text === "exception";
    stack.push({ token, awaits: isOpen ? "in" : "=", part: isOpen ? "body" : "head" });
  } else if (text === "function") stack.push({ token, awaits: "->", part: "pattern" });
  else if (HEADS[text]) stack.push({ token, awaits: HEADS[text], part: BRACKETS[text] ? "body" : "head" });
  else if (text === ";;") stack.length = stack.findLastIndex((open) => open.token.text === "struct") + 1;
  else if (text === "=" && top?.awaits === "=") move(top, "in", "body");
  else if (text === "and")
    move(
      reach(({ awaits }) => awaits === "in"),
      "=",
      "head",
    );
  else if (text === "then") move(waiting(), "", "then");
  else if (text === "else")
    move(
      reach(({ part }) => part === "then"),
      "",
      "else",
    );
  else if (text === "with") move(waiting(), "->", "pattern");
  else if (text === "do") move(waiting(), "done", "body");
  else if (text === "->" && top?.awaits === "->") move(top, "", top.part === "head" ? "body" : "cases");
  else if (text === "|" && top?.part !== "pattern")
    move(
      reach(({ part }) => part === "cases"),
      "->",
      "pattern",
    );
  else if (text === ";") while (/^(then|else)$/.test(stack.at(-1)?.part ?? "")) stack.pop();
  else if (text === "in") Object.assign(waiting() ?? {}, { awaits: "", token });
  else if (isCloser(text) && waiting()) stack.pop();
}

/** Whether a `let` defines something for the rest of the file or module, and so needs no `in`. */
export function isItem(stack: readonly Open[], open: Open): boolean {
  const below = stack[stack.indexOf(open) - 1];
  return open.awaits === "in" && (!below || below.token.text === "struct");
}

/** What is open after some tokens, outermost first. It is exact for tokens that the parser has accepted. */
export function openAfter(tokens: readonly Token[]): Open[] {
  const stack: Open[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.kind === "symbol") advance(stack, token, tokens[index - 1], tokens[index + 1]);
  }
  return stack;
}
