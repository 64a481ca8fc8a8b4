import * as z from "zod/mini";
import type { Span } from "../../syntax/span.ts";
import { isInsidePath } from "./paths.ts";

export const MOST_FILES = 300;

const offset = z.int().check(z.minimum(0));

export const spanSchema = z.object({ from: offset, to: offset });

const pathSchema = z.string().check(z.refine(isInsidePath, "must be a path inside the project"));

const fileSchema = z.object({
  /** Its path in its project. */
  file: pathSchema,
  source: z.string(),
  /** An interface that the definitions must meet. */
  expected: z.optional(z.string()),
  /** Boolean expressions that should be true of it, one a line. */
  examples: z.optional(z.string()),
  /** The course supplies it: it is read-only, and never blamed. */
  given: z.optional(z.boolean()),
});

export type ProgramFile = z.infer<typeof fileSchema>;

/** A program as links, decks and the gallery hold it. In a project, its own fields are those of the file that opens first. */
export const programSchema = z
  .object({
    title: z._default(z.string(), ""),
    ...fileSchema.shape,
    file: z.optional(pathSchema),
    /** The rest of its project. */
    others: z.optional(z.array(fileSchema)),
    /** Modules and constructs that the exercise does not allow. */
    forbidden: z.optional(z.array(z.string())),
    /** A sentence on what it teaches. */
    note: z.optional(z.string()),
    /** Where its author says that the mistake is, counting each line break as one unit. */
    cause: z.optional(spanSchema),
    /** Its other mistakes, if it has several. */
    moreCauses: z.optional(z.array(spanSchema)),
    /** The whole of `source` as its author would repair it. */
    repair: z.optional(z.string()),
    /** False if it was gathered from a draft or a link that turns fixes off. */
    fixes: z.optional(z.boolean()),
  })
  .check(
    z.refine(({ file, others }) => !others || file !== undefined, { path: ["file"], error: "is missing" }),
    z.refine(({ others = [] }) => others.length < MOST_FILES, {
      path: ["others"],
      error: `must hold fewer than ${MOST_FILES} files`,
    }),
    z.refine(
      ({ file, others = [] }) => new Set([file, ...others.map((each) => each.file)]).size > others.length,
      {
        path: ["others"],
        error: "must not repeat a path",
      },
    ),
  );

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

/** Its title, or else for a single program the first name that it defines. */
export const titleOf = ({ title, source, others }: Pick<Program, "title" | "source" | "others">): string =>
  title.trim() || (!others && firstNameIn(source)) || "Untitled";
