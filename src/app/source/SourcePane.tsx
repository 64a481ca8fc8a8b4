import "./source.css";
import { Download, FolderOpen, History } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { RunButton } from "../running/RunButton.tsx";
import { openDialog } from "../state/screen.ts";
import { useSheet } from "../state/sheet.ts";
import { Drawers } from "./Drawers.tsx";
import { saveProgram } from "./files.ts";
import { Legend } from "./Legend.tsx";
import { openFiles } from "./opening.ts";
import { ProgramEditor } from "./ProgramEditor.tsx";
import { TitleField } from "./TitleField.tsx";

export function SourcePane(): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  return (
    <section className="source card" aria-label="Program">
      <div className="source-bar">
        <TitleField />
        <Button icon={History} label="Drafts" look="quiet" onClick={() => openDialog("drafts")} />
        <FileButton
          icon={FolderOpen}
          label="Open a file"
          look="quiet"
          isIconOnly
          accept=".ml,.mli,.examples,.txt"
          multiple
          onFile={openFiles}
        />
        <Button icon={Download} label="Save as a file" look="quiet" isIconOnly onClick={saveProgram} />
        <RunButton />
      </div>
      <ProgramEditor />
      <Drawers key={key} />
      <Legend />
    </section>
  );
}
