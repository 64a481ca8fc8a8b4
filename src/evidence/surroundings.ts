import type { Definition } from "../syntax/definition.ts";
import { lazy } from "../syntax/lazy.ts";
import { descendants } from "../syntax/tree.ts";
import type { Surroundings } from "./evidence.ts";
import type { WhatIf } from "./what-if.ts";

export function surroundingsFor(
  { file, failure, dependencies }: WhatIf,
  definition: Definition,
): Surroundings {
  const { accepted } = file.entryOf(definition);
  const names = lazy(() => file.namesBefore(definition)(""));
  const constructors = lazy(() => names().constructors());
  const fields = lazy(() => names().fields());
  const referencesIn = function* () {
    for (const node of descendants(definition.tree)) {
      const reference =
        (node.kind === "variable" || node.kind === "operator") && dependencies.referenceOf(node, definition);
      if (reference) yield [node, reference] as const;
    }
  };
  const declarersOf = function* () {
    for (const { name } of [...constructors(), ...fields()]) {
      const declarer = dependencies.declarerOf(name, definition);
      if (declarer) yield [name, declarer] as const;
    }
  };
  return {
    references: lazy(() => new Map(referencesIn())),
    constructors,
    fields,
    declarers: lazy(() => new Map(declarersOf())),
    users: lazy(() => dependencies.usersOf(definition, 3).length),
    isBroken: definition !== failure.definition && !file.isSound(definition),
    settlers: accepted.isWeak
      ? lazy(() => dependencies.settlersOf(definition, failure.definition))
      : undefined,
  };
}
