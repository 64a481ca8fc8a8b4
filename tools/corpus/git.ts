import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { projectOf, type Repository } from "./manifest.ts";
import { decode } from "./source-file.ts";

export interface Blob {
  path: string;
  hash: string;
}

function git(gitDirectory: string, words: readonly string[], input = ""): Buffer {
  return execFileSync("git", ["--git-dir", gitDirectory, ...words], {
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: "pipe",
    // A deleted repository makes GitHub ask for a password.
    env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
  });
}

/** The git directory of `CLONES/author/repo`, bare or not, after fetching the commit if it is not there. */
export function cloneWithCommit(repository: Repository, clones: string): string {
  const folder = join(clones, projectOf(repository));
  const directory = existsSync(join(folder, ".git")) ? join(folder, ".git") : folder;
  const probe = spawnSync("git", ["--git-dir", directory, "cat-file", "-e", `${repository.commit}^{tree}`]);
  if (probe.status === 0) return directory;
  const isNew = !existsSync(directory);
  if (isNew) {
    mkdirSync(directory, { recursive: true });
    git(directory, ["init", "--bare", "--quiet"]);
  }
  // A depth would cut the history of a full clone that its owner lent us.
  const depth = isNew ? ["--depth=1"] : [];
  git(directory, ["fetch", "--quiet", ...depth, "--", repository.url, repository.commit]);
  return directory;
}

/** The regular files of a commit, in git's order. Links and submodules are left out. */
export function listBlobs(gitDirectory: string, commit: string): Blob[] {
  return git(gitDirectory, ["ls-tree", "-r", "-z", commit])
    .toString()
    .split("\0")
    .flatMap((entry) => {
      const [, hash, path] = /^100\d+ blob (\w+)\t(.+)$/s.exec(entry) ?? [];
      return hash && path ? [{ hash, path }] : [];
    });
}

/** Each blob's text, or nothing for one that the clone lacks. */
export function readBlobs(gitDirectory: string, blobs: readonly Blob[]): (string | undefined)[] {
  const output = git(gitDirectory, ["cat-file", "--batch"], blobs.map(({ hash }) => `${hash}\n`).join(""));
  let cursor = 0;
  return blobs.map(() => {
    const start = output.indexOf("\n", cursor) + 1;
    const size = /blob (\d+)/.exec(output.toString("latin1", cursor, start))?.[1];
    cursor = size === undefined ? start : start + Number(size) + 1;
    return size === undefined ? undefined : decode(output.subarray(start, cursor - 1));
  });
}
