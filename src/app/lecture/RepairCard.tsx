import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Diff } from "../explanation/Diff.tsx";
import { applyInEditor } from "../source/editor-commands.ts";
import type { ShownRepair } from "./shown-repair.ts";

export function RepairCard({ repair: { source, edits, isAccepted } }: { repair: ShownRepair }): ReactNode {
  return (
    <div className="fix">
      <div className="fix-title">
        <h3>
          The author's repair{" "}
          {isAccepted !== undefined && (
            <span className="aside">{isAccepted ? "type-checks" : "does not type-check"}</span>
          )}
        </h3>
        <Button
          label="Apply"
          aria-label="Apply the author's repair"
          onClick={() => applyInEditor(source, edits, "Applied the author's repair.")}
        />
      </div>
      <Diff source={source} edits={edits} />
    </div>
  );
}
