import * as args from "./arguments.ts";
import * as grouping from "./grouping.ts";
import * as literals from "./literals.ts";
import * as names from "./names.ts";
import * as operators from "./operators.ts";
import * as parameters from "./parameters.ts";
import * as patterns from "./patterns.ts";
import * as results from "./results.ts";
import type { Rule } from "./site.ts";
import * as wrappers from "./wrappers.ts";

/** Every family of edit. The model knows these names, so a rule that is renamed or added needs retraining to count. */
export const RULES = {
  "missing-parentheses": grouping.missingParentheses,
  "closed-too-late": grouping.closedTooLate,
  "closed-too-early": grouping.closedTooEarly,
  "branch-ends-early": grouping.branchEndsEarly,
  "swallowed-cases": grouping.swallowedCases,
  "swallowed-statements": grouping.swallowedStatements,
  "missing-semicolon": grouping.missingSemicolon,
  "tupled-arguments": args.tupledArguments,
  "curried-arguments": args.curriedArguments,
  "swapped-arguments": args.swappedArguments,
  "missing-unit": args.missingUnit,
  "missing-argument": args.missingArgument,
  "extra-argument": args.extraArgument,
  labels: args.labels,
  "constructor-arguments": args.constructorArguments,
  "tuple-size": args.tupleSize,
  "tupled-parameters": parameters.tupledParameters,
  "swapped-parameters": parameters.swappedParameters,
  "extra-parameter": parameters.extraParameter,
  "missing-parameter": parameters.missingParameter,
  "missing-rec": parameters.missingRec,
  "wrong-annotation": parameters.wrongAnnotation,
  "missing-mutable": parameters.missingMutable,
  "list-pattern": patterns.listPattern,
  "tuple-pattern": patterns.tuplePattern,
  "constructor-pattern": patterns.constructorPattern,
  "wrong-operator": operators.wrongOperator,
  "wrong-arithmetic": operators.wrongArithmetic,
  "cons-backwards": operators.consBackwards,
  "wrong-assignment": operators.wrongAssignment,
  "wrong-negation": operators.wrongNegation,
  "chained-comparison": operators.chainedComparison,
  "wrong-indexing": operators.wrongIndexing,
  "wrong-literal": literals.wrongLiteral,
  "wrong-separator": literals.wrongSeparator,
  "list-or-array": literals.listOrArray,
  "wrong-format": literals.wrongFormat,
  "wrong-base-case": results.wrongBaseCase,
  "missing-else": results.missingElse,
  "missing-result": results.missingResult,
  "missing-assignment": results.missingAssignment,
  references: wrappers.references,
  constructors: wrappers.constructors,
  singletons: wrappers.singletons,
  conversions: wrappers.conversions,
  "discarded-result": wrappers.discardedResult,
  "missing-projection": wrappers.missingProjection,
  "missing-call": wrappers.missingCall,
  "wrong-variable": names.wrongVariable,
  "wrong-library-function": names.wrongLibraryFunction,
  "wrong-member": names.wrongMember,
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
