import * as z from "zod/mini";
import { programSchema } from "./program.ts";

export const MOST_PROGRAMS = 500;

export const deckSchema = z.object({
  title: z._default(z.string(), ""),
  programs: z.array(programSchema).check(z.maxLength(MOST_PROGRAMS)),
});

export type Deck = z.infer<typeof deckSchema>;

export const deckTitle = ({ title }: Deck): string => title.trim() || "Untitled deck";

/** The deck with its answers taken out, and with fixes off wherever its programs go. */
export const withoutFixes = (deck: Deck): Deck => ({
  ...deck,
  programs: deck.programs.map((program) => ({ ...program, repair: undefined, fixes: false })),
});
