import { isSkippedFolder } from "../../analysis/projects.ts";
import { type Entry, MOST_ENTRIES, TOO_MANY_ENTRIES } from "../formats/folder.ts";
import type { Reading } from "../formats/json.ts";

/** A file from a chosen folder knows its path in it. */
export const entryOf = (file: File, path = file.webkitRelativePath || file.name): Entry => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

async function* filesIn(item: FileSystemEntry): AsyncGenerator<Entry> {
  const path = item.fullPath.slice(1);
  if (item.isFile) {
    yield entryOf(await new Promise((found, fail) => (item as FileSystemFileEntry).file(found, fail)), path);
    return;
  }
  const reader = (item as FileSystemDirectoryEntry).createReader();
  // It gives a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((found, fail) => reader.readEntries(found, fail));
    if (batch.length === 0) return;
    for (const each of batch) if (each.isFile || !isSkippedFolder(each.name)) yield* filesIn(each);
  }
}

/** Every file of what was dropped. It does not even look into folders such as `_build`. */
export async function listDropped(items: readonly FileSystemEntry[]): Promise<Reading<Entry[]>> {
  const entries: Entry[] = [];
  try {
    for (const item of items) {
      for await (const entry of filesIn(item)) {
        if (entries.push(entry) > MOST_ENTRIES) return { problem: TOO_MANY_ENTRIES };
      }
    }
  } catch {
    return { problem: "It could not be read." };
  }
  return { content: entries };
}
