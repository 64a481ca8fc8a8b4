import "./decks.css";
import { FolderOpen, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { Prose } from "../controls/Prose.tsx";
import { type Deck, deckTitle } from "../formats/deck.ts";
import { readDeck } from "../source/files.ts";
import type { Receipt, Shelved } from "../storage/shelf.ts";
import { decks } from "../storage/shelves.ts";
import { DeckEditor } from "./DeckEditor.tsx";

export function DecksDialog(): ReactNode {
  const [list, setList] = useState(() => decks.list());
  // The deck changed last is most likely the one being gathered.
  const [open, setOpen] = useState<Shelved<Deck> | undefined>(list[0]);
  const [problem, setProblem] = useState("");

  function save(content: Deck, previous?: Receipt): void {
    setOpen({ content, ...decks.put(content, previous) });
  }

  function showAll(): void {
    setList(decks.list());
    setOpen(undefined);
  }

  async function importDeck(file: File): Promise<void> {
    const reading = await readDeck(file);
    setProblem(reading.problem ? `${file.name} was not opened. ${reading.problem}` : "");
    if (reading.content) save(reading.content);
  }

  return (
    <Dialog title="Decks">
      {open ? (
        <DeckEditor deck={open.content} onChange={(deck) => save(deck, open)} onBack={showAll} />
      ) : (
        <>
          <p>
            A deck is a sequence of your own programs, to present in a lecture or to hand out as practice.
          </p>
          <div className="row">
            <Button
              icon={Plus}
              label="New deck"
              look="primary"
              onClick={() => save({ title: "", programs: [] })}
            />
            <FileButton icon={FolderOpen} label="Open a deck file" accept=".json" onFile={importDeck} />
          </div>
          {problem && (
            <p role="alert">
              <Prose text={problem} />
            </p>
          )}
          <ul className="listing">
            {list.map((deck) => (
              <li key={deck.id}>
                <button type="button" className="listing-entry" onClick={() => setOpen(deck)}>
                  <strong>{deckTitle(deck.content)}</strong>
                  <span className="aside">Programs: {deck.content.programs.length}</span>
                </button>
                <DeleteButton
                  name={deckTitle(deck.content)}
                  onDelete={() => {
                    decks.remove(deck.id);
                    showAll();
                  }}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {decks.hasUnsaved && (
        <p role="alert">This browser's storage is full or blocked. Save the deck as a file to keep it.</p>
      )}
    </Dialog>
  );
}
