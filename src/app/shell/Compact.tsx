import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { linkToSheet, useLinkAddress } from "../share/address.ts";
import { ExpectedTypes } from "../source/ExpectedTypes.tsx";
import { Legend } from "../source/Legend.tsx";
import { ProgramEditor } from "../source/ProgramEditor.tsx";
import { useSettings } from "../state/settings.ts";
import { useSheet } from "../state/sheet.ts";
import { VerdictAnnouncer } from "../verdicts/VerdictAnnouncer.tsx";
import { Verdicts } from "../verdicts/Verdicts.tsx";
import { Brand } from "./Brand.tsx";

/** The editor and the verdicts alone, for an iframe in course notes. */
export function Compact(): ReactNode {
  const sheet = useSheet();
  const address = useLinkAddress(linkToSheet(sheet, useSettings(), "playground", sheet.fixes));
  return (
    <main className="compact stack">
      <section className="source card" aria-label="Program">
        <div className="source-bar">
          <Brand />
          <span className="compact-title">{sheet.title}</span>
          <a className="button quiet push" href={address || undefined} target="_blank" rel="noopener">
            <ExternalLink size="1.1em" aria-hidden /> Open in full
          </a>
        </div>
        <ProgramEditor />
        {sheet.expected && <ExpectedTypes key={sheet.key} />}
        <Legend />
      </section>
      <VerdictAnnouncer />
      <Verdicts />
    </main>
  );
}
