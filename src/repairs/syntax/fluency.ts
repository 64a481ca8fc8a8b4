import { memoised } from "../../syntax/lazy.ts";
import type { Token } from "../../syntax/tokens.ts";
import { isInfix } from "./constructs.ts";
import tokenRuns from "./token-runs.json" with { type: "json" };

// How usual a run of tokens is in beginners' programs: a trigram model over kinds of token and line breaks.

type Word = Pick<Token, "kind" | "text">;

const KINDS: Partial<Record<Token["kind"], string>> = { int: "1", float: "1", char: "s", string: "s" };

export function symbolOf(word: Word): string {
  const { kind, text } = word;
  if (kind !== "symbol") return KINDS[kind] ?? kind.slice(0, 3);
  if (/^(true|false)$/.test(text)) return "1";
  if (/^(<|>|<=|>=|<>|==|!=)$/.test(text)) return "<";
  if (/^(&&|\|\|)$/.test(text)) return "&&";
  return isInfix(word) && !/^(=|::|:=|<-|\*|-)$/.test(text) ? "+" : text;
}

/** These go on with a construct, and say the same whether or not they begin a line. */
export const isJoint = (text: string): boolean =>
  /^([|)\]}]|\|\]|;;|in|then|else|with|do|done|end|and)$/.test(text);

/** For each token, the column at which it begins a line, if it does. */
export function indentsOf(text: string, tokens: readonly Token[]): (number | undefined)[] {
  return tokens.map(({ from }, index) => {
    const gap = text.slice(tokens[index - 1]?.to ?? 0, from);
    const lineBreak = gap.lastIndexOf("\n");
    return lineBreak < 0 && index > 0 ? undefined : gap.slice(lineBreak + 1).replaceAll("\t", "    ").length;
  });
}

/** For each token, the line break before it: to the margin, or to more, less or the same indentation. */
export function breaksOf(text: string, tokens: readonly Token[]): (string | undefined)[] {
  const indents = indentsOf(text, tokens);
  let last = 0;
  return indents.map((indent, index) => {
    if (indent === undefined) return undefined;
    const isParted =
      tokens[index - 1]?.text === ";;" ||
      /\n\s*\n/.test(text.slice(tokens[index - 1]?.to ?? 0, tokens[index]?.from));
    const isNew = index === 0 || (indent <= (indents[0] ?? 0) && (isParted || indent < last));
    const symbol = isNew ? "¶" : indent > last ? "→" : indent < last ? "←" : "↓";
    last = indent;
    return symbol;
  });
}

export const withBreak = (word: Word, lineBreak: string | undefined): string[] =>
  lineBreak && !isJoint(word.text) ? [lineBreak, symbolOf(word)] : [symbolOf(word)];

export function symbolsOf(text: string, tokens: readonly Token[]): string[] {
  const breaks = breaksOf(text, tokens);
  return [";;", ...tokens.flatMap((token, index) => withBreak(token, breaks[index])), "¶", "let"];
}

interface Followers {
  total: number;
  counts: Map<string, number>;
}

/** What follows each run of two symbols, of one, and of none. */
const FOLLOWERS = new Map<string, Followers>();
for (const [pair, listing] of Object.entries<string>(tokenRuns)) {
  for (const [, symbol = "", count] of listing.matchAll(/(\S+) (\d+)/g)) {
    for (const context of [pair, pair.split(" ")[1] ?? "", ""]) {
      const followers = FOLLOWERS.get(context) ?? { total: 0, counts: new Map<string, number>() };
      followers.total += Number(count);
      followers.counts.set(symbol, (followers.counts.get(symbol) ?? 0) + Number(count));
      FOLLOWERS.set(context, followers);
    }
  }
}

const SMOOTHING = 3;

const surpriseAt = memoised((run: string): number => {
  const [first, second = "", symbol = ""] = run.split(" ");
  const p = ["", second, `${first} ${second}`].reduce((lower, context) => {
    const { total = 0, counts } = FOLLOWERS.get(context) ?? {};
    const spare = SMOOTHING * (counts?.size ?? 1);
    return ((counts?.get(symbol) ?? 0) + spare * lower) / (total + spare);
  }, 0.01);
  return -Math.log(p);
});

/** In nats, of all but the first two symbols. */
export function surpriseOf(symbols: readonly string[]): number {
  let total = 0;
  for (let index = 2; index < symbols.length; index++)
    total += surpriseAt(`${symbols[index - 2]} ${symbols[index - 1]} ${symbols[index]}`);
  return total;
}
