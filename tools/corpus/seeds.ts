import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, type FoundFile } from "./source-file.ts";

const TITLE_LINE = /^\(\* === (.*?) === \*\)/m;

/** The project's own programs. Each starts at a title line, and counts as a file. */
export function readSeeds(folder: string): FoundFile[] {
  const topics = readdirSync(folder).filter((name) => name.endsWith(".ml"));
  return topics.sort().flatMap((topic) => {
    const [preamble, ...parts] = decode(readFileSync(join(folder, topic))).split(TITLE_LINE);
    if (preamble?.trim())
      throw new Error(`${join(folder, topic)} must start with a line (* === title === *).`);
    const titles = parts.filter((_, index) => index % 2 === 0);
    const repeated = titles.find((title, index) => titles.indexOf(title) < index);
    if (repeated) throw new Error(`${join(folder, topic)} has two programs titled "${repeated}".`);
    return titles.map((title, index): FoundFile => {
      const path = `${topic.replace(/\.ml$/, "")}/${title}.ml`;
      const text = `${parts[2 * index + 1]?.trim()}\n`;
      return { origin: "seed", project: "seeds", path, unit: `seeds/${path}`, text };
    });
  });
}
