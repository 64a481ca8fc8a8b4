import "./decks.css";
import { FolderOpen, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { DeleteButton } from "../controls/DeleteButton.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { FileButton } from "../controls/FileButton.tsx";
import { Prose } from "../controls/Prose.tsx";
import { StorageNote } from "../drafts/StorageNote.tsx";
import { type Deck, deckTitle, MOST_PROGRAMS } from "../formats/deck.ts";
import { readDeck } from "../source/files.ts";
import { decks, useShelved } from "../storage/shelves.ts";
import { DeckEditor } from "./DeckEditor.tsx";

/** Reads the deck afresh, since an undo may come long after. */
function changeDeck(id: string, change: (deck: Deck) => Deck): void {
  const deck = decks.get(id);
  if (!deck) return;
  const changed = change(deck.content);
  // A longer deck could not be read back.
  const overflow = changed.programs.splice(MOST_PROGRAMS);
  decks.put(changed, deck);
  if (overflow.length > 0) decks.put({ title: `${deckTitle(changed)}, continued`, programs: overflow });
}

export function DecksDialog(): ReactNode {
  const list = useShelved(decks);
  // The deck changed last is most likely the one being gathered.
  const [openId, setOpenId] = useState<string | undefined>(list[0]?.id);
  const [problem, setProblem] = useState("");
  const open = openId === undefined ? undefined : decks.get(openId);
  const save = (deck: Deck): void => setOpenId(decks.put(deck).id);

  async function importDeck([file]: [File, ...File[]]): Promise<void> {
    const reading = await readDeck(file);
    setProblem(reading.problem ? `${file.name} was not opened. ${reading.problem}` : "");
    if (reading.content) save(reading.content);
  }

  return (
    <Dialog title="Decks">
      {open ? (
        <DeckEditor
          deck={open.content}
          isUnsaved={decks.isUnsaved(open.id)}
          onChange={(change) => changeDeck(open.id, change)}
          onBack={() => setOpenId(undefined)}
        />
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
            <FileButton icon={FolderOpen} label="Open a deck file" accept=".json" onFiles={importDeck} />
          </div>
          {problem && (
            <p role="alert">
              <Prose text={problem} />
            </p>
          )}
          <ul className="listing">
            {list.map((deck) => (
              <li key={deck.id}>
                <button type="button" className="listing-entry" onClick={() => setOpenId(deck.id)}>
                  <strong>{deckTitle(deck.content)}</strong>
                  <span className="aside">Programs: {deck.content.programs.length}</span>
                </button>
                {decks.isUnsaved(deck.id) && <span className="tag warning">Not saved</span>}
                <DeleteButton name={deckTitle(deck.content)} onDelete={() => decks.remove(deck.id)} />
              </li>
            ))}
          </ul>
        </>
      )}
      {list.length > 0 && <StorageNote shelf={decks} />}
    </Dialog>
  );
}
