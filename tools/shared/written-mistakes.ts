import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiler } from "../../src/compiler/compiler.ts";
import type { Case } from "./cases.ts";
import { Meant } from "./meant.ts";

// The model-written, model-labelled programs of mistakes/. Its README gives the marks.

const MARK = /«([¹²³⁴⁵⁶⁷⁸⁹]?)([^«»¦]*)¦([^«»¦]*)»/g;
const ONE_HELD_OUT_IN = 4;

export interface WrittenFile {
  name: string;
  marked: string;
  /** Nothing is fitted to it. */
  isHeldOut: boolean;
}

export const writtenFiles = (folder: string): WrittenFile[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name, index) => ({
      name,
      marked: readFileSync(join(folder, name), "utf8"),
      isHeldOut: index % ONE_HELD_OUT_IN === 0,
    }));

export const withoutMistakes = (marked: string): string => marked.replace(MARK, "$3");

/** A program for each mistake of a file, with that one alone. */
export function mistakesIn(compiler: Compiler, { name, marked }: WrittenFile): Case[] {
  const keys = new Set([...marked.matchAll(MARK)].map((mark) => mark[1] || mark.index));
  const fix = withoutMistakes(marked);
  return [...keys].map((key, index) => {
    const source = marked.replace(MARK, (_, group, wrong, right, offset) =>
      (group || offset) === key ? wrong : right,
    );
    return {
      id: `${name.replace(".txt", "")}-${index + 1}`,
      kind: "type",
      source,
      fix,
      causes: new Meant(compiler, source, fix).causes(),
    };
  });
}
