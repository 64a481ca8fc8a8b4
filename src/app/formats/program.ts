import * as z from "zod/mini";

const offset = z.int().check(z.minimum(0));

/** A program as links, decks and the gallery hold it. */
export const programSchema = z.object({
  title: z._default(z.string(), ""),
  source: z.string(),
  /** `val` lines. */
  expected: z.optional(z.string()),
  /** A sentence on what it teaches. */
  note: z.optional(z.string()),
  /** Where its author says that the mistake is, counting each line break as one unit. */
  cause: z.optional(z.object({ from: offset, to: offset })),
});

export type Program = z.infer<typeof programSchema>;

export const firstNameIn = (source: string): string | undefined =>
  /\b(?:let(?: +rec)?|type) +([a-z][\w']{0,40})/.exec(source)?.[1];

/** Its title, or else the first name that it defines. */
export const titleOf = ({ title, source }: Pick<Program, "title" | "source">): string =>
  title.trim() || firstNameIn(source) || "Untitled";
