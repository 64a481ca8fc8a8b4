import * as z from "zod/mini";
import { parseJson, type Reading } from "./json.ts";
import { programSchema } from "./program.ts";

export const MOST_PROGRAMS = 500;

export const deckSchema = z.object({
  title: z._default(z.string(), ""),
  programs: z.array(programSchema).check(z.maxLength(MOST_PROGRAMS)),
});

export type Deck = z.infer<typeof deckSchema>;

const FORMAT = "culprit-deck";
const VERSION = 1;
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.minimum(1)) });

export const writeDeckFile = (deck: Deck): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...deck }, null, 2)}\n`;

export function readDeckFile(text: string): Reading<Deck> {
  const json = parseJson(text);
  const header = headerSchema.safeParse(json).data;
  if (!header) return { problem: "This is not a Culprit deck, or it is damaged." };
  if (header.version > VERSION) return { problem: "This deck was made by a newer version of Culprit." };
  const { data, error } = deckSchema.safeParse(json);
  return data
    ? { content: data }
    : { problem: `This deck is damaged at \`${error.issues[0]?.path.join(".")}\`.` };
}

export const deckTitle = ({ title }: Deck): string => title.trim() || "Untitled deck";
