import { headOf } from "../compiler/types.ts";
import { surroundingsOf, typeIn } from "../evidence/evidence.ts";
import { isAnnotation, isDefinedName } from "../syntax/parts.ts";
import { contains } from "../syntax/span.ts";
import { ancestors, descendants, type Node } from "../syntax/tree.ts";
import { compilerClash } from "./clash.ts";
import type { Reason } from "./reason.ts";
import type { Scene } from "./scene.ts";
import { having } from "./subjects.ts";
import { listed } from "./wording.ts";

// Suspects that state something, and errors about what was stated.

export function wrongAnnotation(scene: Scene): Reason | undefined {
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

/** An assignment to a field that is not mutable, seen from either end. */
export function immutableField(scene: Scene): Reason | undefined {
  const { node, failure, failing } = scene;
  const operator = failing.children.find(({ kind }) => kind === "operator");
  if (failure.kind !== "immutable-field" || !operator) return undefined;
  const name = scene.placeOf(operator).tokenBefore(operator.from)?.text ?? "";
  const declaration = scene.declarationOf(name);
  const declared = scene.say(
    `the field \`${name}\`${declaration ? scene.where(declaration) : ""} is not declared as one that can change`,
    declaration ?? failing,
  );
  const assigned = scene.say(
    `the \`<-\`${scene.where(operator)} tries to change the field \`${name}\``,
    operator,
  );
  const isAtDeclaration = declaration !== undefined && contains(declaration, node);
  return {
    is: isAtDeclaration ? declared : assigned,
    needs: isAtDeclaration ? assigned : declared,
    note: "A record's fields keep their first values for good, unless the record's type says otherwise.",
  };
}

/** A record that leaves out some of its type's fields. */
export function missingFields(scene: Scene): Reason | undefined {
  const { node, failure, failing } = scene;
  if (failure.kind !== "missing-field" || node !== failing) return undefined;
  const written = scene
    .tokens()
    .filter((token) => token.kind === "name" && /^[{;]$/.test(scene.tokenBefore(token.from)?.text ?? ""));
  const own = written.filter(
    (token) => !node.children.some((child) => child.from < token.from && token.to <= child.to),
  );
  const record = scene.fieldNamed(own[0]?.text, node)?.record;
  const all = surroundingsOf(scene.evidence, node).fields();
  const lacking = all.filter(
    (field) =>
      record && headOf(field.record) === headOf(record) && !own.some(({ text }) => text === field.name),
  );
  if (!record || !lacking[0]) return undefined;
  const names = (fields: readonly string[]): string => listed(fields.map((name) => `\`${name}\``));
  const declaration = scene.declarationOf(lacking[0].name);
  return {
    is: scene.say(`this record gives values to ${names(own.map(({ text }) => text))}`),
    needs: scene.say(
      `its type ${scene.words.code(record)} also has ${names(lacking.map(({ name }) => name))}`,
      declaration,
    ),
  };
}

/** A part of a type definition. */
export function wrongDeclaration(scene: Scene): Reason | undefined {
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

/** A function that mentions its own name where that name does not mean it. */
export function missingRec(scene: Scene): Reason | undefined {
  const { node, failure, failing } = scene;
  if (failure.kind !== "missing-rec" && scene.repair?.rule !== "missing-rec") return undefined;
  const name = scene.bare(failure.kind === "missing-rec" ? failing : node);
  const isNamed = (each: Node): boolean => scene.bare(each) === name;
  const binder = isDefinedName(node) && isNamed(node) ? node : undefined;
  const use = binder
    ? descendants(binder.parent?.parent ?? binder).find((each) => each.kind === "variable" && isNamed(each))
    : failing;
  if (!use) return undefined;
  const meaning = failure.kind === "missing-rec" ? "is not defined yet" : `means an older \`${name}\``;
  return {
    is: scene.say(`\`${name}\` is not defined as a recursive function`, binder ?? use),
    needs: scene.say(`it is used${scene.where(use)} within that definition, where the name ${meaning}`, use),
    note: "A plain `let` makes a name available only after its definition, not inside it.",
  };
}

/** The name that a binding defines. */
export function definedName(scene: Scene): Reason | undefined {
  const { node } = scene;
  const type = isDefinedName(node) ? typeIn(scene.evidence.baseline, node) : undefined;
  if (!type || type.kind === "variable") return undefined;
  const line = scene.failing === node ? scene.failure.expectation : undefined;
  const needs = line
    ? { text: `It is expected to meet \`${line.replace(/\s+/g, " ")}\`.` }
    : compilerClash(scene);
  return { is: scene.say(`${scene.quoted()} is defined as ${scene.noun(type)}`), needs };
}

/** The function of a module that does not have the type which its signature promises. */
export function brokenPromise(scene: Scene): Reason | undefined {
  const { failure, node, evidence } = scene;
  if (failure.kind !== "signature" || failure.expectation) return undefined;
  const promises = [...evidence.slice.keys()]
    .flatMap(({ tree }) => descendants(tree))
    .filter(({ kind }) => kind === "specification");
  const promisesFor = ({ children: [name] }: Node): Node[] =>
    promises.filter((each) => name && scene.placeOf(each).tokens()[1]?.text === scene.bare(name));
  const isAtFault = (binding: Node): boolean =>
    binding.children.some((part) => evidence.findings.get(part)?.hole.effect === "clears");
  const binding = descendants(scene.definition.tree)
    .filter(
      (each) => each.kind === "binding" && each.parent?.kind === "let-item" && promisesFor(each).length === 1,
    )
    .sort((a, b) => Number(contains(b, node)) - Number(contains(a, node)))
    .find(isAtFault);
  const [name, promise] = [binding?.children[0], binding && promisesFor(binding)[0]];
  const type = name && typeIn(evidence.baseline, name);
  if (!name || !type || !promise) return undefined;
  const promised = scene.written(promise).replace(/\s+/g, " ");
  return {
    is: scene.say(`as written, ${scene.quoted(name)} has the type ${scene.words.code(type)}`, name),
    needs: scene.say(`the signature${scene.where(promise)} promises \`${promised}\``, promise),
  };
}
