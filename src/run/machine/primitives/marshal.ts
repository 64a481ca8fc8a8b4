import { big, intOf } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import {
  ABSTRACT_TAG,
  type Block,
  Boxed,
  type BoxedKind,
  bytesOf,
  CLOSURE_TAG,
  CONTINUATION_TAG,
  charactersOf,
  FLOAT_ARRAY_TAG,
  FLOAT_TAG,
  Float,
  FORWARD_TAG,
  INT_TAG,
  OBJECT_TAG,
  STRING_TAG,
  tagOf,
  type Value,
} from "../values.ts";
import { Contents } from "../world.ts";
import { itemsOfList } from "./arrays.ts";
import { readAll, unread, write } from "./channels.ts";
import { bitsOf, floatOfBits } from "./float-text.ts";
import { asBytes, named, newBlock, newBytes, type Primitives, viewOf } from "./primitive.ts";

// OCaml's own format for `Marshal`, without compression.

const MAGIC = 0x8495a6be;
const HEADER_SIZE = 20;

/** Each of the first three starts a run of codes, for 1, 2, 4 and perhaps 8 bytes. */
const Code = {
  INT: 0,
  SHARED: 4,
  BLOCK_32: 8,
  STRING_8: 9,
  STRING_32: 10,
  FLOAT: 12,
  FLOATS_8: 14,
  FLOATS_32: 7,
  BLOCK_64: 19,
  CUSTOM: 25,
  SHORT_STRING: 32,
  SMALL_INT: 64,
  SMALL_BLOCK: 128,
};
const NO_SHARING = 0;
const CUSTOM_NAMES: Record<BoxedKind, string> = { int32: "_i", int64: "_j", nativeint: "_n" };

const fits = (integer: bigint, bytes: number): boolean => BigInt.asIntN(8 * bytes, integer) === integer;

function marshal(machine: Machine, root: Value, flags: Value): Uint8Array {
  const isSharing = !itemsOfList(machine, flags).includes(NO_SHARING);
  const output = new Contents();
  const seen = new Map<Value, number>();
  let [words32, words64] = [0, 0];

  function putBytes(bytes: Uint8Array): void {
    machine.spend(8 + bytes.length / 8);
    if (output.size + bytes.length > machine.limits.memory / 4) machine.allocate(Infinity);
    output.write(output.size, bytes);
  }
  const bigEndian = (integer: number | bigint, size: number): number[] =>
    Array.from({ length: size }, (_, index) =>
      Number((big(integer) >> BigInt(8 * (size - 1 - index))) & 255n),
    );
  const put = (code: number, integer: number | bigint = 0, size = 0): void =>
    putBytes(Uint8Array.of(code, ...bigEndian(integer, size)));
  const putFloat = ({ value }: Float): void =>
    putBytes(Uint8Array.from(bigEndian(bitsOf(value), 8)).reverse());
  function count(value: Value, size32: number, size64: number): void {
    if (isSharing) seen.set(value, seen.size);
    words32 += 1 + size32;
    words64 += 1 + size64;
  }

  putBytes(new Uint8Array(HEADER_SIZE));
  for (const pending = [root]; pending.length > 0; ) {
    const value = pending.pop();
    const tag = tagOf(value);
    const size = value.length - 1;
    if (tag === INT_TAG) {
      const width = fits(big(value), 1) ? 0 : fits(big(value), 2) ? 1 : fits(2n * big(value), 4) ? 2 : 3;
      if (value >= 0 && value < 64) put(Code.SMALL_INT + value);
      else put(Code.INT + width, value, 2 ** width);
    } else if (seen.has(value)) {
      const distance = seen.size - (seen.get(value) as number);
      const width = distance < 2 ** 8 ? 0 : distance < 2 ** 16 ? 1 : 2;
      put(Code.SHARED + width, distance, 2 ** width);
    } else if (tag === FORWARD_TAG && typeof value[1] !== "object") pending.push(value[1]);
    else if (tag === STRING_TAG) {
      if (value.length < 32) put(Code.SHORT_STRING + value.length);
      else put(value.length < 256 ? Code.STRING_8 : Code.STRING_32, value.length, value.length < 256 ? 1 : 4);
      putBytes(value);
      count(value, (value.length + 4) >> 2, (value.length + 8) >> 3);
    } else if (tag === FLOAT_TAG) {
      put(Code.FLOAT);
      putFloat(value);
      count(value, 2, 1);
    } else if (tag === FLOAT_ARRAY_TAG) {
      put(size < 256 ? Code.FLOATS_8 : Code.FLOATS_32, size, size < 256 ? 1 : 4);
      value.slice(1).forEach(putFloat);
      count(value, 2 * size, size);
    } else if (value instanceof Boxed) {
      const isShort = value.kind === "int32" || (value.kind === "nativeint" && fits(value.integer, 4));
      putBytes(bytesOf(`${String.fromCharCode(Code.CUSTOM)}${CUSTOM_NAMES[value.kind]}\0`));
      if (value.kind === "nativeint") put(isShort ? 1 : 2);
      putBytes(Uint8Array.from(bigEndian(value.integer, isShort ? 4 : 8)));
      count(value, value.kind === "int64" ? 3 : 2, 2);
    } else if (tag === CLOSURE_TAG) raise("Invalid_argument", "output_value: functional value");
    else if (tag >= ABSTRACT_TAG || tag === CONTINUATION_TAG)
      raise("Invalid_argument", "output_value: abstract value (Custom)");
    else {
      if (tag < 16 && size < 8) put(Code.SMALL_BLOCK + tag + 16 * size);
      else
        put(size < 2 ** 22 ? Code.BLOCK_32 : Code.BLOCK_64, size * 1024 + 768 + tag, size < 2 ** 22 ? 4 : 8);
      if (size > 0) count(value, size, size);
      machine.allocate(size);
      for (let index = size; index > 0; index--) pending.push(value[index]);
    }
  }
  const bytes = newBytes(machine, output.size);
  bytes.set(output.bytes.subarray(0, output.size));
  bytes.set(
    [MAGIC, output.size - HEADER_SIZE, seen.size, words32, words64].flatMap((word) => bigEndian(word, 4)),
  );
  return bytes;
}

