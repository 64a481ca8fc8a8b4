import "./explanation.css";
import type { ReactNode } from "react";
import type { Warning, WarningFix } from "../../analysis/diagnosis.ts";
import { howToComplete, wordsFor } from "../../analysis/presentation.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { applyInEditor, sketchInEditor } from "../source/editor-commands.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { Diff } from "./Diff.tsx";
import { Disclosure } from "./Disclosure.tsx";
import { More } from "./More.tsx";

interface Props {
  source: string;
  warning: Warning;
}

function FixFor({ source, fix: { title, edits, blanks } }: { source: string; fix: WarningFix }): ReactNode {
  const [verb, run] = blanks
    ? ["Insert", () => sketchInEditor(source, { title, edits, blanks })]
    : ["Apply", () => applyInEditor(source, edits, `Applied: ${title}`)];
  return (
    <div className="fix">
      <div className="fix-title">
        <h3>
          <Prose text={title} />
        </h3>
        <Button label={verb} aria-label={`${verb}: ${title.replaceAll("`", "")}`} onClick={run} />
      </div>
      <Diff source={source} edits={edits} />
      {blanks && (
        <p className="aside">
          <Prose text={howToComplete({ blanks })} />
        </p>
      )}
    </div>
  );
}

/** What a warning means, above the compiler's own words, and the way to a fix. */
export function WarningHelp({ source, warning: { message, reason, fix } }: Props): ReactNode {
  const isOffered = useSheet(offersFixes);
  return (
    <>
      {reason && (
        <p>
          <Prose text={wordsFor(reason, isOffered)} />
        </p>
      )}
      <pre className="message">{message}</pre>
      {reason && isOffered && (
        <Disclosure label="A hint">
          <p>
            <Prose text={reason.hint} />
          </p>
        </Disclosure>
      )}
      {fix && isOffered && (
        <Disclosure label="A fix">
          <FixFor source={source} fix={fix} />
        </Disclosure>
      )}
      <More source={source} kind={reason?.kind} />
    </>
  );
}
