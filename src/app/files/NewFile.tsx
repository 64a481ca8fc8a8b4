import { FilePlus2 } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { flushSync } from "react-dom";
import { belongsToProject } from "../../analysis/projects.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { baseName } from "../formats/paths.ts";
import { filesOf, objectionTo } from "../formats/project.ts";
import { focusEditor } from "../source/editor-commands.ts";
import { closeDialog } from "../state/screen.ts";
import { useSheet } from "../state/sheet.ts";
import { createFile } from "./changes.ts";

/** A bare name is taken for a module's. */
const pathFor = (name: string): string =>
  /^[^.]+$/.test(baseName(name)) && !belongsToProject(name) ? `${name}.ml` : name;

export function NewFile(): ReactNode {
  const [name, setName] = useState("");
  const [objection, setObjection] = useState<string>();
  const id = useId();

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const path = pathFor(name.trim());
    const found = objectionTo(path, filesOf(useSheet.getState()));
    setObjection(found);
    if (found) return;
    // A closing dialog gives the focus back to its button, so it must have closed first.
    flushSync(() => {
      createFile(path);
      closeDialog();
    });
    focusEditor();
  }

  return (
    <form className="new-file" onSubmit={create}>
      <input
        className="field"
        aria-label="Name of a new file"
        aria-invalid={objection !== undefined}
        aria-describedby={id}
        placeholder="e.g. ast.ml"
        autoCapitalize="off"
        spellCheck={false}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button icon={FilePlus2} label="New file" type="submit" />
      <p id={id} className="objection" aria-live="polite">
        {objection && <Prose text={objection} />}
      </p>
    </form>
  );
}
