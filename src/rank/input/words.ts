import type { Token } from "../../syntax/tokens.ts";

const PLAIN_VALUES = /^(-?[01]\.?0?|""|true|false|\(\)|\[\]|None|Some|Ok|Error)$/;

/** A literal or a constructor: its kind, and its text if it is one that every program uses. */
export function literalFeatures(tokens: readonly Token[], hasArgument = false): string[] {
  const head = hasArgument ? tokens.slice(0, 1) : tokens;
  const text = head.map((token) => token.text).join("");
  const last = head.at(-1);
  return [
    `literal:${last?.kind}`,
    ...(PLAIN_VALUES.test(text) ? [`word:${text}`] : []),
    ...(last?.kind === "string" && text.length === 3 ? ["one-character"] : []),
  ];
}

/** The first and last words of a student's own name: `sumOfList2` gives `sum` and `list`. */
export function spellingFeatures(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Za-z][a-z]*/g) ?? [];
  return [...new Set([words[0], words.at(-1)])].flatMap((word) =>
    word ? [`name:${word.toLowerCase()}`] : [],
  );
}
