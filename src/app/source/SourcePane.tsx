import "./source.css";
import { Files, FileUp, FolderOpen, History } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { FileNote } from "../files/FileNote.tsx";
import { FileTabs } from "../files/FileTabs.tsx";
import { openFiles, openFolder } from "../files/opening.ts";
import { ForbiddenLine } from "../rules/ForbiddenLine.tsx";
import { RunButton } from "../running/RunButton.tsx";
import { openDialog } from "../state/screen.ts";
import { Drawers } from "./Drawers.tsx";
import { Legend } from "./Legend.tsx";
import { ProgramEditor } from "./ProgramEditor.tsx";
import { SaveButton } from "./SaveButton.tsx";
import { TitleField } from "./TitleField.tsx";

export function SourcePane(): ReactNode {
  return (
    <section className="source card" aria-label="Program">
      <div className="source-bar">
        <TitleField />
        <Button icon={History} label="Drafts" look="quiet" onClick={() => openDialog("drafts")} />
        <Button icon={Files} label="Files" look="quiet" onClick={() => openDialog("files")} />
        <FileButton
          icon={FileUp}
          label="Open files or a zip"
          look="quiet"
          isIconOnly
          multiple
          onFiles={openFiles}
        />
        <FileButton
          icon={FolderOpen}
          label="Open a folder"
          look="quiet"
          isIconOnly
          isForFolder
          onFiles={openFolder}
        />
        <SaveButton />
        <RunButton />
      </div>
      <FileTabs />
      <FileNote />
      <ProgramEditor />
      <ForbiddenLine />
      <Drawers />
      <Legend />
    </section>
  );
}
