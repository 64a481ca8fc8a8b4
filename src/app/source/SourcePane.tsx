import "./source.css";
import { Download, FileCheck2, FolderOpen, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { openDialog } from "../state/screen.ts";
import { useSheet } from "../state/sheet.ts";
import { ExpectedTypes } from "./ExpectedTypes.tsx";
import { saveProgram } from "./files.ts";
import { Legend } from "./Legend.tsx";
import { openFiles } from "./opening.ts";
import { ProgramEditor } from "./ProgramEditor.tsx";
import { TitleField } from "./TitleField.tsx";

export function SourcePane(): ReactNode {
  const key = useSheet((sheet) => sheet.key);
  const hasExpected = useSheet(({ expected }) => expected !== "");
  // Expected types decide the verdict, so the pane opens by itself for a program that has some.
  const [pane, setPane] = useState({ key, hasExpected, isOpen: hasExpected });
  if (pane.key !== key || pane.hasExpected !== hasExpected) {
    setPane({ key, hasExpected, isOpen: hasExpected || (pane.key === key && pane.isOpen) });
  }
  return (
    <section className="source card" aria-label="Program">
      <div className="source-bar">
        <TitleField />
        <Button
          icon={FileCheck2}
          label="Expected types"
          look="quiet"
          className={hasExpected ? "in-use" : undefined}
          aria-expanded={pane.isOpen}
          onClick={() => setPane({ ...pane, isOpen: !pane.isOpen })}
        />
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
      </div>
      <ProgramEditor />
      {pane.isOpen && <ExpectedTypes key={key} />}
      <Legend />
    </section>
  );
}
