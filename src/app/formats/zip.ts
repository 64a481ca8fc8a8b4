import {
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Draft } from "./draft.ts";
import { type Entry, MOST_ENTRIES, TOO_MANY_ENTRIES } from "./folder.ts";
import type { Reading } from "./json.ts";
import { filesOf } from "./project.ts";
import { bytesOf } from "./source-file.ts";

// The browser's own streams do the compressing.
configure({ useWebWorkers: false });

const MOST_ZIP_BYTES = 100_000_000;

/** Unpacks the zip's table of contents alone. An entry that swells past its stated size fails when it is read. */
export async function listZip(zip: Blob): Promise<Reading<Entry[]>> {
  if (zip.size > MOST_ZIP_BYTES) return { problem: `It is larger than ${MOST_ZIP_BYTES / 1e6} MB.` };
  const bytes = await zip.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: "It could not be read." };
  // Names are judged one by one afterwards, so that one stray file does not keep the others from opening.
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), {
    filenameValidation: "tolerant",
    checkCrc32: true,
  });
  const entries: Entry[] = [];
  let listed = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++listed > MOST_ENTRIES) return { problem: TOO_MANY_ENTRIES };
      if (entry.encrypted) return { problem: "It has a password. Unpack it, and open the folder." };
      if (entry.directory || entry.symlink || entry.filename.endsWith("\\")) continue;
      const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter());
      entries.push({ path: entry.filename, size: entry.uncompressedSize, read });
    }
  } catch {
    return { problem: "It is not a zip, or it is damaged." };
  }
  return { content: entries };
}

export async function writeZip(draft: Draft): Promise<Blob> {
  const writer = new ZipWriter(new Uint8ArrayWriter());
  for (const file of filesOf(draft)) {
    await writer.add((draft.folder ?? "") + file.file, new Uint8ArrayReader(bytesOf(file)));
  }
  return new Blob([await writer.close()]);
}
