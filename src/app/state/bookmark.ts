import * as z from "zod/mini";
import { type Draft, draftOf, draftSchema } from "../formats/draft.ts";
import { OPENING_EXAMPLE } from "../gallery/gallery.ts";
import type { Shelved } from "../storage/shelf.ts";
import { drafts } from "../storage/shelves.ts";
import { contentOf, keepAndOpen, openDraft, openSheet, useSheet } from "./sheet.ts";

/** The way back to a program: a draft's id, or the whole of one that storage refused or that is no draft. */
export const bookmarkSchema = z.union([
  z.string(),
  z.object({ id: z.string(), savedAt: z.number(), content: draftSchema }),
  draftSchema,
]);

export type Bookmark = z.infer<typeof bookmarkSchema>;

export function currentBookmark(): Bookmark {
  const sheet = useSheet.getState();
  const { receipt } = sheet;
  if (!receipt) return contentOf(sheet);
  return drafts.isUnsaved(receipt.id) ? { ...receipt, content: contentOf(sheet) } : receipt.id;
}

function openRefused({ id, savedAt, content }: Shelved<Draft>): void {
  const held = drafts.get(id);
  if (held?.savedAt === savedAt) openDraft(held);
  // What storage holds may be another tab's work, so it is not written over.
  else keepAndOpen(content);
}

/** Without a bookmark that still leads somewhere, opens the newest draft, or else the opening example. */
export function openBookmark(bookmark?: Bookmark): void {
  if (typeof bookmark === "object") {
    if ("id" in bookmark) openRefused(bookmark);
    else openSheet(bookmark);
    return;
  }
  const draft = (bookmark && drafts.get(bookmark)) || drafts.list()[0];
  if (draft) openDraft(draft);
  else openSheet(draftOf(OPENING_EXAMPLE));
}
