import type { InputPosition } from "./model.ts";

/**
 * Raise it when a feature that is read with evidence changes its name or meaning, so that weights trained on the old
 * ones are refused. A feature that is only added needs no new version, since a network passes over what it does not know.
 */
export const FEATURE_VERSION = 1;

export const WINDOW = 192;
export const FEATURES_PER_POSITION = 40;

/** A stretch of positions that the network reads at once. It answers for those from `keepFrom` to `keepTo`. */
export interface Window {
  from: number;
  to: number;
  keepFrom: number;
  keepTo: number;
}

/** Overlapping windows whose kept parts cover every position once, each with context on both sides. */
export function windowsOver(count: number, size: number): Window[] {
  const margin = Math.floor(size / 6);
  const windows: Window[] = [];
  for (let keepFrom = 0; keepFrom < count; ) {
    const from = Math.max(0, Math.min(keepFrom - margin, count - size));
    const to = Math.min(count, from + size);
    const keepTo = to === count ? count : to - margin;
    windows.push({ from, to, keepFrom, keepTo });
    keepFrom = keepTo;
  }
  return windows;
}

/** One answer for each of `count` positions, out of the answers for each of `windowsOver(count, size)`. */
export const stitched = <T>(answers: readonly (readonly T[])[], count: number, size: number): T[] =>
  windowsOver(count, size).flatMap(
    ({ from, keepFrom, keepTo }, index) => answers[index]?.slice(keepFrom - from, keepTo - from) ?? [],
  );

/** A position's `parent`, `last` and `symbol`, as the network takes them in a window that starts at `from`. */
export const linksOf = ({ parent, last, symbol }: InputPosition, from: number): number[] => [
  parent - from,
  last - from,
  symbol,
];

/** The ids of those of a position's features that the vocabulary has. */
export const idsOf = (
  { features }: InputPosition,
  ids: ReadonlyMap<string, number>,
  most: number,
): number[] => features.flatMap((feature) => ids.get(feature) ?? []).slice(0, most);
