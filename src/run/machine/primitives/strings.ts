import { big } from "../integers.ts";
import { outOfBounds, raise } from "../signals.ts";
import { Boxed, type Value } from "../values.ts";
import { copyBytes } from "../world.ts";
import { asBytes, checkRange, named, newBytes, type Primitives, viewOf } from "./primitive.ts";

const LONGEST_STRING = 2n ** 57n - 9n;

function viewAt(bytes: Value, index: Value, size: number): DataView {
  if (typeof index !== "number" || index < 0 || index + size > asBytes(bytes).length) outOfBounds();
  return viewOf(bytes.subarray(index, index + size));
}

export const strings: Primitives = {
  ...named("create_bytes create_string", (machine, length) =>
    length < 0 || length > LONGEST_STRING
      ? raise("Invalid_argument", "Bytes.create")
      : newBytes(machine, Number(length)),
  ),
  ...named("blit_bytes blit_string", (machine, source, from, target, to, length) => {
    checkRange(from, length, asBytes(source).length);
    checkRange(to, length, asBytes(target).length);
    machine.spend(length / 32);
    copyBytes(source, from, target, to, length);
    return 0;
  }),
  ...named("fill_bytes fill_string", (machine, bytes, from, length, byte) => {
    checkRange(from, length, asBytes(bytes).length);
    machine.spend(length / 32);
    bytes.fill(byte, from, from + length);
    return 0;
  }),
  ...named("string_get16 bytes_get16", (_, bytes, index) => viewAt(bytes, index, 2).getUint16(0, true)),
  ...named(
    "string_get32 bytes_get32",
    (_, bytes, index) => new Boxed("int32", big(viewAt(bytes, index, 4).getInt32(0, true))),
  ),
  ...named(
    "string_get64 bytes_get64",
    (_, bytes, index) => new Boxed("int64", viewAt(bytes, index, 8).getBigInt64(0, true)),
  ),
  caml_bytes_set16(_, bytes, index, int) {
    viewAt(bytes, index, 2).setUint16(0, Number(big(int) & 0xffffn), true);
    return 0;
  },
  caml_bytes_set32(_, bytes, index, { integer }) {
    viewAt(bytes, index, 4).setInt32(0, Number(integer), true);
    return 0;
  },
  caml_bytes_set64(_, bytes, index, { integer }) {
    viewAt(bytes, index, 8).setBigInt64(0, integer, true);
    return 0;
  },
};
