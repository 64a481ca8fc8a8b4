import { blake2b } from "@noble/hashes/blake2.js";
import { md5 } from "@noble/hashes/legacy.js";
import { big } from "../integers.ts";
import type { Machine } from "../machine.ts";
import {
  ABSTRACT_TAG,
  Boxed,
  CLOSURE_TAG,
  CONTINUATION_TAG,
  CUSTOM_TAG,
  FLOAT_ARRAY_TAG,
  FLOAT_TAG,
  FORWARD_TAG,
  INT_TAG,
  type Int,
  misuse,
  OBJECT_TAG,
  Resource,
  STRING_TAG,
  tagOf,
  type Value,
} from "../values.ts";
import { readAll } from "./channels.ts";
import { asBytes, checkRange, named, type Primitives } from "./primitive.ts";

// `Hashtbl.hash` is MurmurHash3 over a value's first parts. It must agree bit for bit, as it sets a table's order.

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

function mix(hash: number, word: number): number {
  const scrambled = Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
  return (Math.imul(rotate(hash ^ scrambled, 13), 5) + 0xe6546b64) | 0;
}

function finish(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) & 0x3fffffff;
}

const low = (integer: bigint): number => Number(BigInt.asIntN(32, integer));

/** 64 bits as 32, leaving as it is whatever fits. */
const folded = (integer: bigint): number => low((integer >> 32n) ^ (integer >> 63n) ^ integer);

/** Natively it is hashed with its tag bit. */
const mixInt = (hash: number, int: Int): number =>
  mix(hash, typeof int === "number" && (int << 1) >> 1 === int ? 2 * int + 1 : folded(2n * big(int) + 1n));

const scratch = new DataView(new ArrayBuffer(8));

function mixFloat(hash: number, float: number): number {
  if (Number.isNaN(float)) return mix(mix(hash, 1), 0x7ff00000);
  scratch.setFloat64(0, float + 0);
  return mix(mix(hash, scratch.getInt32(4)), scratch.getInt32(0));
}

function mixString(machine: Machine, start: number, bytes: Uint8Array): number {
  machine.spend(bytes.length / 4);
  let hash = start;
  let word = 0;
  for (let index = 0; index < bytes.length; index++) {
    word |= (bytes[index] as number) << (8 * (index & 3));
    if ((index & 3) === 3 || index === bytes.length - 1) {
      hash = mix(hash, word);
      word = 0;
    }
  }
  return hash ^ bytes.length;
}

const wordOfBoxed = ({ kind, integer }: Boxed): number =>
  kind === "int64" ? low(integer ^ (integer >> 32n)) : folded(integer);

function hashOf(machine: Machine, meaningful: number, total: number, seed: number, root: Value): number {
  if (typeof root === "number" && meaningful > 0) return finish(mixInt(seed | 0, root));
  const room = total < 0 || total > 256 ? 256 : total;
  const queue = [root];
  let hash = seed | 0;
  let left = meaningful;
  for (let next = 0; next < queue.length && left > 0; next++) {
    let value = queue[next];
    for (let links = 0; links < 1000 && tagOf(value) === FORWARD_TAG; links++) value = value[1];
    const tag = tagOf(value);
    left--;
    if (tag === INT_TAG) hash = mixInt(hash, value);
    else if (tag === STRING_TAG) hash = mixString(machine, hash, asBytes(value));
    else if (tag === FLOAT_TAG) hash = mixFloat(hash, value.value);
    else if (tag === OBJECT_TAG) hash = mix(hash, value[2]);
    else if (tag === CLOSURE_TAG) hash = mix(hash, value[1]);
    else if (value instanceof Boxed) hash = mix(hash, wordOfBoxed(value));
    else {
      left++;
      if (tag === FLOAT_ARRAY_TAG) {
        for (let index = 1; index < value.length && left > 0; index++, left--)
          hash = mixFloat(hash, value[index].value);
      } else if (
        tag !== CUSTOM_TAG &&
        tag !== ABSTRACT_TAG &&
        tag !== CONTINUATION_TAG &&
        tag !== FORWARD_TAG
      ) {
        hash = mix(hash, ((value.length - 1) << 10) | tag);
        for (let index = 1; index < value.length && queue.length < room; index++) queue.push(value[index]);
      }
    }
  }
  machine.spend(queue.length);
  return finish(hash);
}

function part(machine: Machine, bytes: Value, from: number, length: number): Uint8Array {
  checkRange(from, length, asBytes(bytes).length);
  machine.spend(100 + length);
  return bytes.subarray(from, from + length);
}

class Blake2 extends Resource {
  readonly state: ReturnType<typeof blake2b.create>;

  constructor(length: number, key: Uint8Array) {
    super();
    this.state = blake2b.create({ dkLen: length, key: asBytes(key).length > 0 ? key : undefined });
  }

  measure(): number {
    return 128;
  }
}

const stateOf = (value: Value): Blake2["state"] => (value instanceof Blake2 ? value.state : misuse());

export const hashes: Primitives = {
  caml_hash: hashOf,
  caml_string_hash: (machine, seed, bytes) => finish(mixString(machine, seed | 0, asBytes(bytes))),
  ...named("md5_string md5_bytes", (machine, bytes, from, length) => md5(part(machine, bytes, from, length))),
  caml_md5_chan: (machine, channel, length) => md5(readAll(machine, channel, length)),
  caml_blake2_create(machine, length, key) {
    machine.allocate(128);
    return new Blake2(length, key);
  },
  caml_blake2_update(machine, digest, bytes, from, length) {
    stateOf(digest).update(part(machine, bytes, from, length));
    return 0;
  },
  caml_blake2_final: (_, digest) => stateOf(digest).digest(),
  ...named("blake2_string blake2_bytes", (machine, size, key, bytes, from, length) =>
    new Blake2(size, key).state.update(part(machine, bytes, from, length)).digest(),
  ),
};
