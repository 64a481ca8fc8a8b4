import { posix } from "node:path";
import { cloneWithCommit, listBlobs, readBlobs } from "./git.ts";
import { type Language, SOURCE_PATHS } from "./language.ts";
import { projectOf, type Repository } from "./manifest.ts";
import { type Log, progress } from "./progress.ts";
import { type FoundFile, fileName, isSkipped, type SkippedFile, type SourceFile } from "./source-file.ts";
import type { Workers } from "./workers.ts";

export interface Collected<File> {
  files: File[];
  skipped: SkippedFile[];
}

/** Build output and other people's libraries are not the repository's own code. */
const FOREIGN_FOLDER = /(^|\/)(_build|_opam|node_modules|vendor|duniverse|\.ipynb_checkpoints)\//;
const GRAMMAR = /\.(mll|mly)$/;

function readRepository(repository: Repository, language: Language, clones: string): Collected<FoundFile> {
  const project = projectOf(repository);
  const directory = cloneWithCommit(repository, clones);
  const all = listBlobs(directory, repository.commit);
  const generated = new Set(
    all.filter(({ path }) => GRAMMAR.test(path)).map(({ path }) => path.slice(0, -1)),
  );
  const blobs = all.filter(
    ({ path }) =>
      SOURCE_PATHS[language].test(path) &&
      !FOREIGN_FOLDER.test(path) &&
      (repository.include?.test(path) ?? true) &&
      !repository.exclude?.test(path),
  );
  const texts = readBlobs(directory, blobs);
  const preludes = all.filter(({ path }) => posix.basename(path) === repository.prelude);
  const preludeIn = new Map(
    readBlobs(directory, preludes).map((text, index) => [posix.dirname(preludes[index]?.path ?? ""), text]),
  );
  const collected: Collected<FoundFile> = { files: [], skipped: [] };
  for (const [index, { path }] of blobs.entries()) {
    const [file, own] = [fileName({ project, path }), texts[index]];
    const prelude = preludeIn.get(posix.dirname(path));
    const text = prelude && own ? `${prelude}\n${own}` : own;
    if (generated.has(path)) collected.skipped.push({ file, reason: "generated" });
    else if (text === undefined) collected.skipped.push({ file, reason: "missing from the clone" });
    else collected.files.push({ origin: "repository", project, path, unit: file, text });
  }
  return collected;
}

/** A repository that cannot be had is skipped aloud: some are deleted every year. */
export function readRepositories(
  manifest: readonly Repository[],
  { language, clones, log }: { language: Language; clones: string; log: Log },
): Collected<FoundFile> {
  const advance = progress("repositories", manifest.length, log);
  let unavailable = 0;
  const each = manifest.map((repository): Collected<FoundFile> => {
    try {
      return readRepository(repository, language, clones);
    } catch (error) {
      unavailable++;
      log(`Skipping ${repository.url}: ${(error as Error).message.trim()}`);
      return { files: [], skipped: [{ file: projectOf(repository), reason: "repository unavailable" }] };
    } finally {
      advance();
    }
  });
  // That is a wrong folder or no network, and going on would replace a good corpus with an empty one.
  if (unavailable > 0 && unavailable === manifest.length) {
    throw new Error(`No repository is in ${clones} or could be fetched.`);
  }
  return { files: each.flatMap(({ files }) => files), skipped: each.flatMap(({ skipped }) => skipped) };
}

/** Keeps the files that parse, with their identifiers. */
export async function scanFiles(
  found: readonly FoundFile[],
  language: Language,
  workers: Workers,
): Promise<Collected<SourceFile>> {
  const inputs = found.map(({ origin, path, text }) => ({ language, origin, path, text }));
  const results = await workers.map("scan", inputs);
  const collected: Collected<SourceFile> = { files: [], skipped: [] };
  for (const [index, file] of found.entries()) {
    const result = results[index];
    if (!result) continue;
    if (isSkipped(result)) collected.skipped.push({ file: fileName(file), ...result });
    else collected.files.push({ ...file, ...result });
  }
  return collected;
}
