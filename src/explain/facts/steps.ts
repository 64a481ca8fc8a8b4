import {
  arrowsOf,
  differenceOf,
  isKnown,
  resultAfter,
  type Type,
  variablesIn,
} from "../../compiler/types.ts";
import { outermostPattern } from "../../syntax/bindings.ts";
import {
  bodyOf,
  type Call,
  callAround,
  callAt,
  endsOf,
  isDefinedName,
  parametersOf,
  resultsOf,
} from "../../syntax/parts.ts";
import { contains, type Span } from "../../syntax/span.ts";
import { isExpression, isNode, isPattern, type Node, nodeAround } from "../../syntax/tree.ts";
import { generalTypeOf, labelOf, parameterFor } from "../calls.ts";
import type { Statement, Steps } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { annotationOn } from "./demands.ts";
import { demandAgainst, type Stop, trace } from "./flow.ts";
import type { Misfit } from "./misfit.ts";
import { whatIsNeeded } from "./needs.ts";
import { bodiesOf, evidentTypeOf, usageOrigin } from "./origins.ts";

// Follows each side's type to the code that settles it, one typing rule at a time.

const MOST_STEPS = 7;

/** One rule, and the expression that it leads to. */
type Link = [words: string, span: Span, next?: Node];

/** Of the ways in which some code can end, the one that shows most plainly that it is no `other`. */
function tellingEnd(scene: Scene, ends: readonly Node[], other: Type): Node | undefined {
  const differs = (type: Type | undefined): boolean =>
    type !== undefined && differenceOf(type, other) !== undefined;
  return (
    ends.find((end) => differs(evidentTypeOf(scene, end))) ??
    ends.find((end) => end.kind !== "apply" && differs(scene.typeOf(end))) ??
    (ends.length === 1 ? ends[0] : undefined)
  );
}

/** The expression that a pattern takes apart. */
function matchedBy(pattern: Node): Node | undefined {
  const whole = outermostPattern(pattern);
  const owner = whole.parent;
  if (owner?.kind === "binding") return owner.children[0] === whole ? bodyOf(owner) : undefined;
  return owner?.kind === "case" && owner.parent?.kind === "match" ? owner.parent.children[0] : undefined;
}

function ofVariable(scene: Scene, node: Node, type: Type | undefined, other: Type): Link | undefined {
  const name = scene.quoted(node);
  const binder = scene.binderOf(node);
  if (!binder) return type && [`the library's ${name} has the type ${scene.words.code(type)}`, node];
  const annotation = annotationOn(binder);
  if (annotation) return [`${name} is annotated as ${scene.quoted(annotation)}`, annotation];
  if (binder.parent?.kind === "for") return [`${name} counts a \`for\` loop, so it is an \`int\``, binder];
  const value = scene.boundTo(node);
  if (value) return [`${name} is defined as ${scene.quoted(value)}`, binder, value];
  if (isDefinedName(binder)) return [`${name} is defined with parameters, so it is a function`, binder];
  const usage = type && usageOrigin(scene.at(node), binder, type, other);
  if (usage) return [`${name} takes its type from the way that it is used: ${usage.clause}`, usage.span];
  const matched = matchedBy(binder);
  const pattern = scene.quoted(outermostPattern(binder));
  return (
    matched && [
      `${name} is bound by the pattern ${pattern}, which matches ${scene.quoted(matched)}`,
      binder,
      matched,
    ]
  );
}

function ofCall(scene: Scene, call: Call, other: Type): Link | undefined {
  const { node, callee, operands } = call;
  const general = generalTypeOf(scene, call);
  const result = resultAfter(general, operands.length);
  if (!general || !result) return undefined;
  const binder = scene.binderOf(callee);
  const typed = `${scene.quoted(callee)} has the type ${scene.words.code(general)}`;
  if (!differenceOf(result, other)) {
    const source = operands.find((operand) => {
      const parameter = parameterFor(scene, call, operand, general);
      return parameter && variablesIn(parameter).some((id) => variablesIn(result).includes(id));
    });
    return source
      ? [`${typed}, so the type of its result follows from ${scene.quoted(source)}`, callee, source]
      : [typed, binder ?? callee];
  }
  const isWhole = operands.length === arrowsOf(general).length;
  const binding = binder?.parent;
  if (!binding || !isWhole) return [typed, binder ?? callee];
  const annotation = annotationOn(bodyOf(binding));
  if (annotation)
    return [`the result of ${scene.quoted(callee)} is annotated as ${scene.quoted(annotation)}`, annotation];
  const ends = bodiesOf(bodyOf(binding)).flatMap(endsOf);
  const end = tellingEnd(
    scene,
    ends.filter((each) => !contains(each, node)),
    other,
  );
  return end
    ? [`${scene.quoted(callee)} ${ends.length > 1 ? "can return" : "returns"} ${scene.quoted(end)}`, end, end]
    : [typed, binder];
}

