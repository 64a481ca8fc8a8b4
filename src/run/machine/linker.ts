import type { Relocation } from "./decode.ts";
import { valueOfLiteral } from "./literals.ts";
import type { Primitive } from "./primitives/primitive.ts";
import { primitiveNamed } from "./primitives/table.ts";
import { PREDEFINED_EXCEPTIONS } from "./signals.ts";
import type { Library, Unit } from "./unit.ts";
import { type Block, blockOf, bytesOf, emptyBlock, OBJECT_TAG, type Value } from "./values.ts";

/** One machine's code, globals and primitives. */
export class Linker {
  code = new Int32Array(1 << 14);
  /** A block, so that a census reads it as it does any other. */
  readonly globals: Block = emptyBlock(0);
  readonly primitives: Primitive[] = [];
  /** All empty arrays are one, as they are natively. */
  readonly emptyArray = emptyBlock(0);

  readonly #library: Library;
  readonly #globalSlots = new Map<string, number>();
  readonly #primitiveSlots = new Map<string, number>();
  #size: number;

  constructor(library: Library, prelude: readonly number[]) {
    this.#library = library;
    this.code.set(prelude);
    this.#size = prelude.length;
    for (const [index, name] of PREDEFINED_EXCEPTIONS.entries()) {
      this.globals[this.#slotOf(name)] = blockOf(OBJECT_TAG, [bytesOf(name), -1 - index]);
    }
  }

  global(name: string): Value | undefined {
    const slot = this.#globalSlots.get(name);
    return slot === undefined ? undefined : this.globals[slot];
  }

  /** Gives the unit's address. Each module of the library that it is the first to need goes to `initialise`. */
  link(unit: Unit, initialise: (address: number) => void): number {
    for (const [, kind, name] of unit.relocations) {
      const needed = kind === "get" && !this.#globalSlots.has(name) && this.#library(name);
      if (needed && needed !== unit) initialise(this.link(needed, initialise));
    }
    const address = this.#size;
    this.#size += unit.code.length;
    if (this.#size > this.code.length) {
      const larger = new Int32Array(2 * this.#size);
      larger.set(this.code);
      this.code = larger;
    }
    this.code.set(unit.code, address);
    for (const relocation of unit.relocations) this.code[address + relocation[0]] = this.#resolve(relocation);
    return address;
  }

  #resolve([, kind, subject]: Relocation): number {
    if (kind === "literal") {
      const isEmpty = Array.isArray(subject) && subject.length === 1 && subject[0] === 0;
      return this.globals.push(isEmpty ? this.emptyArray : valueOfLiteral(subject)) - 1;
    }
    if (kind !== "primitive") return this.#slotOf(subject);
    const slot = this.#primitiveSlots.get(subject) ?? this.primitives.push(primitiveNamed(subject)) - 1;
    this.#primitiveSlots.set(subject, slot);
    return slot;
  }

  #slotOf(name: string): number {
    const slot = this.#globalSlots.get(name) ?? this.globals.push(0) - 1;
    this.#globalSlots.set(name, slot);
    return slot;
  }
}
