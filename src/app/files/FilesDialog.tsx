import "./files.css";
import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { useSheet } from "../state/sheet.ts";
import { FileList } from "./FileList.tsx";
import { NewFile } from "./NewFile.tsx";
import { addChosenFiles } from "./opening.ts";

export function FilesDialog(): ReactNode {
  const canGive = useSheet(({ others, isHandedOut }) => others && !isHandedOut);
  return (
    <Dialog title="Files">
      <div className="adding">
        <NewFile />
        <FileButton icon={Upload} label="Add files" multiple onFiles={addChosenFiles} />
      </div>
      <FileList />
      {canGive && (
        <p className="aside">
          Type over a name to change it. A <strong>given</strong> file is the course's: it is read-only,
          folded away, and never blamed.
        </p>
      )}
    </Dialog>
  );
}
