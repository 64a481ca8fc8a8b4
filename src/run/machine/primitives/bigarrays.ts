import { big, intOf } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { outOfBounds, raise } from "../signals.ts";
import {
  type Block,
  Boxed,
  type BoxedKind,
  blockOf,
  FLOAT_ARRAY_TAG,
  Float,
  misuse,
  Resource,
  type Value,
} from "../values.ts";
import { boxed } from "./boxed.ts";
import { asBlock, named, type Primitives } from "./primitive.ts";

/** A typed array. */
type Data = Value;

interface Kind {
  array: { new (length: number): Data };
  /** Numbers for each item. */
  width: number;
  read(data: Data, at: number): Value;
  write(data: Data, at: number, value: Value): void;
}

const simple = (
  array: Kind["array"],
  read: (stored: Value) => Value,
  stored: (value: Value) => Value,
): Kind => ({
  array,
  width: 1,
  read: (data, at) => read(data[at]),
  write(data, at, value) {
    data[at] = stored(value);
  },
});

const floatsIn = (array: Kind["array"]): Kind =>
  simple(
    array,
    (value) => new Float(value),
    ({ value }) => value,
  );
const intsIn = (array: Kind["array"]): Kind =>
  simple(array, Number, (int) => (typeof int === "number" ? int : Number(big(int) & 0xffffn)));
const boxedIn = (kind: BoxedKind): Kind =>
  simple(
    BigInt64Array,
    (integer) => new Boxed(kind, integer),
    ({ integer }) => integer,
  );

const complexesIn = (array: Kind["array"]): Kind => ({
  array,
  width: 2,
  read: (data, at) => blockOf(FLOAT_ARRAY_TAG, [new Float(data[2 * at]), new Float(data[2 * at + 1])]),
  write: (data, at, [, real, imaginary]) => data.set([real.value, imaginary.value], 2 * at),
});

/** In the order of `Bigarray.kind`. Only the last, `Float16`, is missing. */
const KINDS = [
  floatsIn(Float32Array),
  floatsIn(Float64Array),
  intsIn(Int8Array),
  intsIn(Uint8Array),
  intsIn(Int16Array),
  intsIn(Uint16Array),
  boxedIn("int32"),
  boxedIn("int64"),
  simple(BigInt64Array, intOf, big),
  boxedIn("nativeint"),
  complexesIn(Float32Array),
  complexesIn(Float64Array),
  intsIn(Uint8Array),
];

const countIn = (dimensions: number[]): number => dimensions.reduce((count, size) => count * size, 1);

export class Bigarray extends Resource {
  readonly kind: Kind;
  /** 0 for C's layout; 1 for Fortran's, which counts from 1. */
  readonly layout: number;
  /** The one that varies slowest comes first, whatever the layout. */
  readonly dimensions: number[];
  readonly data: Data;

  constructor(kind: Kind, layout: number, dimensions: number[], data: Data) {
    super();
    this.kind = kind;
    this.layout = layout;
    this.dimensions = dimensions;
    this.data = data;
  }

  /** Between the order that a program writes and that of `dimensions`. */
  ordered(items: number[]): number[] {
    return this.layout ? items.toReversed() : items;
  }

  /** Where the item or the slice with these indices starts. */
  offsetOf(indices: Value[]): number {
    const ordered = this.ordered(indices);
    return this.dimensions.reduce((offset, size, axis) => {
      const index = ordered[axis] ?? this.layout;
      if (typeof index !== "number" || index < this.layout || index >= size + this.layout) outOfBounds();
      return offset * size + index - this.layout;
    }, 0);
  }

  /** A view of the same data. */
  part(offset: number, dimensions: number[], layout = this.layout): Bigarray {
    const { width } = this.kind;
    return new Bigarray(
      this.kind,
      layout,
      dimensions,
      this.data.subarray(width * offset, width * (offset + countIn(dimensions))),
    );
  }

  /** What `compare` sees. */
  asBlock(machine: Machine): Block {
    const length = countIn(this.dimensions);
    machine.allocate(5 * length);
    const items = Array.from({ length }, (_, at) => this.kind.read(this.data, at));
    return blockOf(0, [
      -this.dimensions.length,
      blockOf(0, this.ordered(this.dimensions)),
      blockOf(0, items),
    ]);
  }

  measure(): number {
    return 48 + Math.ceil(this.data.byteLength / 8);
  }
}

const asBigarray = (value: Value): Bigarray => (value instanceof Bigarray ? value : misuse());

function numbersIn(block: Value, caller: string): number[] {
  if (asBlock(block).length > 17) raise("Invalid_argument", `${caller}: bad number of dimensions`);
  return block.slice(1).map((int: Value) => Number(big(int)));
}

function dimensionsIn(block: Value, caller: string): number[] {
  const dimensions = numbersIn(block, caller);
  return dimensions.some((size) => size < 0)
    ? raise("Invalid_argument", `${caller}: negative dimension`)
    : dimensions;
}

function placeOf(array: Value, indices: Value[], caller: string): number {
  if (indices.length !== asBigarray(array).dimensions.length)
    raise("Invalid_argument", `${caller}: wrong number of indices`);
  return array.offsetOf(indices);
}

