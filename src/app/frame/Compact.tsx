import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Brand } from "../shell/Brand.tsx";
import { ExpectedTypes } from "../source/ExpectedTypes.tsx";
import { saveProgram } from "../source/files.ts";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { useSheet } from "../state/sheet.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";
import { OpenInFull } from "./OpenInFull.tsx";

/** The editor and the verdicts alone, for an iframe in course notes. */
export function Compact(): ReactNode {
  const { key, title, expected, receipt } = useSheet();
  // Nothing here could open the pane again, so it stays when it is emptied.
  const [keyWithExpected, setKeyWithExpected] = useState<number>();
  if (expected && keyWithExpected !== key) setKeyWithExpected(key);
  return (
    <main className="compact stack">
      <section className="source card" aria-label="Program">
        <div className="source-bar">
          <Brand />
          <span className="compact-title">{title}</span>
          <Button
            icon={Download}
            label="Save as a file"
            look="quiet"
            className="push"
            isIconOnly
            onClick={saveProgram}
          />
          <OpenInFull />
        </div>
        <ProgramEditor />
        {keyWithExpected === key && <ExpectedTypes key={key} />}
        <Legend />
        {receipt && (
          <p className="aside compact-note">
            Edits made here may not outlast this page. <strong>Open in full</strong> keeps them among your
            drafts.
          </p>
        )}
      </section>
      <VerdictAnnouncer />
      <Verdicts />
    </main>
  );
}
