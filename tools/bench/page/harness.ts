// Runs inside the production page, and uses it as a student would.

import type { EditorView } from "@codemirror/view";
import { wrap } from "comlink";
import type { Moment } from "../../../src/app/engine/timeline.ts";
import { lazy } from "../../../src/syntax/lazy.ts";
import type { Edit } from "../../../src/syntax/span.ts";
import type { References, references } from "./references.worker.ts";

/** In milliseconds. `blame` is the first three together: from the end of the debounce to the shading. */
export type Stages = Record<"check" | "evidence" | "model" | "blame" | "fixes", number>;

const worker = lazy(() =>
  wrap<typeof references>(new Worker(new URL("./references.worker.ts", import.meta.url), { type: "module" })),
);

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** `EditorView.findFromDOM` does the same, but importing it would load a second CodeMirror. */
const editor = (): EditorView =>
  (document.querySelector(".cm-content") as unknown as { cmTile: { root: { view: EditorView } } }).cmTile.root
    .view;

async function settled(): Promise<void> {
  do await sleep(20);
  while (document.querySelector<HTMLElement>(".app")?.dataset.stage === "working");
}

/** The time from `start` to a moment of the latest diagnosis, if it has come since. */
function timeUntil(moment: Moment, start: number): number | undefined {
  const mark = performance.getEntriesByName(moment).find(({ startTime }) => startTime > start);
  return mark && mark.startTime - start;
}

/** Types a space at the end, and gives the time until the compiler's verdict. */
async function timeKeystroke(): Promise<number> {
  const [start, end] = [performance.now(), editor().state.doc.length];
  await harness.edit({ from: end, to: end, insert: " " });
  return timeUntil("checked", start) ?? performance.now() - start;
}

function lastStages(): Stages | undefined {
  const total = (moment: Moment): number =>
    performance.getEntriesByName(moment).reduce((sum, { startTime }) => sum + startTime, 0);
  if (!total("blamed")) return undefined;
  const model = total("answered") - total("asked");
  return {
    check: total("checked") - total("begun"),
    evidence: total("blamed") - total("checked") - model,
    model,
    blame: total("blamed") - total("begun"),
    fixes: total("complete") - total("blamed"),
  };
}

/** The longest task of the main thread during an activity, or 0 if none reached 50 ms. */
async function longestTask(activity: () => Promise<void>): Promise<number> {
  const durations = [0];
  const observer = new PerformanceObserver((list) =>
    durations.push(...list.getEntries().map(({ duration }) => duration)),
  );
  observer.observe({ type: "longtask" });
  await activity();
  await settled();
  await sleep(200);
  observer.disconnect();
  return Math.max(...durations);
}

const KEYSTROKE_MS = [90, 120, 90, 400, 110, 90, 700];

export const harness = {
  /** The stages are missing if the program got no blame. */
  async edit(changes: Edit): Promise<Stages | undefined> {
    editor().dispatch({ changes, selection: { anchor: changes.from }, scrollIntoView: true });
    await settled();
    return lastStages();
  },

  paste: (source: string): Promise<Stages | undefined> =>
    harness.edit({ from: 0, to: editor().state.doc.length, insert: source }),

  /** From the edit, so with the debounce. A time is missing if the page had no such thing to show. */
  async pasteAndWait(source: string): Promise<{ blame?: number; repair?: number }> {
    const start = performance.now();
    await harness.paste(source);
    return {
      blame: timeUntil("blamed", start),
      repair: timeUntil("offered", start),
    };
  },

  /** Times one keystroke as the search for fixes begins, and one at rest. Nothing if the search ended first. */
  async typeDuringSearch(source: string): Promise<{ during: number; after: number } | undefined> {
    const start = performance.now();
    let isOver = false;
    const pasted = harness.paste(source).then(() => {
      isOver = true;
    });
    while (!isOver && timeUntil("blamed", start) === undefined) await sleep(2);
    if (isOver || timeUntil("complete", start) !== undefined) return pasted.then(() => undefined);
    return { during: await timeKeystroke(), after: await timeKeystroke() };
  },

  references: (): Promise<References> => worker().time(editor().state.doc.toString()),

  warmUpReferences: (sources: string[], rounds: number): Promise<void> => worker().warmUp(sources, rounds),

  /** Types with pauses both shorter and longer than the debounce. */
  async type(at: number, text: string): Promise<number> {
    editor().focus();
    editor().dispatch({ selection: { anchor: at }, scrollIntoView: true });
    await sleep(500);
    return longestTask(async () => {
      for (const [index, character] of [...text].entries()) {
        document.execCommand("insertText", false, character);
        await sleep(KEYSTROKE_MS[index % KEYSTROKE_MS.length] ?? 0);
      }
    });
  },

  dragSlider: (): Promise<number> =>
    longestTask(async () => {
      const slider = document.querySelector("input[type=range]") as HTMLInputElement;
      for (let step = 0; step < 100; step++) {
        slider.stepUp(step < 50 ? -1 : 1);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await sleep(16);
      }
    }),
};
