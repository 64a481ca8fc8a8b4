import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { isPersistent } from "../storage/persistence.ts";
import type { Shelf } from "../storage/shelf.ts";

interface Props {
  shelf: Pick<Shelf<unknown>, "subscribe" | "hasUnsaved">;
}

/** Says when a shelf's items are not safe in this browser. */
export function StorageNote({ shelf }: Props): ReactNode {
  const hasUnsaved = useSyncExternalStore(shelf.subscribe, () => shelf.hasUnsaved);
  const [mayBeCleared, setMayBeCleared] = useState(false);
  useEffect(() => {
    void isPersistent().then((isKept) => setMayBeCleared(!isKept));
  }, []);
  if (hasUnsaved) {
    return (
      <p role="alert" className="storage-note warning">
        This browser's storage is full or blocked. What is marked “Not saved” will be gone when this tab
        closes: save it as a file, or delete something to make room.
      </p>
    );
  }
  return (
    mayBeCleared && (
      <p className="storage-note">
        This browser has not promised to keep these. It may clear them when it is short of space, and Safari
        does after seven days without a visit. Save what matters as a file.
      </p>
    )
  );
}
