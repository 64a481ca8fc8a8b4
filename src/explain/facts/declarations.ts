import { typeIn } from "../../evidence/evidence.ts";
import { isAnnotation, isDefinedName } from "../../syntax/parts.ts";
import { ancestors } from "../../syntax/tree.ts";
import type { Facts } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having } from "../subjects.ts";
import { compilerClash } from "./clash.ts";

// Suspects that state something, and errors about what was stated.

export function wrongAnnotation(scene: Scene): Facts | undefined {
  const { node, finding } = scene;
  if (node.kind !== "type" || !isAnnotation(node)) return undefined;
  const whole = [node, ...ancestors(node)].findLast(({ kind }) => kind === "type") ?? node;
  const owner = whole.parent;
  const annotated = owner?.children.at(owner.kind === "binding" ? -1 : 0);
  const type = annotated && finding?.hole.effect === "clears" ? typeIn(finding.hole, annotated) : undefined;
  const is = scene.say(`the annotation says ${scene.quoted(whole)}`, whole);
  if (!annotated || !type || type.kind === "variable") return { is, needs: compilerClash(scene) };
  const fact =
    owner?.kind === "pattern-constraint"
      ? `the code uses ${scene.quoted(annotated)} as ${scene.noun(type)}`
      : `without it, ${having(scene, annotated, type)}`;
  return { is, needs: scene.say(fact, annotated) };
}

/** A part of a type definition. */
export function wrongDeclaration(scene: Scene): Facts | undefined {
  const { node } = scene;
  if (node.kind !== "type" && !node.kind.endsWith("-declaration")) return undefined;
  const declaration = [node, ...ancestors(node)].find(({ kind }) =>
    /-declaration$|^specification$/.test(kind),
  );
  const stated = scene
    .quoted(declaration)
    .replace(/^`\| ?/, "`")
    .replace(/;`$/, "`");
  return { is: scene.say(`the declaration says ${stated}`, declaration), needs: compilerClash(scene) };
}

/** The name that a binding defines. */
export function definedName(scene: Scene): Facts | undefined {
  const { node } = scene;
  const type = isDefinedName(node) ? typeIn(scene.evidence.baseline, node) : undefined;
  if (!type || type.kind === "variable") return undefined;
  const needs = compilerClash(scene);
  return { is: scene.say(`${scene.quoted()} is defined as ${scene.noun(type)}`), needs };
}
