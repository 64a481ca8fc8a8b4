import type { Diagnosis, Request, TypeHover } from "../../analysis/diagnosis.ts";
import type { Progress, ShownSentence } from "../../analysis/engine/api.ts";
import type { Edge } from "../../analysis/model.ts";
import { offersFor } from "../../analysis/presentation.ts";
import { examplesIn } from "../../analysis/running.ts";
import { Supervisor } from "../../analysis/supervisor/supervisor.ts";
import type { Witness } from "../../analysis/witness.ts";
import type { Span } from "../../syntax/span.ts";
import { tryRepair } from "../examples/trials.ts";
import { fileAt, pathOf } from "../formats/project.ts";
import { ModelHost } from "../model/model-host.ts";
import { type Result, useEngine } from "../state/engine.ts";
import { resetFocus } from "../state/focus.ts";
import { useScreen } from "../state/screen.ts";
import { currentSettings, useOwnSettings } from "../state/settings.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { currentSubject, useSubject } from "../state/subject.ts";
import { countErrors, countIn } from "./counts.ts";
import { keepLibraryIndex, readLibrary } from "./libraries.ts";
import { checkedPathsOf, isSameSubject, type Subject, subjectOf } from "./subject.ts";
import { mark } from "./timeline.ts";
import { transportOf } from "./transport.ts";

const DEBOUNCE_MS = 150;
/** The compiler's verdict waits this long for the model's, so that the panels change once, not twice. */
const GRACE_MS = 300;
/** A page cannot read its processor time, and may be on a phone. So each limit is this many times longer. */
const SLOWEST_DEVICE = 1.6;

const model = new ModelHost((status) => useEngine.setState({ model: status }));
const engine = new Supervisor({
  spawn: () => transportOf(new Worker(new URL("./diagnosis.worker.ts", import.meta.url), { type: "module" })),
  clock: (tickMs) => tickMs / SLOWEST_DEVICE,
  model: {
    predict(positions) {
      mark("asked");
      return model.predict(positions).finally(() => mark("answered"));
    },
  },
  tryOut: tryRepair,
  readLibrary,
  onStart: (version) => useEngine.setState({ compiler: { version } }),
});

let timer: ReturnType<typeof setTimeout> | undefined;
/** The request whose answers are still wanted. */
let current: Request | undefined;
/** False once the text is known to get the same diagnosis with the model as without it. */
let mayNeedModel = true;
/** Each file of the open program, as it last stood without errors. */
const lastSound = new Map<string | undefined, string>();
/** What is being diagnosed, or is about to be. */
let followed: Subject & { key: number; examples: string };

function wanted(): typeof followed {
  const [sheet, subject] = [useSheet.getState(), currentSubject()];
  const examples = fileAt(sheet, subject.path ?? pathOf(sheet))?.examples ?? "";
  return { ...subject, key: sheet.key, examples };
}

function noteCount(path: string, count: number): void {
  useEngine.setState(({ errorCounts }) => {
    const counts = { ...errorCounts, [path]: count };
    // In the files' order, and without those that have gone.
    const paths = checkedPathsOf(useSheet.getState()).filter((each) => Object.hasOwn(counts, each));
    return { errorCounts: Object.fromEntries(paths.map((each) => [each, counts[each] as number])) };
  });
}

/** The other files wait until the diagnosis is over, so that an edit's verdict comes as soon as in a single program. */
async function countOthers(request: Request): Promise<void> {
  for await (const [path, count] of countErrors(useSheet.getState(), checkAside, request.path)) {
    if (current !== request) return;
    noteCount(path, count);
  }
  if (current === request) useEngine.setState({ isCounting: false });
}

export function diagnoseNow(): void {
  clearTimeout(timer);
  followed = wanted();
  const { key, examples, ...subject } = followed;
  const { textOnly } = currentSettings();
  const request: Request = {
    ...subject,
    examples: examplesIn(examples).map(({ text }) => text),
    lastSound: lastSound.get(subject.path),
    textOnly,
    showsInput: useScreen.getState().panel === "inside",
  };
  const until = offersFixes(useSheet.getState()) ? "complete" : "blamed";
  const withoutModel = useEngine.getState().model.state !== "ready";
  let latest: Result | undefined;
  const publish = (): void => useEngine.setState({ result: latest, trouble: undefined });
  current = request;
  mayNeedModel = true;
  mark("begun");
  useEngine.setState({ isBusy: true, isCounting: true, lacksLibrary: false });
  if (subject.path === undefined) useEngine.setState({ errorCounts: {} });
  function onProgress({ stage, diagnosis, needsModel = false }: Progress): void {
    clearTimeout(timer);
    mayNeedModel = needsModel;
    // The other errors have their fixes, but a type error is still only checked.
    const reached = withoutModel && needsModel ? "checked" : stage;
    latest = { ...subject, key, diagnosis, stage: reached };
    if (subject.path !== undefined) noteCount(subject.path, countIn(diagnosis));
    if (stage === "checked" && !withoutModel) timer = setTimeout(publish, GRACE_MS);
    else publish();
    mark(reached);
    if (diagnosis.errors.some((error) => offersFor(error).length > 0)) mark("offered");
    if (diagnosis.status === "ok") lastSound.set(subject.path, subject.source);
  }
  void engine.diagnose({ request, until, withoutModel }, onProgress).then((trouble) => {
    if (current !== request) return;
    clearTimeout(timer);
    useEngine.setState({ result: latest, trouble, isBusy: false });
    if (!latest && subject.path !== undefined) noteCount(subject.path, NaN);
    void countOthers(request);
  });
}

