export interface Decoded {
  /** Without the byte-order mark. */
  text: string;
  hasBom: boolean;
}

export const BOM = "\uFEFF";

export const NOT_UTF8 = "It is not UTF-8 text. Save it with the encoding UTF-8, and open it again.";

/** Nothing unless the bytes are UTF-8, so that whatever is read can be written back unchanged. */
export function decodeUtf8(bytes: Uint8Array): Decoded | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    const hasBom = text.startsWith(BOM);
    return { text: hasBom ? text.slice(1) : text, hasBom };
  } catch {
    return undefined;
  }
}
