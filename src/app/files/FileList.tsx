import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { baseName } from "../formats/paths.ts";
import { filesOf, objectionTo } from "../formats/project.ts";
import { bytesOf } from "../formats/source-file.ts";
import { saveFile } from "../source/files.ts";
import { useSheet } from "../state/sheet.ts";
import { deleteFile, renameFile, setGiven } from "./changes.ts";
import { NameField } from "./NameField.tsx";

export function FileList(): ReactNode {
  const sheet = useSheet();
  const files = filesOf(sheet);
  // A renamed file keeps its row, and so the keyboard keeps its place.
  const [rows, setRows] = useState(() => files.map(({ file }) => file));
  const unlisted = files.filter(({ file }) => !rows.includes(file));
  if (unlisted.length > 0) setRows([...rows, ...unlisted.map(({ file }) => file)]);
  return (
    <ul className="listing file-list" aria-label="Files">
      {rows.map((path, row) => {
        const file = files.find((each) => each.file === path);
        if (!file) return null;
        const isLocked = Boolean(sheet.isHandedOut && file.given);
        const others = files.filter((each) => each !== file);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows are never moved or removed.
          <li key={row}>
            <NameField
              path={path}
              isLocked={isLocked || !sheet.others}
              objectionTo={(wanted) => objectionTo(wanted, others)}
              onRename={(wanted) => {
                renameFile(path, wanted);
                setRows(rows.map((each) => (each === wanted ? "" : each)).with(row, wanted));
              }}
            />
            {isLocked && <span className="tag">Given</span>}
            {sheet.others && !sheet.isHandedOut && (
              <label className="given-box aside">
                <input
                  type="checkbox"
                  aria-label={`Given: ${path}`}
                  checked={Boolean(file.given)}
                  onChange={({ target }) => setGiven(path, target.checked)}
                />
                Given
              </label>
            )}
            <Button
              icon={Download}
              label={`Save ${path}`}
              look="quiet"
              isIconOnly
              onClick={() => saveFile(baseName(path), bytesOf(file))}
            />
            {others.length > 0 && !isLocked && <DeleteButton name={path} onDelete={() => deleteFile(file)} />}
          </li>
        );
      })}
    </ul>
  );
}
