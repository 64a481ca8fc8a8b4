import { redo, undo } from "@codemirror/commands";
import { Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { runInEditor } from "./editor-commands.ts";

/** For touch screens, which have no keys for these. */
export function HistoryButtons(): ReactNode {
  return (
    <div className="history-buttons">
      <Button
        icon={Undo2}
        label="Undo the last edit"
        look="quiet"
        isIconOnly
        onClick={() => runInEditor(undo)}
      />
      <Button icon={Redo2} label="Redo" look="quiet" isIconOnly onClick={() => runInEditor(redo)} />
    </div>
  );
}
