import { FilePlus2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { type Draft, draftOf } from "../formats/draft.ts";
import { titleOf } from "../formats/program.ts";
import { openBookmark } from "../state/bookmark.ts";
import { closeDialog } from "../state/screen.ts";
import { openDraft, openSheet, useSheet } from "../state/sheet.ts";
import type { Shelved } from "../storage/shelf.ts";
import { drafts, useShelved } from "../storage/shelves.ts";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function summaryOf({ content, savedAt }: Shelved<Draft>): string {
  const lines = content.source.trimEnd().split("\n").length;
  return `${lines} ${lines === 1 ? "line" : "lines"} · ${when.format(savedAt)}`;
}

export function DraftsDialog(): ReactNode {
  const list = useShelved(drafts);
  const openId = useSheet(({ receipt }) => receipt?.id);

  function open(draft?: Shelved<Draft>): void {
    // Another tab may have changed it since the list was read.
    if (draft) openDraft(drafts.get(draft.id) ?? draft);
    else openSheet(draftOf({ title: "", source: "" }));
    closeDialog();
  }

  function remove(id: string): () => void {
    const restore = drafts.remove(id);
    if (id === openId) openBookmark();
    return restore;
  }

  return (
    <Dialog title="Drafts">
      <div className="row">
        <p className="aside">Whatever you edit is saved here, in this browser only.</p>
        <Button icon={FilePlus2} label="New program" className="push" onClick={() => open()} />
      </div>
      {list.length === 0 && <p className="waiting">No drafts yet.</p>}
      <ul className="listing">
        {list.map((draft) => (
          <li key={draft.id}>
            <button type="button" className="listing-entry" onClick={() => open(draft)}>
              <strong>{titleOf(draft.content)}</strong>
              <span className="aside">{summaryOf(draft)}</span>
            </button>
            {draft.id === openId && <span className="tag">Open now</span>}
            <DeleteButton name={titleOf(draft.content)} onDelete={() => remove(draft.id)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
