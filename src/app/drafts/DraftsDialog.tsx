import { Download, FilePlus2 } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { counted } from "../../analysis/verdict.ts";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { type Draft, draftOf } from "../formats/draft.ts";
import { titleOf } from "../formats/program.ts";
import { focusEditor } from "../source/editor-commands.ts";
import { saveDraft } from "../source/files.ts";
import { openBookmark } from "../state/bookmark.ts";
import { closeDialog } from "../state/screen.ts";
import { openDraft, openSheet, useSheet } from "../state/sheet.ts";
import type { Shelved } from "../storage/shelf.ts";
import { drafts, useShelved } from "../storage/shelves.ts";
import { StorageNote } from "./StorageNote.tsx";
import { tellingLine } from "./telling-line.ts";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function summaryOf({ content, savedAt }: Shelved<Draft>): string {
  const size = content.others
    ? counted(content.others.length + 1, "file")
    : counted(content.source.trimEnd().split("\n").length, "line");
  return `${size} · ${when.format(savedAt)}`;
}

function open(draft: Shelved<Draft>): void {
  openDraft(draft);
  closeDialog();
}

function startProgram(): void {
  // A closing dialog gives the focus back to its button, so it must have closed first.
  flushSync(() => {
    openSheet(draftOf({ title: "", source: "" }));
    closeDialog();
  });
  focusEditor();
}

function remove(id: string): () => void {
  const restore = drafts.remove(id);
  if (useSheet.getState().receipt?.id !== id) return restore;
  openBookmark();
  const standIn = useSheet.getState();
  return () => {
    restore();
    if (useSheet.getState() === standIn) openBookmark(id);
  };
}

export function DraftsDialog(): ReactNode {
  const list = useShelved(drafts);
  const contents = list.map(({ content }) => content);
  const openId = useSheet(({ receipt }) => receipt?.id);
  return (
    <Dialog title="Drafts">
      <div className="row">
        <p className="aside">Your edits, in this browser only.</p>
        <Button icon={FilePlus2} label="New program" className="push" onClick={startProgram} />
      </div>
      {list.length === 0 ? <p className="waiting">No drafts yet.</p> : <StorageNote shelf={drafts} />}
      <ul className="listing">
        {list.map((draft) => {
          const { id, content } = draft;
          const title = titleOf(content);
          const line = tellingLine(content, contents);
          return (
            <li key={id}>
              <button type="button" className="listing-entry" onClick={() => open(draft)}>
                <strong>{title}</strong>
                <span className="aside">{summaryOf(draft)}</span>
                {line && <span className="aside excerpt-line">{line}</span>}
              </button>
              <span className="listing-tags">
                {drafts.isUnsaved(id) && <span className="tag warning">Not saved</span>}
                {id === openId && <span className="tag">Open now</span>}
              </span>
              <Button
                icon={Download}
                label={`Save ${title} as a ${content.others ? "zip" : "file"}`}
                look="quiet"
                isIconOnly
                onClick={() => saveDraft(content)}
              />
              <DeleteButton name={title} onDelete={() => remove(id)} />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
