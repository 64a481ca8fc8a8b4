import { ChevronLeft, Download, Link2, Presentation, Target } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { type Deck, deckTitle } from "../formats/deck.ts";
import { writeDeckFile } from "../formats/deck-file.ts";
import type { Program } from "../formats/program.ts";
import { saveFile } from "../source/files.ts";
import { closeDialog } from "../state/screen.ts";
import { type Show, startShow } from "../state/show.ts";
import { AddProgram } from "./AddProgram.tsx";
import { DeckLink } from "./DeckLink.tsx";
import { DeckPrograms } from "./DeckPrograms.tsx";

interface Props {
  deck: Deck;
  isUnsaved: boolean;
  onChange(change: (deck: Deck) => Deck): void;
  onBack(): void;
}

export function DeckEditor({ deck, isUnsaved, onChange, onBack }: Props): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { programs } = deck;
  const isEmpty = programs.length === 0;
  const changePrograms = (change: (programs: Program[]) => Program[]): void =>
    onChange((now) => ({ ...now, programs: change(now.programs) }));

  function start(mode: Show["mode"]): void {
    closeDialog();
    startShow(mode, deck);
  }

  return (
    <>
      <div className="deck-title">
        <Button icon={ChevronLeft} label="All decks" look="quiet" onClick={onBack} />
        <input
          className="field"
          aria-label="Deck title"
          placeholder="Untitled deck"
          value={deck.title}
          onChange={({ target }) => onChange((now) => ({ ...now, title: target.value }))}
        />
        {isUnsaved && <span className="tag warning">Not saved</span>}
      </div>
      <DeckPrograms programs={programs} onChange={changePrograms} />
      <AddProgram programs={programs} onChange={(changed) => changePrograms(() => changed)} />
      <div className="row">
        <Button
          icon={Presentation}
          label="Present"
          look="primary"
          disabled={isEmpty}
          onClick={() => start("lecture")}
        />
        <Button icon={Target} label="Practise" disabled={isEmpty} onClick={() => start("practice")} />
        <Button
          icon={Link2}
          label="Link"
          className="push"
          disabled={isEmpty}
          aria-expanded={isSharing}
          onClick={() => setSharing(!isSharing)}
        />
        <Button
          icon={Download}
          label="Save as a file"
          disabled={isEmpty}
          onClick={() => saveFile(`${deckTitle(deck)}.culprit.json`, writeDeckFile(deck))}
        />
      </div>
      {isSharing && !isEmpty && <DeckLink deck={deck} />}
    </>
  );
}
