import { Interrupt } from "./signals.ts";
import { Resource, type Value } from "./values.ts";

export type Stream = "stdout" | "stderr";

/** Bytes that can grow: a file, or what has come on standard input. */
export class Contents extends Resource {
  bytes = new Uint8Array(0);
  size = 0;

  write(at: number, source: Uint8Array, from = 0, length = source.length): void {
    if (at + length > this.bytes.length) {
      const larger = new Uint8Array(Math.max(256, 2 * (at + length)));
      larger.set(this.bytes.subarray(0, this.size));
      this.bytes = larger;
    }
    if (at > this.size) this.bytes.fill(0, this.size, at);
    copyBytes(source, from, this.bytes, at, length);
    this.size = Math.max(this.size, at + length);
  }

  measure(): number {
    return 32 + Math.ceil(this.bytes.length / 8);
  }
}

/** A view of a short string costs more than copying it. */
export function copyBytes(
  source: Uint8Array,
  from: number,
  target: Uint8Array,
  to: number,
  length: number,
): void {
  if (length > 64 || source === target) target.set(source.subarray(from, from + length), to);
  else for (let index = 0; index < length; index++) target[to + index] = source[from + index] as number;
}

/** What the code that the runner puts into a program reports to. */
export interface Observer {
  /** The exception that has ended the last phrase. */
  uncaught?: Value;
  keep?(operand: number, value: Value): void;
  use?(site: number, definition: number): void;
  /** Gives whether to be told how the call ends. */
  call?(definition: number, values: Value[]): boolean;
  leave?(how: "result" | "raised", value: Value): void;
}

export interface WorldOptions {
  argv: readonly string[];
  /** With one, the program sees the same randomness and the same date in every run. */
  seed?: number;
}

export const FOLDER = "folder";

/** All that a program can see or change outside its own values. Nothing here is real. */
export class World extends Resource {
  readonly options: WorldOptions;
  readonly input = new Contents();
  inputPosition = 0;
  hasInputEnded = false;
  outputLeft = 0;
  /** Under absolute paths. */
  readonly files = new Map<string, Contents | typeof FOLDER>([
    ["/", FOLDER],
    ["/tmp", FOLDER],
  ]);
  folder = "/";
  /** Files that are open, but have no channel yet. */
  readonly descriptors = new Map<number, { contents: Contents; isAppending: boolean }>();
  lastDescriptor = 2;
  argv: Value;
  seedsDrawn = 0;
  secondsSlept = 0;
  observer: Observer = {};
  #output: { stream: Stream; contents: Contents }[] = [];

  constructor(options: WorldOptions) {
    super();
    this.options = options;
  }

  giveInput(bytes: Uint8Array): void {
    if (this.inputPosition === this.input.size) this.inputPosition = this.input.size = 0;
    this.input.write(this.input.size, bytes);
  }

  write(stream: Stream, source: Uint8Array, from: number, length: number): void {
    if (this.#output.at(-1)?.stream !== stream) this.#output.push({ stream, contents: new Contents() });
    const { contents } = this.#output.at(-1) as { contents: Contents };
    const fitting = Math.min(length, this.outputLeft);
    contents.write(contents.size, source, from, fitting);
    this.outputLeft -= fitting;
    if (fitting < length) throw new Interrupt({ kind: "limit", limit: "output" });
  }

  /** What has been written since the last call, in order. */
  takeOutput(): { stream: Stream; bytes: Uint8Array }[] {
    return this.#output
      .splice(0)
      .filter(({ contents }) => contents.size > 0)
      .map(({ stream, contents }) => ({ stream, bytes: contents.bytes.slice(0, contents.size) }));
  }

  measure(visit: (value: Value) => void): number {
    let words = 16 * this.descriptors.size;
    for (const [path, file] of this.files) {
      words += 16 + (path.length >> 3);
      visit(file);
    }
    for (const { contents } of this.descriptors.values()) visit(contents);
    visit(this.argv);
    return words;
  }
}
