import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { focusEditor } from "../source/editor-commands.ts";
import { useSheet } from "../state/sheet.ts";
import { chooseFile } from "../state/subject.ts";

/** Names the file that the verdicts are on, while another is open. */
export function WhoseVerdicts({ path }: { path: string }): ReactNode {
  const isOpen = useSheet(({ file }) => file === path);
  if (isOpen) return null;
  return (
    <p className="whose-verdicts row aside">
      <span>
        These verdicts are on <code>{path}</code>.
      </span>
      <Button
        icon={Undo2}
        label="Back to it"
        look="quiet"
        onClick={() => {
          chooseFile(path);
          requestAnimationFrame(focusEditor);
        }}
      />
    </p>
  );
}
