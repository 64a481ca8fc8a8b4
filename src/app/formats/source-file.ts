import { base64 } from "@scure/base";
import { diffArrays } from "diff";
import { MOST_CHARACTERS, refusalOf } from "../../analysis/refusal.ts";
import { BOM, type Decoded, decodeUtf8, NOT_UTF8 } from "../../syntax/decode.ts";
import { type Draft, type DraftFile, draftFileOf, withPlainBreaks } from "./draft.ts";
import type { Reading } from "./json.ts";
import { titleOf } from "./program.ts";

/** No character takes more than three bytes for each of its UTF-16 units. */
export const MOST_SOURCE_BYTES = 3 * (MOST_CHARACTERS + BOM.length);

/** Notepad adds `.txt` to the name that was typed. */
const EXTENSION = /\.(mli?|json|examples|zip)(?:\.txt)?$/i;

export type FileKind = "program" | "interface" | "examples" | "deck" | "zip";

const KINDS: Record<string, FileKind> = { mli: "interface", examples: "examples", json: "deck", zip: "zip" };

export function kindOf(name: string): FileKind {
  return KINDS[EXTENSION.exec(name)?.[1]?.toLowerCase() ?? ""] ?? "program";
}

export const tooLarge = (bytes: number): string => `It is too large: ${bytes.toLocaleString("en")} bytes.`;

async function readBytes(file: Blob, mostBytes: number): Promise<Reading<Uint8Array>> {
  if (file.size > mostBytes) return { problem: tooLarge(file.size) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? { content: new Uint8Array(bytes) } : { problem: "It could not be read." };
}

function textIn(bytes: Uint8Array): Reading<Decoded> {
  const content = decodeUtf8(bytes);
  if (!content) return { problem: NOT_UTF8 };
  return content.text.startsWith("{\\rtf")
    ? { problem: "It is rich text (RTF). Save it as plain text, and open it again." }
    : { content };
}

export async function readText(file: Blob, mostBytes: number): Promise<Reading<Decoded>> {
  const { content, problem } = await readBytes(file, mostBytes);
  return content ? textIn(content) : { problem };
}

/** A file as the editor holds it, with all that is needed to write it back. */
export function sourceIn(bytes: Uint8Array): Reading<DraftFile> {
  const { content, problem } = textIn(bytes);
  if (!content) return { problem };
  const { text, hasBom: bom } = content;
  const file = { ...draftFileOf({ source: text }), bom };
  const refusal = refusalOf(file.source);
  if (refusal) return { problem: refusal };
  return { content: withOwnBreaks(file) === text ? file : { ...file, original: text } };
}

/** Reads a program, an interface or examples. */
export async function readSourceFile(file: File): Promise<Reading<Draft>> {
  const { content: bytes, problem: unread } = await readBytes(file, MOST_SOURCE_BYTES);
  if (!bytes) return { problem: unread };
  const { content, problem } = sourceIn(bytes);
  return content ? { content: { ...content, title: file.name, file: file.name, fixes: true } } : { problem };
}

/** Each with its line break. */
const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];

/** Beyond this the file has been rewritten, and comparing would hold up the page. */
const MOST_CHANGED_LINES = 2000;

function withOwnBreaks({ source, crlf, original }: DraftFile): string {
  const usual = crlf ? "\r\n" : original === undefined || original.includes("\n") ? "\n" : "\r";
  const before = linesOf(original ?? "");
  const changes =
    original &&
    diffArrays(before.map(withPlainBreaks), linesOf(source), { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return source.replaceAll("\n", usual);
  let replaced: string[] = [];
  const lines = changes.flatMap(({ added, removed, value }) => {
    if (added)
      return value.map((line, index) => line.replace("\n", replaced[index]?.match(/[\r\n]+/)?.[0] ?? usual));
    const old = before.splice(0, value.length);
    replaced = removed ? old : [];
    return removed ? [] : old;
  });
  // A lone CR and an empty line's LF would read as one break.
  return lines
    .map((line, index) => (line === "\n" && lines[index - 1]?.endsWith("\r") ? "\r\n" : line))
    .join("");
}

/** The file as it was opened, changed only where it has been edited. */
export const bytesOf = (file: DraftFile): Uint8Array<ArrayBuffer> =>
  file.bytes === undefined
    ? new TextEncoder().encode((file.bom ? BOM : "") + withOwnBreaks(file))
    : Uint8Array.from(base64.decode(file.bytes));

/** What a single program, or a project's zip, is saved as. */
export function savedNameOf(draft: Draft): string {
  const title = titleOf(draft);
  if (draft.others) return `${title.replace(EXTENSION, "")}.zip`;
  const isFileName = title === draft.file?.trim() || /\.ml$/i.test(title);
  // OCaml takes a file's name for a module's, so a made-up one has no spaces.
  return isFileName ? title : `${title.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}.ml`;
}
