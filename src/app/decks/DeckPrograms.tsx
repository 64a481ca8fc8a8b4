import { ArrowDown, ArrowUp, SquarePen } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { type Program, titleOf } from "../formats/program.ts";
import { ProgramForm } from "./ProgramForm.tsx";
import { ProgramTags } from "./ProgramTags.tsx";

interface Props {
  programs: Program[];
  /** Takes a function, since an undo is applied to the programs as they are by then. */
  onChange(change: (programs: Program[]) => Program[]): void;
}

const MOVES = [
  { way: "up", by: -1, icon: ArrowUp },
  { way: "down", by: 1, icon: ArrowDown },
];

export function DeckPrograms({ programs, onChange }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // With the deck's length, since after a deletion or its undoing the index would be another program's.
  const [opened, setOpened] = useState<{ index: number; of: number }>();
  const [lastMove, setLastMove] = useState("");
  const openIndex = opened?.of === programs.length ? opened.index : undefined;

  function move(program: Program, index: number, { way, by }: (typeof MOVES)[number]): void {
    const place = index + by;
    if (!programs[place]) return;
    flushSync(() => {
      onChange((all) => all.toSpliced(index, 1).toSpliced(place, 0, program));
      setOpened(undefined);
      setLastMove(`${titleOf(program)} is now ${place + 1} of ${programs.length}.`);
    });
    list.current?.children[place]?.querySelector<HTMLElement>(`[data-move=${way}]`)?.focus();
  }

  function remove(program: Program, index: number): () => void {
    onChange((all) => all.toSpliced(index, 1));
    setOpened(undefined);
    return () => onChange((all) => all.toSpliced(index, 0, program));
  }

  return (
    <>
      <ol ref={list} className="listing deck-programs" aria-label="Programs">
        {programs.map((program, index) => {
          const number = index + 1;
          const replace = (changed: Program): void => onChange((all) => all.with(index, changed));
          const isOpen = index === openIndex;
          return (
            <li key={number}>
              <div className="listing-entry">
                <input
                  className="field seamless"
                  aria-label={`Title of program ${number}`}
                  placeholder="Title"
                  value={program.title}
                  onChange={({ target }) => replace({ ...program, title: target.value })}
                />
                <input
                  className="field seamless aside"
                  aria-label={`What program ${number} teaches`}
                  placeholder="What it teaches"
                  value={program.note ?? ""}
                  onChange={({ target }) => replace({ ...program, note: target.value || undefined })}
                />
                <ProgramTags program={program} />
              </div>
              {MOVES.map((each) => (
                <Button
                  key={each.way}
                  icon={each.icon}
                  label={`Move program ${number} ${each.way}`}
                  look="quiet"
                  isIconOnly
                  data-move={each.way}
                  // A button that is `disabled` loses the keyboard's place.
                  aria-disabled={!programs[index + each.by]}
                  onClick={() => move(program, index, each)}
                />
              ))}
              <Button
                icon={SquarePen}
                label={`Edit program ${number}`}
                look="quiet"
                isIconOnly
                aria-expanded={isOpen}
                onClick={() => setOpened(isOpen ? undefined : { index, of: programs.length })}
              />
              <DeleteButton name={`program ${number}`} onDelete={() => remove(program, index)} />
              {isOpen && <ProgramForm program={program} onChange={replace} />}
            </li>
          );
        })}
      </ol>
      <p role="status" className="unseen">
        {lastMove}
      </p>
    </>
  );
}
