import * as z from "zod/mini";
import { create } from "zustand";
import { type Deck, deckSchema } from "../formats/deck.ts";
import { draftOf } from "../formats/draft.ts";
import { drafts } from "../storage/shelves.ts";
import { bookmarkSchema, currentBookmark, openBookmark } from "./bookmark.ts";
import { openDraft, openSheet, useSheet } from "./sheet.ts";

/** A deck being gone through, in a lecture or as practice. */
export const showSchema = z.object({
  mode: z.enum(["lecture", "practice"]),
  deck: deckSchema,
  index: z.int(),
  /** How much of the current program's story a lecture has revealed, from 0. */
  step: z.int(),
  fixes: z.boolean(),
  /** The ids of the drafts that a lecture's edits went into, by index. */
  edited: z.record(z.string(), z.string()),
  /** The deck came in a link, so this browser may have no other copy. */
  isFromLink: z.optional(z.boolean()),
  /** What was open before. */
  home: z.optional(bookmarkSchema),
});

export type Show = z.infer<typeof showSchema>;

interface View {
  show: Show | undefined;
  /** The small view for an iframe. */
  isCompact: boolean;
}

export const useView = create<View>(() => ({ show: undefined, isCompact: false }));

/** Opens the show's current program, with the edits made to it earlier in the lecture. */
export function resumeShow(show: Show): void {
  const id = show.edited[show.index];
  const draft = id === undefined ? undefined : drafts.get(id);
  const program = show.deck.programs[show.index];
  useView.setState({ show });
  if (draft) openDraft(draft);
  else if (program) openSheet(draftOf(program, show.fixes));
}

export function startShow(mode: Show["mode"], deck: Deck, options: Partial<Show> = {}): void {
  const { show } = useView.getState();
  const isFirstThingOpened = useSheet.getState().key === 0;
  const home = show ? show.home : isFirstThingOpened ? undefined : currentBookmark();
  resumeShow({ mode, deck, index: 0, step: 0, fixes: true, edited: {}, home, ...options });
}

export function goToProgram(index: number, step = 0): void {
  const { show } = useView.getState();
  if (show?.deck.programs[index]) resumeShow({ ...show, index, step });
}

export function goToStep(step: number): void {
  useView.setState(({ show }) => ({ show: show && { ...show, step } }));
}

/** Brings back the deck's own text. The edited one stays among the drafts. */
export function resetProgram(): void {
  const { show } = useView.getState();
  if (!show) return;
  const { [show.index]: _, ...edited } = show.edited;
  resumeShow({ ...show, edited });
}

export function endShow(): void {
  const home = useView.getState().show?.home;
  useView.setState({ show: undefined });
  openBookmark(home);
}

useSheet.subscribe(({ receipt }) => {
  const { show } = useView.getState();
  if (show?.mode !== "lecture" || !receipt || show.edited[show.index] === receipt.id) return;
  useView.setState({ show: { ...show, edited: { ...show.edited, [show.index]: receipt.id } } });
});