function diagnoseSoon(): void {
  clearTimeout(timer);
  current = undefined;
  engine.abandon();
  useEngine.setState({ isBusy: true, isCounting: true });
  timer = setTimeout(diagnoseNow, DEBOUNCE_MS);
}

export const loadModel = (): void => model.start(currentSettings().backend);

/** A tooltip without a type needs no apology. */
export async function typeAt(source: string, offset: number, file?: string): Promise<TypeHover | undefined> {
  if (useEngine.getState().trouble) return undefined;
  const { path, files } = subjectOf(useSheet.getState(), file);
  return engine.hover(source, offset, { path, files }).catch(() => undefined);
}

/** The compiler's verdict on a text that is not in the editor. */
export const checkAside = (request: Request): Promise<Diagnosis> => engine.check(request);

/**
 * Diagnoses such a text in full, whenever the editor's own has nothing left to wait for, until that succeeds or the
 * returned function is called.
 */
export function diagnoseAside(subject: Subject, onDiagnosis: (diagnosis: Diagnosis) => void): () => void {
  let isWanted = true;
  function attempt(): void {
    const until = offersFixes(useSheet.getState()) ? "complete" : "blamed";
    const withoutModel = useEngine.getState().model.state !== "ready";
    const request = { ...subject, textOnly: currentSettings().textOnly };
    void engine.diagnose({ request, until, withoutModel }, ({ stage, diagnosis }) => {
      if (isWanted) onDiagnosis(diagnosis);
      if (stage === until && !withoutModel) stopTrying();
    });
  }
  const stopTrying = useEngine.subscribe(({ isBusy, model: status }, before) => {
    if (!isBusy && (before.isBusy || status.state !== before.model.state)) attempt();
  });
  if (!useEngine.getState().isBusy) attempt();
  return () => {
    isWanted = false;
    stopTrying();
  };
}

export const witnessAt = (request: Request, place: Span): Promise<Witness | undefined> =>
  engine.witnessAt(request, place);

export interface Trees extends ShownSentence {
  recovered: Edge[];
}

/** The compiler's tree and the probe's for the definition at an offset, or why there are none. */
export async function treesAt(source: string, offset: number): Promise<Trees | string> {
  const sentence = await engine.sentenceAt(source, offset);
  return typeof sentence === "string"
    ? sentence
    : { ...sentence, recovered: await model.recoverTree(sentence.positions) };
}

/** Either the user or the open program's link may have changed it. A diagnosis that is due will read it anyway. */
function followTextOnly(): void {
  if (current && current.textOnly !== currentSettings().textOnly) diagnoseNow();
}

function followSheet(): void {
  const [before, now] = [followed, wanted()];
  followed = now;
  if (now.key !== before.key) {
    lastSound.clear();
    useEngine.setState({ errorCounts: {}, isCounting: true });
  }
  if (now.key !== before.key || now.path !== before.path) {
    resetFocus();
    useEngine.setState({ result: undefined, trouble: undefined, isCounting: true });
    diagnoseNow();
  } else if (!isSameSubject(now, before) || now.examples !== before.examples) diagnoseSoon();
  else followTextOnly();
}

/** Keeps the diagnosis in step with the text, the settings and the model. */
export function startDiagnosing(): void {
  diagnoseNow();
  useSheet.subscribe(followSheet);
  useSubject.subscribe(followSheet);
  addEventListener("online", () => useEngine.getState().lacksLibrary && diagnoseNow());
  useOwnSettings.subscribe((settings, before) => {
    followTextOnly();
    if (settings.backend !== before.backend) loadModel();
  });
  useScreen.subscribe(({ panel }, before) => {
    if (panel === "inside" && before.panel !== panel) diagnoseNow();
  });
  useEngine.subscribe(({ model: status }, before) => {
    if (status !== before.model && status.state !== "loading" && mayNeedModel) diagnoseNow();
  });
  // The model's download waits for the compiler's, which a slow connection should deliver first.
  const stopWaiting = useEngine.subscribe(({ compiler }) => {
    if (!compiler) return;
    stopWaiting();
    loadModel();
    keepLibraryIndex();
  });
}
