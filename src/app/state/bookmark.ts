import * as z from "zod/mini";
import { draftOf, draftSchema } from "../formats/draft.ts";
import { OPENING_EXAMPLE } from "../gallery/gallery.ts";
import { drafts } from "../storage/shelves.ts";
import { contentOf, openDraft, openSheet, useSheet } from "./sheet.ts";

/** The way back to a program: a draft's id, or the program itself if it is not a draft. */
export const bookmarkSchema = z.union([z.string(), draftSchema]);

export type Bookmark = z.infer<typeof bookmarkSchema>;

export function currentBookmark(): Bookmark {
  const sheet = useSheet.getState();
  return sheet.receipt?.id ?? contentOf(sheet);
}

/** Without a bookmark that still leads somewhere, opens the newest draft, or else the opening example. */
export function openBookmark(bookmark?: Bookmark): void {
  if (typeof bookmark === "object") {
    openSheet(bookmark);
    return;
  }
  const draft = (bookmark && drafts.get(bookmark)) || drafts.list()[0];
  if (draft) openDraft(draft);
  else openSheet(draftOf(OPENING_EXAMPLE));
}
