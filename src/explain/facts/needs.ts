import { differenceOf, headOf, partsOf, type Type, variablesIn } from "../../compiler/types.ts";
import { typeIn } from "../../evidence/evidence.ts";
import { type Call, callAround, endsOf, outermostCarrier, parametersOf } from "../../syntax/parts.ts";
import { contains, overlaps, spanOf } from "../../syntax/span.ts";
import { ancestors, type Node } from "../../syntax/tree.ts";
import { calleeName, generalTypeOf, labelOf, parameterFor, roleOf } from "../calls.ts";
import type { Statement } from "../reason.ts";
import type { Mismatch, Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { sentence } from "../wording.ts";
import { demandAgainst, type Stop, trace } from "./flow.ts";
import { evidentTypeOf, usageOrigin } from "./origins.ts";

// Which code needs an expression to have another type. Each finder speaks only where a typing rule
// ties that code to the expression.

type Finder = (scene: Scene, mismatch: Mismatch, stops: Stop[]) => Statement | undefined;

/** Why one of the program's own functions takes the type that it does. */
function parameterClause(scene: Scene, argument: Node, asked: Type, found: Type): Statement | undefined {
  const call = callAround(argument);
  const binding = call && scene.binderOf(call.callee)?.parent;
  if (!call || !binding || call.operands.some((operand) => labelOf(scene, operand))) return undefined;
  const parameter = parametersOf(binding)[call.operands.indexOf(argument)];
  if (!parameter || /[~?]/.test(scene.source.slice(binding.from, parameter.from))) return undefined;
  const annotation = parameter.kind === "pattern-constraint" ? parameter.children.at(-1) : undefined;
  if (annotation && !/'|\b_\b/.test(scene.bare(annotation)))
    return { text: `the annotation${scene.where(annotation)} says so`, span: spanOf(annotation) };
  if (parameter.kind !== "binder") return undefined;
  const origin = usageOrigin(scene, parameter, asked, found);
  // A recursive call that passes the parameter on explains nothing.
  if (!origin || scene.written(origin.span) === scene.bare(call.callee)) return undefined;
  return {
    text: origin.clause.replace(/(?<=treats|compares) it /, () => ` ${scene.quoted(parameter)} `),
    span: origin.span,
  };
}

const byDemand: Finder = (scene, { found }, stops) => {
  const demand = demandAgainst(scene, stops, found);
  if (!demand) return undefined;
  const { by, role, type, stop, span } = demand;
  const need = `${by} needs ${stop.subject ?? role} to be ${scene.noun(type)}`;
  const cause = stop.pending === 0 ? parameterClause(scene, stop.node, type, found) : undefined;
  return cause ? scene.say(`${need}, because ${cause.text}`, cause.span) : scene.say(need, span);
};

/** Of some expressions that share a type, the one that most plainly has the wanted one. */
function witnessAmong(scene: Scene, peers: readonly Node[], { found }: Mismatch): Node | undefined {
  const others = peers.filter((peer) => !overlaps(peer, scene.node));
  const isEvident = (peer: Node): boolean => {
    const type = evidentTypeOf(scene, peer);
    return type !== undefined && differenceOf(type, found) !== undefined;
  };
  return others.find(isEvident) ?? others.find((peer) => scene.matters(peer));
}

const byOtherBranch: Finder = (scene, mismatch) => {
  const whole = outermostCarrier(scene.node);
  const lambda =
    whole.parent?.kind === "case" && whole.parent.children.at(-1) === whole && whole.parent.parent;
  const bodies = lambda ? lambda.children.flatMap((each) => each.children.slice(-1)) : [whole];
  const witness = witnessAmong(scene, bodies.flatMap(endsOf), mismatch);
  if (!witness) return undefined;
  const other = `${scene.where(witness) ? "the" : "another"} branch${scene.where(witness)}`;
  const noun = scene.noun(mismatch.wanted);
  return scene.say(`${other} gives ${noun}, and all the branches must have the same type`, witness);
};

const byOtherItem: Finder = (scene, mismatch) => {
  const { parent } = outermostCarrier(scene.node);
  if (parent?.kind !== "list" && parent?.kind !== "array") return undefined;
  const witness = witnessAmong(scene, parent.children, mismatch);
  const rule = `all the items of ${parent.kind === "list" ? "a list" : "an array"} must have the same type`;
  return witness && scene.say(`${having(scene, witness, mismatch.wanted)}, and ${rule}`, witness);
};

/** Another operand that settles a type variable which the callee shares between the two. */
function partnerOf(scene: Scene, call: Call, operand: Node): Node | undefined {
  const general = generalTypeOf(scene, call);
  const variablesFor = (each: Node): number[] => {
    const parameter = parameterFor(scene, call, each, general);
    return parameter ? variablesIn(parameter) : [];
  };
  const own = variablesFor(operand);
  return call.operands.find(
    (other) =>
      other !== operand && scene.matters(other) && variablesFor(other).some((id) => own.includes(id)),
  );
}

/** A function or an operator that takes many types, but only one in this call. */
const byThisCall: Finder = (scene, { wanted }, stops) => {
  const stop = stops.find(
    ({ node }) => callAround(node) && (contains(node, scene.node) || scene.matters(node)),
  );
  const call = stop && callAround(stop.node);
  if (!stop || !call) return undefined;
  const role = stop.subject ?? roleOf(scene, call, stop.node);
  const need = `${calleeName(scene, call)} needs ${role} to be ${scene.noun(wanted)}`;
  const result = scene.mismatchAt(call.node);
  const outer = result && demandAgainst(scene, trace(scene, [call.node]), result.found);
  if (outer && outer.span !== call.callee) {
    const cause = `${outer.by} needs ${outer.stop.subject ?? "the result"} to be ${scene.noun(outer.type)}`;
    return scene.say(`${need}, because ${cause}`, outer.span);
  }
  const partner = partnerOf(scene, call, stop.node);
  const type = partner && typeIn(scene.finding?.cast, partner);
  if (!partner || !type) return scene.say(`here ${need}`, call.callee);
  const isInformative =
    headOf(type) !== "variable" || variablesIn(wanted).some((id) => variablesIn(type).includes(id));
  const cause = isInformative
    ? `because ${having(scene, partner, type)}`
    : `to go with ${subjectOf(scene, partner)}`;
  return scene.say(`${need}, ${cause}`, partner);
};

const byAssignedCell: Finder = (scene, { wanted }) => {
  const { parent } = scene.node;
  const [array] =
    parent?.kind === "set-index" && parent.children.at(-1) === scene.node ? parent.children : [];
  const type = array && scene.typeOf(array);
  if (!array || !type || partsOf(type).length !== 1) return undefined;
  return scene.say(`${having(scene, array, type)}, so each of its cells holds ${scene.noun(wanted)}`, array);
};

/** The expression is part of a tuple, a list or a constructor of which something else is needed. */
const byContainer: Finder = (scene, _, stops) => {
  const holder = stops
    .map(({ node }) => node.parent)
    .find(
      (parent) => parent && /^(tuple|list|array|constructor)$/.test(parent.kind) && scene.mismatchAt(parent),
    );
  if (!holder || !ancestors(scene.node).includes(holder)) return undefined;
  const outer = scene.at(holder);
  return outer.mismatch && responsibleFor(outer, outer.mismatch);
};

const FINDERS = [byDemand, byOtherItem, byAssignedCell, byOtherBranch, byThisCall, byContainer];

function responsibleFor(scene: Scene, mismatch: Mismatch): Statement | undefined {
  const stops = trace(scene, [scene.node]);
  for (const finder of FINDERS) {
    const statement = finder(scene, mismatch, stops);
    if (statement) return statement;
  }
  return undefined;
}

/** What is needed of an expression, and by which code if that can be established. */
export function whatIsNeeded(scene: Scene, mismatch: Mismatch): Statement {
  const line = scene.failure.expectation;
  const asker = line
    ? "to have the type that the assignment asks for, the definition"
    : "the rest of the program";
  return (
    responsibleFor(scene, mismatch) ?? {
      text: sentence(`${asker} needs ${scene.noun(mismatch.wanted)} here`),
    }
  );
}
