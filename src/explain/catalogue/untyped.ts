import type { Repair } from "../../repairs/repair.ts";
import { type Span, spanOf, textOf } from "../../syntax/span.ts";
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

/** By what a repair's first edit removes, then what it writes. */
const BY_EDIT: [Kind, RegExp][] = [
  ["missing-let", /^ → let$/],
  ["missing-in", /→ in\b|^in →/],
  ["unended-definition", /→ ;;|^;; →|^; → $/],
  ["missing-semicolon", /^ → ;$/],
  ["function-syntax", /^(fun|function) →|→ fun\b|^= → ->/],
  ["case-syntax", /→ (\||->|_ ->|with|match|function|when)(?![|\]])/],
  ["if-syntax", /→ (if|then|else)\b|^(if|then|else) →/],
  ["brackets", /^([()[\]{}]|begin|end|done|\[\||\|\]) → $|→ ([()[\]{}]|begin|end|done|\[\||\|\])$/],
  ["missing-value", /^ → ⟨/],
  ["other-language", /→ (&&|\|\||::)$/],
];

function kindOf(source: string, { rule, edits: [edit] }: Repair): Kind | undefined {
  const change = edit ? `${textOf(source, edit).trim()} → ${edit.insert.trim()}` : "";
  const byEdit = BY_EDIT.find(([, pattern]) => pattern.test(change))?.[0];
  const byRule = BY_RULE.find(([, rules]) => rules.includes(rule))?.[0];
  return byEdit === "missing-let" ? byEdit : (byRule ?? byEdit);
}

export function explainUntyped(source: string, suspect: Span, repair: Repair): Reason {
  const kind = kindOf(source, repair);
  return { ...(kind && { kind }), is: { text: repair.hint, span: spanOf(suspect) } };
}
