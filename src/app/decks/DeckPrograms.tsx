import { ArrowDown, ArrowUp, SquarePen } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { draftOf } from "../formats/draft.ts";
import type { Program } from "../formats/program.ts";
import { closeDialog } from "../state/screen.ts";
import { openSheet } from "../state/sheet.ts";

interface Props {
  programs: Program[];
  onChange(programs: Program[]): void;
}

export function DeckPrograms({ programs, onChange }: Props): ReactNode {
  return (
    <ol className="listing deck-programs" aria-label="Programs">
      {programs.map((program, index) => {
        const number = index + 1;
        const edit = (change: Partial<Program>): void =>
          onChange(programs.with(index, { ...program, ...change }));
        const moveTo = (place: number): void =>
          onChange(programs.toSpliced(index, 1).toSpliced(place, 0, program));
        const open = (): void => {
          openSheet(draftOf(program));
          closeDialog();
        };
        return (
          <li key={number}>
            <div className="listing-entry">
              <input
                className="field seamless"
                aria-label={`Title of program ${number}`}
                placeholder="Title"
                value={program.title}
                onChange={({ target }) => edit({ title: target.value })}
              />
              <input
                className="field seamless aside"
                aria-label={`What program ${number} teaches`}
                placeholder="What it teaches"
                value={program.note ?? ""}
                onChange={({ target }) => edit({ note: target.value || undefined })}
              />
            </div>
            <Button
              icon={ArrowUp}
              label={`Move program ${number} up`}
              look="quiet"
              isIconOnly
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            />
            <Button
              icon={ArrowDown}
              label={`Move program ${number} down`}
              look="quiet"
              isIconOnly
              disabled={number === programs.length}
              onClick={() => moveTo(index + 1)}
            />
            <Button
              icon={SquarePen}
              label={`Open a copy of program ${number}`}
              look="quiet"
              isIconOnly
              onClick={open}
            />
            <DeleteButton
              key={programs.length}
              name={`program ${number}`}
              onDelete={() => onChange(programs.toSpliced(index, 1))}
            />
          </li>
        );
      })}
    </ol>
  );
}
