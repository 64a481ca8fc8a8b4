import type { Deck } from "../formats/deck.ts";
import { readDeckFile } from "../formats/deck-file.ts";
import type { Draft } from "../formats/draft.ts";
import type { Reading } from "../formats/json.ts";
import { readText, writeSourceFile } from "../formats/source-file.ts";
import { isSandboxed } from "../frame/context.ts";
import { notify } from "../state/notices.ts";
import { useSheet } from "../state/sheet.ts";

/** More than a link or the browser's storage can hold, so that a deck that was saved opens again. */
const MOST_DECK_BYTES = 20_000_000;

export async function readDeck(file: File): Promise<Reading<Deck>> {
  const { content, problem } = await readText(file, MOST_DECK_BYTES);
  return content ? readDeckFile(content.text) : { problem };
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A sandbox drops a download without a word.
  if (isSandboxed()) {
    notify({ id: "download", text: "If no file came, this frame may not save files. Open Culprit in full." });
  }
}

export function saveDraft(draft: Draft): void {
  const { name, text } = writeSourceFile(draft);
  saveFile(name, text);
}

export const saveProgram = (): void => saveDraft(useSheet.getState());
