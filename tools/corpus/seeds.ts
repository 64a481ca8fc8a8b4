import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FoundFile } from "./source-file.ts";

const TITLE_LINE = /^\(\* === (.*?) === \*\)[ \t]*$/m;

/** The project's own programs. Each starts at a title line, and counts as a file. */
export function readSeeds(folder: string): FoundFile[] {
  const topics = readdirSync(folder).filter((name) => name.endsWith(".ml"));
  return topics.sort().flatMap((topic) => {
    const [, ...parts] = readFileSync(join(folder, topic), "utf8").split(TITLE_LINE);
    return Array.from({ length: parts.length / 2 }, (_, index): FoundFile => {
      const path = `${topic.replace(/\.ml$/, "")}/${parts[2 * index]}.ml`;
      const text = `${parts[2 * index + 1]?.trim()}\n`;
      return { origin: "seed", project: "seeds", path, unit: `seeds/${path}`, text };
    });
  });
}
