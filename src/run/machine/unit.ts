import { type Bytecode, decode, type Relocation } from "./decode.ts";
import { fuse } from "./fuse.ts";

/** A module of the library, or a phrase: a function of one argument. It never changes, so machines can share it. */
export interface Unit {
  readonly code: Int32Array;
  /** The words that a machine fills in when it links the unit. */
  readonly relocations: readonly Relocation[];
}

export function unitFrom(json: string): Unit {
  const instructions = fuse(decode(JSON.parse(json) as Bytecode));
  const places = new Map<number | undefined, number>();
  let size = 0;
  for (const { at, operands } of instructions) {
    places.set(at, size);
    size += 1 + operands.length;
  }
  const code = new Int32Array(size);
  const relocations: Relocation[] = [];
  let place = 0;
  for (const { op, operands } of instructions) {
    code[place++] = op;
    for (const operand of operands) {
      if (typeof operand === "number") code[place] = operand;
      else if ("target" in operand) code[place] = (places.get(operand.target) as number) - place;
      else relocations.push(operand.relocation.with(0, place) as Relocation);
      place++;
    }
  }
  return { code, relocations };
}

export type Library = (name: string) => Unit | undefined;

/** Each unit is read when a program first needs it. */
export function libraryOf(texts: ReadonlyMap<string, string>): Library {
  const units = new Map<string, Unit>();
  return (name) => {
    const text = units.has(name) ? undefined : texts.get(name);
    if (text) units.set(name, unitFrom(text));
    return units.get(name);
  };
}
