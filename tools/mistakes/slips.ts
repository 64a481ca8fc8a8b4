import * as calls from "./slips/calls.ts";
import * as grouping from "./slips/grouping.ts";
import * as names from "./slips/names.ts";
import * as operators from "./slips/operators.ts";
import * as patterns from "./slips/patterns.ts";
import * as values from "./slips/values.ts";
import * as wrappers from "./slips/wrappers.ts";
import type { Slip } from "./spot.ts";

/**
 * Each kind of mistake, with the weight that it should have among those generated. The weights are
 * judgements: high for what SP14's students did most (arguments, list operators, base cases, wrong
 * variables), and no kind rare just because that course had no floats, references or records.
 */
export const SLIPS: Record<string, [weight: number, slip: Slip]> = {
  "missing-parentheses": [6, grouping.missingParentheses],
  "negative-argument": [1, grouping.negativeArgument],
  "missing-begin-end": [1.5, grouping.missingBeginEnd],
  "unclosed-match": [1.5, grouping.unclosedMatch],
  "misplaced-parentheses": [2, grouping.misplacedParentheses],
  "missing-semicolon": [1.5, grouping.missingSemicolon],
  "wrong-separator": [2, grouping.wrongSeparator],
  "tupled-or-curried-call": [3, calls.tupledOrCurriedCall],
  "tupled-or-curried-parameters": [2, calls.tupledOrCurriedParameters],
  "swapped-arguments": [4, calls.swappedArguments],
  "swapped-items": [1, calls.swappedItems],
  "swapped-parameters": [1.5, calls.swappedParameters],
  "missing-argument": [6, calls.missingArgument],
  "missing-unit": [1.5, calls.missingUnit],
  "extra-argument": [2.5, calls.extraArgument],
  "extra-parameter": [1, calls.extraParameter],
  "missing-parameter": [0.3, calls.missingParameter],
  "wrong-label": [0.7, calls.wrongLabel],
  "constructor-arity": [2, calls.constructorArity],
  "missing-rec": [0.7, calls.missingRec],
  "int-for-float-operator": [2.5, operators.intForFloatOperator],
  "float-for-int-operator": [0.5, operators.floatForIntOperator],
  "int-formula": [0.5, operators.intFormula],
  "cons-or-append": [4, operators.consOrAppend],
  "cons-backwards": [1.2, operators.consBackwards],
  "wrong-assignment": [2.5, operators.wrongAssignment],
  "wrong-operator": [0.7, operators.wrongOperator],
  "bang-for-not": [0.4, operators.bangForNot],
  "chained-comparison": [0.2, operators.chainedComparison],
  "wrong-indexing": [1, operators.wrongIndexing],
  "int-for-float": [2.5, values.intForFloat],
  "char-or-string": [2, values.charOrString],
  "other-literal": [1, values.otherLiteral],
  "wrong-base-case": [10, values.wrongBaseCase],
  "wrong-result": [2, values.wrongResult],
  "missing-else": [2, values.missingElse],
  "missing-result": [1, values.missingResult],
  "list-or-array": [0.8, values.listOrArray],
  "wrong-format": [0.8, values.wrongFormat],
  "wrong-annotation": [2.5, values.wrongAnnotation],
  "wrong-declaration": [0.5, values.wrongDeclaration],
  "missing-dereference": [3.5, wrappers.missingDereference],
  "missing-ref": [1, wrappers.missingRef],
  "missing-constructor": [4, wrappers.missingConstructor],
  "missing-brackets": [1.5, wrappers.missingBrackets],
  "missing-conversion": [2.5, wrappers.missingConversion],
  "missing-projection": [2, wrappers.missingProjection],
  "missing-call": [2.5, wrappers.missingCall],
  "missing-operand": [2.5, wrappers.missingOperand],
  "extra-dereference": [0.8, wrappers.extraDereference],
  "extra-brackets": [1.5, wrappers.extraBrackets],
  "extra-wrapper": [1.2, wrappers.extraWrapper],
  "wrong-tuple-size": [1, wrappers.wrongTupleSize],
  "wrong-variable": [5, names.wrongVariable],
  "wrong-function": [1.2, names.wrongFunction],
  "wrong-library-function": [3.5, names.wrongLibraryFunction],
  "wrong-member": [1, names.wrongMember],
  "misplaced-code": [1.5, names.misplacedCode],
  "value-for-function": [0.8, names.valueForFunction],
  "wrong-list-pattern": [1.2, patterns.wrongListPattern],
  "wrong-pattern": [2.5, patterns.wrongPattern],
};
