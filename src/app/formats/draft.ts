import * as z from "zod/mini";
import type { Program, ProgramFile } from "./program.ts";

/** What a link may set for its own programs, over the visitor's settings. */
export const linkSettingsSchema = z.object({
  threshold: z.optional(z.number().check(z.minimum(0), z.maximum(1))),
  textOnly: z.optional(z.boolean()),
});

export type LinkSettings = z.infer<typeof linkSettingsSchema>;

export const draftFileSchema = z.object({
  /** Its path in its project, or the name of the file that a single program came from. */
  file: z.optional(z.string()),
  source: z.string(),
  expected: z.string(),
  /** Version 1 has none. */
  examples: z._default(z.string(), ""),
  given: z.optional(z.boolean()),
  /** The file that it came from ended its lines with CRLF, and so will the saved one. */
  crlf: z.boolean(),
  /** Likewise for a byte-order mark. */
  bom: z.optional(z.boolean()),
  /** That file's text, if its lines end in a lone CR or in several ways. Each line is saved with its break from here. */
  original: z.optional(z.string()),
  /** In base64, a file that is not UTF-8 text. It is saved from these, and `source` is what can be read of it. */
  bytes: z.optional(z.string()),
});

const projectFileSchema = z.extend(draftFileSchema, { file: z.string() });

export type DraftFile = z.infer<typeof draftFileSchema>;

export type ProjectFile = z.infer<typeof projectFileSchema>;

/** A program that the user has changed, or opened from files. In a project, its own fields are those of the open file. */
export const draftSchema = z.extend(draftFileSchema, {
  title: z.string(),
  /** The rest of its project, in the order of their paths. */
  others: z.optional(z.array(projectFileSchema)),
  /** The folder that held the whole project when it was opened, and will in the saved zip. */
  folder: z.optional(z.string()),
  forbidden: z.optional(z.array(z.string())),
  /** What is given and forbidden came in a link or a deck, and is not the user's to change. */
  isHandedOut: z.optional(z.boolean()),
  /** False if it began as a link that turns fixes off. */
  fixes: z.boolean(),
  /** Those of the link that it began as. */
  settings: z.optional(linkSettingsSchema),
});

export type Draft = z.infer<typeof draftSchema>;

/** The editor knows one kind of line break, so every offset is counted in text that has only that kind. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

const collator = new Intl.Collator("en", { numeric: true });

export const byPath = (a: { file: string }, b: { file: string }): number => collator.compare(a.file, b.file);

export const draftFileOf = ({
  source,
  expected = "",
  examples = "",
  given,
}: Omit<ProgramFile, "file">): DraftFile => ({
  source: withPlainBreaks(source),
  expected: withPlainBreaks(expected),
  examples: withPlainBreaks(examples),
  given,
  crlf: source.includes("\r\n"),
});

export function draftOf(program: Program, fixes = true, settings?: LinkSettings): Draft {
  const { title, file, given, others, forbidden, fixes: ownFixes = true } = program;
  const hasRules = given || others?.some((each) => each.given) || Boolean(forbidden?.length);
  return {
    ...draftFileOf(program),
    title,
    file,
    others: others?.map((each) => ({ ...draftFileOf(each), file: each.file })).sort(byPath),
    forbidden,
    isHandedOut: hasRules || undefined,
    fixes: fixes && ownFixes,
    settings,
  };
}
