import { headOf } from "../../compiler/types.ts";
import { lacksElse } from "../../syntax/parts.ts";
import { named } from "../outlines.ts";
import type { Facts } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { keywordOf } from "./demands.ts";
import { demandAgainst, trace } from "./flow.ts";

/** An `if` without `else` whose branch gives a value. */
export function valueWithoutElse(scene: Scene): Facts | undefined {
  const { node } = scene;
  const branch = lacksElse(node) ? node.children[1] : undefined;
  const own = branch && scene.mismatchAt(branch)?.found;
  const demand = branch && demandAgainst(scene, trace(scene, [node]), named("unit"));
  const isAtFault = scene.failure.kind === "if-without-else" || own !== undefined;
  const type = own ?? (branch && isAtFault ? scene.at(branch).finding?.found : undefined);
  if (!branch || !type || /^(unit|variable)$/.test(headOf(type))) return undefined;
  const also = demand
    ? `, and ${demand.by} needs ${demand.stop.subject ?? demand.role} to be ${scene.noun(demand.type)}`
    : "";
  return {
    is: scene.say("this `if` has no `else`, so it can only give `unit`", keywordOf(scene, node)),
    needs: scene.say(`its \`then\` branch${scene.where(branch)} gives ${scene.noun(type)}${also}`, branch),
  };
}
