import { distance } from "fastest-levenshtein";
import type { Diagnosis } from "../analysis/diagnosis.ts";
import type { ProjectFile } from "../analysis/projects.ts";
import { wordsIn } from "../syntax/lexer.ts";

// The exercises that expected types and examples speak of, and where a submission has them.

const isName = (word = ""): boolean => /^[\p{Ll}_][\p{L}\w']*$/u.test(word);

/** The values that an interface asks for outside its modules, or else those modules. */
export function namesExpectedIn(text: string): string[] {
  const words = wordsIn(text);
  let depth = 0;
  const names = words.flatMap((word, index) => {
    depth += Number(word === "sig" || word === "object") - Number(word === "end");
    const [next = "", after = ""] = words.slice(index + 1, index + 3);
    if (depth > 0) return [];
    if (word === "val" || word === "external") return [next === "(" ? after : next];
    return word === "module" && next !== "type" && words[index - 1] !== "(" ? [next] : [];
  });
  return [...new Set(names)];
}

/** What a program defines with `let`, `and` or `module`, going by its words alone. */
export const namesDefinedIn = (text: string): string[] =>
  wordsIn(text).filter(
    (word, index, words) => word !== "rec" && /^(let|rec|and|module)$/.test(words[index - 1] ?? ""),
  );

/** The file of a project that expected types and examples are about: the interface's namesake, or the one with most of their names. */
export function targetAmong(
  files: readonly ProjectFile[],
  names: readonly string[],
  expectedFile = "",
): string | undefined {
  const own = files.filter(({ path, isGiven }) => !isGiven && /\.ml$/i.test(path));
  const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.mli?$/gis, "").toLowerCase();
  const scores = own.map(({ path, text }) => {
    const defined = new Set(namesDefinedIn(text));
    const isNamesake = stemOf(path) === stemOf(expectedFile);
    return names.filter((name) => defined.has(name)).length + (isNamesake ? names.length + 1 : 0);
  });
  return own[scores.indexOf(Math.max(...scores))]?.path;
}

/** The name that a student may have written for an exercise's. `others` are not in doubt. */
export function misspellingOf(
  name: string,
  defined: readonly string[],
  others: readonly string[],
): string | undefined {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[_']/g, "");
  const sorted = (text: string): string => [...squeezed(text)].sort().join("");
  const stepsTo = (written: string): number => {
    const steps = distance(squeezed(written), squeezed(name));
    return steps === 2 && sorted(written) === sorted(name) ? 1 : steps;
  };
  const allowed = name.length < 3 ? 0 : name.length < 8 ? 1 : 2;
  return defined
    .filter(
      (written) =>
        isName(written) && written !== name && !others.includes(written) && stepsTo(written) <= allowed,
    )
    .sort((a, b) => stepsTo(a) - stepsTo(b))[0];
}

export type Unwritten = Diagnosis["unwritten"][number] & {
  /** A name that the file defines, and that may be this one misspelt. */
  near?: string;
};

export function withNearNames(
  { unwritten, definitions }: Diagnosis,
  expected: readonly string[],
): Unwritten[] {
  const defined = definitions.flatMap(({ names }) => names);
  return unwritten.map((each) => {
    const near = each.span ? undefined : misspellingOf(each.name, defined, expected);
    return { ...each, ...(near && { near }) };
  });
}
