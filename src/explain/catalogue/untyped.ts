import { CONFIDENT } from "../../rank/confident.ts";
import type { RankedRepair } from "../../rank/ranking.ts";
import { type Span, spanOf } from "../../syntax/span.ts";
import type { Kind, Reason } from "../reason.ts";

// Syntax and scope errors. The rule that finds one has its sentence; here it gets its kind.

const BY_RULE: [Kind, string[]][] = [
  ["misspelt-name", ["misspelt-name", "missing-space", "misspelt"]],
  [
    "unknown-name",
    [
      "other-name",
      "unknown-value",
      "missing-parameter",
      "ignored-value",
      "surplus-name",
      "not-defined",
      "commented-out",
    ],
  ],
  ["out-of-scope", ["out-of-reach"]],
  ["defined-later", ["defined-later"]],
  ["module-name", ["missing-module-name", "module-syntax", "local-elsewhere"]],
  ["removed-name", ["removed-name"]],
  [
    "other-language",
    [
      "foreign-name",
      "foreign-statement",
      "foreign-syntax",
      "foreign-head",
      "foreign-form",
      "conditional-operator",
      "braces-for-list",
      "backslash",
    ],
  ],
  ["comments", ["foreign-comment", "unclosed-comment", "power-as-comment", "stray-comment-end"]],
  ["quotes", ["missing-quotes", "unclosed-string", "single-quotes"]],
  ["fused-operators", ["fused-operators", "fused-equals"]],
  ["computing-pattern", ["computation-in-pattern"]],
  ["keyword-as-name", ["keyword-as-name"]],
  ["capitals", ["wrong-case", "capital-name"]],
  ["missing-rec", ["missing-rec"]],
  ["unended-definition", ["missing-end"]],
  ["branch-ends-early", ["ungrouped-branch"]],
  ["constructor-arguments", ["curried-pattern"]],
  ["result-annotation", ["annotation-in-tuple"]],
];

/** The grammar's moves have no rule of their own, and a blank borrows its sentence, so these go by what is said. */
const BY_WORDS: [Kind, RegExp][] = [
  ["out-of-scope", /exists only|bound only later|in its own definition/],
  ["missing-let", /[Ww]ithout `let`|has no `let`/],
  ["missing-in", /has no `in`|no local `let`/],
  ["case-syntax", /A case of|[Tt]he cases? (on|from)|has no `with`|followed by cases|case needs its pattern/],
  ["function-syntax", /`fun x -> …`|The `(fun|function)` on line|parameters of a `fun`/],
  ["if-syntax", /has no `(then|if)`|no `else` between/],
  ["unended-definition", /`;;`/],
  ["missing-semicolon", /need `;` between/],
  ["brackets", /has no matching|one too many|never opened/],
  ["missing-value", /^Nothing (follows|stands)/],
  ["keyword-as-name", /is a keyword/],
];

/** A name that merely fits is a guess. Unless it is likely, the sentence keeps to what is known. */
const isGuessAtName = ({ repair, p }: RankedRepair): boolean => repair.rule === "other-name" && p < CONFIDENT;

/** The reason for a suspect whose repairs these are, best first. */
export function explainUntyped(suspect: Span, ranked: readonly RankedRepair[]): Reason | undefined {
  const [first] = ranked;
  const known = ranked.find(({ repair }) => /^(unknown-value|not-defined|out-of-reach)$/.test(repair.rule));
  const { rule = "", hint } = ((first && isGuessAtName(first) && known) || first)?.repair ?? {};
  if (!hint) return undefined;
  const byRule = BY_RULE.find(([, rules]) => rules.includes(rule))?.[0];
  const byWords = BY_WORDS.find(([, pattern]) => pattern.test(hint))?.[0];
  const kind = /^(unknown-name|other-language)$/.test(byRule ?? "")
    ? (byWords ?? byRule)
    : (byRule ?? byWords);
  return { ...(kind && { kind }), is: { text: hint, span: spanOf(suspect) } };
}
