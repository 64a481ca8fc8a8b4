import { isKnown } from "../compiler/types.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Repair } from "../repairs/repair.ts";
import { isCallee } from "../syntax/parts.ts";
import type { Node } from "../syntax/tree.ts";
import {
  argumentsForTuple,
  constructorArity,
  moreThanParameters,
  tooFewArguments,
  tooManyArguments,
  tupleForArguments,
  uncalledArgument,
  wrongLabel,
} from "./arity.ts";
import { valueWithoutElse } from "./branches.ts";
import { bystander, clashingPart, compilerClash, plainClash } from "./clash.ts";
import {
  brokenPromise,
  definedName,
  immutableField,
  missingFields,
  missingRec,
  wrongAnnotation,
  wrongDeclaration,
} from "./declarations.ts";
import { wrongFormat } from "./formats.ts";
import { groupingLesson } from "./grouping.ts";
import { noteOn } from "./notes.ts";
import { wrongFunction, wrongOperator } from "./operators.ts";
import { patternClash, wrongParameters } from "./patterns.ts";
import type { Reason, Statement } from "./reason.ts";
import { Scene } from "./scene.ts";
import { isFormat } from "./wording.ts";

/** One way to tell an error. It declines unless the facts that it would state hold. */
type Story = (scene: Scene) => Reason | undefined;

/** Where several stories are true, the likeliest repair picks the one that leads to it. */
const STORY_OF_REPAIR: Partial<Record<string, Story>> = {
  "tupled-arguments": tupleForArguments,
  "curried-arguments": argumentsForTuple,
  labels: wrongLabel,
  "extra-argument": moreThanParameters,
  "missing-parentheses": uncalledArgument,
  "tupled-parameters": wrongParameters,
  "extra-parameter": wrongParameters,
  "missing-parameter": wrongParameters,
};

/** The more particular first. */
const STORIES: Story[] = [
  missingRec,
  immutableField,
  missingFields,
  constructorArity,
  (scene) => (scene.failure.kind === "label" ? wrongLabel(scene) : undefined),
  brokenPromise,
  wrongAnnotation,
  wrongDeclaration,
  wrongFormat,
  wrongOperator,
  tooManyArguments,
  tooFewArguments,
  (scene) => (scene.repair ? undefined : tupleForArguments(scene)),
  wrongFunction,
  valueWithoutElse,
  patternClash,
  plainClash,
  definedName,
];

function storyOf(scene: Scene): Reason | undefined {
  const rule = scene.repair?.rule;
  for (const story of [STORY_OF_REPAIR[rule ?? ""] ?? [], STORIES].flat()) {
    const reason = story(scene);
    if (reason) return reason;
  }
  return undefined;
}

/** The type that belongs at a node, if with some value of that type there the error is gone. */
function wantedAt({ node, finding, mismatch, words }: Scene): string | undefined {
  const wanted = finding?.cast?.effect === "clears" ? finding.wanted : undefined;
  const isTold = node.kind === "type" || (mismatch && node.kind !== "operator" && !isCallee(node));
  return isTold && isKnown(wanted) && !isFormat(wanted) ? words.print(wanted) : undefined;
}

/** What is wrong where the compiler gave up, for errors that are not a clash of two types. */
function failureElsewhere(scene: Scene): Statement | undefined {
  const isElsewhere = scene.failing !== scene.node && !scene.failure.expectation;
  return isElsewhere ? storyOf(scene.at(scene.failing))?.is : undefined;
}

function reasonAt(scene: Scene): Reason {
  const own = storyOf(scene);
  // A suspect that has no clash with its place may hold one.
  const part = own ? undefined : clashingPart(scene);
  const inner = part && scene.at(part);
  const story = own ?? (inner && storyOf(inner)) ?? bystander(scene);
  const lesson = groupingLesson(scene);
  const isMiscounted = /^(tupled|curried|extra)-/.test(scene.repair?.rule ?? "");
  const isExpected = scene.failure.expectation !== undefined;
  const note = isExpected
    ? noteOn(scene)
    : (lesson?.note ?? story.note ?? noteOn(inner && !scene.repair ? inner : scene));
  const reason: Reason = {
    is: story.is,
    needs:
      story.needs ??
      (own ? compilerClash(scene) : undefined) ??
      (own || inner ? undefined : failureElsewhere(scene)),
    note,
    readAs: lesson?.readAs,
    wanted: lesson || isMiscounted ? undefined : wantedAt(scene),
  };
  return { is: reason.is, ...Object.fromEntries(Object.entries(reason).filter(([, value]) => value)) };
}

/** Why the types clash at a suspect. `repairs` are those that work, best first: the reason leads to the suspect's first. */
export const explain = (evidence: Evidence, repairs: readonly Repair[], suspect: Node): Reason =>
  reasonAt(new Scene(evidence, repairs, suspect));
