import { big } from "../integers.ts";
import type { Machine } from "../machine.ts";
import { Interrupt, raise } from "../signals.ts";
import { Boxed, misuse, Resource, type Value } from "../values.ts";
import { type Contents, copyBytes, type Stream } from "../world.ts";
import { asBytes, checkRange, named, type Primitives, viewOf } from "./primitive.ts";

/** Nothing is buffered, so a page shows output as it is made. */
class Channel extends Resource {
  /** The descriptor, by which `compare` tells channels apart. */
  readonly identity: number;
  readonly file: Contents | undefined;
  readonly isAppending: boolean;
  position = 0;
  isClosed = false;

  constructor(descriptor: number, file?: Contents, isAppending = false) {
    super();
    this.identity = descriptor;
    this.file = file;
    this.isAppending = isAppending;
  }

  measure(visit: (value: Value) => void): number {
    visit(this.file);
    return 16;
  }
}

const STREAMS: Record<number, Stream> = { 1: "stdout", 2: "stderr" };
const NEWLINE = 10;

const badDescriptor = (): never => raise("Sys_error", "Bad file descriptor");
const asChannel = (value: Value): Channel => (value instanceof Channel ? value : misuse());
const opened = (value: Value): Channel => (asChannel(value).isClosed ? badDescriptor() : value);

export function write(
  machine: Machine,
  target: Value,
  bytes: Uint8Array,
  from = 0,
  length = bytes.length,
): number {
  const channel = opened(target);
  checkRange(from, length, asBytes(bytes).length);
  machine.spend(length / 8);
  if (!channel.file) machine.world.write(STREAMS[channel.identity] ?? badDescriptor(), bytes, from, length);
  else {
    if (channel.isAppending) channel.position = channel.file.size;
    const end = channel.position + length;
    if (end > channel.file.bytes.length) machine.allocate(Math.ceil(end / 4));
    channel.file.write(channel.position, bytes, from, length);
  }
  channel.position += length;
  return 0;
}

/** What is left to read. If `isEnough` refuses that and more input may come, the machine waits. */
export function unread(
  machine: Machine,
  source: Value,
  isEnough: (bytes: Uint8Array) => boolean,
): Uint8Array {
  const { file, position, identity } = opened(source);
  if (file) return file.bytes.subarray(position, Math.max(position, file.size));
  const { input, inputPosition, hasInputEnded } = identity === 0 ? machine.world : badDescriptor();
  const bytes = input.bytes.subarray(inputPosition, input.size);
  if (!hasInputEnded && !isEnough(bytes)) throw new Interrupt({ kind: "waiting" });
  return bytes;
}

function skip(machine: Machine, channel: Channel, length: number): void {
  channel.position += length;
  if (!channel.file) machine.world.inputPosition += length;
  machine.spend(length / 8);
}

/** That many bytes, or with a negative length all that there will be. */
export function readAll(machine: Machine, channel: Value, length: number): Uint8Array {
  const bytes = unread(machine, channel, (some) => length >= 0 && some.length >= length);
  const read = length < 0 ? bytes : bytes.subarray(0, length);
  skip(machine, channel, read.length);
  return read.length < length ? raise("End_of_file") : read;
}

function seek(channel: Value, position: number): number {
  if (!opened(channel).file) raise("Sys_error", "Illegal seek");
  if (!(position >= 0)) raise("Sys_error", "Invalid argument");
  channel.position = position;
  return 0;
}

const sizeOf = (channel: Value): number => opened(channel).file?.size ?? raise("Sys_error", "Illegal seek");

export const channels: Primitives = {
  ...named("ml_open_descriptor_in ml_open_descriptor_out", (machine, descriptor) => {
    const { descriptors } = machine.world;
    const { contents, isAppending } = descriptors.get(descriptor) ?? {};
    descriptors.delete(descriptor);
    machine.allocate(16);
    return new Channel(descriptor | 0, contents, isAppending);
  }),
  caml_ml_close_channel(_, channel) {
    asChannel(channel).isClosed = true;
    return 0;
  },
  ...named(
    "ml_out_channels_list ml_flush ml_set_channel_name ml_set_binary_mode ml_set_buffered sys_isatty",
    () => 0,
  ),
  ...named("ml_is_binary_mode ml_is_buffered", () => 1),
  ...named("ml_output ml_output_bytes", write),
  caml_ml_output_char: (machine, channel, byte) => write(machine, channel, Uint8Array.of(byte)),
  caml_ml_output_int(machine, channel, int) {
    const bytes = new Uint8Array(4);
    viewOf(bytes).setInt32(0, Number(BigInt.asIntN(32, big(int))));
    return write(machine, channel, bytes);
  },
  caml_ml_input(machine, channel, target, to, most) {
    checkRange(to, most, asBytes(target).length);
    const bytes = unread(machine, channel, (some) => some.length > 0 || most === 0);
    const length = Math.min(bytes.length, most);
    copyBytes(bytes, 0, target, to, length);
    skip(machine, channel, length);
    return length;
  },
  caml_ml_input_char: (machine, channel) => readAll(machine, channel, 1)[0],
  caml_ml_input_int: (machine, channel) => viewOf(readAll(machine, channel, 4)).getInt32(0),
  /** The length of the next line with its end; negative if the input ends first. */
  caml_ml_input_scan_line(machine, channel) {
    const bytes = unread(machine, channel, (some) => some.includes(NEWLINE));
    const length = bytes.indexOf(NEWLINE) + 1 || 0 - bytes.length;
    machine.spend(Math.abs(length) / 32);
    return length;
  },
  ...named("ml_seek_in ml_seek_out", (_, channel, position) => seek(channel, Number(big(position)))),
  ...named("ml_seek_in_64 ml_seek_out_64", (_, channel, { integer }) => seek(channel, Number(integer))),
  ...named("ml_pos_in ml_pos_out", (_, channel) => asChannel(channel).position),
  ...named(
    "ml_pos_in_64 ml_pos_out_64",
    (_, channel) => new Boxed("int64", big(asChannel(channel).position)),
  ),
  caml_ml_channel_size: (_, channel) => sizeOf(channel),
  caml_ml_channel_size_64: (_, channel) => new Boxed("int64", big(sizeOf(channel))),
};
