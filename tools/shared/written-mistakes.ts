import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiler } from "../../src/compiler/compiler.ts";
import type { Checker } from "../../src/project/checker.ts";
import { Program } from "../../src/project/program.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import type { Case } from "./cases.ts";
import { Meant } from "./meant.ts";

// The model-written, model-labelled programs of mistakes/. Its README gives the marks.

const MARK = /«([¹²³⁴⁵⁶⁷⁸⁹]?)([^«»¦]*)¦([^«»¦]*)»/g;
/** The files take these in turn, in order of name. */
const USES = ["held-out", "ranking", "both", "both"] as const;

export interface WrittenFile {
  name: string;
  marked: string;
  /** What is fitted to it: nothing, the ranking, or the network too. */
  use: (typeof USES)[number];
}

export const writtenFiles = (folder: string): WrittenFile[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name, index) => ({
      name,
      marked: readFileSync(join(folder, name), "utf8"),
      use: USES[index % USES.length] ?? "both",
    }));

export const withoutMistakes = (marked: string): string => marked.replace(MARK, "$3");

/** Each mistake of a file is known by its superscript, or else by where its mark stands. */
type Key = string | number;

const keysIn = (marked: string): Key[] => [
  ...new Set([...marked.matchAll(MARK)].map((mark) => mark[1] || mark.index)),
];

function caseWith(compiler: Compiler, marked: string, id: string, keys: readonly Key[]): Case {
  const fix = withoutMistakes(marked);
  const source = marked.replace(MARK, (_, group, wrong, right, offset) =>
    keys.includes(group || offset) ? wrong : right,
  );
  return { id, kind: "type", source, fix, causes: new Meant(compiler, source, fix).causes() };
}

const idOf = (name: string, index: number): string => `${name.replace(".txt", "")}-${index + 1}`;

/** A program for each mistake of a file, with that one alone. */
export const mistakesIn = (compiler: Compiler, { name, marked }: WrittenFile): Case[] =>
  keysIn(marked).map((key, index) => caseWith(compiler, marked, idOf(name, index), [key]));

/** As the file stood while it was being written: it ends with the definition where the compiler gives up. */
function unfinished(checker: Checker, whole: Case): Case {
  const { program, failures } = checkFile(checker, { text: whole.source });
  const meant = new Program(checker.compiler, whole.fix ?? "");
  const end = Math.max(failures[0]?.from ?? Infinity, ...whole.causes.map(({ from }) => from));
  const last = program.definitions.findIndex(({ to }) => to > end);
  const [own, other] = [program.definitions[last], meant.definitions[last]];
  const isRestSame = own && other && whole.source.slice(own.to) === meant.source.slice(other.to);
  return isRestSame
    ? { ...whole, source: whole.source.slice(0, own.to), fix: meant.source.slice(0, other.to) }
    : whole;
}

/**
 * The same mistakes in the other states that homework is found in. Of every three, two are in an unfinished
 * file, and one of those has the next mistake as well.
 */
export function variedMistakesIn(checker: Checker, { name, marked }: WrittenFile): Case[] {
  const keys = keysIn(marked);
  return keys.map((_, index) => {
    const state = index % 3;
    const own = keys.slice(index, index + (state === 2 ? 2 : 1));
    const whole = caseWith(checker.compiler, marked, idOf(name, index), own);
    return state === 0 ? whole : unfinished(checker, whole);
  });
}
