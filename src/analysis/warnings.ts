import { type Message, textOf } from "../syntax/span.ts";

const UNREACHED = "An earlier case already takes every value that this one matches.";
const UNUSED =
  "Nothing uses this name. If something should, look for a misspelling, or another name in its place.";

/** By the warning's number, which stays the same in every version of OCaml. */
const PLAIN_WORDS: Record<string, string> = {
  5: "This call lacks an argument, so it gives a function, which is then thrown away.",
  8: "If a value that no case matches gets here, the program stops with `Match_failure`.",
  10: "This gives a value, which is then thrown away. To keep it, name it with `let … in`.",
  11: UNREACHED,
  12: UNREACHED,
  21: "This never returns, so what follows its `;` never runs.",
  26: UNUSED,
  27: UNUSED,
};

const COMPARISON = /^\(?\s*!?[a-z_][\w'.]*(?:\([^()]*\))?\s*=(?!=)/;

/** What one of the compiler's warnings means for the program, if it is one that beginners meet. */
export function plainWordsFor(warning: Message, source: string): string | undefined {
  const [, number = ""] = /^Warning (\d+)/.exec(warning.message) ?? [];
  if (number === "10" && COMPARISON.test(textOf(source, warning))) {
    return "`=` only compares, and its answer is thrown away here. To change a `ref`, use `:=`; for a mutable field or an array's item, `<-`.";
  }
  return PLAIN_WORDS[number];
}
