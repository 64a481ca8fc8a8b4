import * as z from "zod/mini";
import type { Span } from "../../syntax/span.ts";

const offset = z.int().check(z.minimum(0));

export const spanSchema = z.object({ from: offset, to: offset });

/** A program as links, decks and the gallery hold it. */
export const programSchema = z.object({
  title: z._default(z.string(), ""),
  source: z.string(),
  /** An interface that the definitions must meet. */
  expected: z.optional(z.string()),
  /** Boolean expressions that should be true of it, one a line. */
  examples: z.optional(z.string()),
  /** A sentence on what it teaches. */
  note: z.optional(z.string()),
  /** Where its author says that the mistake is, counting each line break as one unit. */
  cause: z.optional(spanSchema),
  /** Its other mistakes, if it has several. */
  moreCauses: z.optional(z.array(spanSchema)),
  /** The whole program as its author would repair it. */
  repair: z.optional(z.string()),
  /** False if it was gathered from a draft or a link that turns fixes off. */
  fixes: z.optional(z.boolean()),
});

export type Program = z.infer<typeof programSchema>;

/** The marked mistakes. A stored deck or a link may hold a mark that reaches past its program, which is cut. */
export function causesOf({ source, cause, moreCauses = [] }: Program): Span[] {
  const { length } = source.replaceAll("\r\n", "\n");
  return [cause ?? [], moreCauses]
    .flat()
    .map(({ from, to }) => ({ from, to: Math.min(to, length) }))
    .filter(({ from, to }) => from < to);
}

export const withCauses = (program: Program, [cause, ...more]: readonly Span[]): Program => ({
  ...program,
  cause,
  moreCauses: more.length > 0 ? more : undefined,
});

export const firstNameIn = (source: string): string | undefined =>
  /\b(?:let(?: +rec)?|type) +([a-z][\w']{0,40})/.exec(source)?.[1];

/** Its title, or else the first name that it defines. */
export const titleOf = ({ title, source }: Pick<Program, "title" | "source">): string =>
  title.trim() || firstNameIn(source) || "Untitled";
