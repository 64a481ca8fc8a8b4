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

/** A program that the user has changed, or opened from a file. */
export const draftSchema = z.object({
  title: z.string(),
  source: z.string(),
  expected: z.string(),
  /** False if it began as a link that turns fixes off. */
  fixes: z.boolean(),
  /** The file that it came from ended its lines with CRLF, and so will the saved one. */
  crlf: z.boolean(),
});

export type Draft = z.infer<typeof draftSchema>;

/** The editor knows one kind of line break, so every offset is counted in text that has only that kind. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

export const draftOf = ({ title, source, expected = "" }: Program, fixes = true): Draft => ({
  title,
  source: withPlainBreaks(source),
  expected: withPlainBreaks(expected),
  fixes,
  crlf: source.includes("\r\n"),
});

export const firstNameIn = (source: string): string | undefined =>
  /\b(?:let(?: +rec)?|type) +([a-z][\w']{0,40})/.exec(source)?.[1];

/** Its title, or else the first name that it defines. */
export const titleOf = ({ title, source }: Pick<Program, "title" | "source">): string =>
  title.trim() || firstNameIn(source) || "Untitled";
