import type { ReactNode } from "react";
import type { Fix } from "../../analysis/diagnosis.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { applyInEditor } from "../source/editor-commands.ts";
import { Diff } from "./Diff.tsx";

interface Props {
  source: string;
  fix: Fix;
}

export function FixCard({ source, fix }: Props): ReactNode {
  return (
    <div className="fix">
      <div className="fix-title">
        <h3>
          <Prose text={fix.title} />
        </h3>
        <Button
          label="Apply"
          aria-label={`Apply: ${fix.title.replaceAll("`", "")}`}
          onClick={() => applyInEditor(source, fix.edits, `Applied: ${fix.title}`)}
        />
      </div>
      <Diff source={source} edits={fix.edits} />
      <p className="aside">
        {fix.isComplete ? "Type-checks" : "Clears this error, though others remain"}
        {fix.signature ? (
          <>
            , with <code>{fix.signature}</code>
          </>
        ) : (
          "."
        )}
      </p>
    </div>
  );
}
