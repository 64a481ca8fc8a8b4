import * as z from "zod/mini";
import { create } from "zustand";
import { type Deck, deckSchema } from "../formats/deck.ts";
import { draftOf, linkSettingsSchema } from "../formats/draft.ts";
import { spanSchema } from "../formats/program.ts";
import { withOpen } from "../formats/project.ts";
import { drafts } from "../storage/shelves.ts";
import { bookmarkSchema, currentBookmark, openBookmark } from "./bookmark.ts";
import { whenErrorIsElsewhere } from "./first-error.ts";
import { openDraft, openSheet, useSheet } from "./sheet.ts";
import { setSubject } from "./subject.ts";

/** How far a student has come with one program. */
const attemptSchema = z.object({
  stage: z.enum(["guess", "answer", "repair"]),
  /** One for each mistake that has been shown, in turn. */
  guesses: z.array(spanSchema),
  /** `sound`: there was nothing to repair. */
  outcome: z.optional(z.enum(["repaired", "sound"])),
});

export type Attempt = z.infer<typeof attemptSchema>;

const UNTRIED: Attempt = { stage: "guess", guesses: [] };

/** A deck being gone through, in a lecture or as practice. */
export const showSchema = z.object({
  mode: z.enum(["lecture", "practice"]),
  deck: deckSchema,
  index: z.int(),
  /** How much of the current program's story a lecture has revealed, from 0. */
  step: z.int(),
  fixes: z.boolean(),
  /** Those of the link that it came in. */
  settings: z.optional(linkSettingsSchema),
  /** The ids of the drafts that edits went into, by index. */
  edited: z.record(z.string(), z.string()),
  /** In practice, by index. */
  attempts: z.optional(z.record(z.string(), attemptSchema)),
  /** Practice is showing its tally. */
  isAtTally: z.optional(z.boolean()),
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

/** Opens the show's current program, with the edits made to it earlier. */
export function resumeShow(show: Show): void {
  const id = show.edited[show.index];
  const draft = id === undefined ? undefined : drafts.get(id);
  const program = show.deck.programs[show.index];
  useView.setState({ show });
  if (draft) openDraft({ ...draft, content: withOpen(draft.content, program?.file ?? "") });
  else if (program) openSheet(draftOf(program, show.fixes, show.settings));
  // The mistake may come to light in another file than its own.
  whenErrorIsElsewhere(setSubject);
}

export function startShow(mode: Show["mode"], deck: Deck, options: Partial<Show> = {}): void {
  const { show } = useView.getState();
  const isFirstThingOpened = useSheet.getState().key === 0;
  const home = show ? show.home : isFirstThingOpened ? undefined : currentBookmark();
  resumeShow({ mode, deck, index: 0, step: 0, fixes: true, edited: {}, home, ...options });
}

export function goToProgram(index: number, step = 0): void {
  const { show } = useView.getState();
  if (show?.deck.programs[index]) resumeShow({ ...show, index, step, isAtTally: false });
}

function changeShow(change: Partial<Show>): void {
  useView.setState(({ show }) => ({ show: show && { ...show, ...change } }));
}

export const goToStep = (step: number): void => changeShow({ step });

export const goToTally = (): void => changeShow({ isAtTally: true });

export const attemptAt = (show: Show, index = show.index): Attempt => show.attempts?.[index] ?? UNTRIED;

export function changeAttempt(change: Partial<Attempt>): void {
  const { show } = useView.getState();
  if (show) changeShow({ attempts: { ...show.attempts, [show.index]: { ...attemptAt(show), ...change } } });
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
  if (!show || !receipt || show.edited[show.index] === receipt.id) return;
  changeShow({ edited: { ...show.edited, [show.index]: receipt.id } });
});
