import * as args from "./arguments.ts";
import { movedParenthesis } from "./brackets.ts";
import * as branches from "./branches.ts";
import * as calls from "./calls.ts";
import * as declarations from "./declarations.ts";
import { combinedFunctions, inFunction } from "./functions.ts";
import * as grouping from "./grouping.ts";
import * as hidden from "./hidden.ts";
import * as items from "./items.ts";
import * as lists from "./lists.ts";
import * as literals from "./literals.ts";
import * as operators from "./operators.ts";
import * as parameters from "./parameters.ts";
import * as patterns from "./patterns.ts";
import * as records from "./records.ts";
import * as replace from "./replace.ts";
import { inEveryResult } from "./results.ts";
import type { Rule } from "./site.ts";
import * as state from "./state.ts";
import * as unwrap from "./unwrap.ts";
import * as wrap from "./wrap.ts";

/** An edit, under the name of the slip that it usually undoes. The network and the ranking know these names. */
type Listed = [rule: string, propose: Rule];

export const EDITS: Listed[] = [
  // Replace
  ["wrong-variable", replace.byTerm],
  ["wrong-library-function", replace.byLibraryValue],
  ["wrong-library-function", replace.byOtherRaise],
  ["wrong-member", replace.byMember],
  ["wrong-base-case", replace.byConstant],
  ["wrong-literal", literals.wrongLiteral],
  ["wrong-literal", literals.wrongLiterals],
  ["wrong-separator", literals.wrongSeparator],
  ["list-or-array", literals.listOrArray],
  ["own-list", lists.libraryListForOwn],
  ["list-for-cons", lists.listOfLists],
  ["wrong-format", literals.wrongFormat],
  ["wrong-operator", operators.wrongOperator],
  ["wrong-arithmetic", operators.wrongArithmetic],
  ["cons-backwards", operators.consBackwards],
  ["cons-backwards", operators.appendBackwards],
  ["wrong-assignment", operators.wrongAssignment],
  ["wrong-negation", operators.wrongNegation],
  ["chained-comparison", operators.chainedComparison],
  ["wrong-indexing", operators.wrongIndexing],
  ["hidden-name", hidden.hiddenName],
  ["hidden-local", hidden.hiddenLocal],
  ["record-copy", records.copyForAssignment],
  ["wrong-assignment", records.assignmentInPlace],
  ["emptiness-test", calls.emptinessTest],
  // Wrap
  ["conversions", calls.inKnownCall],
  ["missing-call", calls.inCall],
  ["missing-callee", calls.missingCallee],
  ["references", wrap.inReference],
  ["constructors", wrap.inConstructor],
  ["singletons", wrap.inList],
  ["missing-projection", wrap.inProjection],
  ["missing-comparison", wrap.inComparison],
  ["missing-function", inFunction],
  ["missing-function", combinedFunctions],
  ["missing-traversal", calls.inTraversal],
  ["missing-assignment", state.missingAssignment],
  ["reference-throughout", state.referenceThroughout],
  ["reference-throughout", state.referenceForParameter],
  ["loop-result", state.loopResult],
  // Unwrap
  ["surplus-call", unwrap.toChild],
  ["missing-match", unwrap.byMatch],
  ["missing-match", unwrap.casesInConstructor],
  ["missing-match", unwrap.testForMatch],
  ["missing-tuple-pattern", unwrap.byPattern],
  // Insert, delete and move
  ["tupled-arguments", args.tupledArguments],
  ["curried-arguments", args.curriedArguments],
  ["swapped-arguments", args.swappedArguments],
  ["missing-unit", args.missingUnit],
  ["missing-argument", args.missingArgument],
  ["extra-argument", args.extraArgument],
  ["labels", args.labels],
  ["constructor-arguments", items.constructorArguments],
  ["tuple-size", items.tupleSize],
  ["missing-operator", operators.missingOperator],
  ["tupled-parameters", parameters.tupledParameters],
  ["swapped-parameters", parameters.swappedParameters],
  ["extra-parameter", parameters.extraParameter],
  ["missing-parameter", parameters.missingParameter],
  ["missing-rec", parameters.missingRec],
  ["list-pattern", patterns.listPattern],
  ["tuple-pattern", patterns.tuplePattern],
  ["constructor-pattern", patterns.constructorPattern],
  ["deeper-pattern", patterns.deeperPattern],
  ["constructor-pattern", patterns.casesOfOtherType],
  ["pair-for-conjunction", patterns.pairForConjunction],
  ["missing-else", branches.missingElse],
  ["early-return", branches.elseForSemicolon],
  ["missing-result", branches.missingResult],
  ["surplus-result", branches.surplusResult],
  ["assignment-for-let", branches.assignmentForLet],
  // Regroup
  ["missing-parentheses", grouping.missingParentheses],
  ["closed-too-late", grouping.closedTooLate],
  ["closed-too-early", grouping.closedTooEarly],
  ["branch-ends-early", grouping.branchEndsEarly],
  ["swallowed-cases", grouping.swallowedCases],
  ["swallowed-statements", grouping.swallowedStatements],
  ["missing-semicolon", grouping.missingSemicolon],
  // The same, in types
  ["wrong-annotation", declarations.wrongAnnotation],
  ["missing-annotation", records.missingAnnotation],
  ["missing-mutable", records.missingMutable],
  ["missing-fields", records.missingFields],
  ["missing-of", declarations.missingOf],
  ["missing-sharing", declarations.missingSharing],
];

/** These propose too much to be tried before blame is given. */
export const WIDE_EDITS: Listed[] = [
  ["every-result", inEveryResult],
  ["item-conversion", calls.inItemConversion],
  ["moved-parenthesis", movedParenthesis],
  ["wrong-declaration", declarations.wrongDeclaration],
  ["wrong-declaration", declarations.misshapenDeclaration],
];
