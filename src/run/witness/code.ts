import { Level, operandLevels, operatorLevel } from "../../syntax/precedence.ts";
import { WORD_OPERATORS } from "../../syntax/tree.ts";

/** Some OCaml to show, which knows when it needs parentheses. */
export interface Code {
  text: string;
  level: number;
  /** Set if it is an operator's name, which is written between its operands. */
  operator?: string;
}

export const code = (text: string, level: number = Level.atom): Code => ({ text, level });

export const atLevel = (level: number, part: Code): string =>
  part.level < level ? `(${part.text})` : part.text;

export const nameCode = (name: string): Code =>
  /^[\p{L}_]/u.test(name) && !WORD_OPERATORS.has(name)
    ? code(name)
    : { ...code(`( ${name} )`), operator: name };

export function callCode([callee = code(""), ...operands]: readonly Code[]): Code {
  const { operator = "" } = callee;
  const [left, right, third] = operands;
  if (!left) return callee;
  if (operator === "!" && !right) return code(`!${atLevel(Level.atom, left)}`);
  if (/^~-\.?$/.test(operator) && !right) {
    return code(`${operator.slice(1)} ${atLevel(Level.application, left)}`, Level.negation);
  }
  if (/^([^!~?]|!=)/.test(operator) && right && !third) {
    const [before, after] = operandLevels(operator);
    return code(`${atLevel(before, left)} ${operator} ${atLevel(after, right)}`, operatorLevel(operator));
  }
  const parts = operands.map((operand) => atLevel(Level.projection, operand));
  return code([atLevel(Level.application, callee), ...parts].join(" "), Level.application);
}

export const itemsCode = (open: string, items: readonly Code[], separator: string, close: string): Code =>
  code(open + items.map((item) => atLevel(Level.or, item)).join(separator) + close);
