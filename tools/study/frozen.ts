import { join } from "node:path";
import { type Manifest, parseFrozenManifest } from "../../src/rank/network/manifest.ts";
import { readJson } from "../shared/json-lines.ts";

export const MODELS = "public/models";

/** The commit that released the frozen network, and the only one whose evidence and ranking it is scored with. */
export const RELEASE = "24b4f76";

export interface Frozen {
  /** Its manifest's path. */
  path: string;
  sha256: string;
}

/** The frozen network of a checkout. */
export function frozenIn(checkout: string): Frozen {
  const pathOf = (name: string): string => join(checkout, MODELS, name);
  const read = (path: string): Manifest => parseFrozenManifest(readJson(path));
  const path = pathOf(read(pathOf("manifest.json")).frozen ?? "manifest.json");
  return { path, sha256: read(path).sha256 };
}
