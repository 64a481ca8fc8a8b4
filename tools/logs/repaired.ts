import { diffArrays } from "diff";
import type { Compiler } from "../../src/compiler/compiler.ts";
import type { Case } from "../shared/cases.ts";
import { eventsIn, type LoggedPhrase } from "./events.ts";

const MOST_CHANGED_TOKENS = 6;

/** A log's phrases that do not parse, each with its student's next version, if that is close and parses. It may have other errors. */
export function* repairedSyntaxIn(compiler: Compiler, log: string): Iterable<Case> {
  const wordsOf = (phrase: LoggedPhrase): string[] => compiler.tokens(phrase.in).map(({ text }) => text);
  const notIn = (phrases: LoggedPhrase[], others: LoggedPhrase[]): LoggedPhrase[] =>
    phrases.filter((phrase) => !others.some((other) => other.in === phrase.in));
  let last: LoggedPhrase[] = [];
  for (const { ocaml: phrases = [] } of eventsIn(log)) {
    for (const broken of notIn(last, phrases).filter(({ type }) => type === "syntax")) {
      const next = notIn(phrases, last).find(
        (phrase) =>
          phrase.type !== "syntax" &&
          diffArrays(wordsOf(broken), wordsOf(phrase), { maxEditLength: MOST_CHANGED_TOKENS }),
      );
      if (next) yield { id: log, source: broken.in, fix: next.in, causes: [] };
    }
    if (phrases.length > 0) last = phrases;
  }
}
