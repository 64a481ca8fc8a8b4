import type { ReactNode } from "react";
import { FileNote } from "../files/FileNote.tsx";
import { FileTabs } from "../files/FileTabs.tsx";
import { ForbiddenLine } from "../rules/ForbiddenLine.tsx";
import { RunButton } from "../running/RunButton.tsx";
import { RunPanel } from "../running/RunPanel.tsx";
import { useRun } from "../running/sheet-run.ts";
import { Brand } from "../shell/Brand.tsx";
import { Drawers } from "../source/Drawers.tsx";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { SaveButton } from "../source/SaveButton.tsx";
import { useSheet } from "../state/sheet.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";
import { OpenInFull } from "./OpenInFull.tsx";

/** The editor, its run and the verdicts alone, for an iframe in course notes. */
export function Compact(): ReactNode {
  const { title, receipt } = useSheet();
  const hasRun = useRun(({ entries }) => entries.length > 0);
  return (
    <main className="compact stack">
      <section className="source card" aria-label="Program">
        <div className="source-bar">
          <Brand />
          <span className="compact-title">{title}</span>
          <SaveButton />
          <OpenInFull />
          <RunButton />
        </div>
        <FileTabs />
        <FileNote />
        <ProgramEditor />
        <ForbiddenLine />
        <Drawers isBare />
        <Legend />
        {receipt && (
          <p className="aside compact-note">
            Edits made here may not outlast this page. <strong>Open in full</strong> keeps them among your
            drafts.
          </p>
        )}
      </section>
      {hasRun && <RunPanel />}
      <VerdictAnnouncer />
      <Verdicts />
    </main>
  );
}
