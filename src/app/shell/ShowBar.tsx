import "./show-bar.css";
import { BookmarkPlus, ChevronLeft, ChevronRight, RotateCcw, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { type Deck, deckSchema, deckTitle, withoutFixes } from "../formats/deck.ts";
import { type Draft, draftOf } from "../formats/draft.ts";
import { titleOf } from "../formats/program.ts";
import { filesOf } from "../formats/project.ts";
import { notify } from "../state/notices.ts";
import { useSheet } from "../state/sheet.ts";
import { endShow, goToProgram, resetProgram, type Show } from "../state/show.ts";
import { decks } from "../storage/shelves.ts";

interface Props {
  show: Show;
  /** The mode's own buttons. */
  children?: ReactNode;
}

function keep(deck: Deck): void {
  const content = deckSchema.parse(deck);
  const isKept = decks.list().some((kept) => JSON.stringify(kept.content) === JSON.stringify(content));
  if (!isKept) decks.put(content);
  notify({ id: "deck-kept", text: `“${deckTitle(deck)}” is among your decks.` });
}

/** The top of a lecture or of practice: which program this is, and the way to the others and out. */
export function ShowBar({
  show: { mode, deck, index, fixes, edited, isFromLink },
  children,
}: Props): ReactNode {
  const program = deck.programs[index];
  const textsOf = (draft: Draft): string =>
    JSON.stringify(filesOf(draft).map(({ source, expected, examples }) => [source, expected, examples]));
  const isEdited = useSheet(
    (sheet) => index in edited && program && textsOf(sheet) !== textsOf(draftOf(program)),
  );
  return (
    <header className="show-bar">
      <h1>{program && titleOf(program)}</h1>
      <nav aria-label={deckTitle(deck)}>
        <Button
          icon={ChevronLeft}
          label="Previous program"
          look="quiet"
          isIconOnly
          disabled={index === 0}
          onClick={() => goToProgram(index - 1)}
        />
        <span>
          {index + 1} of {deck.programs.length}
        </span>
        <Button
          icon={ChevronRight}
          label="Next program"
          look="quiet"
          isIconOnly
          disabled={index + 1 === deck.programs.length}
          onClick={() => goToProgram(index + 1)}
        />
      </nav>
      {isEdited && (
        <Button
          icon={RotateCcw}
          label="Restore the original"
          look="quiet"
          isIconOnly
          onClick={resetProgram}
        />
      )}
      {children}
      {isFromLink && (
        <Button
          icon={BookmarkPlus}
          label="Keep this deck"
          look="quiet"
          isIconOnly
          onClick={() => keep(fixes ? deck : withoutFixes(deck))}
        />
      )}
      <Button icon={X} label={`Leave the ${mode}`} look="quiet" isIconOnly onClick={endShow} />
    </header>
  );
}
