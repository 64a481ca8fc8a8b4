import type { Diagnosis, Request, TypeHover } from "../../analysis/diagnosis.ts";
import type { Progress, ShownSentence } from "../../analysis/engine/api.ts";
import type { Edge } from "../../analysis/model.ts";
import { offersFor } from "../../analysis/presentation.ts";
import { examplesIn } from "../../analysis/running.ts";
import { Supervisor } from "../../analysis/supervisor/supervisor.ts";
import type { Witness } from "../../analysis/witness.ts";
import type { Span } from "../../syntax/span.ts";
import { tryRepair } from "../examples/trials.ts";
import { ModelHost } from "../model/model-host.ts";
import { type Result, useEngine } from "../state/engine.ts";
import { useScreen } from "../state/screen.ts";
import { currentSettings, useOwnSettings } from "../state/settings.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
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
  onStart: (version) => useEngine.setState({ compiler: { version } }),
});

let timer: ReturnType<typeof setTimeout> | undefined;
/** The request whose answers are still wanted. */
let current: Request | undefined;
/** False once the text is known to get the same diagnosis with the model as without it. */
let mayNeedModel = true;
/** The open program, as it last stood without errors. */
let lastSound: string | undefined;

export function diagnoseNow(): void {
  clearTimeout(timer);
  const { key, source, expected, examples } = useSheet.getState();
  const { textOnly } = currentSettings();
  const request: Request = {
    source,
    expected,
    examples: examplesIn(examples ?? "").map(({ text }) => text),
    lastSound,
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
  useEngine.setState({ isBusy: true });
  function onProgress({ stage, diagnosis, needsModel = false }: Progress): void {
    clearTimeout(timer);
    mayNeedModel = needsModel;
    // The other errors have their fixes, but a type error is still only checked.
    const reached = withoutModel && needsModel ? "checked" : stage;
    latest = { key, source, expected, diagnosis, stage: reached };
    if (stage === "checked" && !withoutModel) timer = setTimeout(publish, GRACE_MS);
    else publish();
    mark(reached);
    if (diagnosis.errors.some((error) => offersFor(error).length > 0)) mark("offered");
    if (diagnosis.status === "ok") lastSound = source;
  }
  void engine.diagnose({ request, until, withoutModel }, onProgress).then((trouble) => {
    if (current !== request) return;
    clearTimeout(timer);
    useEngine.setState({ result: latest, trouble, isBusy: false });
  });
}

function diagnoseSoon(): void {
  clearTimeout(timer);
  current = undefined;
  engine.abandon();
  useEngine.setState({ isBusy: true });
  timer = setTimeout(diagnoseNow, DEBOUNCE_MS);
}

export const loadModel = (): void => model.start(currentSettings().backend);

/** A tooltip without a type needs no apology. */
export const typeAt = async (source: string, offset: number): Promise<TypeHover | undefined> =>
  useEngine.getState().trouble ? undefined : engine.hover(source, offset).catch(() => undefined);

/** The compiler's verdict on a text that is not in the editor. */
export const checkAside = (request: Request): Promise<Diagnosis> => engine.check(request);

/**
 * Diagnoses such a text in full, whenever the editor's own has nothing left to wait for, until that succeeds or the
 * returned function is called.
 */
export function diagnoseAside(source: string, onDiagnosis: (diagnosis: Diagnosis) => void): () => void {
  let isWanted = true;
  function attempt(): void {
    const until = offersFixes(useSheet.getState()) ? "complete" : "blamed";
    const withoutModel = useEngine.getState().model.state !== "ready";
    const request = { source, textOnly: currentSettings().textOnly };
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

/** Keeps the diagnosis in step with the text, the settings and the model. */
export function startDiagnosing(): void {
  useSheet.subscribe((sheet, before) => {
    if (sheet.key !== before.key) {
      lastSound = undefined;
      useEngine.setState({ result: undefined, trouble: undefined });
      diagnoseNow();
    } else if ((["source", "expected", "examples"] as const).some((part) => sheet[part] !== before[part]))
      diagnoseSoon();
    else followTextOnly();
  });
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
  });
  diagnoseNow();
}
