import type { ReadLibrary } from "../../analysis/projects.ts";
import { parseJson } from "../formats/json.ts";
import { KeptFile } from "../model/kept.ts";
import { useEngine } from "../state/engine.ts";

const INDEX = "index.json";
/** With a copy at hand, a network that hangs is as good as none. */
const PATIENCE_MS = { withCopy: 3000, without: 20_000 };

async function download(address: string, patienceMs: number): Promise<string | undefined> {
  try {
    const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(patienceMs) });
    const text = await response.text();
    // Some hosts, and a hotel's network, answer every address with a page.
    return response.ok && parseJson(text) !== undefined ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Fetches a library when it is first needed, and keeps it for use offline. Only the index ever changes under its name. */
async function obtain(name: string): Promise<string | undefined> {
  const address = new URL(`libraries/${encodeURIComponent(name)}`, document.baseURI).href;
  const kept = new KeptFile(`library-${name.replace(/-[^-]*$/, "")}`);
  const copy = await (await kept.read(address))?.text();
  if (copy !== undefined && name !== INDEX) return copy;
  const text = await download(address, copy ? PATIENCE_MS.withCopy : PATIENCE_MS.without);
  if (text !== undefined && text !== copy) await kept.replace(address, text);
  return text ?? copy;
}

export const readLibrary: ReadLibrary = async (name) => {
  const text = await obtain(name);
  if (text === undefined) useEngine.setState({ lacksLibrary: true });
  return text;
};

/** With the index at hand, a misspelt module is not taken offline for a library that is missing. */
export const keepLibraryIndex = (): void => void obtain(INDEX);
