import { digest } from "../shared/digest.ts";
import { findDuplicates, resemblesAny, withoutDuplicates } from "./duplicates.ts";
import type { Piece } from "./ocaml/cut.ts";
import type { CorpusProgram } from "./programs.ts";

export type Candidate = Piece & Omit<CorpusProgram, "id">;

export interface Selection {
  programs: (Candidate & CorpusProgram)[];
  dropped: { heldOut: number; duplicates: number; overUcsdShare: number };
}

/** Looser than for duplicates: losing a program costs little, and a leak spoils a measurement. */
const HELD_OUT_SIMILARITY = 0.8;

/** Drops what resembles held-out programs, then duplicates, then UCSD programs beyond a third of all. */
export function selectPrograms(candidates: readonly Candidate[], heldOut: readonly Piece[]): Selection {
  const words = (pieces: readonly Piece[]): string[][] => pieces.map(({ identifiers }) => identifiers);
  const leaks = resemblesAny(words(candidates), words(heldOut), HELD_OUT_SIMILARITY);
  const allowed = candidates.filter(({ identifiers }, index) => identifiers.length > 0 && !leaks[index]);
  const distinct = withoutDuplicates(allowed, findDuplicates(words(allowed))).map((candidate) => ({
    ...candidate,
    id: digest(candidate.source),
  }));
  const ucsd = distinct.filter(({ origin }) => origin === "sp14").map(({ id }) => id);
  const surplus = new Set(ucsd.sort().slice(Math.floor((distinct.length - ucsd.length) / 2)));
  return {
    programs: distinct.filter(({ id }) => !surplus.has(id)),
    dropped: {
      heldOut: leaks.filter(Boolean).length,
      duplicates: allowed.length - distinct.length,
      overUcsdShare: surplus.size,
    },
  };
}
