import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Prose } from "../controls/Prose.tsx";

interface Props {
  path: string;
  isLocked: boolean;
  objectionTo(path: string): string | undefined;
  onRename(path: string): void;
}

/** A file's path, which changes on Enter or on leaving the field. */
export function NameField({ path, isLocked, objectionTo, onRename }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const id = useId();
  const wanted = typed?.trim() ?? path;
  const objection = wanted === path ? undefined : objectionTo(wanted);

  function commit(): void {
    if (objection) return;
    if (wanted !== path) onRename(wanted);
    setTyped(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter") commit();
    if (event.key !== "Escape" || typed === undefined) return;
    // Otherwise the dialog would close too.
    event.preventDefault();
    setTyped(undefined);
  }

  return (
    <div className="file-name">
      <input
        className="field seamless"
        aria-label={`Name of ${path}`}
        aria-invalid={objection !== undefined}
        aria-describedby={id}
        autoCapitalize="off"
        spellCheck={false}
        readOnly={isLocked}
        value={typed ?? path}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      <p id={id} className="objection" aria-live="polite">
        {objection && <Prose text={objection} />}
      </p>
    </div>
  );
}
