import { MOST_CHARACTERS, refusalOf } from "../../analysis/refusal.ts";
import { BOM, type Decoded, decodeUtf8, NOT_UTF8 } from "../../syntax/decode.ts";
import { type Draft, draftOf } from "./draft.ts";
import type { Reading } from "./json.ts";
import { titleOf } from "./program.ts";

/** No character takes more than three bytes for each of its UTF-16 units. */
const MOST_SOURCE_BYTES = 3 * (MOST_CHARACTERS + BOM.length);

/** Notepad adds `.txt` to the name that was typed. */
const EXTENSION = /\.(mli?|json|examples)(?:\.txt)?$/i;

export type FileKind = "program" | "interface" | "examples" | "deck";

const KINDS: Record<string, FileKind> = { mli: "interface", examples: "examples", json: "deck" };

export function kindOf(name: string): FileKind {
  return KINDS[EXTENSION.exec(name)?.[1]?.toLowerCase() ?? ""] ?? "program";
}

/** What a program's name and those of its interface and examples have in common. */
export const stemOf = (name: string): string => name.replace(EXTENSION, "").toLowerCase();

export async function readText(file: Blob, mostBytes: number): Promise<Reading<Decoded>> {
  if (file.size > mostBytes) return { problem: `It is too large: ${file.size.toLocaleString("en")} bytes.` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: "It could not be read." };
  const content = decodeUtf8(new Uint8Array(bytes));
  if (!content) return { problem: NOT_UTF8 };
  return content.text.startsWith("{\\rtf")
    ? { problem: "It is rich text (RTF). Save it as plain text, and open it again." }
    : { content };
}

interface SourceFile {
  draft: Draft;
  /** Its lines end in a lone CR, or in more than one way, which the editor cannot hold. */
  hasOddBreaks: boolean;
}

/** Reads a program, an interface or examples. */
export async function readSourceFile(file: File): Promise<Reading<SourceFile>> {
  const { content, problem } = await readText(file, MOST_SOURCE_BYTES);
  if (!content) return { problem };
  const { text: source, hasBom: bom } = content;
  const draft: Draft = { ...draftOf({ title: file.name, source }), file: file.name, bom };
  const refusal = refusalOf(draft.source);
  if (refusal) return { problem: refusal };
  return { content: { draft, hasOddBreaks: withOwnBreaks(draft) !== source } };
}

const withOwnBreaks = ({ source, crlf }: Draft): string => (crlf ? source.replaceAll("\n", "\r\n") : source);

export function writeSourceFile(draft: Draft): { name: string; text: string } {
  const title = titleOf(draft);
  const isFileName = title === draft.file?.trim() || /\.ml$/i.test(title);
  // OCaml takes a file's name for a module's, so a made-up one has no spaces.
  const name = isFileName ? title : `${title.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}.ml`;
  return { name, text: (draft.bom ? BOM : "") + withOwnBreaks(draft) };
}
