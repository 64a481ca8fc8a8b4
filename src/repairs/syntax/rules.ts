import type { HintRule } from "../guess.ts";
import * as brackets from "./brackets.ts";
import * as branches from "./branches.ts";
import * as habits from "./habits.ts";
import * as lexical from "./lexical.ts";
import * as missing from "./missing.ts";
import * as pasting from "./pasting.ts";
import * as patterns from "./patterns.ts";
import * as phrases from "./phrases.ts";
import { wrongPunctuation } from "./punctuation.ts";
import type { Stumble } from "./stumble.ts";

/** Every family of syntax error that has a hint. */
export const SYNTAX_RULES = {
  pasted: pasting.pasted,
  "strange-character": pasting.strangeCharacter,
  "foreign-comment": pasting.foreignComment,
  "unclosed-comment": lexical.unclosedComment,
  "stray-comment-end": lexical.strayCommentEnd,
  "unclosed-string": lexical.unclosedString,
  "single-quotes": lexical.singleQuotes,
  "malformed-number": lexical.malformedNumber,
  backslash: lexical.backslash,
  "unclosed-bracket": brackets.unclosedBracket,
  "surplus-bracket": brackets.surplusBracket,
  "missing-in": missing.missingIn,
  "missing-keyword": missing.missingKeyword,
  "missing-arrow": missing.missingArrow,
  "missing-equals": missing.missingEquals,
  "missing-expression": missing.missingExpression,
  "missing-operand": missing.missingOperand,
  "in-at-top-level": phrases.inAtTopLevel,
  "missing-separator": phrases.missingSeparator,
  "semicolon-before-definition": phrases.semicolonBeforeDefinition,
  "early-end": phrases.earlyEnd,
  "cut-off-tail": phrases.cutOffTail,
  "stray-else": branches.strayElse,
  "stray-then": branches.strayThen,
  "missing-bar": branches.missingBar,
  "cases-without-match": branches.casesWithoutMatch,
  "computation-in-pattern": patterns.computationInPattern,
  "fun-or-function": patterns.funOrFunction,
  "malformed-head": patterns.malformedHead,
  "wildcard-as-value": patterns.wildcardAsValue,
  "keyword-as-name": patterns.keywordAsName,
  "wrong-case": patterns.wrongCase,
  "wrong-punctuation": wrongPunctuation,
  "misspelt-keyword": habits.misspeltKeyword,
  "missing-let": habits.missingLet,
  "logical-and": habits.logicalAnd,
  "foreign-syntax": habits.foreignSyntax,
} satisfies Record<string, HintRule<Stumble>>;
