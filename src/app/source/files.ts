import type { Deck } from "../formats/deck.ts";
import { readDeckFile } from "../formats/deck-file.ts";
import type { Draft } from "../formats/draft.ts";
import type { Reading } from "../formats/json.ts";
import { bytesOf, readText, savedNameOf } from "../formats/source-file.ts";
import { isSandboxed } from "../frame/context.ts";
import { notify } from "../state/notices.ts";
import { useSheet } from "../state/sheet.ts";

/** More than a link or the browser's storage can hold, so that a deck that was saved opens again. */
const MOST_DECK_BYTES = 20_000_000;

export async function readDeck(file: File): Promise<Reading<Deck>> {
  const { content, problem } = await readText(file, MOST_DECK_BYTES);
  return content ? readDeckFile(content.text) : { problem };
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A sandbox drops a download without a word.
  if (isSandboxed()) {
    notify({ id: "download", text: "If no file came, this frame may not save files. Open Culprit in full." });
  }
}

/** A single program as its file, and a project as a zip. */
export async function saveDraft(draft: Draft): Promise<void> {
  const name = savedNameOf(draft);
  if (!draft.others) return saveFile(name, bytesOf(draft));
  try {
    saveFile(name, await (await import("../formats/zip.ts")).writeZip(draft));
  } catch {
    const text = "The zip could not be made. Check your connection, or save each file under Files.";
    notify({ id: "download", text, isLasting: true });
  }
}

export const saveProgram = (): void => void saveDraft(useSheet.getState());
