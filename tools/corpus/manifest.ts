import { z } from "zod";
import { readJson } from "../shared/json-lines.ts";

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source);
  } catch {
    context.addIssue({ code: "custom", message: "Not a regular expression" });
    return z.NEVER;
  }
});

const repositorySchema = z.strictObject({
  url: z.url().regex(/\/\w[\w.-]*\/\w[\w.-]*$/, "Must end in /author/repo"),
  commit: z.string().regex(/^[0-9a-f]{40}$/, "Must be a full commit hash"),
  /** An SPDX identifier, read from the licence file at that commit. */
  licence: z.string().min(1),
  /** Only matching paths are read. */
  include: pattern.optional(),
  exclude: pattern.optional(),
  /** A file name. Where a folder has it, its text is put before that of each file there. */
  prelude: z.string().optional(),
});

export type Repository = z.infer<typeof repositorySchema>;

/** `author/repo`. */
export const projectOf = ({ url }: Pick<Repository, "url">): string =>
  url
    .replace(/\.git$/, "")
    .split("/")
    .slice(-2)
    .join("/");

const manifestSchema = z
  .array(repositorySchema)
  .refine((all) => new Set(all.map(projectOf)).size === all.length, "A repository is listed twice");

/** Order matters: of duplicates, the earliest is kept. Add new repositories at the end. */
export function readManifest(path: string): Repository[] {
  const parsed = manifestSchema.safeParse(readJson(path));
  if (!parsed.success) throw new Error(`${path} is not a manifest:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
