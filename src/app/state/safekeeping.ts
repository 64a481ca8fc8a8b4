import { isFramed } from "../frame/context.ts";
import { saveDraft } from "../source/files.ts";
import { askToPersist } from "../storage/persistence.ts";
import { decks, drafts, hasUnsavedWork } from "../storage/shelves.ts";
import { dismiss, notify } from "./notices.ts";
import { followOtherTabs } from "./sheet.ts";
import { useView } from "./show.ts";

const refusal = (kind: string): string =>
  `This browser's storage is full or blocked, so your ${kind} will be gone when this tab closes.`;

function saveUnsavedDrafts(): void {
  for (const { id, content } of drafts.list()) if (drafts.isUnsaved(id)) void saveDraft(content);
}

let warned = { draft: false, deck: false };

/** Warns when storage begins to refuse, not at each key. */
function warnOfRefusals(): void {
  // The compact view promises no drafts, and says so itself.
  const due = { draft: drafts.hasUnsaved && !useView.getState().isCompact, deck: decks.hasUnsaved };
  if (!due.draft) dismiss("draft-storage");
  else if (!warned.draft) {
    const action = { label: "Save it", run: saveUnsavedDrafts };
    notify({ id: "draft-storage", text: refusal("draft"), action });
  }
  if (!due.deck) dismiss("deck-storage");
  else if (!warned.deck) {
    notify({ id: "deck-storage", text: `${refusal("deck")} Save it as a file to keep it.`, isLasting: true });
  }
  warned = due;
}

/** Keeps what the user has made in storage, in step with other tabs, and says so when it cannot. */
export function startSafekeeping(): void {
  followOtherTabs();
  for (const shelf of [drafts, decks]) {
    shelf.subscribe(() => {
      // Any change, in any tab, may have made room.
      drafts.retry();
      decks.retry();
      warnOfRefusals();
      askToPersist();
    });
  }
  // A frame's prompt would hold up the page around it.
  if (isFramed()) return;
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
}
