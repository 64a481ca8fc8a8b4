import { differenceOf } from "../../compiler/types.ts";
import { callAround, callAt } from "../../syntax/parts.ts";
import { formatIn } from "../calls.ts";
import type { Facts } from "../reason.ts";
import type { Scene } from "../scene.ts";
import { having, subjectOf } from "../subjects.ts";
import { counted, isFormat, listed } from "../wording.ts";

/** A format that disagrees with its arguments, or a computed string in a format's place. */
export function wrongFormat(scene: Scene): Facts | undefined {
  const { node, mismatch, failure } = scene;
  if (failure.kind === "format" && node === scene.failing)
    return { is: scene.say(`${subjectOf(scene)} is not a valid format`) };
  if (mismatch && isFormat(mismatch.wanted)) {
    const callee = callAround(node)?.callee;
    return {
      is: scene.say(having(scene, node, mismatch.found)),
      needs: callee && scene.say(`${scene.quoted(callee)} needs a format here`, callee),
    };
  }
  const call = callAt(node.kind === "apply" ? node : node.parent);
  const format = call && formatIn(scene, call);
  if (!call || !format) return undefined;
  const { literal, directives } = format;
  const given = call.operands.length - call.operands.indexOf(literal) - 1;
  const isWholeOrFormat = [call.node, call.callee, literal].includes(node);
  const isSurplus = call.operands.indexOf(node) > call.operands.indexOf(literal) + directives.length;
  if (given !== directives.length && (isWholeOrFormat || isSurplus)) {
    const names = directives.length > 0 ? `, for ${listed(directives.map(({ text }) => `\`${text}\``))}` : "";
    return {
      is: scene.say(`the format is followed by ${counted(given, "argument")}`, call.node),
      needs: scene.say(`it asks for ${counted(directives.length, "argument")}${names}`, literal),
    };
  }
  for (const directive of isWholeOrFormat ? directives : []) {
    const { argument, text, type } = directive;
    const found = argument && scene.mismatchAt(argument)?.found;
    if (!argument || !found || !differenceOf(found, type)) continue;
    return {
      is: scene.say(`the \`${text}\` in the format asks for ${scene.noun(type)}`, directive),
      needs: scene.say(`its argument ${having(scene, argument, found)}`, argument),
    };
  }
  // The argument takes its type from the directive, and the clash comes later.
  const binding = directives.find(({ argument }) => argument && scene.matters(argument));
  if (node !== literal || !binding?.argument) return undefined;
  const demand = `needs ${scene.quoted(binding.argument)} to be ${scene.noun(binding.type)}`;
  return { is: scene.say(`the \`${binding.text}\` in the format ${demand}`, binding) };
}
