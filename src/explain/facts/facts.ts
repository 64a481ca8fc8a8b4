import type { Facts } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { constructorArity, tooFewArguments, tooManyArguments } from "./arity.ts";
import { valueWithoutElse } from "./branches.ts";
import { bystander, clashingPart, compilerClash, plainClash } from "./clash.ts";
import { definedName, wrongAnnotation, wrongDeclaration } from "./declarations.ts";
import { wrongFormat } from "./formats.ts";
import { wrongFunction, wrongOperator } from "./operators.ts";
import { patternClash } from "./patterns.ts";

/** By the sort of code that the suspect is, the more particular first. Each declines unless what it would state holds. */
const READERS: ((scene: Scene) => Facts | undefined)[] = [
  wrongAnnotation,
  wrongDeclaration,
  (scene) => (scene.node === scene.failing ? constructorArity(scene) : undefined),
  wrongFormat,
  wrongOperator,
  tooManyArguments,
  tooFewArguments,
  wrongFunction,
  valueWithoutElse,
  patternClash,
  plainClash,
  definedName,
];

function ownFacts(scene: Scene): Facts | undefined {
  for (const read of READERS) {
    const facts = read(scene);
    if (facts) return facts;
  }
  return undefined;
}

/** The two sides of the clash. Where the suspect has only one, the compiler's finding is the other. */
export function factsOf(scene: Scene): Facts {
  const own = ownFacts(scene);
  // A suspect that has no clash with its place may hold one.
  const part = own ? undefined : clashingPart(scene);
  const facts = own ?? (part && ownFacts(scene.at(part)));
  return facts ? { is: facts.is, needs: facts.needs ?? compilerClash(scene) } : bystander(scene);
}
