import { type ReactNode, useSyncExternalStore } from "react";
import { titleOf } from "../formats/program.ts";
import { editSheet, useSheet } from "../state/sheet.ts";
import { drafts } from "../storage/shelves.ts";

export function TitleField(): ReactNode {
  const title = useSheet((sheet) => sheet.title);
  const guessed = useSheet(titleOf);
  const id = useSheet(({ receipt }) => receipt?.id);
  const isUnsaved = useSyncExternalStore(drafts.subscribe, () => id !== undefined && drafts.isUnsaved(id));
  return (
    <div className="source-title">
      <input
        className="field seamless"
        aria-label="Program title"
        placeholder={guessed}
        spellCheck={false}
        value={title}
        onChange={({ target }) => editSheet({ title: target.value })}
      />
      {isUnsaved && <span className="tag warning">Not saved</span>}
    </div>
  );
}
