import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Option } from "../controls/Option.tsx";
import { type Program, titleOf } from "../formats/program.ts";
import { exampleWith } from "../gallery/gallery.ts";
import { selectionInEditor } from "../source/editor-commands.ts";
import { useSheet } from "../state/sheet.ts";
import { quoted } from "../verdicts/wording.ts";

export function AddProgram({ onAdd }: { onAdd(program: Program): void }): ReactNode {
  const sheet = useSheet();
  const { source, expected } = sheet;
  const [selection] = useState(selectionInEditor);
  const [isCause, setIsCause] = useState(false);

  function add(): void {
    const example = exampleWith(source);
    const cause = isCause ? selection : example?.cause;
    onAdd({ title: titleOf(sheet), source, expected: expected || undefined, note: example?.note, cause });
  }

  return (
    <div className="add-program stack">
      <div>
        <Button
          icon={Plus}
          label="Add the program in the editor"
          disabled={source.trim() === ""}
          onClick={add}
        />
      </div>
      {selection ? (
        <Option
          label={`The mistake is the selected code: ${quoted(source, selection, 30)}`}
          help="Practice then tells students whether they found it."
          isOn={isCause}
          onChange={setIsCause}
        />
      ) : (
        <p className="aside">
          Select the mistake in the editor first, and practice can tell students whether they found it.
        </p>
      )}
    </div>
  );
}
