import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sameSpan } from "../../syntax/span.ts";
import { Button } from "../controls/Button.tsx";
import { Option } from "../controls/Option.tsx";
import { MOST_PROGRAMS } from "../formats/deck.ts";
import { causesOf, type Program, titleOf } from "../formats/program.ts";
import { programOf } from "../formats/project.ts";
import { exampleWith } from "../gallery/gallery.ts";
import { selectionInEditor } from "../source/editor-commands.ts";
import { useSheet } from "../state/sheet.ts";
import { quoted } from "../verdicts/wording.ts";
import { marked, trimmed, unmarked } from "./marking.ts";

interface Props {
  programs: Program[];
  onChange(programs: Program[]): void;
}

export function AddProgram({ programs, onChange }: Props): ReactNode {
  const sheet = useSheet();
  const { source, fixes } = sheet;
  const [selection] = useState(() => trimmed(source, selectionInEditor()));
  const [willMark, setWillMark] = useState(false);
  // Once the program is in the deck, the box stands for that program's mark.
  const index = programs.findLastIndex((program) => program.source === source);
  const added = programs[index];
  const isMarked =
    added && selection ? causesOf(added).some((cause) => sameSpan(cause, selection)) : willMark;
  const isFull = programs.length >= MOST_PROGRAMS;

  function add(): void {
    const example = exampleWith(source);
    const program: Program = {
      ...programOf(sheet),
      title: titleOf(sheet),
      note: example?.note,
      cause: isMarked ? selection : example?.cause,
      ...(fixes ? { repair: example?.repair } : { fixes }),
    };
    onChange([...programs, program]);
  }

  function mark(isOn: boolean): void {
    setWillMark(isOn);
    if (added && selection) onChange(programs.with(index, (isOn ? marked : unmarked)(added, selection)));
  }

  return (
    <div className="add-program stack">
      <div>
        <Button
          icon={Plus}
          label="Add the program in the editor"
          disabled={isFull || (!sheet.others && source.trim() === "")}
          onClick={add}
        />
      </div>
      {isFull && <p className="aside">A deck holds at most {MOST_PROGRAMS} programs.</p>}
      {selection && (
        <Option
          label={`The mistake is the selected code: ${quoted(source, selection, 30)}`}
          help="Practice then tells students whether they found it."
          isOn={isMarked}
          onChange={mark}
        />
      )}
    </div>
  );
}
