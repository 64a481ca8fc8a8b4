import { Trash2 } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import { offerUndo, UNDO_NOTICE } from "../state/notices.ts";
import { Button } from "./Button.tsx";
import { focusNotice } from "./Notices.tsx";

interface Props {
  /** The title of what it deletes. */
  name: string;
  /** Gives the way to bring it back, which may be taken after the dialog has closed. */
  onDelete(): () => void;
}

/** Deletes at once, and offers to undo it. */
export function DeleteButton({ name, onDelete }: Props): ReactNode {
  function remove({ detail: clicks }: MouseEvent): void {
    // A double click's second half lands on the row that has moved up.
    if (clicks > 1) return;
    flushSync(() => offerUndo(`Deleted ${name}.`, onDelete()));
    focusNotice(UNDO_NOTICE);
  }
  return <Button icon={Trash2} label={`Delete ${name}`} look="quiet" isIconOnly onClick={remove} />;
}
