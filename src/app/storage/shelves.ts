import { type Deck, deckSchema } from "../formats/deck.ts";
import { type Draft, draftSchema } from "../formats/program.ts";
import { Shelf } from "./shelf.ts";

export const drafts: Shelf<Draft> = new Shelf("draft", draftSchema);
export const decks: Shelf<Deck> = new Shelf("deck", deckSchema);

/** Has the browser ask before closing a tab that holds the only copy of something. */
export function guardUnsavedWork(): void {
  addEventListener("beforeunload", (event) => {
    if (drafts.hasUnsaved || decks.hasUnsaved) event.preventDefault();
  });
}
