import type { HintRule } from "../guess.ts";
import { ungroupedBranch } from "./branches.ts";
import * as habits from "./habits.ts";
import * as lexical from "./lexical.ts";
import * as missing from "./missing.ts";
import * as pasting from "./pasting.ts";
import * as patterns from "./patterns.ts";
import { unclosedString } from "./quotes.ts";
import type { Stumble } from "./stumble.ts";

/** What the grammar search cannot find: slips within a token, edits in many places at once, and explanations with no edit. */
export const SYNTAX_RULES = {
  pasted: pasting.pasted,
  "strange-character": pasting.strangeCharacter,
  "foreign-comment": pasting.foreignComment,
  "unclosed-comment": lexical.unclosedComment,
  "power-as-comment": lexical.powerAsComment,
  "stray-comment-end": lexical.strayCommentEnd,
  "unclosed-string": unclosedString,
  "single-quotes": lexical.singleQuotes,
  "malformed-number": lexical.malformedNumber,
  backslash: lexical.backslash,
  "computation-in-pattern": patterns.computationInPattern,
  "curried-pattern": patterns.curriedPattern,
  "keyword-as-name": patterns.keywordAsName,
  "wrong-case": patterns.wrongCase,
  "annotation-in-tuple": patterns.annotationInTuple,
  "ungrouped-branch": ungroupedBranch,
  "fused-equals": missing.fusedEquals,
  "missing-type": missing.missingType,
  unfinished: missing.unfinished,
  "foreign-head": habits.foreignHead,
  "conditional-operator": habits.conditionalOperator,
  "foreign-form": habits.foreignForm,
  "braces-for-list": habits.bracesForList,
  "foreign-syntax": habits.foreignSyntax,
} satisfies Record<string, HintRule<Stumble>>;
