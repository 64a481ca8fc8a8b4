import * as z from "zod/mini";
import { create } from "zustand";
import type { LinkSettings } from "../formats/draft.ts";
import { readStored, writeStored } from "../storage/local.ts";
import { editSheet, useSheet } from "./sheet.ts";
import { useView } from "./show.ts";

const KEY = "settings";

const schema = z.object({
  version: z.literal(1),
  /** Tokens with at least this much blame are shaded. */
  threshold: z.number().check(z.minimum(0), z.maximum(1)),
  /** The paper's setting: the model reads the text without the compiler's evidence. */
  textOnly: z.boolean(),
  /** Stored settings may still say "auto". */
  backend: z.catch(z.enum(["wasm", "webgpu"]), "wasm"),
  theme: z.enum(["system", "light", "dark"]),
});

export type Settings = z.infer<typeof schema>;

const DEFAULTS: Settings = { version: 1, threshold: 0.5, textOnly: false, backend: "wasm", theme: "system" };

const stored = (): Settings => readStored(KEY, schema) ?? DEFAULTS;

/** What the user has chosen. It holds for this tab even if storage refuses it. */
export const useOwnSettings = create<Settings>(stored);

/** The user's settings, under those that the open program has from its link. */
function inEffect(own: Settings, linked: LinkSettings = {}): Settings {
  const { threshold = own.threshold, textOnly = own.textOnly } = linked;
  return { ...own, threshold, textOnly };
}

export const currentSettings = (): Settings =>
  inEffect(useOwnSettings.getState(), useSheet.getState().settings);

export function useSettings<T extends string | number | boolean>(select: (settings: Settings) => T): T {
  const linked = useSheet(({ settings }) => settings);
  return useOwnSettings((own) => select(inEffect(own, linked)));
}

/** Those that a link made now would carry. */
export const useLinkSettings = (): LinkSettings => ({
  threshold: useSettings(({ threshold }) => threshold),
  textOnly: useSettings(({ textOnly }) => textOnly),
});

/** What the user changes, the link no longer decides. */
function releaseFromLink(change: Partial<Settings>): void {
  const changed = Object.keys(change);
  const decides = (settings: LinkSettings = {}): boolean => changed.some((name) => name in settings);
  const rest = (settings: LinkSettings = {}): LinkSettings =>
    Object.fromEntries(Object.entries(settings).filter(([name]) => !changed.includes(name)));
  const { show } = useView.getState();
  if (show && decides(show.settings)) useView.setState({ show: { ...show, settings: rest(show.settings) } });
  const { settings, receipt } = useSheet.getState();
  if (!decides(settings)) return;
  if (receipt) editSheet({ settings: rest(settings) });
  else useSheet.setState({ settings: rest(settings) });
}

/** Stores only this change, so that it does not undo another tab's. */
export function changeSettings(change: Partial<Settings>): void {
  useOwnSettings.setState(change);
  writeStored(KEY, { ...stored(), ...change });
  releaseFromLink(change);
}
