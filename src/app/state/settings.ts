import * as z from "zod/mini";
import { create } from "zustand";
import { readStored, writeStored } from "../storage/local.ts";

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

export const useSettings = create<Settings>(stored);

/** Stores only this change, so that what a link or another tab has set does not come along. */
export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeStored(KEY, { ...stored(), ...change });
}
