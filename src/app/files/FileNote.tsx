import "./files.css";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { DraftFile } from "../formats/draft.ts";
import { useSheet } from "../state/sheet.ts";

function noteOn({ given, bytes, source }: DraftFile): string | undefined {
  if (bytes === undefined)
    return given ? "Given by your course. It is read-only, and never blamed." : undefined;
  return source
    ? "Read-only, since it is not UTF-8. To edit it here, save it as UTF-8 and open it again."
    : "This file cannot be shown as text. It is saved unchanged.";
}

/** Why the open file cannot be edited. */
export function FileNote(): ReactNode {
  const note = useSheet(noteOn);
  return (
    note && (
      <p className="file-note aside">
        <Lock size="1em" aria-hidden /> {note}
      </p>
    )
  );
}
