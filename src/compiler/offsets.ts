import type { Span } from "../syntax/span.ts";

/** Converts between the compiler's UTF-8 byte offsets and an editor's UTF-16 units, in one text. */
export interface Offsets {
  toUnits(bytes: Span): Span;
  toBytes(units: Span): Span;
}

const utf8Length = (codePoint: number): number =>
  codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;

export function offsetsIn(text: string): Offsets {
  const clamp = (offset: number): number => Math.max(0, Math.min(offset, text.length));
  if (!/[\u0080-\uffff]/.test(text)) {
    const same = ({ from, to }: Span): Span => ({ from: clamp(from), to: clamp(to) });
    return { toUnits: same, toBytes: same };
  }
  // A byte within a character maps to the character's start as a `from`, and to its end as a `to`.
  const starts: number[] = [];
  const ends = [0];
  const bytes: number[] = [];
  for (const character of text) {
    const unit = bytes.length;
    for (let i = 0; i < character.length; i++) bytes.push(starts.length);
    for (let i = utf8Length(character.codePointAt(0) ?? 0); i > 0; i--) {
      starts.push(unit);
      ends.push(bytes.length);
    }
  }
  return {
    toUnits: ({ from, to }) => ({
      from: starts[Math.max(0, from)] ?? text.length,
      to: ends[Math.max(0, to)] ?? text.length,
    }),
    toBytes: ({ from, to }) => ({ from: bytes[from] ?? starts.length, to: bytes[to] ?? starts.length }),
  };
}