function dataSize(bytes: Uint8Array, caller: string): number {
  const view = viewOf(bytes);
  return view.getUint32(0) === MAGIC ? view.getUint32(4) : raise("Failure", `${caller}: bad object`);
}

function unmarshal(machine: Machine, bytes: Uint8Array): Value {
  const objects: Value[] = [];
  let at = HEADER_SIZE;
  const malformed = (): never => raise("Failure", "input_value: ill-formed message");

  function take(length: number): Uint8Array {
    machine.spend(8);
    at += length;
    return at > bytes.length ? malformed() : bytes.subarray(at - length, at);
  }
  const integerOf = (part: Uint8Array): bigint => part.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const natural = (size: number): number => Number(integerOf(take(size)));
  const integer = (size: number): bigint => BigInt.asIntN(8 * size, integerOf(take(size)));
  const float = (): Float => new Float(floatOfBits(integerOf(take(8).toReversed())));
  const kept = (value: Value): Value => objects[objects.push(value) - 1];
  function string(length: number): Value {
    const part = take(length);
    kept(newBytes(machine, length)).set(part);
    return objects.at(-1);
  }
  const floats = (size: number): Value =>
    kept(newBlock(machine, FLOAT_ARRAY_TAG, size).map((tag, index) => (index === 0 ? tag : float())));

  const root: Block = [0, 0];
  /** The blocks that are being filled, each with its next index. */
  const open: [Block, number][] = [[root, 1]];
  function block(header: number): Value {
    const [tag, size] = [header % 256, Math.floor(header / 1024)];
    if (size === 0) return machine.linker.emptyArray;
    open.push([kept(newBlock(machine, tag, size)), 1]);
    return objects.at(-1);
  }
  function next(): Value {
    const code = natural(1);
    if (code >= Code.SMALL_BLOCK) return block((code & 15) + 1024 * ((code >> 4) & 7));
    if (code >= Code.SMALL_INT) return code - Code.SMALL_INT;
    if (code >= Code.SHORT_STRING) return string(code - Code.SHORT_STRING);
    if (code < Code.SHARED) return intOf(integer(2 ** code));
    if (code < Code.FLOATS_32)
      return objects[objects.length - natural(2 ** (code - Code.SHARED))] ?? malformed();
    if (code === Code.BLOCK_32 || code === Code.BLOCK_64)
      return block(natural(code === Code.BLOCK_32 ? 4 : 8));
    if (code === Code.STRING_8 || code === Code.STRING_32)
      return string(natural(code === Code.STRING_8 ? 1 : 4));
    if (code === Code.FLOATS_8 || code === Code.FLOATS_32)
      return floats(natural(code === Code.FLOATS_8 ? 1 : 4));
    if (code === Code.FLOAT) return kept(float());
    const name = code === Code.CUSTOM ? charactersOf(take(3)).slice(0, 2) : malformed();
    const kind =
      (Object.keys(CUSTOM_NAMES) as BoxedKind[]).find((each) => CUSTOM_NAMES[each] === name) ?? malformed();
    return kept(new Boxed(kind, integer(kind === "nativeint" ? 4 * natural(1) : kind === "int32" ? 4 : 8)));
  }

  for (let top = open.at(-1); top; top = open.at(-1)) {
    const [parent, index] = top;
    if (++top[1] === parent.length) open.pop();
    parent[index] = next();
    if (parent[0] === OBJECT_TAG && index === 2 && parent[2] >= 0) parent[2] = ++machine.lastObjectId;
  }
  return root[1];
}

export const marshalling: Primitives = {
  ...named("output_value_to_string output_value_to_bytes", marshal),
  caml_output_value: (machine, channel, value, flags) =>
    write(machine, channel, marshal(machine, value, flags)),
  caml_output_value_to_buffer(machine, buffer, from, room, value, flags) {
    const bytes = marshal(machine, value, flags);
    if (bytes.length > room) raise("Failure", "Marshal.to_buffer: buffer overflow");
    asBytes(buffer).set(bytes, from);
    return bytes.length;
  },
  // `Marshal.header_size` is that of the shortest header, which is four bytes less than this one.
  caml_marshal_data_size: (_, bytes, from) =>
    dataSize(asBytes(bytes).subarray(from), "Marshal.data_size") + 4,
  caml_input_value_from_bytes: (machine, bytes, from) => unmarshal(machine, asBytes(bytes).subarray(from)),
  caml_input_value(machine, channel) {
    const start = unread(machine, channel, (bytes) => bytes.length >= HEADER_SIZE);
    if (start.length === 0) raise("End_of_file");
    if (start.length < HEADER_SIZE) raise("Failure", "input_value: truncated object");
    return unmarshal(machine, readAll(machine, channel, HEADER_SIZE + dataSize(start, "input_value")));
  },
};