function linkFrom(scene: Scene, node: Node, type: Type | undefined, other: Type): Link | undefined {
  const call = callAt(node);
  if (node.kind === "variable") return ofVariable(scene, node, type, other);
  if (call) return ofCall(scene, call, other);
  const end = resultsOf(node).length > 0 ? tellingEnd(scene, endsOf(node), other) : undefined;
  if (end) return [`${subjectOf(scene, node)} has the type of its result ${scene.quoted(end)}`, end, end];
  const member =
    node.kind === "field" ? scene.placeOf(node).tokens().at(-1) : scene.placeOf(node).tokens()[0];
  const declaration = /^(field|constructor)$/.test(node.kind) && member && scene.declarationOf(member.text);
  if (declaration && isKnown(type))
    return [`${having(scene, node, type)}, by the declaration of \`${member.text}\``, declaration];
  if (!isKnown(type)) return undefined;
  return [
    `${having(scene, node, type)}${node.kind === "literal" ? ", by the way that it is written" : ""}`,
    node,
  ];
}

function originOf(scene: Scene, start: Node, type: Type, other: Type): Statement[] {
  const steps: Statement[] = [];
  const seen = new Set<Node>();
  for (let node: Node | undefined = start; node && !seen.has(node) && steps.length < MOST_STEPS; ) {
    seen.add(node);
    const link = linkFrom(scene, node, node === start ? type : scene.typeOf(node), other);
    if (link) steps.push(scene.say(link[0], link[1]));
    node = link?.[2];
  }
  return steps;
}

function journeyTo(scene: Scene, { node, subject, previous }: Stop): Statement[] {
  if (!previous) return [];
  const before = journeyTo(scene, previous);
  if (!subject || subject === previous.subject) return before;
  const traveller = previous.subject ? "that" : subjectOf(scene, startOf(previous).node);
  const use =
    node.kind === "variable"
      ? `, which is used in ${scene.quoted(node.parent?.parent && node.parent.kind === "apply" && callAround(node.parent) ? node.parent.parent : node.parent)}`
      : "";
  return [...before, scene.say(`${traveller} becomes ${subject}${use}`, node)];
}

const startOf = (stop: Stop): Stop => (stop.previous ? startOf(stop.previous) : stop);

/** The way from some expressions to the code that cannot take a `found`, and on into the program's own functions. */
function demandOf(scene: Scene, starts: readonly Node[], found: Type, depth = 0): Statement[] {
  const demand = demandAgainst(scene, trace(scene, starts), found);
  if (!demand) return [];
  const { by, role, type, stop, span } = demand;
  const own = [
    ...journeyTo(scene, stop),
    scene.say(
      `${by} needs ${role} to be ${stop.pending === 0 ? scene.noun(type) : `a function that gives ${scene.noun(type)}`}`,
      span,
    ),
  ];
  const call = stop.pending === 0 && depth < 2 ? callAround(stop.node) : undefined;
  const binding = call && scene.binderOf(call.callee)?.parent;
  const isPlain = call?.operands.every((operand) => !labelOf(scene, operand));
  const parameter = call && binding && isPlain && parametersOf(binding)[call.operands.indexOf(stop.node)];
  if (!call || !parameter) return own;
  const inner = parameter.kind === "binder" ? demandOf(scene, parameter.uses, found, depth + 1) : [];
  const entry = `in ${scene.quoted(call.callee)}, that argument is the parameter ${scene.quoted(parameter)}`;
  return [...own, scene.say(entry, parameter), ...inner];
}

function needOf(scene: Scene, { node, given, asked }: Misfit): Statement[] {
  const demanded = demandOf(scene, [node], given);
  const own = scene.at(node);
  if (demanded.length > 0 || !own.mismatch) return demanded;
  const need = whatIsNeeded(own, own.mismatch);
  const { span } = need;
  const witness = span && contains(own.definition, span) ? nodeAround(own.definition.tree, span) : undefined;
  const isValue =
    witness && isNode(witness) && isExpression(witness) && witness.parent?.children[0] !== witness;
  const type = witness && scene.typeOf(witness);
  return span ? [need, ...(isValue ? originOf(scene, witness, type ?? asked, given) : [])] : [];
}

/** Nothing where the two facts already say it all. */
export function stepsFor(scene: Scene, misfit: Misfit): Steps | undefined {
  const { node, given, asked } = misfit;
  const matched = isPattern(node) ? matchedBy(node) : undefined;
  const [is, needs] = isPattern(node)
    ? [
        [scene.say(`the pattern ${scene.quoted(node)} is for ${scene.noun(asked)}`, node)],
        matched
          ? [
              scene.say(`it takes apart ${scene.quoted(matched)}`, matched),
              ...originOf(scene, matched, scene.typeOf(matched) ?? given, asked),
            ]
          : [],
      ]
    : [originOf(scene, node, given, asked), needOf(scene, misfit).slice(0, MOST_STEPS)];
  // Each step is shown beside its own line's number.
  const terse = ({ text, span }: Statement): Statement => ({
    text: span ? text.replace(new RegExp(`${scene.where(span)}\\b`), "") : text,
    span,
  });
  return is.length + needs.length > 2 ? { is: is.map(terse), needs: needs.map(terse) } : undefined;
}
