import { useSyncExternalStore } from "react";
import { type Deck, deckSchema } from "../formats/deck.ts";
import { type Draft, draftSchema } from "../formats/draft.ts";
import { versionFor } from "../formats/version.ts";
import { Shelf, type Shelved } from "./shelf.ts";

export const drafts: Shelf<Draft> = new Shelf("draft", draftSchema, (draft) => versionFor([draft]));
export const decks: Shelf<Deck> = new Shelf("deck", deckSchema, ({ programs }) => versionFor(programs));

/** A shelf's items, newest first, kept up to date. */
export const useShelved = <T>({ subscribe, list }: Shelf<T>): Shelved<T>[] =>
  useSyncExternalStore(subscribe, list);

/** Whether this tab holds the only copy of something. */
export const hasUnsavedWork = (): boolean => drafts.hasUnsaved || decks.hasUnsaved;
