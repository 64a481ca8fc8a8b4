import * as z from "zod/mini";
import type { Program } from "./program.ts";

/** What a link may set for its own programs, over the visitor's settings. */
export const linkSettingsSchema = z.object({
  threshold: z.optional(z.number().check(z.minimum(0), z.maximum(1))),
  textOnly: z.optional(z.boolean()),
});

export type LinkSettings = z.infer<typeof linkSettingsSchema>;

/** A program that the user has changed, or opened from a file. */
export const draftSchema = z.object({
  title: z.string(),
  source: z.string(),
  expected: z.string(),
  /** Version 1 has none. */
  examples: z._default(z.string(), ""),
  /** False if it began as a link that turns fixes off. */
  fixes: z.boolean(),
  /** Those of the link that it began as. */
  settings: z.optional(linkSettingsSchema),
  /** The file that it came from ended its lines with CRLF, and so will the saved one. */
  crlf: z.boolean(),
  /** Likewise for a byte-order mark. */
  bom: z.optional(z.boolean()),
  /** That file's name. */
  file: z.optional(z.string()),
});

export type Draft = z.infer<typeof draftSchema>;

/** The editor knows one kind of line break, so every offset is counted in text that has only that kind. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

export const draftOf = (
  { title, source, expected = "", examples = "", fixes: ownFixes = true }: Program,
  fixes = true,
  settings?: LinkSettings,
): Draft => ({
  title,
  source: withPlainBreaks(source),
  expected: withPlainBreaks(expected),
  examples: withPlainBreaks(examples),
  fixes: fixes && ownFixes,
  settings,
  crlf: source.includes("\r\n"),
});