const get = (array: Value, indices: Value[]): Value =>
  asBigarray(array).kind.read(array.data, placeOf(array, indices, "Bigarray.get"));

function set(array: Value, indices: Value[], value: Value): number {
  asBigarray(array).kind.write(array.data, placeOf(array, indices, "Bigarray.set"), value);
  return 0;
}

const sizeAlong = (array: Value, axis: number): number =>
  asBigarray(array).ordered(array.dimensions)[axis | 0] ?? raise("Invalid_argument", "Bigarray.dim");

const rotated = (word: bigint, by: bigint): bigint => (word << by) | (BigInt.asUintN(64, word) >> (64n - by));
const stirred = (word: bigint): bigint => BigInt.asUintN(64, word) ^ (BigInt.asUintN(64, word) >> 32n);

/** `Random`'s generator, L64X128 (Steele and Vigna, 2021). Its state is a bigarray of four words. */
function nextRandom(machine: Machine, state: Value): Value {
  const { data } = asBigarray(state);
  const [increment, linear, first, second] = [data[0], data[1], data[2], data[3]] as [
    bigint,
    bigint,
    bigint,
    bigint,
  ];
  const mixed = first ^ second;
  data[1] = linear * 0xd1342543de82ef95n + increment;
  data[2] = rotated(first, 24n) ^ mixed ^ (mixed << 16n);
  data[3] = rotated(mixed, 37n);
  machine.spend(40);
  return boxed(
    machine,
    "int64",
    stirred(stirred(stirred(linear + first) * 0xdaba0b6eb09322e3n) * 0xdaba0b6eb09322e3n),
  );
}

export const bigarrays: Primitives = {
  caml_lxm_next: nextRandom,
  caml_ba_create(machine, number, layout, sizes) {
    const kind = KINDS[number | 0] ?? raise("Failure", "Bigarray.float16 is not available in Culprit");
    const dimensions = dimensionsIn(sizes, "Bigarray.create");
    const length = kind.width * countIn(dimensions);
    machine.allocate(48 + Math.ceil((length * new kind.array(1).byteLength) / 8));
    return new Bigarray(kind, layout & 1, layout ? dimensions.reverse() : dimensions, new kind.array(length));
  },
  caml_ba_get_1: (_, array, i) => get(array, [i]),
  caml_ba_get_2: (_, array, i, j) => get(array, [i, j]),
  caml_ba_get_3: (_, array, i, j, k) => get(array, [i, j, k]),
  caml_ba_get_generic: (_, array, indices) => get(array, numbersIn(indices, "Bigarray.get")),
  caml_ba_set_1: (_, array, i, value) => set(array, [i], value),
  caml_ba_set_2: (_, array, i, j, value) => set(array, [i, j], value),
  caml_ba_set_3: (_, array, i, j, k, value) => set(array, [i, j, k], value),
  caml_ba_set_generic: (_, array, indices, value) => set(array, numbersIn(indices, "Bigarray.set"), value),
  caml_ba_num_dims: (_, array) => asBigarray(array).dimensions.length,
  caml_ba_dim: (_, array, axis) => sizeAlong(array, axis),
  ...named("ba_dim_1", (_, array) => sizeAlong(array, 0)),
  ...named("ba_dim_2", (_, array) => sizeAlong(array, 1)),
  ...named("ba_dim_3", (_, array) => sizeAlong(array, 2)),
  caml_ba_kind: (_, array) => KINDS.indexOf(asBigarray(array).kind),
  caml_ba_layout: (_, array) => asBigarray(array).layout,
  caml_ba_change_layout: (_, array, layout) => asBigarray(array).part(0, array.dimensions, layout & 1),
  caml_ba_fill(machine, array, value) {
    const count = countIn(asBigarray(array).dimensions);
    machine.spend(count);
    for (let at = 0; at < count; at++) array.kind.write(array.data, at, value);
    return 0;
  },
  caml_ba_blit(machine, source, target) {
    if (`${asBigarray(source).dimensions}` !== `${asBigarray(target).dimensions}`)
      raise("Invalid_argument", "Bigarray.blit: dimension mismatch");
    machine.spend(source.data.length / 8);
    target.data.set(source.data);
    return 0;
  },
  caml_ba_sub(_, array, from, length) {
    const [outer = 0, ...inner] = asBigarray(array).dimensions;
    const start = Number(big(from)) - array.layout;
    if (start < 0 || big(length) < 0 || start + Number(length) > outer)
      raise("Invalid_argument", "Bigarray.sub: bad sub-array");
    return array.part(start * countIn(inner), [length, ...inner]);
  },
  caml_ba_slice(_, array, fixed) {
    const indices = numbersIn(fixed, "Bigarray.slice");
    if (indices.length > asBigarray(array).dimensions.length)
      raise("Invalid_argument", "Bigarray.slice: too many indices");
    return array.part(array.offsetOf(indices), array.dimensions.slice(indices.length));
  },
  caml_ba_reshape(_, array, sizes) {
    const dimensions = asBigarray(array).ordered(dimensionsIn(sizes, "Bigarray.reshape"));
    if (countIn(dimensions) !== countIn(array.dimensions))
      raise("Invalid_argument", "Bigarray.reshape: size mismatch");
    return array.part(0, dimensions);
  },
};
