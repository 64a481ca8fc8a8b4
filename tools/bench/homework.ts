import { quantile } from "simple-statistics";
import { type Cell, table } from "../corpus/tables.ts";
import type { Driver } from "./driver.ts";
import { SHORT_PROGRAMS } from "./programs.ts";

const WARM_UP = SHORT_PROGRAMS.slice(0, 5);

const row = (name: string, times: number[]): Cell[] => [
  name,
  times.length,
  ...[0.5, 0.95].map((share) => (times.length > 0 ? Math.round(quantile(times, share)) : "none")),
];

/** How long a student waits after an edit to a whole file, and whether a search for fixes holds up the next. */
export function homework(driver: Driver, sources: readonly string[]): Promise<string> {
  return driver.withPage("wasm", async (page) => {
    for (const source of WARM_UP) await page.call("paste", source);
    const waits = [];
    for (const source of sources) waits.push(await page.call("pasteAndWait", source));
    // Other files have been diagnosed since, and the first line makes each of these a new text.
    const keystrokes = [];
    for (const source of sources)
      keystrokes.push(await page.call("typeDuringSearch", `(* Again. *)\n${source}`));
    const interrupting = keystrokes.flatMap((each) => each ?? []);
    return table("Homework: milliseconds from an edit", [
      ["until", "files", "median", "95th percentile"],
      row(
        "blame",
        waits.flatMap(({ blame }) => blame ?? []),
      ),
      row(
        "the first repair",
        waits.flatMap(({ repair }) => repair ?? []),
      ),
      row(
        "the verdict, typing during the search",
        interrupting.map(({ during }) => during),
      ),
      row(
        "the verdict, typing after it",
        interrupting.map(({ after }) => after),
      ),
    ]);
  });
}
