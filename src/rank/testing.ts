import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import type { Findings } from "../analysis/examine.ts";
import { restore } from "../evidence/stored.ts";
import { lazy } from "../syntax/lazy.ts";
import type { Span } from "../syntax/span.ts";
import { loadModel } from "./network/from-disk.ts";
import { readPlaces } from "./places.ts";
import { type Ranking, rank } from "./ranking.ts";

// For tests that need no compiler: the shipped model, and the evidence that `npm run store-evidence` writes.

export interface StoredMistake extends Findings {
  name: string;
  /** Where the mistake really is. */
  causes: Span[];
}

export const STORED_FILE = new URL("stored-evidence.br", import.meta.url);

export const storedMistakes = lazy(() =>
  restore<StoredMistake[]>(brotliDecompressSync(readFileSync(STORED_FILE)).toString()),
);

export const storedMistake = (name: string): StoredMistake =>
  storedMistakes().find((each) => each.name === name) as StoredMistake;

export const shippedModel = lazy(() =>
  loadModel(fileURLToPath(new URL("../../public/models", import.meta.url))),
);

export async function rankingOf({ evidence, repairs }: Findings): Promise<Ranking> {
  const { places } = await readPlaces(evidence, repairs, await shippedModel());
  return rank({ evidence, places }, repairs);
}
