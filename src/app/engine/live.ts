import type { Progress } from "../../analysis/diagnose.ts";
import type { Diagnosis, Request, Stage, TypeHover } from "../../analysis/diagnosis.ts";
import type { ShownSentence } from "../../analysis/sentence-at.ts";
import type { Edge } from "../../rank/network/probe.ts";
import { ModelHost } from "../model/model-host.ts";
import { type Result, useEngine } from "../state/engine.ts";
import { useScreen } from "../state/screen.ts";
import { useSettings } from "../state/settings.ts";
import { offersFixes, useSheet } from "../state/sheet.ts";
import { DiagnosisClient } from "./diagnosis-client.ts";
import { mark } from "./timeline.ts";

const DEBOUNCE_MS = 150;
/** The compiler's verdict waits this long for the model's, so that the panels change once, not twice. */
const GRACE_MS = 300;

const model = new ModelHost((status) => useEngine.setState({ model: status }));
const client = new DiagnosisClient(model, (compiler) => useEngine.setState({ compiler }));

let timer: ReturnType<typeof setTimeout> | undefined;
/** The request whose answers are still wanted. */
let current: Request | undefined;

function lastStage(): Stage {
  if (useEngine.getState().model.state !== "ready") return "checked";
  return offersFixes(useSheet.getState()) ? "complete" : "blamed";
}

export function diagnoseNow(): void {
  clearTimeout(timer);
  const { key, source, expected } = useSheet.getState();
  const { textOnly } = useSettings.getState();
  const request: Request = {
    source,
    expected,
    textOnly,
    showsInput: useScreen.getState().panel === "inside",
  };
  const until = lastStage();
  let latest: Result | undefined;
  const publish = (): void => useEngine.setState({ result: latest, trouble: undefined });
  current = request;
  mark("begun");
  useEngine.setState({ isBusy: true });
  client.submit({
    request,
    until,
    onProgress({ stage, diagnosis }: Progress) {
      if (current !== request) return;
      clearTimeout(timer);
      latest = { key, source, expected, diagnosis, stage };
      if (stage === "checked" && until !== "checked") timer = setTimeout(publish, GRACE_MS);
      else publish();
      mark(stage);
    },
    onEnd(trouble) {
      if (current !== request) return;
      clearTimeout(timer);
      useEngine.setState({ result: latest, trouble, isBusy: false });
    },
  });
}

function diagnoseSoon(): void {
  clearTimeout(timer);
  current = undefined;
  client.abandon();
  useEngine.setState({ isBusy: true });
  timer = setTimeout(diagnoseNow, DEBOUNCE_MS);
}

export const loadModel = (): void => model.start(useSettings.getState().backend);

export const typeAt = async (source: string, offset: number): Promise<TypeHover | undefined> =>
  useEngine.getState().trouble ? undefined : client.typeAt(source, offset);

/** The compiler's verdict on a text that is not in the editor. */
export const checkAside = (request: Request): Promise<Diagnosis> => client.check(request);

export interface Trees extends ShownSentence {
  recovered: Edge[];
}

/** The compiler's tree and the probe's for the definition at an offset, or why there are none. */
export async function treesAt(source: string, offset: number): Promise<Trees | string> {
  const sentence = await client.sentenceAt(source, offset);
  return typeof sentence === "string"
    ? sentence
    : { ...sentence, recovered: await model.recoverTree(sentence.positions) };
}

/** Keeps the diagnosis in step with the text, the settings and the model. */
export function startDiagnosing(): void {
  useSheet.subscribe((sheet, before) => {
    if (sheet.key !== before.key) {
      useEngine.setState({ result: undefined, trouble: undefined });
      diagnoseNow();
    } else if (sheet.source !== before.source || sheet.expected !== before.expected) diagnoseSoon();
  });
  useSettings.subscribe((settings, before) => {
    if (settings.textOnly !== before.textOnly) diagnoseNow();
    if (settings.backend !== before.backend) loadModel();
  });
  useScreen.subscribe(({ panel }, before) => {
    if (panel === "inside" && before.panel !== panel) diagnoseNow();
  });
  useEngine.subscribe((engine, before) => {
    if (engine.model !== before.model && engine.model.state !== "loading") diagnoseNow();
  });
  // The model's download waits for the compiler's, which a slow connection should deliver first.
  const stopWaiting = useEngine.subscribe(({ compiler }) => {
    if (!compiler) return;
    stopWaiting();
    loadModel();
  });
  diagnoseNow();
}
