import type { Compiler } from "../../src/compiler/compiler.ts";
import { symbolsOf } from "../../src/repairs/syntax/fluency.ts";
import { readSeeds } from "../corpus/seeds.ts";
import { writeWhole } from "../shared/json-lines.ts";
import { withoutMistakes, writtenFiles } from "../shared/written-mistakes.ts";
import { repositoryFiles } from "./corpus-files.ts";
import { eventsIn, logsIn } from "./events.ts";
import { asInToplevel } from "./slips.ts";

const RAREST_RUN = 3;
/** The logs hold many versions of the same few functions. */
const WEIGHT_OF_A_LOGGED_PHRASE = 0.2;

/** The repositories have far more code than the rest, and less of it is beginners'. */
const WEIGHT_OF_A_REPOSITORY_FILE = 0.15;

export async function writeRuns(compiler: Compiler, clone: string, corpus: string): Promise<void> {
  const fitted = writtenFiles("mistakes").filter(({ use }) => use !== "held-out");
  const seeds = readSeeds("seeds").map(({ text }) => text);
  const logged = new Set<string>();
  for (const log of logsIn(clone))
    for (const { ocaml = [] } of eventsIn(log))
      for (const phrase of ocaml) if (!phrase.type) logged.add(phrase.in.trim());
  const counts = new Map<string, Map<string, number>>();
  const count = (text: string, weight: number): void => {
    const symbols = symbolsOf(text, compiler.tokens(text));
    for (const [index, symbol] of symbols.slice(2).entries()) {
      const pair = `${symbols[index]} ${symbols[index + 1]}`;
      const followers = counts.get(pair) ?? new Map<string, number>();
      counts.set(pair, followers.set(symbol, (followers.get(symbol) ?? 0) + weight));
    }
  };
  for (const text of [...seeds, ...fitted.map(({ marked }) => withoutMistakes(marked))]) count(text, 1);
  for (const { marked } of fitted) count(asInToplevel(withoutMistakes(marked)), 0.5);
  for (const text of repositoryFiles(corpus, "train")) count(text, WEIGHT_OF_A_REPOSITORY_FILE);
  for (const text of logged) if (!compiler.outline(text).error) count(`${text};;`, WEIGHT_OF_A_LOGGED_PHRASE);
  const listings = [...counts].flatMap(([pair, followers]) => {
    const usual = [...followers].filter(([, times]) => times >= RAREST_RUN).sort((a, b) => b[1] - a[1]);
    return usual.length > 0
      ? [[pair, usual.map(([symbol, times]) => `${symbol} ${Math.round(times)}`).join(" ")]]
      : [];
  });
  await writeWhole("src/repairs/syntax/token-runs.json", [
    JSON.stringify(Object.fromEntries(listings.sort()), null, 2),
    "\n",
  ]);
}
