import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { type Block, blockOf, bytesOf, charactersOf, misuse, type Value } from "../values.ts";
import { asBytes, type Primitive, type Primitives } from "./primitive.ts";

// `Str` compiles a regular expression, in OCaml, for a backtracking matcher. This is that matcher.

const INSTRUCTIONS = [
  "byte",
  "folded byte",
  "string",
  "folded string",
  "set",
  "line start",
  "line end",
  "word boundary",
  "open group",
  "close group",
  "same as group",
  "accept",
  "set?",
  "set*",
  "set+",
  "jump",
  "choice",
  "mark",
  "has moved",
] as const;

const NEWLINE = 10;
const isInWord = (byte: number | undefined): boolean =>
  byte !== undefined && /[\wÀ-ÖØ-öø-ÿ]/.test(String.fromCharCode(byte));

/** The start and end of each group, if the expression matches at `start`. */
function matchAt(
  machine: Machine,
  expression: Block,
  text: Uint8Array,
  start: number,
  allowsPrefix: boolean,
): Block | undefined {
  const [, program, pool, folding, groupCount, markCount] = expression;
  machine.allocate(2 * groupCount + markCount);
  /** The groups' ends, then the marks. */
  const slots: number[] = Array(2 * groupCount + markCount).fill(-1);
  /** Pairs: an instruction and a position to try; or, with the first negated, a slot and its earlier value. */
  const trail: number[] = [];
  let at = start;
  let pc = 1;

  function record(slot: number): true {
    trail.push(-1 - slot, slots[slot] ?? misuse());
    slots[slot] = at;
    return true;
  }
  /** Nothing if the text ends first. */
  function consume(wanted: Iterable<number>, isFolded = false): boolean | undefined {
    for (const byte of wanted) {
      if (at === text.length) return undefined;
      if ((isFolded ? folding[text[at] as number] : text[at]) !== byte) return false;
      machine.spend(1);
      at++;
    }
    return true;
  }
  function consumeSet(set: Value, least: number, most: number): boolean | undefined {
    const from = at;
    for (let byte = text[at]; byte !== undefined && at - from < most && (set[byte >> 3] >> (byte & 7)) & 1; )
      byte = text[++at];
    machine.spend(at - from);
    return at - from >= least || (at === text.length ? undefined : false);
  }
  function step(instruction: (typeof INSTRUCTIONS)[number], operand: number): boolean | undefined {
    switch (instruction) {
      case "byte":
      case "folded byte":
        return consume([operand], instruction === "folded byte");
      case "string":
      case "folded string":
        return consume(asBytes(pool[operand + 1]), instruction === "folded string");
      case "set":
      case "set?":
      case "set*":
      case "set+":
        return consumeSet(
          pool[operand + 1],
          Number(instruction === "set" || instruction === "set+"),
          instruction === "set" || instruction === "set?" ? 1 : Infinity,
        );
      case "line start":
        return at === 0 || text[at - 1] === NEWLINE;
      case "line end":
        return at === text.length || text[at] === NEWLINE;
      case "word boundary":
        return text.length === 0 ? undefined : isInWord(text[at - 1]) !== isInWord(text[at]);
      case "open group":
        return record(2 * operand);
      case "close group":
        return record(2 * operand + 1);
      case "same as group": {
        const [from = -1, to = -1] = slots.slice(2 * operand);
        return from >= 0 && to >= 0 && consume(text.subarray(from, to));
      }
      case "jump":
        pc += operand;
        return true;
      case "choice":
        trail.push(pc + operand, at);
        return true;
      case "mark":
        return record(2 * groupCount + operand);
      default:
        return slots[2 * groupCount + operand] !== at;
    }
  }

  for (;;) {
    machine.spend(4);
    if (trail.length > machine.limits.memory / 16) machine.allocate(Infinity);
    const word = program[pc++];
    const instruction = INSTRUCTIONS[word & 255] ?? misuse();
    const isMatching = instruction === "accept" || step(instruction, word >> 8);
    if (instruction === "accept" || (isMatching === undefined && allowsPrefix)) break;
    for (let isResumed = isMatching; !isResumed; ) {
      const [position, key] = [trail.pop(), trail.pop()];
      if (key === undefined || position === undefined) return undefined;
      isResumed = key >= 0;
      if (isResumed) [pc, at] = [key, position];
      else slots[-1 - key] = position;
    }
  }
  [slots[0], slots[1]] = [start, at];
  return blockOf(
    0,
    slots.slice(0, 2 * groupCount).map((end, slot) => (slots[slot ^ 1] === -1 ? -1 : end)),
  );
}

/** With a direction of 0, tries one position only. */
const search =
  (caller: string, direction: number, allowsPrefix = false): Primitive =>
  (machine, expression, text, start) => {
    if (typeof start !== "number" || start < 0 || start > asBytes(text).length)
      raise("Invalid_argument", caller);
    const firstBytes = direction !== 0 && expression[6] >= 0 ? expression[2][expression[6] + 1] : undefined;
    for (let at = start; at >= 0 && at <= text.length; at += direction || Infinity) {
      machine.spend(1);
      const groups =
        firstBytes?.[text[at]] === 0 ? undefined : matchAt(machine, expression, text, at, allowsPrefix);
      if (groups) return groups;
    }
    return machine.linker.emptyArray;
  };

export const regularExpressions: Primitives = {
  re_string_match: search("Str.string_match", 0),
  re_partial_match: search("Str.string_partial_match", 0, true),
  re_search_forward: search("Str.search_forward", 1),
  re_search_backward: search("Str.search_backward", -1),
  re_replacement_text(machine, template, groups, text) {
    machine.allocate(32 + template.length);
    const replaced = charactersOf(template).replace(/\\(.?)/gs, (whole, next: string) => {
      if (next === "") raise("Failure", "Str.replace: illegal backslash sequence");
      if (!/\d/.test(next)) return next === "\\" ? next : whole;
      const [from = -1, to] = groups.slice(2 * Number(next) + 1);
      if (from < 0) raise("Failure", "Str.replace: reference to unmatched group");
      machine.allocate(to - from);
      return charactersOf(text.subarray(from, to));
    });
    return bytesOf(replaced);
  },
};
